//! Words about what is on the board.

use bevy::math::Vec2;
use card_rts_api::{Good, Side};
use gridkit::Pos;
use gridkit_shell::prelude::*;

use crate::window::board::Layout;
use crate::window::source::Battle;
use crate::window::style::{self, SIDES};

/// A building or an upgrade that a town has.
pub fn holding(ui: &mut egui::Ui, battle: &Battle, side: &Side, good: &Good) {
    let id = &good.info.id;
    ui::caption(ui, format!("{} × {}", good.info.name, battle.amount(side, id)));
    ui.label(format!("{} {}", good.text, good.info.about).trim());
    if let Some(output) = side.output.get(id) {
        ui.colored_label(GOOD, tr!(ui, "card-output", percent = *output));
    }
    if let Some(idle) = side.idle.iter().find(|idle| idle.building == *id) {
        ui.colored_label(
            DANGER,
            tr!(ui, "card-idle", count = idle.count, good = battle.name_of(&idle.lacks)),
        );
    }
}

/// The tooltip of a tile.
pub fn describe(response: &egui::Response, battle: &Battle, layout: &Layout, tile: Pos) {
    let tooltip = |body: &dyn Fn(&mut egui::Ui)| ui::pointer_tooltip(response, 16.0, body);
    for (index, side) in battle.sides().into_iter().enumerate() {
        let is_here = |attack: &&card_rts_api::Attack| {
            tile_at(layout.marcher(attack, index, battle.age(), 0.0).0) == tile
        };
        if let Some(attack) = side.incoming.iter().find(is_here) {
            return tooltip(&|ui| {
                ui::caption(ui, &attack.name);
                for change in &attack.changes {
                    ui.label(ui.tr(style::change_in_words(battle, change)));
                }
                if let Some(seconds) = attack.lasts {
                    ui.label(tr!(ui, "card-harm-lasts", seconds = seconds));
                }
            });
        }
        let building = side.town.iter().find(|building| layout.place(index, building.tile) == tile);
        if let Some(good) = building.and_then(|building| battle.catalog.good(&building.building)) {
            return tooltip(&|ui| holding(ui, battle, side, good));
        }
        if layout.keep(index) == tile {
            return tooltip(&|ui| {
                ui::caption(ui, phrase!("card-keep", player = &side.name));
                ui.label(tr!(ui, "card-keep-about", power = battle.name_of(style::POWER)));
            });
        }
    }
}

/// The seconds that the next attack on each town has to go, over its marchers.
pub fn label_marchers(
    painter: &egui::Painter,
    battle: &Battle,
    layout: &Layout,
    board: &BoardView,
) {
    for (target, side) in
        battle.sides().into_iter().enumerate().filter(|_| battle.game.result.is_none())
    {
        if let Some(attack) =
            side.incoming.iter().min_by(|one, other| one.lands_in.total_cmp(&other.lands_in))
        {
            let place =
                board.to_ui(layout.marcher(attack, target, battle.age(), 0.0).0 + Vec2::Y * 0.95);
            let wait = painter.tr(style::wait(layout.time_left(attack, battle.age())));
            ui::outlined_text(painter, place, wait, ui::bold(15.0), [SIDES[1], TEXT][target]);
        }
    }
}
