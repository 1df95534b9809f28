//! How a match ends.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{Match, Seat, UNIT};

/// What ended a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ending {
    /// A town reached the most Power.
    PowerMax,
    /// A town was brought to none.
    PowerZero,
    /// Time ran out.
    TimeLimit,
    /// A player gave up.
    Resigned,
    /// A player stayed away, or both did.
    Forfeit,
}

impl Ending {
    /// Every one.
    pub const ALL: [Self; 5] =
        [Self::PowerMax, Self::PowerZero, Self::TimeLimit, Self::Resigned, Self::Forfeit];

    /// What the API and the database call it.
    pub fn id(self) -> &'static str {
        match self {
            Self::PowerMax => "power_max",
            Self::PowerZero => "power_zero",
            Self::TimeLimit => "time_limit",
            Self::Resigned => "resigned",
            Self::Forfeit => "forfeit",
        }
    }
}

/// The result of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Seat>,
    /// What ended it.
    pub ending: Ending,
}

impl Match {
    /// The outcome, if Power or the clock ends the match now.
    pub(crate) fn verdict(&self) -> Option<Outcome> {
        let catalog = self.catalog();
        let power = Seat::BOTH.map(|seat| self.side(seat).holdings().parts(catalog.power));
        // Less than one shows as 0, so it counts as none.
        let ending = if power.iter().any(|&power| power < UNIT) {
            Ending::PowerZero
        } else if power.contains(&(catalog[catalog.power].max * UNIT)) {
            Ending::PowerMax
        } else if self.now >= self.deadline {
            Ending::TimeLimit
        } else {
            return None;
        };
        // Power comes first, so this also names who won by it, and settles both doing so at once.
        let [first, second] = Seat::BOTH.map(|seat| {
            let holdings = self.side(seat).holdings();
            (holdings.amount(catalog.power), holdings.buildings(catalog), holdings.wealth(catalog))
        });
        let winner = match first.cmp(&second) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        };
        Some(Outcome { winner, ending })
    }
}
