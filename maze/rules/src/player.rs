//! What everyone may know about a player.

use std::fmt;

use gridkit::{Dir, Tick};
use serde::{Deserialize, Serialize};

/// The most players in one game.
pub const MAX_PLAYERS: usize = 4;

/// Names a client or a bot for as long as its server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of a game's four places. It decides a player's colour and emblem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Seat {
    Blue,
    Yellow,
    Green,
    Pink,
}

impl Seat {
    /// All seats, in the order in which they are given out.
    pub const ALL: [Self; MAX_PLAYERS] = [Self::Blue, Self::Yellow, Self::Green, Self::Pink];

    /// The place in [`Seat::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }
}

/// What killed a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// They met a guard.
    Guard,
    /// This player stepped at them.
    Player(PlayerId),
}

/// Whether a player lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    /// In the race.
    Alive,
    /// Watching, for good or until the rule set brings them back.
    Dead {
        /// When it happened.
        at: Tick,
        /// What did it.
        cause: Cause,
    },
}

/// A player, apart from where they stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Who it is.
    pub id: PlayerId,
    /// Their colour.
    pub seat: Seat,
    /// The way they face.
    pub facing: Dir,
    /// Keys held.
    pub keys: u16,
    /// Moves made.
    pub steps: u32,
    /// Alive or dead.
    pub life: Life,
    /// Their connection is lost: they stand still, and neither block nor die.
    pub away: bool,
    /// They are on a `go`.
    pub going: bool,
    /// The direction of a step that waits for the delay.
    pub held: Option<Dir>,
    /// When they entered the game.
    pub joined_at: Tick,
    /// When they last moved, or entered.
    pub moved_at: Tick,
    /// When they may next move.
    pub ready_at: Tick,
}

impl Player {
    /// Whether they are alive.
    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether they take up their tile: alive and connected.
    pub fn is_present(&self) -> bool {
        self.is_alive() && !self.away
    }
}
