//! The messages of Card RTS's REST API, and a blocking [`Client`] for it.
//!
//! The comments on the messages are also the descriptions in `/api/openapi.json`. Times are in
//! seconds, and rates are a minute. Names and sentences are in the language that the request asks for.

mod account;
mod battle;
mod catalog;
mod client;
mod cup;
mod error;
mod events;
mod language;
mod lobby;

pub use account::*;
pub use battle::*;
pub use catalog::*;
pub use client::Client;
pub use cup::*;
pub use error::{ClientError, NoAnswer};
pub use events::{Events, Update};
pub use language::*;
pub use lobby::*;

/// Where a server listens unless told otherwise.
pub const DEFAULT_PORT: u16 = 47616;
/// Raised when a client of the last version could no longer play.
pub const VERSION: u32 = 1;
/// What LAN discovery calls the game.
pub const GAME: &str = "cards";

/// The most characters in the name of a user or a room.
pub const MAX_NAME: usize = 32;
/// The fewest and the most characters in a password.
pub const PASSWORD_LENGTH: std::ops::RangeInclusive<usize> = 6..=256;
/// The most characters in a chat message.
pub const MAX_MESSAGE: usize = 300;
/// How many take part in a cup.
pub const CUP_PLAYERS: std::ops::RangeInclusive<usize> = 3..=16;
/// The most lines in one page of the leaderboard, or of a history.
pub const LEADERBOARD_PAGE: usize = 100;
/// The most bytes in a picture that a server sends.
pub const MAX_PICTURE: usize = 1 << 20;
/// The most pictures, and bytes of them, that a client fetches for a server's mods.
pub const MAX_PICTURES: (usize, usize) = (512, 16 << 20);
