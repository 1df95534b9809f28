//! Finding a server, or hosting one.

use bevy::prelude::*;
use card_rts_api::{GAME, VERSION};
use gridkit_shell::prelude::*;
use gridkit_shell::{BrowserChoice, ServerBrowser};

use crate::window::memory::Memory;
use crate::window::refusals::LastRefusal;
use crate::window::screen::Screen;
use crate::window::source::{Connecting, Place, Request};

pub fn plugin(app: &mut App) {
    let search = |mut commands: Commands, memory: Res<UserData<Memory>>| {
        commands.insert_resource(ServerBrowser::new(GAME, VERSION, &memory.address));
    };
    app.add_systems(OnEnter(Screen::Servers), search)
        .add_systems(
            OnExit(Screen::Servers),
            (systems::remove::<ServerBrowser>, systems::remove::<Connecting>),
        )
        .add_screen(Screen::Servers, show_servers);
}

fn show_servers(
    mut gui: Gui,
    mut commands: Commands,
    mut browser: ResMut<ServerBrowser>,
    (mut settings, mut memory): (ResMut<UserData<Settings>>, ResMut<UserData<Memory>>),
    (connecting, refusal): (Option<Res<Connecting>>, Res<LastRefusal>),
) {
    let choice = browser.show(&mut gui.screen(), phrase!("card-with-friends"), |ui| {
        ui.horizontal(|ui| {
            if let Some(name) = ui::name_field(ui, &settings.name, 200.0) {
                settings.update(|settings| settings.name = name);
            }
            if KeyButton::new(phrase!("card-host"), Key::H).min_size(160.0, 34.0).show(ui) {
                commands.write_message(Request::Open(Place::Host));
            }
        });
        if connecting.is_some() {
            ui::waiting(ui, phrase!("card-connecting"));
        } else if !refusal.show(ui) {
            ui.colored_label(MUTED, tr!(ui, "card-host-warning"));
        }
    });
    match choice {
        Some(BrowserChoice::Back) => commands.set_state(Screen::Title),
        Some(BrowserChoice::Connect(address)) => {
            memory.update(|memory| browser.typed_address().clone_into(&mut memory.address));
            commands.write_message(Request::Connect(address));
        }
        None => {}
    }
}
