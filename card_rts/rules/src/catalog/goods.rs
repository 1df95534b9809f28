//! Resources, buildings and upgrades.

use std::ops::RangeInclusive;

use gridkit::content::Record;
use serde::Serialize;

use super::fields::{self, DisplayInfo, MAX_AMOUNT, Reader, ids};

pub(super) const POWER: &str = "power";
/// The most buildings or upgrades of one kind.
const MAX_COUNT: i64 = 999;
pub(super) const MAX_RATE: i64 = 10_000;

/// A place in [`Catalog::goods`](super::Catalog::goods).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct GoodId(pub(crate) usize);

/// Something of which a town holds an amount.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Good {
    /// Its id, name and picture.
    pub info: DisplayInfo,
    /// What each town has when a match starts.
    pub start: i64,
    /// The most that a town can hold.
    pub max: i64,
    /// What it does.
    pub kind: Kind,
}

/// The three kinds of good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    /// Accrues smoothly.
    Resource {
        /// What a town gains a minute whatever it has built. Buildings cannot consume it.
        income: i64,
        /// What one is worth beside other resources, to bots and in a tie-break.
        worth: i64,
    },
    /// Takes a tile.
    Building {
        /// Resources a minute: negative ones are consumed.
        rates: Amounts,
        /// The percentage that each takes off these kinds of attack, for as long as it stands.
        blocks: Vec<(usize, i64)>,
        /// Resources that the opponent loses a minute, for each that stands.
        drains: Amounts,
    },
    /// Changes what buildings produce.
    Upgrade {
        /// Percent more output for each of these buildings, for each level held.
        boosts: Amounts,
    },
}

impl Good {
    /// Whether it is a resource.
    pub fn is_resource(&self) -> bool {
        matches!(self.kind, Kind::Resource { .. })
    }

    /// Whether it is a building.
    pub fn is_building(&self) -> bool {
        matches!(self.kind, Kind::Building { .. })
    }

    /// A resource's base income; 0 for other goods.
    pub fn income(&self) -> i64 {
        if let Kind::Resource { income, .. } = self.kind { income } else { 0 }
    }

    /// A resource's worth; 0 for other goods.
    pub fn worth(&self) -> i64 {
        if let Kind::Resource { worth, .. } = self.kind { worth } else { 0 }
    }

    /// A building's rates; none for other goods.
    pub fn rates(&self) -> &[(GoodId, i64)] {
        if let Kind::Building { rates, .. } = &self.kind { rates } else { &[] }
    }

    /// What a building blocks; nothing for other goods.
    pub fn blocks(&self) -> &[(usize, i64)] {
        if let Kind::Building { blocks, .. } = &self.kind { blocks } else { &[] }
    }

    /// What a building drains; nothing for other goods.
    pub fn drains(&self) -> &[(GoodId, i64)] {
        if let Kind::Building { drains, .. } = &self.kind { drains } else { &[] }
    }

    /// An upgrade's boosts; none for other goods.
    pub fn boosts(&self) -> &[(GoodId, i64)] {
        if let Kind::Upgrade { boosts } = &self.kind { boosts } else { &[] }
    }
}

pub(super) fn read(reader: &mut Reader, kinds: &[super::AttackKind]) -> Vec<Good> {
    let mut goods = reader.entries("resources.ron", resource);
    let resources = goods.len();
    let buildings = reader.entries("buildings.ron", |id, record| {
        let known = ids(&goods, |good| &good.info);
        let rates = fields::numbers(record, "rates", "resource", known, -MAX_RATE..=MAX_RATE);
        let rates = rates.into_iter().map(|(index, rate)| (GoodId(index), rate)).collect();
        let drains = super::effects::amounts_among(
            record,
            "drains",
            "resource",
            &goods,
            Good::is_resource,
            0..=MAX_RATE,
        );
        let blocks = super::cards::blocks(record, kinds);
        Some(counted(id, record, &goods, Kind::Building { rates, blocks, drains }))
    });
    goods.extend(buildings);
    let upgrades = reader.entries("upgrades.ron", |id, record| {
        let known = ids(&goods[resources..], |good| &good.info);
        let boosts = fields::numbers(record, "boosts", "building", known, -100..=1000);
        let boosts =
            boosts.into_iter().map(|(index, percent)| (GoodId(resources + index), percent));
        Some(counted(id, record, &goods, Kind::Upgrade { boosts: boosts.collect() }))
    });
    goods.extend(upgrades);
    goods
}

fn resource(id: &str, record: &mut Record) -> Option<Good> {
    let info = fields::info(id, record, None);
    let max = record.optional_in("max", 1..=MAX_AMOUNT).unwrap_or(9999);
    let start = record.optional_in("start", 0..=MAX_AMOUNT).unwrap_or(0);
    let income = record.optional_in("income", 0..=MAX_RATE).unwrap_or(0);
    let worth = record.optional_in("worth", 1..=10_000).unwrap_or(10);
    if id == POWER && !(1..max).contains(&start) {
        record.refuse("start", format!("Power starts above 0 and below its `max` of {max}"));
    } else if start > max {
        record.refuse("start", format!("`start` is more than the `max` of {max}"));
    }
    (start <= max).then_some(Good { info, start, max, kind: Kind::Resource { income, worth } })
}

/// A building or an upgrade.
fn counted(id: &str, record: &mut Record, earlier: &[Good], kind: Kind) -> Good {
    if earlier.iter().any(|good| good.info.id == id) {
        record.refuse(
            "",
            format!("`{id}` is taken: resources, buildings and upgrades share their ids"),
        );
    }
    let start = record.optional_in("start", 0..=MAX_COUNT).unwrap_or(0);
    Good { info: fields::info(id, record, None), start, max: MAX_COUNT, kind }
}

/// A number for each of some goods, in the order written.
pub type Amounts = Vec<(GoodId, i64)>;

/// A map from any goods to numbers in `range`.
pub(super) fn amounts(
    record: &mut Record,
    field: &'static str,
    goods: &[Good],
    range: RangeInclusive<i64>,
) -> Amounts {
    let numbers = fields::numbers(
        record,
        field,
        "resource, building or upgrade",
        ids(goods, |good| &good.info),
        range,
    );
    numbers.into_iter().map(|(index, number)| (GoodId(index), number)).collect()
}
