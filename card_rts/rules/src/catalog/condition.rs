//! What an achievement or a notification asks for.

use serde::{Deserialize, Serialize};

use super::GoodId;
use crate::Ending;

/// One thing that must hold. `G` names a good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition<G = GoodId> {
    /// The player holds this many or more.
    AtLeast(G, u32),
    /// The player holds this many or fewer.
    AtMost(G, u32),
    /// The opponent holds this many or more.
    RivalAtLeast(G, u32),
    /// The opponent holds this many or fewer.
    RivalAtMost(G, u32),
    /// No more than this many seconds have passed.
    Within(u32),
    /// The player has won the match.
    Won,
    /// The player has lost it.
    Lost,
    /// Neither has won it.
    Drawn,
    /// It ended in this way.
    EndedBy(Ending),
    /// It is over, and the opponent was a person.
    AgainstPerson,
    /// It is over, and the opponent was a bot of this strength.
    AgainstBot(String),
    /// It is over, and the player has this many wins in all.
    Wins(u32),
    /// It is over, and the player has finished this many matches in all.
    Matches(u32),
    /// At least this many seconds have passed.
    After(u32),
    /// The player holds more than the opponent.
    Ahead(G),
    /// The player holds less than the opponent.
    Behind(G),
    /// An attack is on its way to the player.
    UnderAttack,
}

impl<G> Condition<G> {
    /// Whether it counts a player's matches, on whatever terms they were played.
    pub fn is_about_a_career(&self) -> bool {
        matches!(self, Self::Wins(_) | Self::Matches(_))
    }

    pub(crate) fn is_about_the_result(&self) -> bool {
        !matches!(
            self,
            Self::AtLeast(..)
                | Self::AtMost(..)
                | Self::RivalAtLeast(..)
                | Self::RivalAtMost(..)
                | Self::Within(_)
                | Self::After(_)
                | Self::Ahead(_)
                | Self::Behind(_)
                | Self::UnderAttack
        )
    }

    pub(crate) fn resolve(self, find: impl FnOnce(G) -> Option<GoodId>) -> Option<Condition> {
        Some(match self {
            Self::AtLeast(good, amount) => Condition::AtLeast(find(good)?, amount),
            Self::AtMost(good, amount) => Condition::AtMost(find(good)?, amount),
            Self::RivalAtLeast(good, amount) => Condition::RivalAtLeast(find(good)?, amount),
            Self::RivalAtMost(good, amount) => Condition::RivalAtMost(find(good)?, amount),
            Self::Within(limit) => Condition::Within(limit),
            Self::After(time) => Condition::After(time),
            Self::Ahead(good) => Condition::Ahead(find(good)?),
            Self::Behind(good) => Condition::Behind(find(good)?),
            Self::UnderAttack => Condition::UnderAttack,
            Self::Won => Condition::Won,
            Self::Lost => Condition::Lost,
            Self::Drawn => Condition::Drawn,
            Self::EndedBy(ending) => Condition::EndedBy(ending),
            Self::AgainstPerson => Condition::AgainstPerson,
            Self::AgainstBot(strength) => Condition::AgainstBot(strength),
            Self::Wins(count) => Condition::Wins(count),
            Self::Matches(count) => Condition::Matches(count),
        })
    }
}
