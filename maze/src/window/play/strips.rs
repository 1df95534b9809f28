//! The two strips around a board that fills the window: the racers above, and their keys below.

use bevy::prelude::{Commands, CommandsStatesExt};
use gridkit_shell::prelude::*;
use maze_net::Request;
use maze_rules::{Action, Medal, Player, View};

use super::roster;
use super::steering::racer_actions;
use crate::window::command_line::CommandLine;
use crate::window::devices::{Controls, Devices, PAD_BUTTONS};
use crate::window::records::Attempt;
use crate::window::screen::Dialog;
use crate::window::source::{Session, SessionHandle};
use crate::window::style;

const TITLE_WIDTH: f32 = 230.0;
const CARD_WIDTH: f32 = 250.0;

pub fn top(ui: &mut egui::Ui, session: &Session, attempt: &Attempt) {
    let Some((room, view)) = session.client.room().zip(session.view()) else { return };
    ui.horizontal(|ui| {
        let rect = ui::reserve(ui, TITLE_WIDTH, 46.0);
        let mut heading = ui::within(ui, rect);
        heading.vertical(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) =
                (egui::vec2(12.0, 0.0), 18.0);
            let title =
                room.playing.as_ref().map(|listing| ui.tr(&listing.title)).unwrap_or_default();
            ui::one_line(ui, RichText::new(title).heading().size(19.0));
            ui.horizontal(|ui| {
                ui::figure(
                    ui,
                    "icons/clock",
                    style::clock(view.game_time()),
                    phrase!("maze-game-time"),
                );
                if let Some(cup) = room.cup {
                    ui::figure(
                        ui,
                        "icons/trophy",
                        format!("{}/{}", cup.played.saturating_add(1), cup.length),
                        phrase!("maze-cup-round"),
                    );
                }
                gridkit_lobby::spectators(ui, room);
            });
        });
        let count = view.players.len().max(1) as f32;
        let width = ((ui.available_width() + 8.0) / count - 8.0).min(CARD_WIDTH);
        for player in view.players.iter().map(|seen| &seen.player) {
            let rect = ui::reserve(ui, width, 46.0);
            let is_local = session.local_index(player.id).is_some();
            let card = ui::list_row(&mut ui::within(ui, rect), 46.0, is_local, |ui| {
                card(ui, session, view, player);
            });
            card.on_hover_ui(|ui| roster::describe(ui, session, view, player));
        }
        if view.players.len() < 3 {
            ui::from_the_right(ui, |ui| targets(ui, view, attempt));
        }
    });
}

fn card(ui: &mut egui::Ui, session: &Session, view: &View, player: &Player) {
    ui::icon(ui, &roster::badge(view, player), 24.0);
    ui.vertical(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) =
            (egui::vec2(6.0, -2.0), 16.0);
        ui.set_clip_rect(ui.max_rect().expand2(egui::vec2(0.0, 6.0)));
        let name = ui::strong(ui.tr(session.client.name_of(player.id)), 15.0);
        ui::one_line(ui, name.color(style::colour(player.seat)));
        ui.horizontal(|ui| {
            if let Some(pickup) =
                player.pickup.and_then(|index| view.setup.rules.pickups.get(usize::from(index)))
            {
                ui::icon(ui, &style::art(&pickup.art), 24.0);
            }
            roster::items(ui, view, player);
            if ui.available_width() > 60.0 {
                ui::figure(ui, "icons/steps", player.steps, phrase!("maze-steps"));
            }
        });
    });
}

/// The best medal that can still be had, and the time to beat.
fn targets(ui: &mut egui::Ui, view: &View, attempt: &Attempt) {
    let Some(maze) = &attempt.maze else { return };
    ui.spacing_mut().item_spacing.x = 16.0;
    if let Some((medal, par)) =
        maze.par.and_then(|par| Some((Medal::earned(view.game_time(), par)?, par)))
    {
        ui::figure(
            ui,
            style::medal(medal),
            style::clock(medal.limit(par)),
            phrase!("maze-medal-time"),
        );
    }
    if let Some(best) = &attempt.to_beat {
        ui::figure(ui, "icons/star", style::exact_clock(best.time), phrase!("maze-best-time"));
    }
}

