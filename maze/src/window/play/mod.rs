//! The screen of a round: the board, the commands under it, and the panel beside it.

mod controls;
mod minimap;
mod overlay;
mod results;
mod roster;
mod steering;

use bevy::prelude::*;
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::replay::Viewer;
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui, pressed};
use gridkit_bevy::{BoardView, Framing, shell};
use maze_net::{MazeChoice, Request};

use super::chatter::{Chatter, Mode};
use super::dialogs::Asked;
use super::home::Home;
use super::session::Session;
use super::{Interface, Screen};

/// Those that the settings offer to change.
pub const KEYS: &[(Key, &str)] = &[
    (Key::ArrowUp, "Walk up"),
    (Key::ArrowLeft, "Walk left"),
    (Key::ArrowDown, "Walk down"),
    (Key::ArrowRight, "Walk right"),
    (Key::Space, "Step"),
    (Key::G, "Go until blocked"),
    (Key::X, "Stop"),
    (Key::Q, "Turn left"),
    (Key::E, "Turn right"),
    (Key::T, "Take a key"),
    (Key::O, "Open a gate"),
    (Key::K, "Count keys"),
    (Key::C, "Chat"),
    (Key::R, "Rematch"),
    (Key::N, "Next maze"),
    (Key::M, "Lobby"),
    (Key::J, "Take or leave a seat"),
];

pub fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play).and_then(resource_exists::<Session>);
    app.add_systems(EguiPrimaryContextPass, show_play.run_if(playing()).in_set(Interface::Screen))
        .add_systems(Update, (steering::steer, bookmark_maze).run_if(playing()).before(Framing));
}

fn show_play(
    mut gui: Gui,
    mut session: ResMut<Session>,
    mut board: ResMut<BoardView>,
    mut asked: ResMut<Asked>,
    mut viewer: Option<ResMut<Viewer<maze_rules::Game>>>,
    scenery: overlay::Scenery,
    (mut chatter, mut minimap): (Local<Chatter>, Local<minimap::Minimap>),
) {
    let session = &mut *session;
    let mut screen = gui.screen();
    if let Some(viewer) = &mut viewer {
        viewer.show(&mut screen);
    }
    egui::Panel::right("side").frame(ui::panel()).resizable(false).exact_size(320.0).show(
        &mut screen,
        |ui| {
            roster::show(ui, session);
            if viewer.is_some() {
                return session.log.show(ui, "What happens is told here.");
            }
            results::show(ui, session, &mut asked);
            chatter.show(ui, session, Mode::Commands);
        },
    );
    if viewer.is_none() {
        let panel = egui::Panel::bottom("controls").frame(ui::panel().inner_margin(7));
        panel.resizable(false).show(&mut screen, |ui| controls::show(ui, session));
    }
    let (response, tile) = board.show(&mut screen);
    board.zoom_by_keys(&screen);
    let is_outdated =
        session.client.room().is_some_and(|room| session.outdated == Some(room.round));
    if is_outdated && shell::offer_restart(screen.ctx(), response.rect) {
        session.fetch(Request::Ready(true));
    }
    // Steering reads the arrows itself. Taking them here keeps them from moving the focus.
    for key in [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight] {
        pressed(&screen, key);
    }

    let painter = screen.painter_at(response.rect);
    overlay::label_actors(&painter, session, &board, &scenery);
    let minimap = minimap.paint(&painter, session, &board);
    overlay::announce(&painter, session, &board, minimap);
    overlay::tooltip(&response, tile, session, &board, &scenery);
}

/// Makes "Play" start the maze that was last played alone, or the one after it once that is won.
fn bookmark_maze(session: Res<Session>, mut home: ResMut<Home>) {
    let Some(room) =
        session.client.room().filter(|_| session.private_server.is_some() && !session.is_trial)
    else {
        return;
    };
    for news in &session.news {
        let name = match (news, &room.plan.maze) {
            (maze_rules::News::Began, MazeChoice::Named(name)) => Some(name.clone()),
            (maze_rules::News::Ended(_), _) if results::has_won(&session) => {
                results::next_maze(&session)
            }
            _ => None,
        };
        if let Some(name) = name {
            home.bookmark(|bookmarks| bookmarks.maze = name);
        }
    }
}
