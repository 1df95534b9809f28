//! Which pictures show a tile at rest: for previews, the editor and the minimap.

use gridkit::{Dir, Grid, Pos};
use gridkit_shell::prelude::*;
use maze_rules::{Layout, Motion, Tile, TileSet, Wiring};

use super::terrain::{is_wall, terrain_layers};
use crate::window::style;

/// Whether a gate has walls to its north and south, and so is seen from its side.
pub(super) fn is_side_on(tiles: &Grid<Option<Tile>>, layout: &Layout, pos: Pos) -> bool {
    let solid = |dir: Dir| {
        i32::from(tiles.get(pos.step(dir)).is_none() || is_wall(tiles, layout, pos.step(dir)))
    };
    solid(Dir::North) + solid(Dir::South) > solid(Dir::West) + solid(Dir::East)
}

/// The door and the frame of a kind that swings.
pub(super) fn gate_art(art: &str, side_on: bool) -> [String; 2] {
    ["door", "frame"]
        .map(|part| format!("{}{}_{part}", style::art(art), if side_on { "_side" } else { "" }))
}

/// A kind's picture, turned the way that it points. They are drawn pointing east.
pub(super) fn picture(set: &TileSet, tile: Tile, is_on: bool) -> Option<String> {
    let kind = set.kind(tile);
    let name = style::art(kind.art_on.as_ref().filter(|_| is_on).or(kind.art.as_ref())?);
    Some(match set.traits(tile).direction() {
        None | Some(Dir::East) => name,
        Some(Dir::South) => name + "@1",
        Some(Dir::West) => name + "@2",
        Some(Dir::North) => name + "@3",
    })
}

/// What is on a tile, apart from its floor or wall.
pub fn kind_layers(set: &TileSet, tile: Tile, side_on: bool) -> Layers {
    let own = |tile: Tile| match (set.kind(tile).motion, &set.kind(tile).art) {
        (Motion::Swing, Some(art)) => gate_art(art, side_on).into(),
        _ => Vec::from_iter(picture(set, tile, tile.is_on() || set.traits(tile).is_deadly_on(0))),
    };
    [tile].into_iter().chain(tile.load()).flat_map(own).collect()
}

/// A whole maze, with the guards at their posts.
pub fn still_layers(tiles: &Grid<Tile>, layout: &Layout, wiring: &Wiring) -> Grid<Layers> {
    let known = tiles.map(|&tile| Some(tile));
    let mut layers = Grid::from_fn(tiles.size(), |pos| {
        [
            terrain_layers(&known, layout, pos),
            kind_layers(&layout.tiles, tiles[pos], is_side_on(&known, layout, pos)),
        ]
        .concat()
    });
    for post in &wiring.posts {
        let guard =
            layout.guards.get(usize::from(post.kind)).map(|kind| style::guard(kind, Dir::South));
        layers.get_mut(post.pos).into_iter().for_each(|layers| layers.extend(guard.clone()));
    }
    layers
}

/// The icon of a tile that matters even where the map is tiny.
pub fn landmark(set: &TileSet, tile: Tile) -> Option<String> {
    let traits = set.traits(tile);
    let matters = traits.item
        || traits.finish
        || traits.lever
        || traits.plate
        || traits.lock.is_some()
        || traits.teleport.is_some();
    matters.then(|| kind_layers(set, tile, false).into_iter().next()).flatten()
}
