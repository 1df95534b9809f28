//! What is drawn over the map: routes, ranges, health bars and the entrances' numbers.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::Pos;
use gridkit_shell::egui::vec2;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Command, Side, Tile};

use super::building;
use super::canvas::{Canvas, FIRE};
use super::hud::Hud;
use crate::tool::Tool;
use crate::window::board::{AttackerSprite, side_by_side};
use crate::window::describe::{self, ACCENT, GOLD};

const DEFENDER: Color32 = Color32::from_rgb(0x7f, 0xc0, 0xff);
const STONE: Color32 = Color32::from_rgb(0xdd, 0xd6, 0xca);
const GRASS: Color32 = Color32::from_rgb(0x5c, 0x80, 0x3e);

#[derive(SystemParam)]
pub struct Entities<'w, 's> {
    marchers: Query<'w, 's, (&'static AttackerSprite, &'static Transform)>,
    texts: FloatingTexts<'w, 's>,
}

pub fn paint(
    painter: &egui::Painter,
    hud: &Hud,
    board: &BoardView,
    hovered: Option<Pos>,
    entities: &Entities,
) {
    let canvas = |siege| Canvas { painter, board, siege };
    for siege in hud.shown.sieges() {
        buildings(&canvas(siege), hud, hovered.and_then(|tile| siege.tile_at(tile)));
    }
    let selected = canvas(hud.shown.siege(hud.selected.side));
    match hud.selected.side {
        Side::Attacker => attack_plan(&selected, hud),
        Side::Defender => defence_plan(&selected, hud),
    }
    for siege in hud.shown.sieges() {
        entrance_numbers(&canvas(siege), hud);
    }
    for (marcher, transform) in entities.marchers.iter().filter(|(marcher, _)| marcher.health < 1.0)
    {
        let colour = if marcher.health > 0.35 { GOOD } else { FIRE };
        selected.bar(
            transform.translation.truncate() + Vec2::Y * marcher.height,
            marcher.health,
            colour,
        );
    }
    if let Some((tool, at)) = hud.selected.aiming {
        let canvas = canvas(hud.shown.siege(tool.side()));
        let is_allowed = hud.shown.check(&tool.command(at)).is_ok();
        canvas.disc(
            at,
            tool.range(canvas.siege.game, at),
            if is_allowed { ACCENT } else { FIRE },
            0.22,
        );
        canvas.disc(at, 0, if is_allowed { GOOD } else { FIRE }, 0.4);
        let (size, alpha) =
            if matches!(tool, Tool::Upgrade | Tool::Sell) { (0.6, 255) } else { (1.0, 210) };
        canvas.icon(
            &building::art(tool, canvas.siege.game.level()),
            canvas.siege.centre(at),
            size,
            Color32::from_white_alpha(alpha),
        );
    }
    FloatingText::paint_all(&entities.texts, painter, board);
    if !board.shows_whole_board() {
        minimap(painter, board, hud);
    }
}

fn buildings(canvas: &Canvas, hud: &Hud, hovered: Option<Pos>) {
    let (siege, game, level) = (canvas.siege, canvas.siege.game, canvas.siege.game.level());
    for (_, pos, tower) in game.towers().iter() {
        let of = &level.towers[tower.kind];
        let is_hovered = hovered == Some(pos) && hud.selected.aiming.is_none();
        if hud.selected.shows_ranges || is_hovered {
            canvas.disc(
                pos,
                of.stats(tower.rank).range,
                describe::colour(&of.info),
                if is_hovered { 0.25 } else { 0.04 },
            );
        }
        if let Some((health, full)) =
            tower.health.zip(of.health).filter(|(health, full)| health < full)
        {
            canvas.bar(siege.centre(pos) + Vec2::Y * 0.8, health as f32 / full as f32, DEFENDER);
        }
    }
    let full = level.defence.wall_health;
    for (&pos, wall) in game.walls().iter().filter(|(_, wall)| wall.health < full) {
        canvas.bar(siege.centre(pos) + Vec2::Y * 0.6, wall.health as f32 / full as f32, DEFENDER);
    }
    if let Some(pos) = game.waypoint() {
        canvas.icon("art/waypoint", siege.centre(pos) + Vec2::Y * 0.2, 1.0, Color32::WHITE);
    }
}

