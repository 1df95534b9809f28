//! Finding a server.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use gridkit_shell::{BrowserChoice, ServerBrowser};
use maze_net::{GAME, VERSION};

use crate::window::bookmarks::Bookmarks;
use crate::window::screen::Screen;
use crate::window::source::PlayerRequest;

pub fn plugin(app: &mut App) {
    let search = |mut commands: Commands, bookmarks: Res<UserData<Bookmarks>>| {
        commands.insert_resource(ServerBrowser::new(GAME, VERSION, &bookmarks.address));
    };
    app.add_systems(OnEnter(Screen::Servers), search)
        .add_systems(OnExit(Screen::Servers), systems::remove::<ServerBrowser>)
        .add_screen(Screen::Servers, show_servers);
}

fn show_servers(
    mut gui: Gui,
    mut commands: Commands,
    mut browser: ResMut<ServerBrowser>,
    mut bookmarks: ResMut<UserData<Bookmarks>>,
) {
    match browser.show(&mut gui.screen(), phrase!("lobby-join-lan"), |_| {}) {
        Some(BrowserChoice::Back) => commands.set_state(Screen::Title),
        Some(BrowserChoice::Connect(address)) => {
            bookmarks
                .update(|bookmarks| browser.typed_address().clone_into(&mut bookmarks.address));
            commands.write_message(PlayerRequest::Connect(address));
        }
        None => {}
    }
}
