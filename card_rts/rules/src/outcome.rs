//! How a match ends.

use serde::{Deserialize, Serialize};

use crate::Seat;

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
    /// A town reached one of the match's goals.
    Goal,
}

impl Ending {
    /// Every one.
    pub const ALL: [Self; 6] = [
        Self::PowerMax,
        Self::PowerZero,
        Self::TimeLimit,
        Self::Resigned,
        Self::Forfeit,
        Self::Goal,
    ];

    /// What the API and the database call it.
    pub fn id(self) -> &'static str {
        match self {
            Self::PowerMax => "power_max",
            Self::PowerZero => "power_zero",
            Self::TimeLimit => "time_limit",
            Self::Resigned => "resigned",
            Self::Forfeit => "forfeit",
            Self::Goal => "goal",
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
