//! What a client may ask.

use gridkit::PlayerId;
use serde::{Deserialize, Serialize};

use super::{GameId, Protocol};

/// Numbers a client's requests from 1. The server carries out each number once.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct RequestId(pub u64);

/// A client's request. Each gets one [`Notice::Reply`](super::Notice::Reply).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Request<G: Protocol> {
    /// A player's command.
    Act(G::Action),
    /// List what the server offers.
    Catalog,
    /// Ask something of the game's own.
    Query(G::Query),
    /// List the games.
    Games,
    /// Make a game and take its first seat.
    Create {
        /// Its terms.
        plan: G::Plan,
        /// Start now if one player is enough, rather than when all are ready.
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
    Configure(G::Plan),
    /// Fill a seat with a bot. For the game's owner.
    AddBot(G::Skill),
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
