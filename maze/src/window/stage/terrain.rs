//! Floors and walls: which pictures make each tile.

use bevy::prelude::*;
use gridkit::{Dir, Grid, Pos, Rng};
use gridkit_bevy::{Board, Layers};
use maze_rules::Tile;

use super::Stage;
use crate::window::session::Session;

/// Columns between two torches on a long wall.
const TORCH_SPACING: i32 = 6;

pub(super) fn sync_terrain(session: Res<Session>, stage: Single<(&Stage, &mut Board)>) {
    let (stage, mut board) = stage.into_inner();
    let Some(view) = session.client.view().filter(|view| view.tiles != stage.tiles) else { return };
    // A tile's look depends on its eight neighbours.
    let near_a_change = |pos: Pos| {
        let mut around = (-1..=1).flat_map(|row| (-1..=1).map(move |col| pos.offset(row, col)));
        around.any(|pos| view.tiles.get(pos) != stage.tiles.get(pos))
    };
    for pos in view.tiles.size().positions().filter(|&pos| near_a_change(pos)) {
        board.set(pos, terrain_layers(&view.tiles, pos));
    }
}

/// Tiles in fog count as wall, so that no edge is drawn towards them.
fn is_wall(tiles: &Grid<Option<Tile>>, pos: Pos) -> bool {
    matches!(tiles.get(pos), Some(Some(Tile::Wall) | None))
}

fn has_front(tiles: &Grid<Option<Tile>>, pos: Pos) -> bool {
    is_wall(tiles, pos) && !is_wall(tiles, pos.step(Dir::South))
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
    let Some(tile) = tiles[pos] else { return Layers::new() };
    // Seeded by the place, so that every client shows the same cracks.
    let mut rng =
        Rng::new(u64::from(pos.row.unsigned_abs()) << 16 | u64::from(pos.col.unsigned_abs()));
    let wall = |dir: Dir| is_wall(tiles, pos.step(dir));
    let mut layers = Layers::new();
    let mut add = |wanted: bool, name: &str| layers.extend(wanted.then(|| format!("art/{name}")));
    if tile == Tile::Wall {
        let front = has_front(tiles, pos);
        add(true, &format!("wall_top_{}", rng.below(3)));
        add(front, &format!("wall_front_{}", [0, 0, 0, 1, 1, 2][rng.below(6)]));
        add(!wall(Dir::North), "wall_edge_north");
        for dir in [Dir::West, Dir::East] {
            add(!wall(dir), &format!("wall_edge_{dir}"));
            add(!front && has_front(tiles, pos.step(dir)), &format!("wall_join_{dir}"));
        }
        add(has_torch(tiles, pos), "torch");
        add(rng.percent(30) && fitting(tiles, pos) == Some(TORCH_SPACING / 2), "banner");
    } else {
        add(true, &format!("floor_{}", rng.below(4)));
        add(rng.percent(15), &format!("decor_{}", rng.below(4)));
        add(wall(Dir::North), "shadow_north");
        add(wall(Dir::West), "shadow_west");
        add(
            !wall(Dir::North) && !wall(Dir::West) && is_wall(tiles, pos.offset(-1, -1)),
            "shadow_corner",
        );
    }
    layers
}
