//! The source: it turns the player's requests into calls of the API, and what a server or a replay
//! says into the [`Session`] and its events. Nothing else changes the session.

mod battle;
mod incoming;
mod link;
mod messages;
mod open;
mod outgoing;
mod replay;
mod session;

use bevy::prelude::*;

pub use battle::Battle;
pub use messages::{GameEvent, Login, Place, Request};
pub use open::{Connecting, HostAddress, Visited};
pub use session::Session;

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<GameEvent>().add_plugins((
        open::plugin,
        outgoing::plugin,
        incoming::plugin,
        replay::plugin,
    ));
}
