//! The maze's name, the clock, and how each player is doing.

use gridkit_shell::prelude::*;
use maze_rules::{Cause, Life, Outcome, Player, View};

use crate::window::source::Session;
use crate::window::style;

pub fn show(ui: &mut egui::Ui, session: &Session) {
    let Some((room, view)) = session.client.room().zip(session.client.view()) else { return };
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        ui::from_the_right(ui, |ui| {
            ui::figure(ui, "icons/clock", style::clock(view.game_time()), "The game's total time");
            crate::window::room::spectators(ui, room);
            ui::from_the_left(ui, |ui| {
                ui::one_line(
                    ui,
                    RichText::new(room.playing.as_deref().unwrap_or_default()).heading().size(21.0),
                );
            });
        });
    });
    for seen in &view.players {
        let player = &seen.player;
        let wins = room.member(player.id).map_or(0, |member| member.wins);
        let row = ui::list_row(ui, 50.0, Some(player.id) == session.client.id(), |ui| {
            show_player(ui, session, view, player, wins);
        });
        row.on_hover_ui(|ui| describe(ui, session, view, player));
    }
}

fn show_player(ui: &mut egui::Ui, session: &Session, view: &View, player: &Player, wins: u32) {
    ui::icon(ui, &style::figure(Some(player.seat), gridkit::Dir::South), 36.0);
    let badge = match player.life {
        _ if view.progress.outcome == Some(Outcome::Won(player.id)) => "icons/crown".to_owned(),
        Life::Dead { .. } => "icons/skull".to_owned(),
        Life::Alive if player.away => "icons/cross".to_owned(),
        Life::Alive => style::emblem(player.seat),
    };
    ui::from_the_right(ui, |ui| {
        let has_voted = session
            .client
            .room()
            .and_then(|room| room.member(player.id))
            .is_some_and(|member| member.ready);
        ui::icon(ui, if has_voted { "icons/check" } else { &badge }, 24.0);
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) =
                (egui::vec2(10.0, 0.0), 18.0);
            let name = ui::strong(session.client.name_of(player.id), 16.0)
                .color(style::colour(player.seat));
            ui::one_line(ui, name);
            ui.horizontal(|ui| {
                ui::figure(ui, "icons/key", player.keys, "Keys held");
                ui::figure(ui, "icons/steps", player.steps, "Steps");
                let time = style::clock(view.time_in_game(player));
                ui::figure(ui, "icons/clock", time, "Time in the game");
                ui::figure(ui, "icons/trophy", wins, "Rounds won");
            });
        });
    });
}

/// The tooltip of a player, on the board or in the list.
pub fn describe(ui: &mut egui::Ui, session: &Session, view: &View, player: &Player) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(ui::strong(session.client.name_of(player.id), 16.0).color(style::colour(player.seat)));
    let fate = match player.life {
        Life::Dead { cause: Cause::Guard, .. } => Some("Killed by a guard".to_owned()),
        Life::Dead { cause: Cause::Player(killer), .. } => {
            Some(format!("Killed by {}", session.client.name_of(killer)))
        }
        Life::Alive if view.progress.outcome == Some(Outcome::Won(player.id)) => {
            Some("The winner".to_owned())
        }
        Life::Alive => player.away.then(|| "Disconnected".to_owned()),
    };
    if let Some(fate) = fate {
        ui.colored_label(MUTED, fate);
    }
    ui::figure(ui, "icons/steps", format!("Steps: {}", player.steps), "");
    let own_time = format!("Time in the game: {}", style::clock(view.time_in_game(player)));
    ui::figure(ui, "icons/clock", own_time, "");
    let total = format!("The game's total time: {}", style::clock(view.game_time()));
    ui::figure(ui, "icons/flag", total, "");
}
