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
mod replay;
mod session;
mod sounds;
mod stage;

use std::net::SocketAddr;

use bevy::prelude::*;
use card_rts_rules::Catalog;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_bevy::Art;
use gridkit_bevy::shell::{self, Activity, GameInterface, Reloaded, Reloading, Shell};
use gridkit_bevy::ui::EguiPrimaryContextPass;
use gridkit_host::{CommonArgs, Failure};

use home::{Home, Stock};
use session::Session;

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
    shell::load_art(content, crate::GAME, report)
}

pub fn run(host_on: SocketAddr, common: CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("error");
    let load = |content: &Content, art: &Art, report: &mut Report| {
        let catalog = Catalog::load(content, report)?;
        // A missing picture or a dead card is no reason to keep the last content.
        let mut flaws = Report::new();
        catalog.audit(content, |name| art.has(name), &mut flaws);
        report.append(flaws.into_warnings());
        Some(Stock { content: content.clone(), catalog })
    };
    let (mut app, stock) = Shell::new(crate::GAME, "Card RTS", look::SIDES[0], load)
        .with_keys(battle::KEYS)
        .open(&common)?;
    let home = Home::new(&mut app, common, host_on, stock);
    app.insert_resource(home)
        .init_state::<Screen>()
        .configure_sets(
            EguiPrimaryContextPass,
            (Interface::Dialogs, Interface::Screen).chain().in_set(GameInterface),
        )
        .add_systems(PreUpdate, take_content.after(Reloading))
        .add_systems(Update, (note_activity, sounds::listen))
        .add_plugins((
            session::plugin,
            replay::plugin,
            dialogs::plugin,
            menu::plugin,
            battle::plugin,
            stage::plugin,
        ));
    gridkit_bevy::run(app)
}

fn take_content(
    mut reloads: MessageReader<Reloaded<Stock>>,
    mut home: ResMut<Home>,
    session: Option<Res<Session>>,
) {
    let Some(Reloaded(stock)) = reloads.read().last() else { return };
    home.stock = stock.clone();
    if let Some(server) = session.as_ref().and_then(|session| session.server.as_ref()) {
        // The window has shown the faults, and has found that a game is left.
        let _ = server.offer(stock.content.clone(), &mut Report::new());
    }
}

fn note_activity(
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut activity: ResMut<Activity>,
) {
    activity.set_if_neq(match screen.get() {
        Screen::Battle => Activity::Playing,
        Screen::Title if session.is_none() => Activity::Title,
        Screen::Solo if session.is_none() => Activity::Menu,
        _ => Activity::Waiting,
    });
}
