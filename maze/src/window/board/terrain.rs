//! Floors and walls: which pictures make each tile.

use bevy::prelude::*;
use gridkit::{Dir, Grid, Pos};
use gridkit_shell::ground_layers;
use gridkit_shell::prelude::*;
use maze_net::GameId;
use maze_rules::{Layout, Look, Tile};

use crate::window::source::Session;
use crate::window::style;

/// Columns between two torches on a long wall.
const TORCH_SPACING: i32 = 6;

/// On the board of one round.
#[derive(Component)]
pub(super) struct ShownRound {
    pub round: (GameId, u32),
    /// The tiles as they are shown.
    pub tiles: Grid<Option<Tile>>,
}

pub(super) fn sync_terrain(session: Res<Session>, shown: Single<(&ShownRound, &mut Board)>) {
    let (shown, mut board) = shown.into_inner();
    let Some(view) = session.view().filter(|view| view.tiles != shown.tiles) else { return };
    // A tile's look depends on its eight neighbours.
    let near_a_change = |pos: Pos| {
        let mut around = (-1..=1).flat_map(|row| (-1..=1).map(move |col| pos.offset(row, col)));
        around.any(|pos| view.tiles.get(pos) != shown.tiles.get(pos))
    };
    for pos in view.tiles.size().positions().filter(|&pos| near_a_change(pos)) {
        board.set(pos, terrain_layers(&view.tiles, &view.layout, pos));
    }
}

/// Tiles in fog count as wall, so that no edge is drawn towards them. So does a lever, which is
/// mounted on one, and any solid kind without a picture.
pub(super) fn is_wall(tiles: &Grid<Option<Tile>>, layout: &Layout, pos: Pos) -> bool {
    tiles.get(pos).is_some_and(|tile| {
        tile.is_none_or(|tile| {
            let traits = layout.tiles.traits(tile);
            traits.lever || traits.solid && layout.tiles.kind(tile).art.is_none()
        })
    })
}

/// A picture of a look, or else the one that all looks share.
pub fn in_look(look: &Look, stem: &str) -> String {
    if look.prefix.is_empty() {
        format!("art/{stem}")
    } else {
        format!("{}{stem}|art/{stem}", style::art(&look.prefix))
    }
}

/// Where along the torches' spacing a wall is, if it faces into the maze.
fn fitting(tiles: &Grid<Option<Tile>>, layout: &Layout, pos: Pos) -> Option<i32> {
    let south = pos.step(Dir::South);
    let is_gate = |tile: Tile| layout.tiles.kind(tile).motion == maze_rules::Motion::Swing;
    let faces_floor = tiles.get(south).copied().flatten().is_some_and(|tile| !is_gate(tile))
        && !is_wall(tiles, layout, south);
    (tiles[pos] == Some(Tile::WALL) && faces_floor)
        .then_some((pos.col + pos.row * 3 / 2 + 3) % TORCH_SPACING)
}

pub(super) fn has_torch(tiles: &Grid<Option<Tile>>, layout: &Layout, pos: Pos) -> bool {
    fitting(tiles, layout, pos) == Some(0)
}

pub fn terrain_layers(tiles: &Grid<Option<Tile>>, layout: &Layout, pos: Pos) -> Layers {
    if tiles[pos].is_none() {
        return Layers::new();
    }
    let mut layers = ground_layers(pos, |pos| is_wall(tiles, layout, pos));
    match fitting(tiles, layout, pos) {
        Some(0) => layers.push("art/torch".to_owned()),
        Some(place) if place == TORCH_SPACING / 2 && (pos.row + pos.col) % 3 == 0 => {
            layers.push("art/banner".to_owned());
        }
        _ => {}
    }
    layers.iter().map(|name| in_look(&layout.look, name.trim_start_matches("art/"))).collect()
}
