//! The whole maze in a corner, while the view shows only part of it.

use gridkit_shell::prelude::*;
use maze_rules::{Tile, View};

use super::space::Space;
use crate::window::board::landmark;
use crate::window::source::Session;
use crate::window::style;

/// The longer side, in points.
const SIZE: f32 = 170.0;
const CORNERS: [Align2; 4] =
    [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];

pub fn paint(painter: &egui::Painter, session: &Session, board: &BoardView, space: &mut Space) {
    let Some(view) = session.view().filter(|_| !board.shows_whole_board()) else { return };
    let size = egui::vec2(view.tiles.size().cols().into(), view.tiles.size().rows().into());
    let Some(rect) = space.take(size * (SIZE / size.max_elem()).floor(), &CORNERS) else { return };
    let colours = view.tiles.map(|tile| tile.map_or(INK, |tile| colour(view, tile)));
    let map = ui::Minimap::paint(painter, rect, &colours, board, TEXT);
    let icon =
        |pos, name: &str, side| ui::paint_icon(painter, name, map.place(centre_of(pos)), side);
    for (pos, tile) in view.tiles.iter().filter_map(|(pos, tile)| Some((pos, (*tile)?))) {
        let is_spent = || {
            session.me().is_some() && session.figures().all(|me| me.player.items.has_collected(pos))
        };
        if let Some(name) = landmark(&view.layout.tiles, tile).filter(|_| !is_spent()) {
            icon(pos, &name, if tile == Tile::FINISH { 14.0 } else { 11.0 });
        }
    }
    for guard in &view.guards {
        painter.circle(map.place(centre_of(guard.pos)), 3.0, style::GUARD, (1.0, INK));
    }
    for seen in view.players.iter().filter(|seen| seen.player.is_alive()) {
        seen.pos.inspect(|&pos| icon(pos, &style::emblem(seen.player.seat), 13.0));
    }
}

fn colour(view: &View, tile: Tile) -> Color32 {
    let (traits, look) = (view.layout.tiles.traits(tile), &view.layout.look);
    if tile.load().is_some() || traits.lock.is_some() || traits.door && !tile.is_on() {
        style::WOOD
    } else if traits.solid && !traits.item || traits.lever {
        style::rgb(look.wall)
    } else if traits.deadly != 0 {
        style::GUARD
    } else if traits.slippery {
        style::ICE
    } else if traits.direction().is_some() {
        MUTED
    } else {
        style::rgb(look.floor).lerp_to_gamma(INK, 0.25)
    }
}
