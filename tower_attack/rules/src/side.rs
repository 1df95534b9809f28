//! The two seats of a siege, and how well the computer plays the other one.

use std::fmt;

use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

/// A seat in a siege.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// Buys attackers and releases them.
    #[default]
    Attacker,
    /// Builds.
    Defender,
}

/// How well the computer plays. It displays as the word that the command line takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// It builds at random.
    Easy,
    /// It covers the routes.
    #[default]
    Normal,
    /// It also lengthens them, and answers the army and the entrances that it last saw.
    Hard,
    /// It tries walls, towers and upgrades against likely armies, on a copy of the game.
    Expert,
}

impl Difficulty {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

impl From<Difficulty> for Phrase {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => phrase!("tower-easy"),
            Difficulty::Normal => phrase!("tower-normal"),
            Difficulty::Hard => phrase!("tower-hard"),
            Difficulty::Expert => phrase!("tower-expert"),
        }
    }
}
