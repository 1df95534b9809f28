//! Finding a server, or hosting one.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use gridkit_shell::{BrowserChoice, ServerBrowser};

use crate::window::memory::Memory;
use crate::window::refusals::LastRefusal;
use crate::window::screen::Screen;
use crate::window::source::{Connecting, Place, Request};

pub fn plugin(app: &mut App) {
    let search = |mut commands: Commands, memory: Res<UserData<Memory>>| {
        commands.insert_resource(ServerBrowser::new(
            card_rts_api::GAME,
            card_rts_api::VERSION,
            &memory.address,
        ));
    };
    let stop = |mut commands: Commands| {
        commands.remove_resource::<ServerBrowser>();
        commands.remove_resource::<Connecting>();
    };
    app.add_systems(OnEnter(Screen::Servers), search)
        .add_systems(OnExit(Screen::Servers), stop)
        .add_screen(Screen::Servers, show_servers);
}

fn show_servers(
    mut gui: Gui,
    mut commands: Commands,
    mut browser: ResMut<ServerBrowser>,
    (mut settings, mut memory): (ResMut<UserData<Settings>>, ResMut<UserData<Memory>>),
    (connecting, refusal): (Option<Res<Connecting>>, Res<LastRefusal>),
) {
    let choice = browser.show(&mut gui.screen(), "Play with friends", |ui| {
        ui.horizontal(|ui| {
            if let Some(name) = ui::name_field(ui, &settings.name, 200.0) {
                settings.update(|settings| settings.name = name);
            }
            if KeyButton::new("Host a game", Key::H).min_size(160.0, 34.0).show(ui) {
                commands.write_message(Request::Open(Place::Host));
            }
        });
        if connecting.is_some() {
            ui::waiting(ui, "Connecting…");
        } else if !refusal.show(ui) {
            ui.colored_label(MUTED, "Hosting opens this computer to your network.");
        }
    });
    match choice {
        Some(BrowserChoice::Back) => commands.set_state(Screen::Title),
        Some(BrowserChoice::Listed(address)) => {
            _ = commands.write_message(Request::Connect(address));
        }
        Some(BrowserChoice::Typed(address)) => {
            memory.update(|memory| memory.address.clone_from(&address));
            commands.write_message(Request::Connect(address));
        }
        None => {}
    }
}
