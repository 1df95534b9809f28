//! The screens before a game: the title, the servers, and a server's games.

mod games;
mod servers;
mod title;

use bevy::prelude::*;
use gridkit_bevy::ui::EguiPrimaryContextPass;

pub use servers::Browser;

use super::{Interface, Screen};

pub fn plugin(app: &mut App) {
    let screens = (
        title::show_title.run_if(in_state(Screen::Title)),
        servers::show_servers.run_if(in_state(Screen::Servers)),
        games::show_games.run_if(in_state(Screen::Games)),
    );
    app.add_systems(EguiPrimaryContextPass, screens.in_set(Interface::Screen)).add_systems(
        OnEnter(Screen::Games),
        |mut commands: Commands| {
            commands.remove_resource::<Browser>();
        },
    );
}
