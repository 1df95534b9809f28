//! What a server tells a client, once and in order.

use std::sync::Arc;

use gridkit::{Phrase, phrase};
use maze_rules::{CLASSIC_SIDES, Effect, Name, News, PlayerId, Refusal, RuleSet, SetupError};
use serde::{Deserialize, Serialize};

use super::{
    GameId, GameSummary, Hint, MAX_CHAT_CHARS, MAX_CUP, MazeChoice, MazeSummary, PictureSet,
    Preview, RequestId,
};

/// Something that a client is told. None is lost or repeated across a reconnect.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// The answer to a request.
    Reply(RequestId, Result<Answer, Denial>),
    /// Something happened on the board.
    News(News),
    /// Somebody spoke.
    Chat(PlayerId, String),
    /// Somebody, of this name, came or went.
    Presence(PlayerId, Name, Presence),
    /// The server has loaded other content, so its [`Catalog`] and previews have changed.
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
    pub fn phrase(self, name: &Name) -> Phrase {
        match self {
            Self::Joined => phrase!("maze-presence-joined", player = name),
            Self::Watching => phrase!("maze-presence-watching", player = name),
            Self::Left => phrase!("maze-presence-left", player = name),
            Self::Disconnected => phrase!("maze-presence-disconnected", player = name),
            Self::Reconnected => phrase!("maze-presence-reconnected", player = name),
            Self::InCharge => phrase!("maze-presence-in-charge", player = name),
        }
    }
}

/// The result of a request that was carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// There is nothing more to say.
    Done,
    /// What an action did.
    Acted(Effect),
    /// The game that the client is now in.
    Entered(GameId),
    /// What the server offers.
    Catalog(Catalog),
    /// A maze's map.
    Preview(MazeChoice, Preview),
    /// The games, oldest first.
    Games(Vec<GameSummary>),
    /// A part of the pictures.
    Pictures(Arc<[u8]>),
}

/// What a server offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalog {
    /// Its mazes, in the library's order.
    pub mazes: Vec<MazeSummary>,
    /// Its rule sets.
    pub rule_sets: Vec<RuleSet>,
    /// The pictures of its mods.
    pub pictures: PictureSet,
}

/// Why a request was not carried out. A denied request changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum Denial {
    Rules(Refusal),
    Setup(SetupError),
    NoSuchMaze(Hint),
    NoSuchRules(Hint),
    MazeSize,
    NoSuchGame(GameId),
    NotInGame,
    AlreadyThere,
    Crowded,
    NotOwner,
    NoVote,
    NoSuchBot,
    Fog,
    ChatLength,
    TooLong,
    AnswerLost,
    NoSuchPictures,
    CupLength,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::Rules(refusal)
    }
}

impl From<SetupError> for Denial {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<&Denial> for Phrase {
    fn from(denial: &Denial) -> Self {
        match denial {
            Denial::Rules(refusal) => (*refusal).into(),
            Denial::Setup(error) => (*error).into(),
            Denial::NoSuchMaze(hint) => phrase!("maze-denial-no-such-maze", hint = hint),
            Denial::NoSuchRules(hint) => phrase!("maze-denial-no-such-rules", hint = hint),
            Denial::MazeSize => {
                phrase!(
                    "maze-denial-maze-size",
                    least = *CLASSIC_SIDES.start(),
                    most = *CLASSIC_SIDES.end()
                )
            }
            Denial::NoSuchGame(game) => phrase!("maze-denial-no-such-game", game = game.0),
            Denial::ChatLength => phrase!("maze-denial-chat-length", most = MAX_CHAT_CHARS),
            Denial::CupLength => phrase!("maze-denial-cup-length", most = MAX_CUP),
            Denial::NotInGame => phrase!("maze-denial-not-in-game"),
            Denial::AlreadyThere => phrase!("maze-denial-already-there"),
            Denial::Crowded => phrase!("maze-denial-crowded"),
            Denial::NotOwner => phrase!("maze-denial-not-owner"),
            Denial::NoVote => phrase!("maze-denial-no-vote"),
            Denial::NoSuchBot => phrase!("maze-denial-no-such-bot"),
            Denial::Fog => phrase!("maze-denial-fog"),
            Denial::TooLong => phrase!("maze-denial-too-long"),
            Denial::AnswerLost => phrase!("maze-denial-answer-lost"),
            Denial::NoSuchPictures => phrase!("maze-denial-no-such-pictures"),
        }
    }
}
