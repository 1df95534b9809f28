//! The strengths of the computer in a versus match.

use gridkit::{BotSkill, Phrase, phrase};
use serde::{Deserialize, Serialize};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// It sends the first army that it thinks of, never upgrades, and uses no abilities.
    Easy,
    /// It tries a few armies, and builds by rules of thumb.
    #[default]
    Normal,
    /// It tries many armies, and searches for its defence.
    Hard,
}

impl BotSkill for Strength {
    const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    fn bot_name(self) -> Phrase {
        match self {
            Self::Easy => phrase!("tower-bot-easy"),
            Self::Normal => phrase!("tower-bot-normal"),
            Self::Hard => phrase!("tower-bot-hard"),
        }
    }
}
