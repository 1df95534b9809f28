//! What goes into a match, and what comes out.

use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::catalog::Amounts;
use crate::{CardId, Outcome, Seat};

/// Something asked of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// A player plays the card with this id.
    Play(Seat, String),
    /// A player gives up.
    Resign(Seat),
    /// A player has been away for too long.
    Forfeit(Seat),
    /// Both have.
    Abandon,
    /// A player plays a card at the opponent's buildings of the kind with this id.
    Aim(Seat, String, String),
    /// A player takes this card from a draft's pool.
    Pick(Seat, String),
}

/// Why a command was not carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It has an outcome.
    Over,
    /// The catalogue lacks the card.
    UnknownCard,
    /// This match does.
    NotOffered,
    /// It was played a moment ago.
    Cooldown {
        /// Rounded up.
        seconds: u64,
    },
    /// A requirement or a cost is not met.
    Lacks {
        /// The first good that is short.
        name: String,
        /// How many it takes.
        need: i64,
        /// How many there are.
        have: i64,
    },
    /// This condition of the card does not hold.
    Unmet(Phrase),
    /// The opponent has no such building, or the card takes no target.
    NoTarget,
    /// No card is played until the draft is over.
    Drafting,
    /// It is not the player's turn to pick.
    NotYourPick,
}

impl Refusal {
    /// What the API calls it.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Over => "match_over",
            Self::UnknownCard => "unknown_card",
            Self::NotOffered => "not_offered",
            Self::Cooldown { .. } => "cooldown",
            Self::Lacks { .. } | Self::Unmet(_) => "requirements_not_met",
            Self::NoTarget => "no_target",
            Self::Drafting => "drafting",
            Self::NotYourPick => "not_your_pick",
        }
    }
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Over => phrase!("card-rule-match-over"),
            Refusal::Unmet(condition) => phrase!("card-rule-unmet", condition = condition),
            Refusal::NoTarget => phrase!("card-rule-no-target"),
            Refusal::Drafting => phrase!("card-rule-drafting"),
            Refusal::NotYourPick => phrase!("card-rule-not-your-pick"),
            Refusal::UnknownCard => phrase!("card-rule-unknown-card"),
            Refusal::NotOffered => phrase!("card-rule-not-offered"),
            Refusal::Cooldown { seconds } => phrase!("card-rule-cooldown", seconds = seconds),
            Refusal::Lacks { name, need, have } => {
                phrase!("card-rule-lacks", name = Self::Content(name), have = have, need = need)
            }
        }
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A card was played.
    Played(Seat, CardId),
    /// A card was drafted.
    Picked(Seat, CardId),
    /// An attack arrived, or a trap was sprung.
    Landed {
        /// Who was attacked.
        target: Seat,
        /// With what.
        card: CardId,
        /// The percentage that defences took off.
        blocked: i64,
        /// What the target's goods changed by, to the nearest whole.
        changes: Amounts,
    },
    /// The match is over.
    Ended(Outcome),
}
