//! What is drawn over the map: routes, ranges, health bars and tooltips.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::{Dir, Pos};
use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;
use tower_attack_rules::{Forecast, Tile};

use super::hud::Hud;
use crate::window::board::AttackerSprite;
use crate::window::describe::{self, ACCENT, GOLD};

const FIRE: Color32 = Color32::from_rgb(0xe5, 0x28, 0x2d);
const EMBER: Color32 = Color32::from_rgb(0xff, 0x8c, 0xa0);
const DEFENDER: Color32 = Color32::from_rgb(0x7f, 0xc0, 0xff);
const STONE: Color32 = Color32::from_rgb(0xdd, 0xd6, 0xca);
const GRASS: Color32 = Color32::from_rgb(0x5c, 0x80, 0x3e);

#[derive(SystemParam)]
pub struct Entities<'w, 's> {
    marchers: Query<'w, 's, (&'static AttackerSprite, &'static Transform)>,
    texts: FloatingTexts<'w, 's>,
}

struct Canvas<'a> {
    painter: &'a egui::Painter,
    board: &'a BoardView,
}

pub fn paint(
    painter: &egui::Painter,
    hud: &Hud,
    board: &BoardView,
    hovered: Option<Pos>,
    entities: &Entities,
) {
    let (canvas, level) = (Canvas { painter, board }, hud.game.level().clone());
    for (_, pos, tower) in hud.game.towers().iter() {
        let of = &level.towers[tower.kind];
        if hud.selected.shows_ranges || hovered == Some(pos) {
            let fill = if hovered == Some(pos) { 0.25 } else { 0.04 };
            canvas.disc(pos, of.range, describe::colour(&of.info), fill);
        }
        if let Some((health, full)) =
            tower.health.zip(of.health).filter(|(health, full)| health < full)
        {
            canvas.bar(centre_of(pos) + Vec2::Y * 0.8, health as f32 / full as f32, DEFENDER);
        }
    }
    if let (Some(of), Some(forecast)) =
        (level.attackers.get(hud.selected.kind), &hud.advice.forecast)
    {
        canvas.route(forecast, describe::colour(&of.info), of.health);
        for &grave in &hud.game.tally().graves {
            let corner = centre_of(grave) + Vec2::new(0.25, -0.25);
            canvas.icon("icons/skull", corner, 0.45, Color32::from_white_alpha(190));
        }
    }
    for (wave, &(number, pos)) in hud.game.entrances().iter().enumerate() {
        let colour =
            if wave == hud.selected.wave && !hud.game.is_running() { GOLD } else { Color32::WHITE };
        let place = board.to_ui(centre_of(pos) + Vec2::Y * 0.2);
        ui::outlined_text(painter, place, number, ui::bold(17.0), colour);
    }
    for (marcher, transform) in entities.marchers.iter().filter(|(marcher, _)| marcher.health < 1.0)
    {
        let colour = if marcher.health > 0.35 { GOOD } else { FIRE };
        canvas.bar(transform.translation.truncate() + Vec2::Y * 0.66, marcher.health, colour);
    }
    if let Some((ability, at)) = hud.selected.aiming {
        canvas.disc(at, level.abilities[ability].0.range, ACCENT, 0.25);
        let art = format!("art/{}", level.abilities[ability].0.art);
        canvas.icon(&art, centre_of(at), 0.9, Color32::WHITE);
    }
    FloatingText::paint_all(&entities.texts, painter, board);
    if !board.shows_whole_board() {
        canvas.minimap(hud);
    }
}

