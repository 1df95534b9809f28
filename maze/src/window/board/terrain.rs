//! Floors and walls: which pictures make each tile.

use bevy::prelude::*;
use gridkit::{Dir, Grid, Pos};
use gridkit_shell::ground_layers;
use gridkit_shell::prelude::*;
use maze_net::GameId;
use maze_rules::Tile;

use crate::window::source::Session;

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
    let Some(view) = session.client.view().filter(|view| view.tiles != shown.tiles) else { return };
    // A tile's look depends on its eight neighbours.
    let near_a_change = |pos: Pos| {
        let mut around = (-1..=1).flat_map(|row| (-1..=1).map(move |col| pos.offset(row, col)));
        around.any(|pos| view.tiles.get(pos) != shown.tiles.get(pos))
    };
    for pos in view.tiles.size().positions().filter(|&pos| near_a_change(pos)) {
        board.set(pos, terrain_layers(&view.tiles, pos));
    }
}

/// Tiles in fog count as wall, so that no edge is drawn towards them.
fn is_wall(tiles: &Grid<Option<Tile>>, pos: Pos) -> bool {
    matches!(tiles.get(pos), Some(Some(Tile::Wall) | None))
}

/// Where along the torches' spacing a wall is, if it faces into the maze.
fn fitting(tiles: &Grid<Option<Tile>>, pos: Pos) -> Option<i32> {
    let faces_floor = !matches!(
        tiles.get(pos.step(Dir::South)),
        None | Some(None | Some(Tile::Wall | Tile::Gate | Tile::OpenGate))
    );
    (tiles[pos] == Some(Tile::Wall) && faces_floor)
        .then_some((pos.col + pos.row * 3 / 2 + 3) % TORCH_SPACING)
}

pub(super) fn has_torch(tiles: &Grid<Option<Tile>>, pos: Pos) -> bool {
    fitting(tiles, pos) == Some(0)
}

pub fn terrain_layers(tiles: &Grid<Option<Tile>>, pos: Pos) -> Layers {
    if tiles[pos].is_none() {
        return Layers::new();
    }
    let mut layers = ground_layers(pos, |pos| is_wall(tiles, pos));
    match fitting(tiles, pos) {
        Some(0) => layers.push("art/torch".to_owned()),
        Some(place) if place == TORCH_SPACING / 2 && (pos.row + pos.col) % 3 == 0 => {
            layers.push("art/banner".to_owned());
        }
        _ => {}
    }
    layers
}
