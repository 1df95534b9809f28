//! What is under the pointer on the map.

use gridkit::Pos;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Side, Tile};

use super::hud::Hud;
use crate::window::describe;

pub fn show(response: &egui::Response, tile: Option<Pos>, hud: &Hud) {
    let tile = tile.filter(|_| !response.dragged() && hud.selected.aiming.is_none());
    let Some((siege, pos)) =
        hud.shown.sieges().find_map(|siege| Some((siege, siege.tile_at(tile?)?)))
    else {
        return;
    };
    let (game, level) = (siege.game, siege.game.level());
    let attacks =
        hud.shown.plays(Side::Attacker) && siege.half == hud.shown.siege(Side::Attacker).half;
    let route = hud.advice.forecast.iter().filter(|_| attacks).flat_map(|forecast| &forecast.route);
    let danger = route
        .filter(|tile| tile.0 == pos && tile.1 > 0)
        .map(|tile| phrase!("tower-danger", damage = tile.1))
        .take(1);
    let mut ground: Vec<Phrase> =
        match (level.tiles[pos], level.terrain(pos), game.walls().get(&pos)) {
            (_, _, Some(wall)) => vec![phrase!("tower-wall-about", health = wall.health)],
            (_, Some(terrain), _) => {
                [Phrase::content(&terrain.name)].into_iter().chain(terrain.notes()).collect()
            }
            (Tile::Entrance(number), ..) => vec![phrase!(
                "tower-entrance-about",
                number = number,
                steps = game.steps_from(pos).unwrap_or(0)
            )],
            (Tile::Gate | Tile::Exit, ..) => {
                vec![describe::goal(level, if attacks { Side::Attacker } else { Side::Defender })]
            }
            _ => Vec::new(),
        };
    ground.extend(danger);
    let (tower, attacker) =
        (game.tower_at(pos), game.attackers().iter().find(|attacker| attacker.pos == pos));
    if tower.is_none() && attacker.is_none() && ground.is_empty() {
        return;
    }
    ui::pointer_tooltip(response, 24.0, |ui| match (tower, attacker) {
        (Some(tower), _) => {
            describe::tower(ui, level, &level.towers[tower.kind], tower.rank, tower.health);
        }
        (_, Some(attacker)) => {
            describe::attacker(ui, &level.attackers[attacker.kind]);
            ui.colored_label(GOOD, tr!(ui, "tower-health-now", health = attacker.health));
        }
        _ => _ = ui.label(ui.tr(Phrase::join("\n", ground))),
    });
}
