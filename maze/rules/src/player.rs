//! What everyone may know about a player.

use gridkit::PlayerId;
use gridkit::{Dir, Pos, Tick};
use serde::{Deserialize, Serialize};

use crate::{Items, Tile};

/// The most players in one game.
pub const MAX_PLAYERS: usize = 4;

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
    /// They stood on a deadly tile.
    Hazard,
    /// They chose to go back to their checkpoint.
    Retreat,
}

/// Whether a player lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Life {
    /// In the race.
    Alive,
    /// Out for good, or until the rule set or a friend brings them back.
    Dead {
        /// When it happened.
        at: Tick,
        /// What did it.
        cause: Cause,
    },
    /// Through the finish, while the others race on.
    Finished {
        /// When they got there.
        at: Tick,
        /// How many were there before them.
        place: u8,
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
    /// Keys, boots and gems.
    pub items: Items,
    /// Their pick-up, as a place in the rule set's.
    pub pickup: Option<u8>,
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
    /// The way in which ice or a conveyor is carrying them.
    pub carried: Option<Dir>,
    /// Until then nothing can kill them.
    pub safe_until: Tick,
    /// Until then they walk at twice the pace.
    pub dash_until: Tick,
    /// Until then a trap holds them.
    pub trapped_until: Tick,
    /// Where they come back after a death: at first, their start.
    pub checkpoint: Pos,
}

impl Player {
    /// How many plain keys they hold.
    pub fn keys(&self) -> u16 {
        self.items.count(Tile::KEY)
    }

    /// As others know them in fog: with nothing that names a tile.
    pub(crate) fn without_places(&self) -> Self {
        Self { items: self.items.without_places(), checkpoint: Pos::default(), ..self.clone() }
    }

    /// Whether they have died, and are not back yet.
    pub fn is_dead(&self) -> bool {
        matches!(self.life, Life::Dead { .. })
    }

    /// Whether they are still in the race.
    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Whether they take up their tile: alive and connected.
    pub fn is_present(&self) -> bool {
        self.is_alive() && !self.away
    }
}
