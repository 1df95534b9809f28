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
            ui::figure(
                ui,
                "icons/clock",
                style::clock(view.game_time()),
                phrase!("maze-game-time"),
            );
            crate::window::room::spectators(ui, room);
            ui::from_the_left(ui, |ui| {
                let title = room.playing.as_ref().map(|title| ui.tr(title)).unwrap_or_default();
                ui::one_line(ui, RichText::new(title).heading().size(21.0));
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
            let name = ui::strong(ui.tr(session.client.name_of(player.id)), 16.0)
                .color(style::colour(player.seat));
            ui::one_line(ui, name);
            ui.horizontal(|ui| {
                ui::figure(ui, "icons/key", player.keys, phrase!("maze-keys-held"));
                ui::figure(ui, "icons/steps", player.steps, phrase!("maze-steps"));
                let time = style::clock(view.time_in_game(player));
                ui::figure(ui, "icons/clock", time, phrase!("maze-own-time"));
                ui::figure(ui, "icons/trophy", wins, phrase!("maze-rounds-won"));
            });
        });
    });
}

/// The tooltip of a player, on the board or in the list.
pub fn describe(ui: &mut egui::Ui, session: &Session, view: &View, player: &Player) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(
        ui::strong(ui.tr(session.client.name_of(player.id)), 16.0)
            .color(style::colour(player.seat)),
    );
    let fate = match player.life {
        Life::Dead { cause: Cause::Guard, .. } => Some(phrase!("maze-killed-by-guard")),
        Life::Dead { cause: Cause::Player(killer), .. } => {
            Some(phrase!("maze-killed-by", killer = session.client.name_of(killer)))
        }
        Life::Alive if view.progress.outcome == Some(Outcome::Won(player.id)) => {
            Some(phrase!("maze-winner"))
        }
        Life::Alive => player.away.then(|| phrase!("maze-away")),
    };
    if let Some(fate) = fate {
        ui.colored_label(MUTED, ui.tr(fate));
    }
    ui::figure(ui, "icons/steps", tr!(ui, "maze-player-steps", count = player.steps), "");
    let own_time = tr!(ui, "maze-player-time", time = style::clock(view.time_in_game(player)));
    ui::figure(ui, "icons/clock", own_time, "");
    let total = tr!(ui, "maze-player-total", time = style::clock(view.game_time()));
    ui::figure(ui, "icons/flag", total, "");
}