pub fn bottom(
    ui: &mut egui::Ui,
    session: &mut SessionHandle,
    (line, devices): (&mut CommandLine, &Devices),
    commands: &mut Commands,
) {
    ui.horizontal(|ui| {
        ui.set_height(32.0);
        if line.is_open_after_keys(ui) {
            return line.show_field(ui, session, true);
        }
        ui.spacing_mut().item_spacing.x = 4.0;
        ui::from_the_right(ui, |ui| {
            let button = |label, key| KeyButton::new(label, key).min_size(0.0, 28.0);
            if button(phrase!("lobby-leave"), Key::Escape).show(ui) {
                commands.set_state(Dialog::LeaveRace);
            }
            if button(phrase!("shell-help"), Key::F1).show(ui) {
                commands.set_state(OpenDialog::Help);
            }
            host_buttons(ui, session, 0.0);
            ui::from_the_left(ui, |ui| {
                ui.set_clip_rect(ui.max_rect().expand2(egui::vec2(0.0, 6.0)));
                keys(ui, session, devices);
            });
        });
    });
}

/// What the game's owner can do about a running round.
pub fn host_buttons(ui: &mut egui::Ui, session: &mut SessionHandle, width: f32) {
    let is_alone = session.view().is_some_and(|view| view.players.len() == 1);
    let end = (!is_alone || width > 0.0).then_some((
        phrase!("maze-end-round"),
        Key::F3,
        Request::EndRound,
    ));
    for (label, key, request) in
        [(phrase!("maze-restart"), Key::F2, Request::Restart)].into_iter().chain(end)
    {
        if session.not_owner().is_none()
            && KeyButton::new(label, key).min_size(width, 28.0).show(ui)
        {
            session.fetch(request);
        }
    }
}

/// With several players there is room for their keys, but not for what each does.
fn keys(ui: &mut egui::Ui, session: &Session, devices: &Devices) {
    let Some(view) = session.view() else { return };
    let (count, actions) = (session.locals().count(), racer_actions(&view.setup.rules));
    let is_useful = |action: &Action| match action {
        Action::Use => view.players.len() > 1,
        _ => true,
    };
    let hint = |ui: &mut egui::Ui, key: &str, label: Phrase| {
        ui::keycap(ui, key);
        if count == 1 {
            ui.label(ui::small(ui.tr(label)));
            ui.add_space(8.0);
        }
    };
    for (index, local) in session.locals().enumerate() {
        let Controls { keys, pad } = devices.controls(index, count);
        if let Some(me) = local.me().filter(|_| count > 1) {
            ui::icon(ui, &style::emblem(me.player.seat), 18.0);
        }
        let names = match (keys, pad.filter(|_| count > 1 || ui::uses_gamepad(ui.ctx()))) {
            (_, Some(pad)) => {
                [format!("({})", pad + 1), PAD_BUTTONS[0].2.to_owned(), PAD_BUTTONS[1].2.to_owned()]
            }
            ([first, ..], None) => {
                let walk = keys[keys.len() - 1].walk_keys(ui.ctx());
                [walk, first.primary.name().to_owned(), first.secondary.name().to_owned()]
            }
            ([], None) => continue,
        };
        hint(ui, &names[0], phrase!("maze-hint-walk"));
        for (name, action) in names[1..].iter().zip(actions) {
            action.filter(is_useful).into_iter().for_each(|action| hint(ui, name, action.label()));
        }
        ui.add_space(if count > 1 { 8.0 } else { 0.0 });
    }
    if count == 1 && !session.is_private() {
        hint(ui, "C", phrase!("maze-hint-chat"));
    }
}
