//! The whole maze in a corner, while the view shows only part of it.

use gridkit::{Grid, Pos};
use gridkit_shell::egui::{Rect, TextureHandle};
use gridkit_shell::prelude::*;
use maze_rules::Tile;

use crate::window::source::Session;
use crate::window::style;

/// The longer side, in points.
const SIZE: f32 = 170.0;

/// The ground's picture, and the tiles that it was made from.
#[derive(Default)]
pub struct Minimap(Option<(Grid<Option<Tile>>, TextureHandle)>);

impl Minimap {
    /// Returns where it is.
    pub fn paint(
        &mut self,
        painter: &egui::Painter,
        session: &Session,
        board: &BoardView,
    ) -> Option<Rect> {
        let view = session.client.view().filter(|_| !board.shows_whole_board())?;
        self.0.take_if(|cached| cached.0 != view.tiles);
        let (_, texture) =
            self.0.get_or_insert_with(|| (view.tiles.clone(), ground(painter.ctx(), &view.tiles)));

        let (area, tiles) = (painter.clip_rect(), texture.size_vec2());
        let scale = (SIZE / tiles.max_elem()).floor();
        let in_corner =
            |corner: Align2| corner.align_size_within_rect(tiles * scale, area.shrink(14.0));
        // It moves aside rather than hide the player.
        let covers_the_player = board
            .follow
            .is_some_and(|at| in_corner(Align2::RIGHT_TOP).expand(110.0).contains(board.to_ui(at)));
        let rect = in_corner(if covers_the_player { Align2::LEFT_TOP } else { Align2::RIGHT_TOP });
        painter.rect(rect.expand(5.0), 6, INK, (1.0, EDGE), StrokeKind::Inside);
        painter.image(
            texture.id(),
            rect,
            Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)),
            Color32::WHITE,
        );

        let place = |point: bevy::math::Vec2| rect.min + egui::vec2(point.x, -point.y) * scale;
        let icon = |pos: Pos, name: &str, side: f32| {
            ui::paint(
                painter,
                name,
                Rect::from_center_size(place(centre_of(pos)), egui::Vec2::splat(side)),
                Color32::WHITE,
            );
        };
        let seen =
            Rect::from_two_pos(place(board.point_at(area.min)), place(board.point_at(area.max)));
        painter.rect_stroke(seen.intersect(rect), 2, (1.0, TEXT), StrokeKind::Inside);
        for (pos, tile) in view.tiles.iter() {
            match tile {
                Some(Tile::Key) => icon(pos, "icons/key", 12.0),
                Some(Tile::Gate) => icon(pos, "icons/gate", 10.0),
                Some(Tile::Finish) => icon(pos, "art/finish", 14.0),
                _ => {}
            }
        }
        for guard in &view.guards {
            painter.circle(place(centre_of(guard.pos)), 3.0, style::GUARD, (1.0, INK));
        }
        for seen in view.players.iter().filter(|seen| seen.player.is_alive()) {
            if let Some(pos) = seen.pos {
                icon(pos, &style::emblem(seen.player.seat), 13.0);
            }
        }
        Some(rect)
    }
}

fn ground(ctx: &egui::Context, tiles: &Grid<Option<Tile>>) -> TextureHandle {
    let colour = |(_, tile): (Pos, &Option<Tile>)| match tile {
        None => INK,
        Some(Tile::Wall) => style::WALL,
        Some(Tile::Gate) => style::WOOD,
        Some(_) => style::FLOOR.lerp_to_gamma(INK, 0.25),
    };
    let image = egui::ColorImage::new(
        [tiles.size().cols().into(), tiles.size().rows().into()],
        tiles.iter().map(colour).collect(),
    );
    ctx.load_texture("minimap", image, egui::TextureOptions::NEAREST)
}
