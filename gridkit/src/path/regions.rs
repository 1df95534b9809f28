//! Which tiles hang together. Corners are never cut, so four directions tell it for eight too.

use super::frame::Frame;
use crate::{Grid, Pos, Size};

/// Sets of tiles that can be joined, each a tree.
#[derive(Clone, Debug)]
pub(super) struct UnionFind {
    parents: Vec<u32>,
    /// Whether a tile has been blocked, so that one set may hold several regions.
    pub is_blurred: bool,
}

impl UnionFind {
    pub fn new(frame: Frame, weights: &[u8]) -> Self {
        let mut forest = Self { parents: vec![0; frame.len()], is_blurred: false };
        forest.rebuild(frame, weights);
        forest
    }

    /// Leaves each tile pointing straight at its region's first tile.
    pub fn rebuild(&mut self, frame: Frame, weights: &[u8]) {
        for (index, &weight) in weights.iter().enumerate() {
            let (is_open, west, north) =
                (weight != 0, index.wrapping_sub(1), index.wrapping_sub(frame.stride));
            let continues = is_open && weights[west] != 0;
            self.parents[index] = if continues { self.parents[west] } else { index as u32 };
            // Where two runs of open tiles touch, their first contact joins them.
            if is_open && weights[north] != 0 && !(continues && weights[north - 1] != 0) {
                let (one, other) = (self.shorten(index), self.shorten(north));
                self.parents[one.max(other)] = one.min(other) as u32;
            }
        }
        for index in 0..self.parents.len() {
            self.parents[index] = self.parents[self.parents[index] as usize];
        }
        self.is_blurred = false;
    }

    pub fn root(&self, mut index: usize) -> usize {
        while self.parents[index] as usize != index {
            index = self.parents[index] as usize;
        }
        index
    }

    /// As [`UnionFind::root`], and halves the way there for next time.
    fn shorten(&mut self, mut index: usize) -> usize {
        while self.parents[index] as usize != index {
            self.parents[index] = self.parents[self.parents[index] as usize];
            index = self.parents[index] as usize;
        }
        index
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let mut roots = [self.shorten(one), self.shorten(other)];
        // A scrambled order keeps the trees shallow, in whatever order tiles are opened.
        roots.sort_unstable_by_key(|&root| (root as u32).wrapping_mul(0x9e37_79b9));
        self.parents[roots[0]] = roots[1] as u32;
    }
}

/// The connected stretches of open ground, numbered from 0 in reading order.
///
/// ```
/// use gridkit::{Pos, Size, path::Regions};
///
/// let regions = Regions::new(Size::new(2, 4)?, |pos| pos.col != 1);
/// assert_eq!(regions.areas(), [2, 4]);
/// assert_eq!(regions.get(Pos::new(1, 3)), Some(1));
/// assert_eq!(regions.get(Pos::new(1, 1)), None);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    numbers: Grid<u32>,
    areas: Vec<usize>,
}

impl Regions {
    const BLOCKED: u32 = u32::MAX;

    /// Finds the regions of the tiles that are `open`.
    pub fn new(size: Size, mut open: impl FnMut(Pos) -> bool) -> Self {
        let frame = Frame::new(size);
        let mut weights = vec![0; frame.len()];
        size.positions().for_each(|pos| weights[frame.at(pos)] = open(pos).into());
        let (mut numbers, mut areas) = (UnionFind::new(frame, &weights).parents, Vec::new());
        let number = |pos: Pos| {
            let (index, first) = (frame.at(pos), numbers[frame.at(pos)] as usize);
            if weights[index] == 0 {
                return Self::BLOCKED;
            }
            // A region's first tile comes first, and from then on holds its number.
            if first == index {
                numbers[first] = areas.len() as u32;
                areas.push(0);
            }
            areas[numbers[first] as usize] += 1;
            numbers[first]
        };
        Self { numbers: Grid::from_fn(size, number), areas }
    }

    /// The number of a tile's region, or `None` if it is not open.
    pub fn get(&self, pos: Pos) -> Option<usize> {
        self.numbers
            .get(pos)
            .filter(|&&number| number != Self::BLOCKED)
            .map(|&number| number as usize)
    }

    /// How many tiles each region has.
    pub fn areas(&self) -> &[usize] {
        &self.areas
    }

    /// The region with the most tiles; of equals, the first.
    pub fn largest(&self) -> Option<usize> {
        (0..self.areas.len()).rev().max_by_key(|&region| self.areas[region])
    }
}
