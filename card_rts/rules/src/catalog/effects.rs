//! The fields of a card whose effects last, come later, lie in wait, or have a target.

use gridkit::content::Record;
use serde::Serialize;

use super::fields::{self, MAX_AMOUNT, MAX_SECONDS, ids};
use super::goods::{self, MAX_RATE};
use super::{Amounts, Good, GoodId};

/// What holds in one town for as long as a card lasts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Influence {
    /// Resources gained a minute, or lost.
    pub flows: Amounts,
    /// Percent more output for these buildings, or less.
    pub boosts: Amounts,
}

impl Influence {
    /// Whether it does nothing.
    pub fn is_empty(&self) -> bool {
        self.flows.is_empty() && self.boosts.is_empty()
    }

    pub(super) fn read(
        record: &mut Record,
        [flow, boost]: [&'static str; 2],
        all: &[Good],
    ) -> Self {
        Self {
            flows: amounts_among(
                record,
                flow,
                "resource",
                all,
                Good::is_resource,
                -MAX_RATE..=MAX_RATE,
            ),
            boosts: amounts_among(record, boost, "building", all, Good::is_building, -100..=1000),
        }
    }
}

/// Changes to the player's goods that come some time after the play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Later {
    /// In seconds.
    pub after: u32,
    /// What cannot be paid of the negative ones is paid in Power, by its worth.
    pub changes: Amounts,
}

impl Later {
    pub(super) fn read(record: &mut Record, all: &[Good]) -> Option<Self> {
        let changes = goods::amounts(record, "later", all, -MAX_AMOUNT..=MAX_AMOUNT);
        let after = record.optional_in("after", 1..=MAX_SECONDS).unwrap_or(60);
        fields::needs_one_of(record, "after", &["later"]);
        if let Some((good, _)) =
            changes.iter().find(|&&(good, change)| change < 0 && !all[good.0].is_resource())
        {
            record.refuse(
                "later",
                format!("only resources can be owed, and `{}` is not one", all[good.0].info.id),
            );
        }
        (!changes.is_empty()).then_some(Self { after, changes })
    }
}

/// What an attack does to the kind of the opponent's buildings that the player picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Targeting {
    /// How many it destroys.
    pub razes: i64,
    /// The percentage of their output that it stops, while the card lasts.
    pub halts: i64,
}

impl Targeting {
    pub(super) fn read(record: &mut Record) -> Option<Self> {
        let razes = record.optional_in("razes", 0..=999).unwrap_or(0);
        let halts = record.optional_in("halts", 0..=100).unwrap_or(0);
        (razes > 0 || halts > 0).then_some(Self { razes, halts })
    }
}

/// A map from the goods of one kind to numbers in `range`.
pub(super) fn amounts_among(
    record: &mut Record,
    field: &'static str,
    what: &str,
    all: &[Good],
    is_wanted: fn(&Good) -> bool,
    range: std::ops::RangeInclusive<i64>,
) -> Amounts {
    // Goods of one kind stand together.
    let first = all.iter().position(is_wanted).unwrap_or(0);
    let known = &all[first..first + all.iter().filter(|good| is_wanted(good)).count()];
    let numbers = fields::numbers(record, field, what, ids(known, |good| &good.info), range);
    numbers.into_iter().map(|(index, number)| (GoodId(first + index), number)).collect()
}
