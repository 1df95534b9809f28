//! The ground, as searches see it.

use std::sync::{PoisonError, RwLock};

use super::frame::Frame;
use super::regions::UnionFind;
use crate::{Pos, Size};

/// The steps that a walker may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// North, east, south and west.
    Four,
    /// Also diagonally, where both tiles beside the step are open.
    Eight,
}

/// Open and blocked tiles, with weights. It may be edited at any time.
///
/// ```
/// use gridkit::path::{Cost, Map, Moves, Searcher};
/// use gridkit::{Pos, Size};
///
/// // The middle row is a swamp, and a tile of it costs as much as five.
/// let mut map = Map::new(Size::new(3, 3)?, Moves::Four, |pos| if pos.row == 1 { 5 } else { 1 });
/// let (mut searcher, start, goal) = (Searcher::new(), Pos::new(0, 0), Pos::new(2, 0));
/// assert_eq!(searcher.find(&map, start, goal).found().unwrap().cost, Cost::STRAIGHT * 6);
///
/// map.set(Pos::new(1, 1), 1); // A bridge.
/// assert_eq!(searcher.find(&map, start, goal).found().unwrap().cost, Cost::STRAIGHT * 4);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Debug)]
pub struct Map {
    pub(super) frame: Frame,
    moves: Moves,
    /// 0 is blocked.
    pub(super) weights: Vec<u8>,
    /// The directions in which each tile can be left. None for a blocked one.
    pub(super) exits: Vec<u8>,
    /// How many tiles have a weight above 1.
    heavy: usize,
    /// Tiles that are connected are in one set. After a tile is blocked, others may be too, until
    /// a search fails in spite of that and has the sets made again.
    regions: RwLock<Option<UnionFind>>,
}

impl Clone for Map {
    fn clone(&self) -> Self {
        let regions =
            RwLock::new(self.regions.read().unwrap_or_else(PoisonError::into_inner).clone());
        Self { weights: self.weights.clone(), exits: self.exits.clone(), regions, ..*self }
    }
}

impl Map {
    /// Asks `weight` about each tile: `true` or 1 for plain ground, up to 255 for harder going, and
    /// `false` or 0 for a wall.
    pub fn new<W: Into<u8>>(size: Size, moves: Moves, weight: impl FnMut(Pos) -> W) -> Self {
        let map = Self::for_one_question(size, moves, weight);
        Self { regions: RwLock::new(Some(UnionFind::new(map.frame, &map.weights))), ..map }
    }

    /// Without regions, which pay only from the second question on.
    pub(super) fn for_one_question<W: Into<u8>>(
        size: Size,
        moves: Moves,
        mut weight: impl FnMut(Pos) -> W,
    ) -> Self {
        let frame = Frame::new(size);
        let mut weights = vec![0; frame.len()];
        size.positions().for_each(|pos| weights[frame.at(pos)] = weight(pos).into());
        let heavy = weights.iter().filter(|&&weight| weight > 1).count();
        let mut map = Self {
            frame,
            moves,
            weights,
            exits: vec![0; frame.len()],
            heavy,
            regions: RwLock::new(None),
        };
        for index in frame.stride + 1..frame.len() - frame.stride - 1 {
            map.exits[index] = map.exits_of(index);
        }
        map
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.frame.size
    }

    /// The steps that it allows.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// What it costs to enter a tile: 0 if it is blocked, or outside the map.
    #[inline]
    pub fn weight(&self, pos: Pos) -> u8 {
        self.frame.index(pos).map_or(0, |index| self.weights[index])
    }

    /// Whether a tile can be entered.
    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.weight(pos) != 0
    }

    /// Changes a tile, in constant time. A tile outside the map stays blocked.
    pub fn set(&mut self, pos: Pos, weight: impl Into<u8>) {
        let (Some(index), weight) = (self.frame.index(pos), weight.into()) else { return };
        let before = std::mem::replace(&mut self.weights[index], weight);
        self.heavy = self.heavy + usize::from(weight > 1) - usize::from(before > 1);
        if (before == 0) == (weight == 0) {
            return;
        }
        for near in self.frame.around(pos).map(|near| self.frame.at(near)) {
            self.exits[near] = self.exits_of(near);
        }
        if let Some(regions) = self.regions.get_mut().unwrap_or_else(PoisonError::into_inner) {
            regions.is_blurred |= weight == 0;
            let offsets = self.frame.offsets();
            super::frame::directions(self.exits[index] & 0xf)
                .for_each(|dir| regions.join(index, index.wrapping_add(offsets[dir])));
        }
    }

    /// Whether there is any way between two tiles.
    ///
    /// It takes constant time, except for the first yes after a tile was blocked, which goes over
    /// the whole map.
    pub fn connects(&self, one: Pos, other: Pos) -> bool {
        self.may_connect(one, other) && {
            self.refresh_regions();
            self.may_connect(one, other)
        }
    }

    /// A no is certain.
    pub(super) fn may_connect(&self, one: Pos, other: Pos) -> bool {
        let regions = self.regions.read().unwrap_or_else(PoisonError::into_inner);
        self.is_open(one)
            && self.is_open(other)
            && regions.as_ref().is_none_or(|regions| {
                regions.root(self.frame.at(one)) == regions.root(self.frame.at(other))
            })
    }

    /// Makes the regions exact, if edits have blurred them.
    pub(super) fn refresh_regions(&self) {
        if self
            .regions
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .as_ref()
            .is_some_and(|regions| regions.is_blurred)
            && let Some(regions) =
                &mut *self.regions.write().unwrap_or_else(PoisonError::into_inner)
        {
            regions.rebuild(self.frame, &self.weights);
        }
    }

    /// Whether every open tile has weight 1.
    pub(super) fn is_uniform(&self) -> bool {
        self.heavy == 0
    }

    #[inline]
    fn exits_of(&self, index: usize) -> u8 {
        let offsets = self.frame.offsets();
        let open = (0..8).fold(0, |open, dir| {
            open | u8::from(self.weights[index.wrapping_add(offsets[dir])] != 0) << dir
        });
        let straight = open & 0xf;
        let unhindered = straight & (straight >> 1 | straight << 3);
        let diagonal = if self.moves == Moves::Eight { open & unhindered << 4 } else { 0 };
        if self.weights[index] == 0 { 0 } else { straight | diagonal }
    }
}
