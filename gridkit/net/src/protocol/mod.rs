//! What clients and servers say to each other.

mod envelope;
mod game;
mod hint;
mod notice;
mod pictures;
mod request;
mod room;

use std::time::Duration;

pub use envelope::{
    Board, CHANNEL, Hello, Resume, ToClient, Update, channels, decode, encode, protocol_id,
};
pub(crate) use envelope::{MAX_BACKLOG, Token};
pub use game::{Name, Protocol, Wire};
pub use hint::Hint;
pub use notice::{Answer, Denial, Notice, Presence};
pub use pictures::{Download, Pictures};
pub use request::{PictureSet, Request, RequestId};
pub use room::{Cup, GameId, GameSummary, Member, Phase, RoomInfo};

/// How long a dropped client's seat is kept.
pub const SEAT_GRACE: Duration = Duration::from_mins(1);
/// Longer names are cut.
pub const MAX_NAME_CHARS: usize = 16;
/// Longer chat lines are refused.
pub const MAX_CHAT_CHARS: usize = 200;

/// After this long without a packet, the other end counts as disconnected. Both ends send at least
/// four packets a second.
pub(crate) const SILENCE: Duration = Duration::from_millis(1500);
/// The server's 30 frames a second. At 60, renet alone takes most of a core for 1,000 clients.
pub const FRAME: Duration = Duration::from_micros(33_333);
/// Each call to renet makes a packet of acknowledgements, and each of those is acknowledged in turn.
/// With nothing new to say, either end therefore waits this long: less than renet does to resend.
pub const LULL: Duration = Duration::from_millis(100);
