//! Jump point search on a map that may change: runs are scanned in bitmaps, 64 tiles a word.

use super::frame::{Frame, STRAIGHT, octile};
use super::jump::{self, Jumps, Run, turns};
use super::searcher::{End, Sealed};
use super::{Map, Moves, Searcher, Terrain};
use crate::{Pos, Size};

/// Open and blocked tiles for eight-way moves, searched many times faster than a [`Map`] and just
/// as freely edited.
///
/// ```
/// use gridkit::path::{Cost, JumpMap, Searcher};
/// use gridkit::{Pos, Size};
///
/// let (mut map, mut searcher) = (JumpMap::new(Size::new(9, 9)?, |_| true), Searcher::new());
/// let (start, goal) = (Pos::new(0, 0), Pos::new(8, 8));
/// assert_eq!(searcher.find(&map, start, goal).found().unwrap().cost, Cost::DIAGONAL * 8);
///
/// map.set(Pos::new(4, 4), false);
/// assert_eq!(searcher.find(&map, start, goal).found().unwrap().steps.len(), 11);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct JumpMap {
    pub(super) map: Map,
    /// For each straight direction, the tiles in the order in which it passes them. The first of
    /// each pair of words has those that end a run, and the second those of them that are open.
    stops: [Vec<[u64; 2]>; 4],
}

/// The place of a tile in the bitmap of a direction.
#[inline]
fn bit(frame: Frame, pos: Pos, index: usize, dir: usize) -> usize {
    let along = if dir % 2 == 1 {
        index
    } else {
        (pos.col + 1) as usize * frame.height() + (pos.row + 1) as usize
    };
    if matches!(dir, 1 | 2) { along } else { frame.len() - 1 - along }
}

impl JumpMap {
    /// Asks `open` about each tile.
    pub fn new(size: Size, open: impl FnMut(Pos) -> bool) -> Self {
        let map = Map::new(size, Moves::Eight, open);
        let mut jumps = Self {
            stops: std::array::from_fn(|_| vec![[u64::MAX, 0]; map.frame.len() / 64 + 2]),
            map,
        };
        size.positions().for_each(|pos| jumps.mark(pos));
        jumps
    }

    /// Opens or blocks a tile, in constant time. A tile outside the map stays blocked.
    pub fn set(&mut self, pos: Pos, open: bool) {
        if self.map.is_open(pos) != open {
            self.map.set(pos, open);
            // A tile's bits depend only on its own block of nine.
            self.map.frame.around(pos).for_each(|near| self.mark(near));
        }
    }

    #[inline]
    fn mark(&mut self, pos: Pos) {
        let index = self.map.frame.at(pos);
        let (exits, is_blocked) = (self.map.exits[index], self.map.weights[index] == 0);
        for (dir, stops) in self.stops.iter_mut().enumerate() {
            let (bit, is_corner) = (bit(self.map.frame, pos, index, dir), turns(exits, dir) != 0);
            for (word, is_set) in
                stops[bit / 64].iter_mut().zip([is_blocked | is_corner, is_corner])
            {
                *word = *word & !(1 << (bit % 64)) | u64::from(is_set) << (bit % 64);
            }
        }
    }
}

impl Jumps for JumpMap {
    const SLACK: u64 = 16 * STRAIGHT;

    #[inline]
    fn straight(&self, pos: Pos, index: usize, dir: usize) -> Run {
        let (first, stops) = (bit(self.map.frame, pos, index, dir) + 1, &self.stops[dir]);
        let mut word = first / 64;
        let mut ahead = stops[word][0] & u64::MAX << (first % 64);
        // The border ends every run.
        while ahead == 0 {
            word += 1;
            ahead = stops[word][0];
        }
        let is_hit = stops[word][1] >> ahead.trailing_zeros() & 1 != 0;
        Run {
            steps: (word * 64 + ahead.trailing_zeros() as usize - first) as i32 + i32::from(is_hit),
            is_hit,
        }
    }

    #[inline]
    fn diagonal(&self, index: usize, dir: usize) -> Run {
        let is_hit = self.map.exits[index] >> dir & 1 != 0;
        Run { steps: is_hit.into(), is_hit }
    }

    #[inline]
    fn exits(&self, index: usize) -> u8 {
        self.map.exits[index]
    }

    fn estimator(&self, goal: Pos) -> impl Fn(Pos, usize) -> u64 {
        move |pos, _| octile(pos, goal)
    }
}

impl Terrain for JumpMap {
    fn map(&self) -> &Map {
        &self.map
    }
}

impl Sealed for JumpMap {
    fn search(&self, searcher: &mut Searcher, start: Pos, goal: Pos) -> End {
        jump::search(self, searcher, start, goal)
    }
}
