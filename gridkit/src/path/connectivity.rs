//! A quick "there is no way", which survives edits.

use std::sync::{PoisonError, RwLock};

use super::Moves;
use super::frame::Frame;
use super::links::Links;

/// Tiles that are connected, in either direction, are in one set. After a tile is blocked, others
/// may be too, until a search fails in spite of that and has the sets made again. By default it
/// knows nothing, and says that any two tiles may connect.
#[derive(Debug, Default)]
pub struct Connectivity(RwLock<Option<UnionFind>>);

impl Clone for Connectivity {
    fn clone(&self) -> Self {
        Self(RwLock::new(self.0.read().unwrap_or_else(PoisonError::into_inner).clone()))
    }
}

impl Connectivity {
    pub fn new(frame: Frame, weights: &[u8], moves: Moves, links: &Links) -> Self {
        Self(RwLock::new(Some(UnionFind::new(frame, weights, moves, links))))
    }

    #[inline]
    pub fn may_connect(&self, one: usize, other: usize) -> bool {
        let sets = self.0.read().unwrap_or_else(PoisonError::into_inner);
        sets.as_ref().is_none_or(|sets| sets.root(one) == sets.root(other))
    }

    pub fn join(&mut self, tile: usize, others: impl IntoIterator<Item = usize>) {
        if let Some(sets) = self.0.get_mut().unwrap_or_else(PoisonError::into_inner) {
            others.into_iter().for_each(|other| sets.join(tile, other));
        }
    }

    /// Notes that a connection may have been cut.
    pub fn blur(&mut self) {
        if let Some(sets) = self.0.get_mut().unwrap_or_else(PoisonError::into_inner) {
            sets.is_blurred = true;
        }
    }

    /// Makes the sets exact, if they are blurred.
    pub fn refresh(&self, frame: Frame, weights: &[u8], moves: Moves, links: &Links) {
        let is_blurred =
            |sets: &Option<UnionFind>| sets.as_ref().is_some_and(|sets| sets.is_blurred);
        if is_blurred(&self.0.read().unwrap_or_else(PoisonError::into_inner))
            && let Some(sets) = &mut *self.0.write().unwrap_or_else(PoisonError::into_inner)
        {
            sets.rebuild(frame, weights, moves, links);
        }
    }
}

/// Sets of tiles that can be joined, each a tree.
#[derive(Clone, Debug)]
pub struct UnionFind {
    pub parents: Vec<u32>,
    /// Whether a tile has been blocked, so that one set may hold several regions.
    is_blurred: bool,
}

impl UnionFind {
    pub fn new(frame: Frame, weights: &[u8], moves: Moves, links: &Links) -> Self {
        let mut forest = Self { parents: vec![0; frame.len()], is_blurred: false };
        forest.rebuild(frame, weights, moves, links);
        forest
    }

    /// Leaves each tile pointing straight at its region's first tile. Corners are never cut, so
    /// four directions tell it for eight too.
    fn rebuild(&mut self, frame: Frame, weights: &[u8], moves: Moves, links: &Links) {
        for (index, &weight) in weights.iter().enumerate() {
            let (is_open, west, north) =
                (weight != 0, index.wrapping_sub(1), index.wrapping_sub(frame.stride));
            let continues = is_open && weights[west] != 0;
            self.parents[index] = if continues { self.parents[west] } else { index as u32 };
            // Where two runs of open tiles touch, their first contact joins them.
            if is_open && weights[north] != 0 && !(continues && weights[north - 1] != 0) {
                self.join_under_first(index, north);
            }
            if moves == Moves::Six && is_open && weights[north + 1] != 0 {
                self.join_under_first(index, north + 1);
            }
        }
        for (from, to, cost) in links.iter() {
            if cost.is_some() && weights[from] != 0 && weights[to] != 0 {
                self.join_under_first(from, to);
            }
        }
        for index in 0..self.parents.len() {
            self.parents[index] = self.parents[self.parents[index] as usize];
        }
        self.is_blurred = false;
    }

    fn join_under_first(&mut self, one: usize, other: usize) {
        let (one, other) = (self.shorten(one), self.shorten(other));
        self.parents[one.max(other)] = one.min(other) as u32;
    }

    #[inline]
    fn root(&self, mut index: usize) -> usize {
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

    fn join(&mut self, one: usize, other: usize) {
        let mut roots = [self.shorten(one), self.shorten(other)];
        // A scrambled order keeps the trees shallow, in whatever order tiles are opened.
        roots.sort_unstable_by_key(|&root| (root as u32).wrapping_mul(0x9e37_79b9));
        self.parents[roots[0]] = roots[1] as u32;
    }
}
