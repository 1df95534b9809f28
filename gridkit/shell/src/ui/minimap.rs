//! A whole board in a corner, for when the view shows only part of it.

use bevy_egui::egui::{self, Color32, Rect, StrokeKind, vec2};
use gridkit::Grid;
use gridkit_bevy::BoardView;

use super::board::BoardUi;
use super::theme::{EDGE, INK};

/// A minimap that has been painted, for the game to mark things on.
pub struct Minimap {
    rect: Rect,
    /// Points a tile.
    scale: f32,
}

impl Minimap {
    /// Paints each tile's colour into `rect`, and outlines in `edge` what the view shows.
    pub fn paint(
        painter: &egui::Painter,
        rect: Rect,
        tiles: &Grid<Color32>,
        view: &BoardView,
        edge: Color32,
    ) -> Self {
        let map = Self { rect, scale: rect.width() / f32::from(tiles.size().cols()) };
        painter.rect(rect.expand(4.0), 5, INK, (1.0, EDGE), StrokeKind::Inside);
        let mut ground = egui::Mesh::default();
        for (row, line) in tiles.rows().enumerate() {
            let mut corner = rect.min + vec2(0.0, row as f32 * map.scale);
            for run in line.chunk_by(PartialEq::eq) {
                let size = vec2(run.len() as f32, 1.0) * map.scale;
                ground.add_colored_rect(Rect::from_min_size(corner, size), run[0]);
                corner.x += size.x;
            }
        }
        painter.add(ground);
        let [from, to] =
            [view.ui_area().min, view.ui_area().max].map(|at| map.place(view.point_at(at)));
        let seen = Rect { min: from, max: to }.intersect(rect);
        painter.rect_stroke(seen, 2, (1.5, edge), StrokeKind::Inside);
        map
    }

    /// Where a point of the world is on it.
    pub fn place(&self, point: bevy::math::Vec2) -> egui::Pos2 {
        self.rect.min + vec2(point.x, -point.y) * self.scale
    }
}
