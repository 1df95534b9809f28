//! What a server tells a client, once and in order.

use std::sync::Arc;

use gridkit::{Phrase, PlayerId, phrase};
use serde::{Deserialize, Serialize};

use super::{GameId, GameSummary, MAX_CHAT_CHARS, Name, Protocol, RequestId};

/// Something that a client is told. None is lost or repeated across a reconnect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Notice<G: Protocol> {
    /// The answer to a request.
    Reply(RequestId, Result<Answer<G>, Denial<G>>),
    /// Something happened on the board.
    News(G::News),
    /// Somebody spoke.
    Chat(PlayerId, String),
    /// Somebody, of this name, came or went.
    Presence(PlayerId, Name<G>, Presence),
    /// The server has loaded other content, so its catalog has changed.
    Content,
}

/// A change in who is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum Presence {
    Joined,
    Watching,
    Left,
    Disconnected,
    Reconnected,
    InCharge,
}

impl Presence {
    /// The change as a sentence about `name`.
    pub fn phrase(self, name: impl Into<Phrase>) -> Phrase {
        let name: Phrase = name.into();
        match self {
            Self::Joined => phrase!("net-presence-joined", player = name),
            Self::Watching => phrase!("net-presence-watching", player = name),
            Self::Left => phrase!("net-presence-left", player = name),
            Self::Disconnected => phrase!("net-presence-disconnected", player = name),
            Self::Reconnected => phrase!("net-presence-reconnected", player = name),
            Self::InCharge => phrase!("net-presence-in-charge", player = name),
        }
    }
}

/// The result of a request that was carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Answer<G: Protocol> {
    /// There is nothing more to say.
    Done,
    /// What an action did.
    Acted(G::Effect),
    /// The game that the client is now in.
    Entered(GameId),
    /// What the server offers.
    Catalog(G::Catalog),
    /// The answer to a query.
    Report(G::Report),
    /// The games, oldest first.
    Games(Vec<GameSummary<G>>),
    /// A part of the pictures.
    Pictures(Arc<[u8]>),
}

/// Why a request was not carried out. A denied request changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum Denial<G: Protocol> {
    /// By the game's own rules.
    Game(G::Denial),
    NoSuchGame(GameId),
    NotInGame,
    AlreadyThere,
    Full,
    Crowded,
    NotStarted,
    TooFew,
    NotOwner,
    NoVote,
    NoSuchBot,
    ChatLength,
    TooLong,
    AnswerLost,
    NoSuchPictures,
}

impl<G: Protocol> From<&Denial<G>> for Phrase {
    fn from(denial: &Denial<G>) -> Self {
        match denial {
            Denial::Game(denial) => G::explain(denial),
            Denial::NoSuchGame(game) => phrase!("net-denial-no-such-game", game = game.0),
            Denial::ChatLength => phrase!("net-denial-chat-length", most = MAX_CHAT_CHARS),
            Denial::NotInGame => phrase!("net-denial-not-in-game"),
            Denial::AlreadyThere => phrase!("net-denial-already-there"),
            Denial::Full => phrase!("net-denial-full"),
            Denial::Crowded => phrase!("net-denial-crowded"),
            Denial::NotStarted => phrase!("net-denial-not-started"),
            Denial::TooFew => phrase!("net-denial-too-few"),
            Denial::NotOwner => phrase!("net-denial-not-owner"),
            Denial::NoVote => phrase!("net-denial-no-vote"),
            Denial::NoSuchBot => phrase!("net-denial-no-such-bot"),
            Denial::TooLong => phrase!("net-denial-too-long"),
            Denial::AnswerLost => phrase!("net-denial-answer-lost"),
            Denial::NoSuchPictures => phrase!("net-denial-no-such-pictures"),
        }
    }
}
