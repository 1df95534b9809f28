//! The maze's name, the clock, and how each player is doing.

use gridkit_shell::prelude::*;
use maze_rules::{Cause, Life, Medal, Player, Tile, View};

use crate::window::source::Session;
use crate::window::style;

pub fn show(ui: &mut egui::Ui, session: &Session) {
    let Some((room, view)) = session.client.room().zip(session.view()) else { return };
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
            gridkit_lobby::spectators(ui, room);
            ui::from_the_left(ui, |ui| {
                let title =
                    room.playing.as_ref().map(|listing| ui.tr(&listing.title)).unwrap_or_default();
                ui::one_line(ui, RichText::new(title).heading().size(21.0));
            });
        });
    });
    for seen in &view.players {
        let player = &seen.player;
        let member = room.member(player.id);
        let tally = match room.cup {
            Some(_) => {
                ("icons/star", member.map_or(0, |member| member.points), phrase!("maze-cup-points"))
            }
            None => (
                "icons/trophy",
                member.map_or(0, |member| member.wins),
                phrase!("lobby-rounds-won"),
            ),
        };
        let row = ui::list_row(ui, 50.0, session.local_index(player.id).is_some(), |ui| {
            show_player(ui, session, view, player, tally);
        });
        row.on_hover_ui(|ui| describe(ui, session, view, player));
    }
}

/// The picture of how a player stands.
pub fn badge(view: &View, player: &Player) -> String {
    match (view.place(player), player.life) {
        (Some(0), _) => "icons/crown".to_owned(),
        (Some(place), _) => Medal::ALL
            .get(usize::from(place))
            .map_or("icons/flag", |&medal| style::medal(medal))
            .to_owned(),
        (_, Life::Dead { .. }) if view.setup.rules.coop => "icons/lock".to_owned(),
        (_, Life::Dead { .. }) => "icons/skull".to_owned(),
        _ if player.away => "icons/cross".to_owned(),
        _ => style::emblem(player.seat),
    }
}

/// A player's gems, keys and boots.
pub fn items(ui: &mut egui::Ui, view: &View, player: &Player) {
    let set = &view.layout.tiles;
    let picture =
        |kind: Tile| set.kind(kind).art.as_deref().map_or("icons/key".to_owned(), style::art);
    if let Some((gem, kind)) =
        set.iter().find(|(tile, _)| view.layout.gems > 0 && set.traits(*tile).gem)
    {
        ui::figure(
            ui,
            &picture(gem),
            format!("{}/{}", view.gems(player), view.layout.gems),
            Phrase::content(&kind.name),
        );
    }
    for (kind, count) in player.items.iter().filter(|held| !set.traits(held.0).gem) {
        let count = if count > 1 { count.to_string() } else { String::new() };
        ui::figure(ui, &picture(kind), count, Phrase::content(&set.kind(kind).name));
    }
}

fn show_player(
    ui: &mut egui::Ui,
    session: &Session,
    view: &View,
    player: &Player,
    (icon, score, meaning): (&str, u32, Phrase),
) {
    ui::icon(ui, &style::figure(player.seat, gridkit::Dir::South), 36.0);
    let badge = badge(view, player);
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
                ui::figure(
                    ui,
                    "icons/key",
                    player.items.keys(&view.layout.tiles).count(),
                    phrase!("maze-keys-held"),
                );
                ui::figure(ui, "icons/steps", player.steps, phrase!("maze-steps"));
                let time = style::clock(view.time_in_game(player));
                ui::figure(ui, "icons/clock", time, phrase!("maze-own-time"));
                ui::figure(ui, icon, score, meaning);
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
        Life::Dead { .. } if view.setup.rules.coop => Some(phrase!("maze-held")),
        Life::Dead { cause: Cause::Guard, .. } => Some(phrase!("maze-killed-by-guard")),
        Life::Dead { cause: Cause::Player(killer), .. } => {
            Some(phrase!("maze-killed-by", killer = session.client.name_of(killer)))
        }
        Life::Dead { cause: Cause::Hazard, .. } => Some(phrase!("maze-killed-by-hazard")),
        Life::Dead { cause: Cause::Retreat, .. } => Some(phrase!("maze-retreated")),
        _ if view.place(player) == Some(0) => Some(phrase!("maze-winner")),
        Life::Finished { place, .. } => Some(phrase!("maze-place", place = u32::from(place) + 1)),
        Life::Alive => player.away.then(|| phrase!("lobby-away")),
    };
    if let Some(fate) = fate {
        ui.colored_label(MUTED, ui.tr(fate));
    }
    if let Some(pickup) =
        player.pickup.and_then(|index| view.setup.rules.pickups.get(usize::from(index)))
    {
        ui::figure(ui, &style::art(&pickup.art), ui.tr_content(&pickup.name), "");
        ui.label(ui::small(ui.tr_content(&pickup.about)));
    }
    if player.items.iter().next().is_some() {
        ui.horizontal(|ui| items(ui, view, player));
    }
    ui::figure(ui, "icons/steps", tr!(ui, "maze-player-steps", count = player.steps), "");
    let own_time = tr!(ui, "maze-player-time", time = style::clock(view.time_in_game(player)));
    ui::figure(ui, "icons/clock", own_time, "");
    let total = tr!(ui, "maze-player-total", time = style::clock(view.game_time()));
    ui::figure(ui, "icons/flag", total, "");
}
