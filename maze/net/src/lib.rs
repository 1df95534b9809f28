//! The maze's part of the network: its messages, its content and its rounds. [`gridkit_net`] does the rest.

mod content;
mod plan;
mod protocol;
mod replay;
mod round;
#[cfg(test)]
mod tests;

pub use content::ServerContent;
use gridkit_net::Protocol;
pub use gridkit_net::{
    Cup, Download, Ending, GameId, Hint, MAX_CHAT_CHARS, MAX_NAME_CHARS, Phase, PictureSet,
    Presence, RequestId, SEAT_GRACE, ServeError, Status,
};
pub use plan::{MAX_CUP, MazeChoice, MazeSummary, Plan, Preview};
pub use protocol::{Catalog, Listing, MazeDenial, MazeRace, Terms};
pub use replay::show_replay;

/// The protocol's version.
pub const VERSION: u32 = MazeRace::VERSION;
/// The name under which servers are announced.
pub const GAME: &str = MazeRace::GAME;

/// The maze's [`gridkit_net::Answer`].
pub type Answer = gridkit_net::Answer<MazeRace>;
/// The maze's [`gridkit_net::Client`].
pub type Client = gridkit_net::Client<MazeRace>;
/// The maze's [`gridkit_net::Denial`].
pub type Denial = gridkit_net::Denial<MazeRace>;
/// The maze's [`gridkit_net::GameSummary`].
pub type GameSummary = gridkit_net::GameSummary<MazeRace>;
/// The maze's [`gridkit_net::Member`].
pub type Member = gridkit_net::Member<MazeRace>;
/// The maze's [`gridkit_net::Notice`].
pub type Notice = gridkit_net::Notice<MazeRace>;
/// The maze's [`gridkit_net::Request`].
pub type Request = gridkit_net::Request<MazeRace>;
/// The maze's [`gridkit_net::RoomInfo`].
pub type RoomInfo = gridkit_net::RoomInfo<MazeRace>;
/// The maze's [`gridkit_net::Server`].
pub type Server = gridkit_net::Server<MazeRace>;

/// The words that scripts read and files store.
pub fn in_english(phrase: impl Into<gridkit::Phrase>) -> String {
    MazeRace::in_english(phrase)
}
