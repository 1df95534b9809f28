//! The game's window. The screen follows from what the server says, and no view changes the game.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod chatter;
mod dialogs;
mod home;
mod log;
mod look;
mod menu;
mod play;
mod preview;
mod room;
mod session;
mod stage;

use bevy::prelude::*;
use bevy::winit::WinitSettings;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_bevy::Art;
use gridkit_bevy::ui::EguiPrimaryContextPass;
use gridkit_host::{CommonArgs, Failure};

use crate::serve::Hosting;
use home::Home;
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
    Art::load(content, &["common/icons", "maze/art"], report)
}

pub fn run(args: Args, common: CommonArgs) -> Result<(), Failure> {
    gridkit_host::log_to_stderr("error,renet=off,renetcode=off");
    let mut report = Report::new();
    let content = common.content(&mut report)?;
    let library = args.hosting.library(&content, &mut report)?;
    let art = load_art(&content, &mut report);
    gridkit_host::print_report(&report);

    let mut app = gridkit_bevy::window("Maze", look::ACCENT, art)?;
    let home = Home::new(common, args.hosting, library, &report);
    if let Some(address) = &args.join {
        app.insert_resource(Session::connect(address, home.name()));
    }
    app.insert_resource(home)
        .init_state::<Screen>()
        .configure_sets(EguiPrimaryContextPass, (Interface::Dialogs, Interface::Screen).chain())
        .add_systems(PreUpdate, (session::poll, choose_screen).chain())
        .add_systems(Update, set_pace.run_if(state_changed::<Screen>))
        .add_plugins((dialogs::plugin, menu::plugin, room::plugin, play::plugin, stage::plugin));
    app.run();
    Ok(())
}

fn choose_screen(
    session: Option<Res<Session>>,
    browser: Option<Res<menu::Browser>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let offline = if browser.is_some() { Screen::Servers } else { Screen::Title };
    (*next).set_if_neq(session.and_then(|session| session.screen()).unwrap_or(offline));
}

fn set_pace(screen: Res<State<Screen>>, mut settings: ResMut<WinitSettings>) {
    *settings = gridkit_bevy::pace(*screen.get() == Screen::Play);
}
