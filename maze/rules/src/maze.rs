//! A maze as its file describes it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use gridkit::{Dir, Grid, Pos, Tick};
use serde::{Deserialize, Serialize};

use crate::movement::Terrain;
use crate::{Layout, Tile, Traits, Wiring};

/// How many rows, and how many columns, a maze may have.
pub const SIDES: RangeInclusive<u16> = 5..=128;
/// The same for a classic file, and for a generated maze.
pub const CLASSIC_SIDES: RangeInclusive<u16> = 20..=50;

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
    /// The fewest moves, ignoring guards and time spent waiting.
    Steps(u32),
    /// There is no way.
    Unsolvable,
    /// The search reached its bound.
    Unknown,
    /// There is a way, but it takes a team, or the search for the shortest reached its bound.
    Solvable,
}

impl Solution {
    /// The fewest moves, if they are known.
    pub fn steps(self) -> Option<u32> {
        match self {
            Self::Steps(steps) => Some(steps),
            Self::Unsolvable | Self::Unknown | Self::Solvable => None,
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
    /// What its tiles mean.
    pub layout: Arc<Layout>,
    /// Its links, and its own guards.
    pub wiring: Arc<Wiring>,
    /// The time that earns a gold medal.
    pub par: Option<Tick>,
    /// The marked starts, in order. A classic file has none.
    pub starts: Vec<Start>,
    /// How many roaming guards it asks for. Without a number, the rule set decides.
    pub guards: Option<u8>,
    /// From the first start, or else from the first floor tile.
    pub solution: Solution,
    /// The fewest players who were found to be able to finish.
    pub players: Option<u8>,
}

impl Maze {
    /// One with these tiles, and no title, start, link or solution.
    pub fn new(name: &str, tiles: Grid<Tile>, mut layout: Layout) -> Self {
        layout.has_special_tiles = !tiles.tiles().iter().all(|tile| tile.is_basic());
        Self {
            name: name.to_owned(),
            title: name.to_owned(),
            about: String::new(),
            tiles,
            layout: Arc::new(layout),
            wiring: Arc::default(),
            par: None,
            starts: Vec::new(),
            guards: None,
            solution: Solution::Unknown,
            players: None,
        }
    }

    /// How many tiles of a kind it has. Of a crate and the tile under it, the crate counts.
    pub fn count(&self, kind: Tile) -> usize {
        self.tiles.tiles().iter().filter(|tile| tile.load().unwrap_or(tile.kind()) == kind).count()
    }

    /// How many keys it has, of any colour.
    pub fn keys(&self) -> usize {
        self.find(Traits::is_key).count()
    }

    /// How many gates it has, of any colour.
    pub fn gates(&self) -> usize {
        self.find(|traits| traits.lock.is_some()).count()
    }

    /// The tiles whose traits are wanted, in reading order.
    pub fn find(&self, is_wanted: impl Fn(&Traits) -> bool) -> impl Iterator<Item = Pos> {
        let tiles = self.tiles.iter();
        tiles
            .filter(move |found| is_wanted(self.layout.tiles.traits(*found.1)))
            .map(|found| found.0)
    }

    /// The marked starts, or else the first floor tile.
    pub(crate) fn origins(&self) -> Vec<Pos> {
        let unmarked = self.tiles.find(Tile::FLOOR).take(usize::from(self.starts.is_empty()));
        self.starts.iter().map(|start| start.pos).chain(unmarked).collect()
    }

    pub(crate) fn terrain(&self) -> Terrain<'_> {
        Terrain { layout: &self.layout, wiring: &self.wiring, tiles: &self.tiles }
    }
}
