//! The source: it turns the player's requests into a server's, and what a server or a replay says
//! into the [`Session`] and its events. Nothing else changes the session.

mod companions;
mod connection;
mod local_player;
mod messages;
mod replay;
mod servers;
mod session;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

pub use local_player::LocalPlayer;
pub use messages::{GameEvent, PlayerRequest, SessionHandle};
pub use servers::{HostAddress, HostedServer};
pub use session::Session;

pub fn plugin(app: &mut App) {
    app.add_message::<PlayerRequest>()
        .add_message::<GameEvent>()
        .add_plugins((servers::plugin, connection::plugin, replay::plugin))
        .add_systems(OnExit(Page::Game), systems::remove::<Session>);
}
