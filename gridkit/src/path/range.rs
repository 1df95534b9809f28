//! The tiles that a unit can reach with what it has to spend.

use super::Cost;
use super::frame::{Frame, unpack};
use super::marks::Labels;
use crate::Pos;

/// The tiles within a budget, borrowed from the searcher until its next question.
///
/// ```
/// use gridkit::path::{Cost, Map, Moves, Searcher};
/// use gridkit::{Pos, Size};
///
/// let (map, mut searcher) = (Map::new(Size::new(9, 9)?, Moves::Four, |_| true), Searcher::new());
/// let range = searcher.range(&map, Pos::new(4, 4), Cost::steps(2));
/// assert_eq!(range.iter().len(), 13);
/// assert_eq!(range.cost(Pos::new(3, 5)), Some(Cost::steps(2)));
/// assert_eq!(range.way_to(Pos::new(4, 6)).unwrap().len(), 3);
/// assert!(!range.contains(Pos::new(4, 7)));
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MovementRange<'a> {
    frame: Frame,
    labels: &'a Labels,
    /// Packed and sorted.
    tiles: &'a [u32],
}

impl<'a> MovementRange<'a> {
    pub(super) fn new(frame: Frame, labels: &'a Labels, tiles: &'a mut [u32]) -> Self {
        tiles.sort_unstable();
        Self { frame, labels, tiles }
    }

    /// Each tile with its cost, in reading order. The start is among them, unless it is blocked.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Pos, Cost)> {
        self.tiles.iter().map(|&tile| (unpack(tile), self.cost(unpack(tile)).unwrap_or_default()))
    }

    /// The cost of a tile, or `None` if it is out of range.
    pub fn cost(&self, pos: Pos) -> Option<Cost> {
        Some(Cost(self.labels.get(self.frame.index(pos)?)?.cost))
    }

    /// Whether a tile is in range.
    pub fn contains(&self, pos: Pos) -> bool {
        self.cost(pos).is_some()
    }

    /// A cheapest way from the start to a tile in range, both included.
    pub fn way_to(&self, pos: Pos) -> Option<Vec<Pos>> {
        self.cost(pos)?;
        let back = self.labels.chain(self.frame.at(pos));
        let mut way: Vec<Pos> = back.map(|index| self.frame.pos(index)).collect();
        way.reverse();
        Some(way)
    }
}
