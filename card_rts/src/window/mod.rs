//! The game's window. It holds no rules: it shows what a server sends, and asks it for the rest.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod battle;
mod chat;
mod dialogs;
mod home;
mod link;
mod look;
mod menu;
mod session;
mod stage;

use std::net::SocketAddr;

use bevy::prelude::*;
use bevy::winit::WinitSettings;
use card_rts_rules::Catalog;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_bevy::Art;
use gridkit_bevy::ui::EguiPrimaryContextPass;
use gridkit_host::{CommonArgs, Failure};

use home::Home;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    Solo,
    Servers,
    Login,
    Rooms,
    Achievements,
    Battle,
}

/// The order of the interface: dialogs are over everything, and take keys first.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Interface {
    Dialogs,
    Screen,
}

pub fn load_art(content: &Content, report: &mut Report) -> Art {
    Art::load(content, &["common/icons", "card_rts/art"], report)
}

pub fn run(host_on: SocketAddr, common: CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("error");
    let mut report = Report::new();
    let content = common.content(&mut report)?;
    let (catalog, art) = (Catalog::load(&content, &mut report), load_art(&content, &mut report));
    gridkit_host::print_report(&report);
    let home = Home::new(common, host_on, content, catalog.ok_or_else(Failure::reported)?, &report);

    let mut app = gridkit_bevy::window("Card RTS", look::SIDES[0], art)?;
    app.insert_resource(home)
        .init_state::<Screen>()
        .configure_sets(EguiPrimaryContextPass, (Interface::Dialogs, Interface::Screen).chain())
        .add_systems(Update, set_pace.run_if(state_changed::<Screen>))
        .add_plugins((
            session::plugin,
            dialogs::plugin,
            menu::plugin,
            battle::plugin,
            stage::plugin,
        ));
    app.run();
    Ok(())
}

fn set_pace(screen: Res<State<Screen>>, mut settings: ResMut<WinitSettings>) {
    *settings = gridkit_bevy::pace(*screen.get() == Screen::Battle);
}
