//! What clients and servers say to each other.

mod envelope;
mod hint;
mod notice;
mod pictures;
mod plan;
mod request;
mod room;

use std::time::Duration;

pub(crate) use envelope::{
    Board, CHANNEL, Hello, MAX_BACKLOG, Resume, ToClient, Token, Update, channels, decode, encode,
};
pub use hint::Hint;
pub use notice::{Answer, Catalog, Denial, Notice, Presence};
pub use pictures::Download;
pub(crate) use pictures::Parts;
pub use plan::{MAX_CUP, MazeChoice, MazeSummary, Plan, Preview};
pub use request::{PictureSet, Request, RequestId};
pub use room::{Cup, GameId, GameSummary, Member, Phase, RoomInfo};

/// The protocol's version. Raise it with any change to a type that crosses the wire.
pub const VERSION: u32 = 3;
/// The name under which servers are announced.
pub const GAME: &str = "maze";
/// The UDP port used when none is given.
pub const DEFAULT_PORT: u16 = 47615;
/// How long a dropped client's seat is kept.
pub const SEAT_GRACE: Duration = Duration::from_mins(1);
/// Longer names are cut.
pub const MAX_NAME_CHARS: usize = 16;
/// Longer chat lines are refused.
pub const MAX_CHAT_CHARS: usize = 200;

/// After this long without a packet, the other end counts as disconnected. Both ends send at least
/// four packets a second.
pub(crate) const SILENCE: Duration = Duration::from_millis(1500);
/// The same in every version, so that a wrong version gets an answer rather than silence.
pub(crate) const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"gk-maze\0");
/// The server's 30 frames a second. At 60, renet alone takes most of a core for 1,000 clients.
pub(crate) const FRAME: Duration = Duration::from_micros(33_333);
/// Each call to renet makes a packet of acknowledgements, and each of those is acknowledged in turn.
/// With nothing new to say, either end therefore waits this long: less than renet does to resend.
pub(crate) const LULL: Duration = Duration::from_millis(100);
