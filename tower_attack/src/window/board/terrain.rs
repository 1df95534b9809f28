//! The ground.

use bevy::prelude::*;
use gridkit::{Grid, Pos, Rng};
use gridkit_shell::ground_layers;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Game, Tile};

use crate::window::screen::Screen;

pub(super) fn spawn_board(
    _: On<MatchBegan>,
    mut commands: Commands,
    game: Res<Current<Game>>,
    old: Query<Entity, With<Board>>,
) {
    old.iter().for_each(|board| commands.entity(board).despawn());
    let tiles = &game.level().tiles;
    commands.spawn((
        Board::new(Grid::from_fn(tiles.size(), |pos| ground(tiles, pos))),
        DespawnOnExit(Screen::Play),
    ));
}

fn ground(tiles: &Grid<Tile>, pos: Pos) -> Layers {
    let mut layers = ground_layers(pos, |pos| tiles.get(pos) == Some(&Tile::Wall));
    // Trees break up wide stretches of stone, well away from where anyone walks.
    let around = (-1..=1).flat_map(|row| (-1..=1).map(move |col| pos.offset(row, col)));
    let is_inland =
        around.into_iter().all(|pos| tiles.get(pos).is_none_or(|&tile| tile == Tile::Wall));
    let mut rng = Rng::new(u64::from(pos.row.unsigned_abs() * 977 + pos.col.unsigned_abs()));
    if is_inland && tiles.get(pos.offset(1, 0)).is_some() && rng.percent(38) {
        layers.push(format!("art/tree_{}", rng.below(2)));
    }
    layers
}

/// A tile with what stands on it, for a preview.
pub fn still_layers(tiles: &Grid<Tile>, pos: Pos) -> Layers {
    let mut layers = ground(tiles, pos);
    layers.extend(fixture(tiles[pos]).map(|name| format!("art/{name}")));
    layers
}

pub(super) fn fixture(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Entrance(_) => Some("entrance"),
        Tile::Gate => Some("gate"),
        Tile::Exit => Some("exit"),
        Tile::Floor | Tile::Wall => None,
    }
}
