//! The eight things a player can ask for, and the answers.

use std::fmt;

use gridkit::Dir;
use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// A player's command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// One tile forward.
    Step,
    /// Steps until something is in the way.
    Go,
    /// Halts `go`, and cancels a held step.
    Stop,
    /// Turns anticlockwise.
    Left,
    /// Turns clockwise.
    Right,
    /// Picks up the key ahead.
    Take,
    /// Spends a key on the gate ahead.
    Open,
    /// Says how many keys are held.
    Keys,
}

impl Action {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Step,
        Self::Go,
        Self::Stop,
        Self::Left,
        Self::Right,
        Self::Take,
        Self::Open,
        Self::Keys,
    ];

    /// The word that is typed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Go => "go",
            Self::Stop => "stop",
            Self::Left => "left",
            Self::Right => "right",
            Self::Take => "take",
            Self::Open => "open",
            Self::Keys => "keys",
        }
    }

    /// The action for a word in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.word().eq_ignore_ascii_case(word))
    }

    /// The fewest turns that lead from facing one way to facing another.
    pub fn turns(from: Dir, to: Dir) -> &'static [Self] {
        if to == from {
            &[]
        } else if to == from.left() {
            &[Self::Left]
        } else if to == from.right() {
            &[Self::Right]
        } else {
            &[Self::Right, Self::Right]
        }
    }
}

/// What an accepted action does. Displays as a few words for the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// Moves one tile.
    Move(Dir),
    /// Holds the step until the delay is over.
    Hold(Dir),
    /// Changes places with the player in that direction.
    Swap(Dir, PlayerId),
    /// Kills the player in that direction, and takes their keys and their tile.
    Kill(Dir, PlayerId),
    /// Opens the gate in that direction.
    Open(Dir),
    /// Takes the key ahead.
    Take,
    /// Turns to face this way.
    Face(Dir),
    /// Sets off.
    Go,
    /// Stands still.
    Stop,
    /// Reports this many keys.
    Count(u16),
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(dir) => write!(f, "moved {dir}"),
            Self::Hold(dir) => write!(f, "will move {dir} when the delay is over"),
            Self::Swap(..) => f.write_str("swapped places"),
            Self::Kill(..) => f.write_str("struck down the player ahead"),
            Self::Open(_) => f.write_str("opened the gate"),
            Self::Take => f.write_str("took the key"),
            Self::Face(dir) => write!(f, "facing {dir}"),
            Self::Go => f.write_str("on the way"),
            Self::Stop => f.write_str("standing"),
            Self::Count(1) => f.write_str("you hold 1 key"),
            Self::Count(keys) => write!(f, "you hold {keys} keys"),
        }
    }
}

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each variant has its sentence")]
pub enum Refusal {
    #[error("a wall is in the way")]
    Wall,
    #[error("a closed gate is in the way")]
    Gate,
    #[error("the gate is locked, and you have no key")]
    Locked,
    #[error("a key is in the way: take it")]
    Key,
    #[error("another player is in the way")]
    Player,
    #[error("a step is already waiting")]
    AlreadyHeld,
    #[error("there is no key ahead")]
    NoKeyAhead,
    #[error("there is no closed gate ahead")]
    NoGateAhead,
    #[error("the game has not started")]
    NotStarted,
    #[error("the game has already started")]
    AlreadyStarted,
    #[error("the game is over")]
    Over,
    #[error("you are dead")]
    Dead,
    #[error("you are disconnected")]
    Away,
    #[error("you are not a player in this game")]
    NotPlaying,
    #[error("the game is full: it has four players")]
    Full,
    #[error("that seat is taken")]
    SeatTaken,
    #[error("you have had your life in this game")]
    OneLife,
    #[error("the maze has no free tile to start on")]
    NoRoom,
}
