//! Versus in the window: finding a rival, the lobby, and a server as the match's source.

mod chat;
mod dialogs;
mod menu;
mod room;
mod servers;
mod session;
mod source;

use bevy::prelude::*;
use gridkit_shell::ReplayPlugin;
use gridkit_shell::prelude::*;
use tower_attack_net::Request;
use tower_attack_rules::versus::Versus;

pub use chat::show_over_board;
pub use dialogs::VersusDialog;
pub use servers::HostAddress;
pub use session::{Session, SessionRequest};

use super::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_message::<SessionRequest>()
        .add_plugins((ReplayPlugin::<Versus>::default(), servers::plugin, source::plugin))
        .add_plugins((menu::plugin, room::plugin, dialogs::plugin, chat::plugin))
        .add_systems(PreUpdate, choose_screen.after(SourceSystems))
        .add_systems(OnExit(Page::Game), systems::remove::<Session>);
}

/// With a session, the screen follows what the server says.
fn choose_screen(
    session: Option<Res<Session>>,
    mut next: ResMut<NextState<Screen>>,
    mut last: Local<Option<Screen>>,
) {
    let fitting = session.and_then(|session| match session.client.room() {
        Some(_) if session.shows_board => Some(Screen::Play),
        Some(_) => Some(Screen::Room),
        None => {
            let is_first_game = session.games.is_none()
                && session.awaits(|request| matches!(request, Request::Create { .. }));
            (session.client.id().is_some() && !is_first_game).then_some(Screen::Games)
        }
    });
    if std::mem::replace(&mut *last, fitting) != fitting {
        (*next).set_if_neq(fitting.unwrap_or(Screen::Versus));
    }
}
