//! What a client may ask.

use maze_rules::{Action, PlayerId, Skill};
use serde::{Deserialize, Serialize};

use super::{GameId, MazeChoice, Plan};

/// Numbers a client's requests from 1. The server carries out each number once.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct RequestId(pub(crate) u64);

/// A client's request. Each gets one [`Notice::Reply`](super::Notice::Reply).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// A player's command.
    Act(Action),
    /// List the mazes and rule sets.
    Catalog,
    /// Send a maze's map. Refused in a game with fog.
    Preview(MazeChoice),
    /// List the games.
    Games,
    /// Make a game and take its first seat.
    Create {
        /// Its terms.
        plan: Plan,
        /// Start now, rather than when all are ready.
        at_once: bool,
    },
    /// Take a seat in a game.
    Join(GameId),
    /// Enter a game as a spectator.
    Watch(GameId),
    /// Leave the game.
    Leave,
    /// Chat to the game.
    Say(String),
    /// Vote for the next round to start, or take that back.
    Ready(bool),
    /// Take a seat, or queue for the next one.
    Sit,
    /// Give up a seat, or a place in the queue.
    Stand,
    /// Change the terms of the next round. For the game's owner.
    Configure(Plan),
    /// Fill a seat with a bot. For the game's owner.
    AddBot(Skill),
    /// Take a bot out. For the game's owner.
    RemoveBot(PlayerId),
    /// End the running round as it stands. For the game's owner.
    EndRound,
    /// Start the next round now, without a vote. For the game's owner.
    Restart,
    /// Send this part of the pictures: see [`Download`](super::Download).
    Pictures(PictureSet, usize),
}

/// Names one set of a server's pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureSet {
    pub(super) hash: u64,
    pub(super) parts: usize,
}
