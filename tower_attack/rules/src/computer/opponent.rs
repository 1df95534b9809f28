//! The computer in the seat that the player has left to it.

use super::{Autopilot, Defender};
use crate::{Command, Difficulty, Game, Side};

impl Game {
    /// Whether the player must wait for [`Game::opponents_turn`].
    pub fn awaits_opponent(&self) -> bool {
        let is_between_releases = self.outcome().is_none() && !self.is_running();
        is_between_releases && self.is_defenders_turn() == (self.side() == Side::Attacker)
    }

    /// Whether that turn is a search, which takes long enough to need a thread of its own.
    pub fn opponent_searches(&self) -> bool {
        self.side() == Side::Defender || self.difficulty() == Difficulty::Expert
    }

    /// The computer's orders between two releases.
    pub fn opponents_turn(&self) -> Vec<Command> {
        match self.side() {
            Side::Attacker => Defender(self.difficulty()).plan(self),
            Side::Defender => Autopilot::default().plan(self),
        }
    }

    /// The computer's order at this tick of a release. Ask once for each tick.
    pub fn opponents_reaction(&self) -> Option<Command> {
        (self.side() == Side::Defender && self.is_running()).then(|| Autopilot::react(self))?
    }
}
