//! The ground of a town.

use gridkit::path::{DistanceField, astar};
use gridkit::{Grid, Legend, Pos};
use serde::Serialize;

/// A piece of a town's ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Tile {
    /// Takes one building.
    Plot,
    /// Stays open.
    Meadow,
    /// Marchers keep to it while they can.
    Road,
    /// The town's heart, which attacks start from and aim at.
    Keep,
    /// Where the road leaves for the bridge.
    Gate,
    /// In the way.
    Tree,
    /// In the way.
    Wall,
}

/// The ground of each town, with the river to its right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Plan {
    tiles: Grid<Tile>,
    keep: Pos,
    gate: Pos,
    /// In the order in which they are built on, outwards from the keep.
    pub(crate) plots: Vec<Pos>,
}

impl Plan {
    pub(crate) const MAX_SIDE: usize = 32;
    pub(crate) const KEY: &str =
        "`.` plot, `,` meadow, `=` road, `K` keep, `G` gate, `T` tree, `#` wall";

    /// The characters that tiles are written in.
    pub fn legend() -> Legend<Tile> {
        use Tile::{Gate, Keep, Meadow, Plot, Road, Tree, Wall};
        Legend::new([
            ('.', Plot),
            (',', Meadow),
            ('=', Road),
            ('K', Keep),
            ('G', Gate),
            ('T', Tree),
            ('#', Wall),
        ])
    }

    pub(crate) fn new(tiles: Grid<Tile>) -> Result<Self, &'static str> {
        let only = |tile| <[Pos; 1]>::try_from(tiles.find(tile).collect::<Vec<_>>()).ok();
        let [keep] = only(Tile::Keep).ok_or("a town has exactly one keep, `K`")?;
        let [gate] = only(Tile::Gate).ok_or("a town has exactly one gate, `G`")?;
        if gate.col + 1 != i32::from(tiles.size().cols()) {
            return Err("the gate is in the last column, by the river");
        }
        astar(tiles.size(), keep, gate, |pos| is_paved(tiles[pos]))
            .ok_or("no road leads from the keep to the gate")?;
        let field = DistanceField::new(tiles.size(), [keep], |pos| is_open(tiles[pos]));
        let mut plots: Vec<(Pos, u32)> =
            field.iter().filter(|tile| tiles[tile.0] == Tile::Plot).collect();
        // Every other plot goes first, so that a small town has room between its roofs.
        plots.sort_by_key(|&(_, steps)| steps + steps % 2 * 6);
        let plots = plots.into_iter().map(|plot| plot.0).collect();
        Ok(Self { tiles, keep, gate, plots })
    }

    /// The tiles.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// The way from the gate to `goal`, or to the keep: by road as far as it goes, then across.
    pub(crate) fn way_in(&self, goal: Option<Pos>) -> Vec<Pos> {
        let size = self.tiles.size();
        let across =
            DistanceField::new(size, [goal.unwrap_or(self.keep)], |pos| is_open(self.tiles[pos]));
        let by_road = DistanceField::new(size, [self.gate], |pos| is_paved(self.tiles[pos]));
        let turn =
            by_road.iter().min_by_key(|&(pos, _)| across.get(pos)).map_or(self.gate, |tile| tile.0);
        let road = by_road.path_from(turn).into_iter().flatten().rev();
        road.chain(across.path_from(turn).into_iter().flatten().skip(1)).collect()
    }
}

fn is_paved(tile: Tile) -> bool {
    matches!(tile, Tile::Road | Tile::Keep | Tile::Gate)
}

fn is_open(tile: Tile) -> bool {
    !matches!(tile, Tile::Tree | Tile::Wall)
}
