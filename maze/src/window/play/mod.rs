//! The screen of a round. While it runs, the board lies between two strips; under classic rules, for
//! spectators and after the end, it has a panel beside it.

mod banners;
mod controls;
mod labels;
mod minimap;
mod results;
mod roster;
mod space;
mod status;
mod steering;
mod strips;
mod tooltip;

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::Request;
use maze_rules::Action;

use super::command_line::CommandLine;
use super::devices::{Devices, LEFT};
use super::records::Attempt;
use super::screen::Screen;
use super::source::{PlayerRequest, SessionHandle};
use space::Space;

const CHAT: (GamepadButton, Key, &str) = (GamepadButton::North, Key::C, "maze-chat");
const ZOOM_OUT: (GamepadButton, Key, &str) =
    (GamepadButton::LeftTrigger, Key::Minus, "maze-pad-zoom-out");
const ZOOM_IN: (GamepadButton, Key, &str) =
    (GamepadButton::RightTrigger, Key::Plus, "maze-pad-zoom-in");
/// Where the eight commands have keys, for one player.
const COMMAND_BUTTONS: &[(GamepadButton, Key, &str)] = &[
    (GamepadButton::South, Key::G, "maze-pad-go"),
    (GamepadButton::West, Key::X, "maze-stop"),
    CHAT,
    ZOOM_OUT,
    ZOOM_IN,
];
/// Steering reads the other buttons itself, to tell whose they are.
const RACER_BUTTONS: &[(GamepadButton, Key, &str)] = &[CHAT, ZOOM_OUT, ZOOM_IN];

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Play, show_play)
        .add_systems(Update, steering::steer.run_if(in_state(Screen::Play)));
}

fn show_play(
    mut gui: Gui,
    mut commands: Commands,
    (mut session, mut line): (SessionHandle, CommandLine),
    (mut board, entities): (ResMut<BoardView>, labels::Entities),
    (attempt, devices): (Res<Attempt>, Res<Devices>),
) {
    // Whoever watches a replay is no member of its game.
    let (is_member, session, mut screen) = (session.member().is_some(), &mut session, gui.screen());
    let Some(setup) = session.view().map(|view| view.setup.clone()) else { return };
    let is_playing = session.me().is_some()
        && session.view().is_some_and(|view| view.progress.outcome.is_none());
    let has_commands = steering::racer_actions(&setup.rules) == [None, None];
    let fills_window =
        is_playing && !setup.rules.command_bar && !results::calls_for_another(session);
    let strip = ui::panel().inner_margin(egui::Margin::symmetric(10, 4));
    if fills_window {
        egui::Panel::top("racers")
            .frame(strip)
            .resizable(false)
            .show(&mut screen, |ui| strips::top(ui, session, &attempt));
        egui::Panel::bottom("keys").frame(strip).resizable(false).show(&mut screen, |ui| {
            strips::bottom(ui, session, (&mut line, &devices), &mut commands);
        });
    } else {
        ui::fixed(egui::Panel::right("side"), ui::panel(), 320.0).show(&mut screen, |ui| {
            roster::show(ui, session);
            if !is_member {
                return line.log.show(ui, phrase!("maze-log-empty-replay"));
            }
            results::show(ui, session, (&mut line.log, &attempt), &mut commands);
            line.show(ui, session, true);
        });
    }
    if is_member && setup.rules.command_bar {
        let panel = egui::Panel::bottom("controls").frame(ui::panel().inner_margin(7));
        panel.resizable(false).show(&mut screen, |ui| controls::show(ui, session));
    } else if is_playing && has_commands {
        controls::take_keys(&screen, session);
    }
    if is_playing {
        let buttons = if has_commands && session.locals().count() == 1 {
            COMMAND_BUTTONS
        } else {
            RACER_BUTTONS
        };
        PadKeys { arrows: Some("maze-pad-walk"), buttons }.apply(screen.ctx());
    }
    let (response, tile) = board.show(&mut screen);
    board.zoom_by_keys(&screen);
    if let Some(tile) = tile.filter(|_| response.clicked() && is_playing && setup.rules.coop) {
        session.request(PlayerRequest::Act(0, Action::Ping(Some(tile))));
    }
    let is_outdated =
        session.client.room().is_some_and(|room| session.outdated == Some(room.round));
    if is_outdated && gridkit_shell::offer_restart(screen.ctx(), response.rect) {
        session.fetch(Request::Ready(true));
    }
    // Steering reads these itself. Taking them here keeps them from moving the focus.
    for key in ui::ARROWS.map(|arrow| arrow.0).into_iter().chain([LEFT.primary]) {
        ui::pressed(&screen, key);
    }

    let painter = screen.painter_at(response.rect);
    let mut space = Space::new(response.rect, labels::own_figures(session, &board, &entities));
    labels::paint(&painter, session, &board, &entities);
    minimap::paint(&painter, session, &board, &mut space);
    banners::paint(&painter, session, line.is_open(), &mut space);
    if fills_window {
        banners::paint_recent(&painter, &line.log, &mut space);
    }
    tooltip::show(&response, &painter, tile, session, (&board, &entities));
}