impl Canvas<'_> {
    fn tile(&self, pos: Pos) -> Rect {
        ui::square(self.board.to_ui(centre_of(pos)), self.board.tile_size())
    }

    fn icon(&self, name: &str, at: Vec2, tiles: f32, tint: Color32) {
        let side = (self.board.tile_size() * tiles / 2.0).round() * 2.0;
        ui::paint(self.painter, name, ui::square(self.board.to_ui(at), side), tint);
    }

    /// The very tiles that a range covers.
    fn disc(&self, centre: Pos, range: u8, colour: Color32, fill: f32) {
        for pos in centre.disc(range.into()) {
            let rect = self.tile(pos);
            self.painter.rect_filled(rect, 0, colour.gamma_multiply(fill));
            for dir in
                Dir::ALL.into_iter().filter(|&dir| !centre.within(pos.step(dir), range.into()))
            {
                let side = match dir {
                    Dir::North => [rect.left_top(), rect.right_top()],
                    Dir::East => [rect.right_top(), rect.right_bottom()],
                    Dir::South => [rect.left_bottom(), rect.right_bottom()],
                    Dir::West => [rect.left_top(), rect.left_bottom()],
                };
                self.painter.line_segment(side, (2.0, colour));
            }
        }
    }

    fn bar(&self, at: Vec2, share: f32, colour: Color32) {
        let rect =
            Rect::from_center_size(self.board.to_ui(at), vec2(self.board.tile_size() * 0.7, 5.0));
        self.painter.rect_filled(rect, 2, INK);
        let filled = rect.shrink(1.0).with_max_x(rect.left() + 1.0 + (rect.width() - 2.0) * share);
        self.painter.rect_filled(filled, 1, colour);
    }

    /// Tiles are marked larger and redder the more of the type's health a second there costs.
    fn route(&self, forecast: &Forecast, colour: Color32, health: u32) {
        let between_ends =
            forecast.route.get(1..forecast.route.len().saturating_sub(1)).unwrap_or_default();
        for &(pos, danger) in between_ends.iter().filter(|tile| tile.1 > 0) {
            let heat = (danger as f32 / health as f32).min(1.0).sqrt();
            let fill = EMBER.lerp_to_gamma(FIRE, heat).gamma_multiply(0.6 + 0.35 * heat);
            let mark = self.tile(pos).shrink(self.board.tile_size() * (0.27 - 0.17 * heat));
            self.painter.rect_filled(mark, 8, fill);
        }
        let mut points: Vec<egui::Pos2> =
            forecast.route.iter().map(|tile| self.tile(tile.0).center()).collect();
        // It stops short of the tent and the gate, so as not to scribble on them.
        if let [first, second, .., before, last] = &mut points[..] {
            (*first, *last) = (first.lerp(*second, 0.6), last.lerp(*before, 0.7));
        }
        let (width, step) = ((self.board.tile_size() / 9.0).max(2.0), self.board.tile_size() / 2.0);
        let offset = (ui::decoration_clock(self.painter.ctx()).seconds() * 0.9).fract() * step;
        self.painter.line(points.clone(), Stroke::new(width + 3.0, INK.gamma_multiply(0.75)));
        self.painter.extend(egui::Shape::dashed_line_with_offset(
            &points,
            Stroke::new(width, colour),
            &[step * 0.65],
            &[step * 0.35],
            offset,
        ));
        if let Err(pos) = forecast.alone {
            self.icon("icons/skull", centre_of(pos), 0.65, Color32::WHITE);
        }
    }

    fn minimap(&self, hud: &Hud) {
        let (game, area) = (&hud.game, self.painter.clip_rect());
        let tiles = &game.level().tiles;
        let size = vec2(tiles.size().cols().into(), tiles.size().rows().into());
        let scale = (220.0 / size.x).min(130.0 / size.y);
        let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(size * scale, area.shrink(12.0));
        let colours = tiles.map(|&tile| if tile == Tile::Wall { STONE } else { GRASS });
        let map = ui::Minimap::paint(self.painter, rect, &colours, self.board, GOLD);
        let towers = game.towers().iter().map(|(_, pos, _)| (pos, DEFENDER));
        for (pos, colour) in
            towers.chain(game.attackers().iter().map(|attacker| (attacker.pos, ACCENT))).take(2000)
        {
            self.painter.circle(map.place(centre_of(pos)), 2.5, colour, (1.0, INK));
        }
    }
}

pub fn tooltip(response: &egui::Response, tile: Option<Pos>, hud: &Hud) {
    let Some(pos) = tile.filter(|_| !response.dragged() && hud.selected.aiming.is_none()) else {
        return;
    };
    let danger = hud
        .advice
        .forecast
        .as_ref()
        .and_then(|forecast| forecast.route.iter().find(|tile| tile.0 == pos && tile.1 > 0))
        .map(|tile| tile.1);
    let (game, level) = (&hud.game, hud.game.level());
    let tower = game.towers().at(pos).next().map(|id| &game.towers()[id]);
    let attacker = game.attackers().iter().find(|attacker| attacker.pos == pos);
    let ground = match level.tiles[pos] {
        Tile::Entrance(number) => Some(phrase!(
            "tower-entrance-about",
            number = number,
            steps = game.steps_from(pos).unwrap_or(0)
        )),
        Tile::Gate | Tile::Exit => Some(describe::goal(level)),
        Tile::Floor | Tile::Wall => danger.map(|danger| phrase!("tower-danger", damage = danger)),
    };
    if tower.is_none() && attacker.is_none() && ground.is_none() {
        return;
    }
    ui::pointer_tooltip(response, 24.0, |ui| match (tower, attacker) {
        (Some(tower), _) => {
            describe::tower(ui, level, &level.towers[tower.kind], tower.health);
        }
        (_, Some(attacker)) => {
            describe::attacker(ui, &level.attackers[attacker.kind]);
            ui.colored_label(GOOD, tr!(ui, "tower-health-now", health = attacker.health));
        }
        _ => drop(ui.label(ui.tr(ground.unwrap_or_default()))),
    });
}
