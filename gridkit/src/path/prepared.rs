//! Jump point search on a map that never changes: runs are looked up, and landmarks guide it.

use super::frame::{COLS, ROWS, octile, sides};
use super::jump::{self, Jumps, Run, turns};
use super::landmarks::{self, LandmarkCosts};
use super::searcher::{End, Sealed};
use super::{Map, Moves, Searcher, Terrain};
use crate::{Pos, Size};

/// Open and blocked tiles for eight-way moves, with tables that make it the fastest to search. It
/// cannot be edited.
///
/// ```
/// use gridkit::path::{PreparedMap, Searcher};
/// use gridkit::{Pos, Size};
///
/// let map = PreparedMap::new(Size::new(64, 64)?, |pos| pos.col != 32 || pos.row == 63);
/// let mut searcher = Searcher::new();
/// let way = searcher.find(&map, Pos::new(0, 0), Pos::new(0, 63)).found().unwrap();
/// assert!(way.steps.contains(&Pos::new(63, 32)));
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PreparedMap {
    pub(super) map: Map,
    tiles: Vec<Tile>,
}

/// All that a search reads of a tile. It waits for memory more than for anything else, so this is
/// one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Tile {
    landmark_costs: LandmarkCosts,
    /// By direction: a run's steps, doubled, plus one if it hits.
    runs: [u16; 8],
    exits: u8,
}

impl PreparedMap {
    /// Asks `open` about each tile, and prepares the tables.
    pub fn new(size: Size, open: impl FnMut(Pos) -> bool) -> Self {
        let map = Map::new(size, Moves::Eight, open);
        let parts = landmarks::measure(&map).zip(measure_runs(&map)).zip(&map.exits);
        Self {
            tiles: parts
                .map(|((landmark_costs, runs), &exits)| Tile { landmark_costs, runs, exits })
                .collect(),
            map,
        }
    }
}

fn measure_runs(map: &Map) -> Vec<[u16; 8]> {
    let (mut runs, offsets) = (vec![[0; 8]; map.frame.len()], map.frame.offsets());
    let mut measure = |index: usize, dir: usize| {
        if map.exits[index] >> dir & 1 != 0 {
            let next = index.wrapping_add(offsets[dir]);
            let is_hit = if dir < 4 {
                turns(map.exits[next], dir) != 0
            } else {
                sides(dir).iter().any(|&side| runs[next][side] & 1 != 0)
            };
            runs[index][dir] = if is_hit { 3 } else { runs[next][dir] + 2 };
        }
    };
    // Each run is measured from its end backwards, and the diagonal ones need the straight ones.
    for dirs in [[0, 3], [1, 2], [4, 7], [5, 6]] {
        if (ROWS[dirs[0]], COLS[dirs[0]]) < (0, 0) {
            (0..map.frame.len())
                .for_each(|index| dirs.into_iter().for_each(|dir| measure(index, dir)));
        } else {
            (0..map.frame.len())
                .rev()
                .for_each(|index| dirs.into_iter().for_each(|dir| measure(index, dir)));
        }
    }
    runs
}

impl Jumps for PreparedMap {
    const SLACK: u64 = 0;

    #[inline]
    fn straight(&self, _: Pos, index: usize, dir: usize) -> Run {
        let run = self.tiles[index].runs[dir];
        Run { steps: (run / 2).into(), is_hit: run % 2 == 1 }
    }

    #[inline]
    fn diagonal(&self, index: usize, dir: usize) -> Run {
        self.straight(Pos::default(), index, dir)
    }

    #[inline]
    fn exits(&self, index: usize) -> u8 {
        self.tiles[index].exits
    }

    fn estimator(&self, goal: Pos) -> impl Fn(Pos, usize) -> u64 {
        let there = self.tiles[self.map.frame.at(goal)].landmark_costs;
        move |pos, index| {
            octile(pos, goal).max(self.tiles[index].landmark_costs.least_cost_to(&there))
        }
    }
}

impl Terrain for PreparedMap {
    fn map(&self) -> &Map {
        &self.map
    }
}

impl Sealed for PreparedMap {
    fn search(&self, searcher: &mut Searcher, start: Pos, goal: Pos) -> End {
        jump::search(self, searcher, start, goal)
    }
}
