//! When achievements and notifications fire.

use crate::{Condition, Match, Seat, seconds};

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
            (&Condition::Within(limit), _) => self.clock() <= seconds(limit),
            (&Condition::After(time), _) => self.clock() >= seconds(time),
            (&Condition::Ahead(good), _) => held(seat, good) > held(seat.other(), good),
            (&Condition::Behind(good), _) => held(seat, good) < held(seat.other(), good),
            (Condition::UnderAttack, _) => !self.side(seat).incoming.is_empty(),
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