/// The selected type's route, and where the queued waves would lose attackers, or else the last did.
fn attack_plan(canvas: &Canvas, hud: &Hud) {
    let (Some(of), Some(forecast)) =
        (hud.game.level().attackers.get(hud.selected.kind), &hud.advice.forecast)
    else {
        return;
    };
    canvas.danger(forecast, of.health);
    canvas.route(forecast.route.iter().map(|tile| tile.0), describe::colour(&of.info));
    for &grave in &hud.advice.release.as_ref().unwrap_or(hud.game.tally()).graves {
        canvas.icon(
            "icons/skull",
            canvas.siege.centre(grave) + Vec2::new(0.25, -0.25),
            0.45,
            Color32::from_white_alpha(210),
        );
    }
}

/// The routes as they are or would be, and what the hint would build.
fn defence_plan(canvas: &Canvas, hud: &Hud) {
    let game = hud.game;
    match &hud.advice.placement {
        _ if hud.shown.is_running() || hud.shown.is_over() => return,
        Some(Ok(routes)) => {
            for route in routes {
                canvas.route(route.iter().copied(), GOLD);
            }
        }
        _ => game
            .entrances()
            .iter()
            .for_each(|entrance| canvas.route(game.shortest_route(entrance.1), Color32::WHITE)),
    }
    for order in hud.advice.hint.iter().flatten() {
        if let Command::Build { kind, at } = *order {
            canvas.disc(at, 0, GOOD, 0.35);
            canvas.icon(
                &building::art(Tool::Tower(kind), game.level()),
                canvas.siege.centre(at),
                1.0,
                Color32::from_white_alpha(190),
            );
        }
    }
}

fn entrance_numbers(canvas: &Canvas, hud: &Hud) {
    let (siege, painter) = (canvas.siege, canvas.painter);
    let is_planned =
        hud.advice.forecast.is_some() && siege.half == hud.shown.siege(Side::Attacker).half;
    for (wave, &(number, pos)) in siege.game.entrances().iter().enumerate() {
        let colour = if is_planned && wave == hud.selected.wave { GOLD } else { Color32::WHITE };
        ui::outlined_text(
            painter,
            canvas.board.to_ui(siege.centre(pos) + Vec2::Y * 0.2),
            number,
            ui::bold(17.0),
            colour,
        );
    }
}

fn minimap(painter: &egui::Painter, board: &BoardView, hud: &Hud) {
    let level = hud.game.level();
    let both = hud.shown.versus().map(|_| side_by_side(&level.tiles, &level.terrains));
    let tiles = both.as_ref().unwrap_or(&level.tiles);
    let size = vec2(tiles.size().cols().into(), tiles.size().rows().into());
    let scale = (220.0 / size.x).min(130.0 / size.y);
    let rect =
        Align2::RIGHT_BOTTOM.align_size_within_rect(size * scale, painter.clip_rect().shrink(12.0));
    let colours = tiles.map(|&tile| if tile == Tile::Wall { STONE } else { GRASS });
    let map = ui::Minimap::paint(painter, rect, &colours, board, GOLD);
    for siege in hud.shown.sieges() {
        let towers = siege.game.towers().iter().map(|(_, pos, _)| (pos, DEFENDER));
        for (pos, colour) in towers
            .chain(siege.game.attackers().iter().map(|attacker| (attacker.pos, ACCENT)))
            .take(2000)
        {
            painter.circle(map.place(siege.centre(pos)), 2.5, colour, (1.0, INK));
        }
    }
}
