//! The game's window. The screen follows from what the server says, and no view changes the game.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod chatter;
mod dialogs;
mod editor;
mod home;
mod log;
mod look;
mod menu;
mod pause;
mod play;
mod preview;
mod replay;
mod room;
mod session;
mod sounds;
mod stage;

use bevy::prelude::*;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_bevy::Art;
use gridkit_bevy::shell::{self, Activity, GameInterface, Page, Reloaded, Reloading, Shell};
use gridkit_bevy::ui::EguiPrimaryContextPass;
use gridkit_host::{CommonArgs, Failure};

use crate::serve::{Hosting, MAZES};
use home::{Home, Stock};
use session::Session;

#[derive(Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Window options")]
#[group(id = "window")]
pub struct Args {
    #[command(flatten)]
    hosting: Hosting,
    /// Go straight to the games on this server
    #[arg(long, value_name = "ADDR")]
    join: Option<String>,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    /// Looking for a server.
    Servers,
    /// A server's list of games.
    Games,
    /// A game's lobby: maze, terms and seats.
    Room,
    Play,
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

pub fn run(args: Args, common: CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("error,renet=off,renetcode=off");
    let load = |content: &Content, _: &Art, report: &mut Report| Stock::load(content, report);
    let shell = Shell::new(crate::GAME, "Maze", look::ACCENT, load).with_keys(play::KEYS);
    let (mut app, stock) = shell.with_files(args.hosting.mazes()?, MAZES).open(&common)?;
    let home = Home::new(&mut app, common, args.hosting, stock);
    if let Some(address) = &args.join {
        app.insert_resource(Session::connect(address, &home.name()));
    }
    app.insert_resource(home)
        .init_state::<Screen>()
        .configure_sets(
            EguiPrimaryContextPass,
            (Interface::Dialogs, Interface::Screen).chain().in_set(GameInterface),
        )
        .add_systems(
            PreUpdate,
            (
                take_content,
                editor::try_out,
                pause::pause_under_dialogs,
                session::poll,
                replay::follow,
                choose_screen,
            )
                .chain()
                .after(Reloading)
                .after(gridkit_bevy::replay::Advancing),
        )
        .add_systems(Update, (note_activity, sounds::listen))
        .add_systems(OnExit(Page::Game), |mut commands: Commands| {
            commands.remove_resource::<Session>();
        })
        .add_plugins((
            dialogs::plugin,
            editor::plugin,
            menu::plugin,
            room::plugin,
            play::plugin,
            stage::plugin,
        ));
    gridkit_bevy::run(app)
}

fn choose_screen(
    session: Option<Res<Session>>,
    browser: Option<Res<menu::Browser>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let offline = if browser.is_some() { Screen::Servers } else { Screen::Title };
    (*next).set_if_neq(session.and_then(|session| session.screen()).unwrap_or(offline));
}

fn take_content(
    mut reloads: MessageReader<Reloaded<Stock>>,
    mut home: ResMut<Home>,
    mut session: Option<ResMut<Session>>,
) {
    for Reloaded(stock) in reloads.read() {
        home.restock(stock.clone(), session.as_deref_mut());
    }
}

fn note_activity(
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    mut activity: ResMut<Activity>,
) {
    activity.set_if_neq(match screen.get() {
        Screen::Play => Activity::Playing,
        Screen::Title if session.is_none() => Activity::Title,
        _ => Activity::Waiting,
    });
}
