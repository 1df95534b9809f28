//! The ground.

use bevy::prelude::*;
use gridkit::{Dir, Grid, Pos, Rng, Size};
use gridkit_shell::ground_layers;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Level, Terrain, Tile};

use crate::window::screen::Screen;
use crate::window::shown::Shown;

pub(super) fn spawn_board(
    _: On<MatchBegan>,
    mut commands: Commands,
    shown: Shown,
    old: Query<Entity, With<Board>>,
) {
    old.iter().for_each(|board| commands.entity(board).despawn());
    let Some(shown) = shown.get() else { return };
    let level = shown.half(0).game.level();
    let tiles = if shown.versus().is_some() {
        side_by_side(&level.tiles, &level.terrains)
    } else {
        level.tiles.clone()
    };
    let scenery = Scenery { tiles: &tiles, ..Scenery::of(level) };
    commands.spawn((
        Board::new(Grid::from_fn(tiles.size(), |pos| scenery.ground(pos))),
        DespawnOnExit(Screen::Play),
    ));
}

/// A map and its mirror image, with a river between them.
pub fn side_by_side(tiles: &Grid<Tile>, terrains: &[Terrain]) -> Grid<Tile> {
    let (size, cols) = (tiles.size(), i32::from(tiles.size().cols()));
    let water = (0..=u8::MAX).zip(terrains).find(|(_, terrain)| terrain.water);
    let between = water.map_or(Tile::Wall, |(kind, _)| Tile::Terrain(kind));
    let doubled = Size::new(size.rows().into(), usize::from(size.cols()) * 2 + 1).unwrap_or(size);
    Grid::from_fn(doubled, |pos| {
        tiles.get(Pos::new(pos.row, pos.col.min(2 * cols - pos.col))).copied().unwrap_or(between)
    })
}

/// What decides the pictures of a map's tiles.
pub struct Scenery<'a> {
    pub tiles: &'a Grid<Tile>,
    pub terrains: &'a [Terrain],
    pub look: &'a str,
}

impl<'a> Scenery<'a> {
    pub fn of(level: &'a Level) -> Self {
        Self { tiles: &level.tiles, terrains: &level.terrains, look: &level.look }
    }

    /// Every tile with what stands on it, for a preview.
    pub fn still_layers(&self) -> Grid<Layers> {
        Grid::from_fn(self.tiles.size(), |pos| {
            let mut layers = self.ground(pos);
            layers.extend(fixture(self.tiles[pos]).map(|name| format!("art/{name}")));
            layers
        })
    }

    fn ground(&self, pos: Pos) -> Layers {
        let tiles = self.tiles;
        let mut layers = ground_layers(pos, |pos| tiles.get(pos) == Some(&Tile::Wall));
        // Trees break up wide stretches of stone, well away from where anyone walks.
        let around = (-1..=1).flat_map(|row| (-1..=1).map(move |col| pos.offset(row, col)));
        let is_inland =
            around.into_iter().all(|pos| tiles.get(pos).is_none_or(|&tile| tile == Tile::Wall));
        let mut rng = Rng::new(u64::from(pos.row.unsigned_abs() * 977 + pos.col.unsigned_abs()));
        if is_inland && tiles.get(pos.offset(1, 0)).is_some() && rng.percent(38) {
            layers.push(format!("art/tree_{}", rng.below(2)));
        }
        let terrain = self.terrain(pos);
        layers.retain(|name| terrain.is_empty() || !name.starts_with("art/decor"));
        if !self.look.is_empty() {
            for name in &mut layers {
                *name = format!("art/{}_{}|{name}", self.look, name.trim_start_matches("art/"));
            }
        }
        // Over the floor, and under the shadows.
        layers.splice(1..1, terrain);
        layers
    }

    /// A terrain's picture, and its edge towards each neighbour of plain floor. The edge is drawn to the north.
    fn terrain(&self, pos: Pos) -> Layers {
        let Tile::Terrain(kind) = self.tiles[pos] else { return Layers::new() };
        let Some(Terrain { art, .. }) = self.terrains.get(usize::from(kind)) else {
            return Layers::new();
        };
        let sides = [Dir::North, Dir::East, Dir::South, Dir::West].into_iter().enumerate();
        let has_edge = |dir: Dir| {
            self.tiles
                .get(pos.step(dir))
                .is_some_and(|&tile| tile != self.tiles[pos] && tile != Tile::Wall)
        };
        let edges = sides
            .filter(|side| has_edge(side.1))
            .map(|(turns, _)| format!("art/{art}_edge|art/{art}@{turns}"));
        [format!("art/{art}")].into_iter().chain(edges).collect()
    }
}

pub(super) fn fixture(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Entrance(_) => Some("entrance"),
        Tile::Gate => Some("gate"),
        Tile::Exit => Some("exit"),
        Tile::Floor | Tile::Wall | Tile::Terrain(_) => None,
    }
}
