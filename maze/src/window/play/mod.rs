//! The screen of a round: the board, the commands under it, and the panel beside it.

mod controls;
mod minimap;
mod overlay;
mod results;
mod roster;
mod steering;

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::Request;

use super::command_line::CommandLine;
use super::screen::Screen;
use super::source::SessionHandle;

const RACING: PadKeys = PadKeys {
    arrows: Some("maze-pad-walk"),
    buttons: &[
        (GamepadButton::South, Key::G, "maze-pad-go"),
        (GamepadButton::West, Key::X, "maze-stop"),
        (GamepadButton::North, Key::C, "maze-chat"),
        (GamepadButton::LeftTrigger, Key::Minus, "maze-pad-zoom-out"),
        (GamepadButton::RightTrigger, Key::Plus, "maze-pad-zoom-in"),
    ],
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Play, show_play)
        .add_systems(Update, steering::steer.run_if(in_state(Screen::Play)));
}

fn show_play(
    mut gui: Gui,
    mut commands: Commands,
    (mut session, mut line): (SessionHandle, CommandLine),
    (mut board, entities): (ResMut<BoardView>, overlay::Entities),
) {
    // Whoever watches a replay is no member of its game.
    let (is_member, session, mut screen) = (session.member().is_some(), &mut session, gui.screen());
    ui::fixed(egui::Panel::right("side"), ui::panel(), 320.0).show(&mut screen, |ui| {
        roster::show(ui, session);
        if !is_member {
            return line.log.show(ui, phrase!("maze-log-empty-replay"));
        }
        results::show(ui, session, &mut line.log, &mut commands);
        line.show(ui, session, true);
    });
    if is_member {
        let panel = egui::Panel::bottom("controls").frame(ui::panel().inner_margin(7));
        panel.resizable(false).show(&mut screen, |ui| controls::show(ui, session));
    }
    let is_running = session.client.view().is_some_and(|view| view.progress.outcome.is_none());
    if is_member && is_running && session.me().is_some() {
        RACING.apply(screen.ctx());
    }
    let (response, tile) = board.show(&mut screen);
    board.zoom_by_keys(&screen);
    let is_outdated =
        session.client.room().is_some_and(|room| session.outdated == Some(room.round));
    if is_outdated && gridkit_shell::offer_restart(screen.ctx(), response.rect) {
        session.fetch(Request::Ready(true));
    }
    // Steering reads the arrows itself. Taking them here keeps them from moving the focus.
    for (key, _) in ui::ARROWS {
        ui::pressed(&screen, key);
    }

    let painter = screen.painter_at(response.rect);
    overlay::label_actors(&painter, session, &board, &entities);
    let minimap = minimap::paint(&painter, session, &board);
    overlay::announce(&painter, session, &board, minimap);
    overlay::tooltip(&response, tile, session, &board, &entities);
}
