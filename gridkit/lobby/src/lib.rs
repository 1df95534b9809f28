//! What the window of any [`gridkit_net`] game shows around its rounds: the list of games, a lobby's
//! buttons, and the dialogs of a connection. It also hosts, and takes in a server's pictures.
//!
//! A widget returns the request that the player has made, and the game's source sends it.

mod connection;
mod games;
mod hosting;
mod pictures;
mod seats;

pub use connection::{is_waiting, report_ending, show_connecting};
pub use games::{GameList, GamesChoice, game_state};
pub use hosting::{HostedServer, ServerStarter, guests_loss, stop_hosting_question};
pub use pictures::ServerPictures;
pub use seats::{ReadyButton, not_owner, seat_button, spectators, standing};
