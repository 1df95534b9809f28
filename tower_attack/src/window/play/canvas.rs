//! Shapes on the tiles of one siege.

use bevy::prelude::*;
use gridkit::{Dir, Pos};
use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;
use tower_attack_rules::Forecast;

use crate::window::shown::Siege;

pub const FIRE: Color32 = Color32::from_rgb(0xe5, 0x28, 0x2d);
const EMBER: Color32 = Color32::from_rgb(0xff, 0x8c, 0xa0);

pub struct Canvas<'a> {
    pub painter: &'a egui::Painter,
    pub board: &'a BoardView,
    pub siege: Siege<'a>,
}

impl Canvas<'_> {
    pub fn tile(&self, pos: Pos) -> Rect {
        ui::square(self.board.to_ui(self.siege.centre(pos)), self.board.tile_size())
    }

    pub fn icon(&self, name: &str, at: Vec2, tiles: f32, tint: Color32) {
        let side = (self.board.tile_size() * tiles / 2.0).round() * 2.0;
        ui::paint(self.painter, name, ui::square(self.board.to_ui(at), side), tint);
    }

    /// The very tiles that a range covers.
    pub fn disc(&self, centre: Pos, range: u8, colour: Color32, fill: f32) {
        for pos in centre.disc(range.into()) {
            let rect = self.tile(pos);
            self.painter.rect_filled(rect, 0, colour.gamma_multiply(fill));
            for dir in
                Dir::ALL.into_iter().filter(|&dir| !centre.within(pos.step(dir), range.into()))
            {
                let side = match self.siege.turned(dir) {
                    Dir::North => [rect.left_top(), rect.right_top()],
                    Dir::East => [rect.right_top(), rect.right_bottom()],
                    Dir::South => [rect.left_bottom(), rect.right_bottom()],
                    Dir::West => [rect.left_top(), rect.left_bottom()],
                };
                self.painter.line_segment(side, (2.0, colour));
            }
        }
    }

    pub fn bar(&self, at: Vec2, share: f32, colour: Color32) {
        let rect =
            Rect::from_center_size(self.board.to_ui(at), vec2(self.board.tile_size() * 0.7, 5.0));
        self.painter.rect_filled(rect, 2, INK);
        let filled = rect.shrink(1.0).with_max_x(rect.left() + 1.0 + (rect.width() - 2.0) * share);
        self.painter.rect_filled(filled, 1, colour);
    }

    /// Tiles are marked larger and redder the more of the type's health a second there costs.
    pub fn danger(&self, forecast: &Forecast, health: u32) {
        let between_ends =
            forecast.route.get(1..forecast.route.len().saturating_sub(1)).unwrap_or_default();
        for &(pos, danger) in between_ends.iter().filter(|tile| tile.1 > 0) {
            let heat = (danger as f32 / health as f32).min(1.0).sqrt();
            let fill = EMBER.lerp_to_gamma(FIRE, heat).gamma_multiply(0.6 + 0.35 * heat);
            let mark = self.tile(pos).shrink(self.board.tile_size() * (0.27 - 0.17 * heat));
            self.painter.rect_filled(mark, 8, fill);
        }
    }

    /// A line of dashes that creep towards the goal.
    pub fn route(&self, tiles: impl IntoIterator<Item = Pos>, colour: Color32) {
        let mut points: Vec<egui::Pos2> =
            tiles.into_iter().map(|pos| self.tile(pos).center()).collect();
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
    }
}
