//! The whole maze in a corner, while the view shows only part of it.

use gridkit_shell::prelude::*;
use maze_rules::Tile;

use crate::window::source::Session;
use crate::window::style;

/// The longer side, in points.
const SIZE: f32 = 170.0;

/// Returns where it is.
pub fn paint(painter: &egui::Painter, session: &Session, board: &BoardView) -> Option<egui::Rect> {
    let view = session.client.view().filter(|_| !board.shows_whole_board())?;
    let size = egui::vec2(view.tiles.size().cols().into(), view.tiles.size().rows().into());
    let (size, area) = (size * (SIZE / size.max_elem()).floor(), painter.clip_rect().shrink(14.0));
    // It moves aside rather than hide the player.
    let usual = Align2::RIGHT_TOP.align_size_within_rect(size, area);
    let hides = board.follow.is_some_and(|at| usual.expand(110.0).contains(board.to_ui(at)));
    let rect = if hides { Align2::LEFT_TOP.align_size_within_rect(size, area) } else { usual };
    let colours = view.tiles.map(|tile| match tile {
        None => INK,
        Some(Tile::Wall) => style::WALL,
        Some(Tile::Gate) => style::WOOD,
        Some(_) => style::FLOOR.lerp_to_gamma(INK, 0.25),
    });
    let map = ui::Minimap::paint(painter, rect, &colours, board, TEXT);
    let icon =
        |pos, name: &str, side| ui::paint_icon(painter, name, map.place(centre_of(pos)), side);
    for (pos, tile) in view.tiles.iter() {
        match tile {
            Some(Tile::Key) => icon(pos, "icons/key", 12.0),
            Some(Tile::Gate) => icon(pos, "icons/gate", 10.0),
            Some(Tile::Finish) => icon(pos, "art/finish", 14.0),
            _ => {}
        }
    }
    for guard in &view.guards {
        painter.circle(map.place(centre_of(guard.pos)), 3.0, style::GUARD, (1.0, INK));
    }
    for seen in view.players.iter().filter(|seen| seen.player.is_alive()) {
        seen.pos.inspect(|&pos| icon(pos, &style::emblem(seen.player.seat), 13.0));
    }
    Some(rect)
}
