//! A maze as its file describes it.

use std::ops::RangeInclusive;

use gridkit::{Dir, Grid, Pos};
use serde::{Deserialize, Serialize};

/// How many rows, and how many columns, a maze may have.
pub const SIDES: RangeInclusive<u16> = 20..=50;

/// What is on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tile {
    /// Free to walk on.
    Floor,
    /// Blocks for good.
    Wall,
    /// Blocks until a key is spent on it.
    Gate,
    /// A gate that has been opened, and stays so.
    OpenGate,
    /// Blocks until it is taken, and leaves floor.
    Key,
    /// The first player here wins.
    Finish,
}

impl Tile {
    /// Whether one can stand here on the way to somewhere else.
    pub(crate) fn is_ground(self) -> bool {
        matches!(self, Self::Floor | Self::OpenGate)
    }

    /// Whether a player gets past without spending a key.
    pub(crate) fn is_free(self) -> bool {
        self.is_ground() || self == Self::Key
    }

    /// Whether it blocks sight.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::Gate)
    }
}

/// Where a player begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// The tile.
    pub pos: Pos,
    /// The way they face.
    pub facing: Dir,
}

impl Start {
    /// A start that looks down the longest clear way.
    pub(crate) fn looking_out(tiles: &Grid<Tile>, pos: Pos) -> Self {
        let reach = |dir: &Dir| {
            std::iter::successors(Some(pos.step(*dir)), |pos| Some(pos.step(*dir)))
                .take_while(|&pos| tiles.get(pos).is_some_and(|tile| tile.is_ground()))
                .count()
        };
        Self { pos, facing: Dir::ALL.into_iter().max_by_key(reach).unwrap_or(Dir::North) }
    }
}

/// What the solver found out about getting to the finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solution {
    /// The fewest moves, minding keys and gates and ignoring guards.
    Steps(u32),
    /// There is no way.
    Unsolvable,
    /// The search reached its bound.
    Unknown,
}

impl Solution {
    /// The fewest moves, if they are known.
    pub fn steps(self) -> Option<u32> {
        match self {
            Self::Steps(steps) => Some(steps),
            Self::Unsolvable | Self::Unknown => None,
        }
    }
}

/// A maze, ready to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    /// What commands call it: its file's stem.
    pub name: String,
    /// What the lobby calls it.
    pub title: String,
    /// A sentence for the lobby.
    pub about: String,
    /// The map, with exactly one finish.
    pub tiles: Grid<Tile>,
    /// The marked starts, in order. A classic file has none.
    pub starts: Vec<Start>,
    /// How many guards it asks for. Without a number, the rule set decides.
    pub guards: Option<u8>,
    /// From the first start, or else from the first floor tile.
    pub solution: Solution,
}

impl Maze {
    /// How many tiles of a kind it has.
    pub fn count(&self, tile: Tile) -> usize {
        self.tiles.find(tile).count()
    }
}
