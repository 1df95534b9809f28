//! When achievements and notifications fire.

use serde::{Deserialize, Serialize};

use crate::{Ending, GoodId, Match, Seat, seconds};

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
}

/// What is known of a player beyond the match, once it is over.
#[derive(Clone, Copy, Debug)]
pub struct Career<'a> {
    /// Wins, this match included.
    pub wins: u32,
    /// Finished matches, this one included.
    pub matches: u32,
    /// The opponent's strength, if it was a bot.
    pub against_bot: Option<&'a str>,
}

impl<G> Condition<G> {
    pub(crate) fn is_about_the_result(&self) -> bool {
        !matches!(
            self,
            Self::AtLeast(..)
                | Self::AtMost(..)
                | Self::RivalAtLeast(..)
                | Self::RivalAtMost(..)
                | Self::Within(_)
        )
    }

    pub(crate) fn resolve(self, find: impl FnOnce(G) -> Option<GoodId>) -> Option<Condition> {
        Some(match self {
            Self::AtLeast(good, amount) => Condition::AtLeast(find(good)?, amount),
            Self::AtMost(good, amount) => Condition::AtMost(find(good)?, amount),
            Self::RivalAtLeast(good, amount) => Condition::RivalAtLeast(find(good)?, amount),
            Self::RivalAtMost(good, amount) => Condition::RivalAtMost(find(good)?, amount),
            Self::Within(limit) => Condition::Within(limit),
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

impl Match {
    /// Whether all of `conditions` hold for a player. Those on results need a `career`.
    pub fn meets(&self, seat: Seat, conditions: &[Condition], career: Option<Career>) -> bool {
        let held = |seat, good| self.side(seat).holdings().amount(good);
        conditions.iter().all(|condition| match (condition, self.outcome().zip(career)) {
            (&Condition::AtLeast(good, amount), _) => held(seat, good) >= amount.into(),
            (&Condition::AtMost(good, amount), _) => held(seat, good) <= amount.into(),
            (&Condition::RivalAtLeast(good, amount), _) => {
                held(seat.other(), good) >= amount.into()
            }
            (&Condition::RivalAtMost(good, amount), _) => held(seat.other(), good) <= amount.into(),
            (&Condition::Within(limit), _) => self.now <= seconds(limit),
            (_, None) => false,
            (Condition::Won, Some((outcome, _))) => outcome.winner == Some(seat),
            (Condition::Lost, Some((outcome, _))) => outcome.winner == Some(seat.other()),
            (Condition::Drawn, Some((outcome, _))) => outcome.winner.is_none(),
            (&Condition::EndedBy(ending), Some((outcome, _))) => outcome.ending == ending,
            (Condition::AgainstPerson, Some((_, career))) => career.against_bot.is_none(),
            (Condition::AgainstBot(strength), Some((_, career))) => {
                career.against_bot == Some(strength)
            }
            (&Condition::Wins(count), Some((_, career))) => career.wins >= count,
            (&Condition::Matches(count), Some((_, career))) => career.matches >= count,
        })
    }
}
