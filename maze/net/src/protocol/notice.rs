//! What a server tells a client, once and in order.

use std::sync::Arc;

use gridkit::Grid;
use maze_rules::{Effect, News, PlayerId, Refusal, RuleSet, SIDES, SetupError, Tile};
use serde::{Deserialize, Serialize};

use super::{GameId, GameSummary, MAX_CHAT_CHARS, MazeChoice, MazeSummary, PictureSet, RequestId};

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
    Presence(PlayerId, String, Presence),
    /// The server has loaded other content, so its [`Catalog`] and previews have changed.
    Content,
}

/// A change in who is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "`sentence` explains each")]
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
    pub fn sentence(self, name: &str) -> String {
        match self {
            Self::Joined => format!("{name} took a seat."),
            Self::Watching => format!("{name} is watching."),
            Self::Left => format!("{name} left."),
            Self::Disconnected => format!("{name} lost the connection."),
            Self::Reconnected => format!("{name} is back."),
            Self::InCharge => format!("{name} is now in charge of the game."),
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
    Preview(MazeChoice, Grid<Tile>),
    /// The games, oldest first.
    Games(Vec<GameSummary>),
    /// A part of the pictures.
    Pictures(Arc<[u8]>),
}

/// What a server offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catalog {
    /// Its mazes, smallest first.
    pub mazes: Vec<MazeSummary>,
    /// Its rule sets.
    pub rule_sets: Vec<RuleSet>,
    /// The pictures of its mods.
    pub pictures: PictureSet,
}

/// Why a request was not carried out. A denied request changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each variant has its sentence")]
pub enum Denial {
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("there is no such maze: {hint}")]
    NoSuchMaze { hint: String },
    #[error("there is no such rule set: {hint}")]
    NoSuchRules { hint: String },
    #[error("a maze has {} to {} rows and columns", SIDES.start(), SIDES.end())]
    MazeSize,
    #[error("there is no game {0}")]
    NoSuchGame(GameId),
    #[error("you are not in a game: create one or join one")]
    NotInGame,
    #[error("you are in this game already")]
    AlreadyThere,
    #[error("this game has no room for more spectators")]
    Crowded,
    #[error("only the game's owner can do that")]
    NotOwner,
    #[error("only players decide when a round starts")]
    NoVote,
    #[error("there is no such bot")]
    NoSuchBot,
    #[error("these rules hide the maze")]
    Fog,
    #[error("a chat line has 1 to {MAX_CHAT_CHARS} characters")]
    ChatLength,
    #[error("the request is too long")]
    TooLong,
    #[error("the answer was lost while you were disconnected")]
    AnswerLost,
    #[error("the server no longer has these pictures")]
    NoSuchPictures,
}
