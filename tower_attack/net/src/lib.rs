//! Tower attack's part of the network: versus matches. [`gridkit_net`] does the rest.
//!
//! A client is sent the match once, and then the orders that it may know of. It plays them by the
//! same rules as the server. What a rival queues is sent only when the battle begins.

mod content;
mod protocol;
mod round;

pub use content::ServerContent;
pub use protocol::{Catalog, Listing, MapInfo, News, TowerVersus, VersusDenial, View};

/// Tower attack's [`gridkit_net::Answer`].
pub type Answer = gridkit_net::Answer<TowerVersus>;
/// Tower attack's [`gridkit_net::Client`].
pub type Client = gridkit_net::Client<TowerVersus>;
/// Tower attack's [`gridkit_net::Denial`].
pub type Denial = gridkit_net::Denial<TowerVersus>;
/// Tower attack's [`gridkit_net::GameSummary`].
pub type GameSummary = gridkit_net::GameSummary<TowerVersus>;
/// Tower attack's [`gridkit_net::Name`].
pub type Name = gridkit_net::Name<TowerVersus>;
/// Tower attack's [`gridkit_net::Notice`].
pub type Notice = gridkit_net::Notice<TowerVersus>;
/// Tower attack's [`gridkit_net::Request`].
pub type Request = gridkit_net::Request<TowerVersus>;
/// Tower attack's [`gridkit_net::RoomInfo`].
pub type RoomInfo = gridkit_net::RoomInfo<TowerVersus>;
/// Tower attack's [`gridkit_net::Server`].
pub type Server = gridkit_net::Server<TowerVersus>;
