//! The corners of a map without weights, and which of them lead straight to each other.
//!
//! A shortest way bends only round corners. So it is a chain of corners, each of which a
//! [sweep](super::sweeps) from the one before finds: a way in the *subgoal graph*.

use super::frame::moved;
use super::prefetch::square_of;
use super::sweeps::{Stops, Sweeps, corners};
use super::{Map, Moves};
use crate::Pos;

/// The sides on which `to` lies from `from`, as bits of straight directions. A way that comes to a
/// corner and leaves it on one side doubles back, and is no shortest way.
#[inline]
pub fn bearing(from: Pos, to: Pos) -> u8 {
    u8::from(to.row < from.row)
        | u8::from(to.col > from.col) << 1
        | u8::from(to.row > from.row) << 2
        | u8::from(to.col < from.col) << 3
}

#[derive(Clone, Debug)]
pub struct Subgoals {
    pub sweeps: Sweeps,
    /// For each cell of 4 rows by 8 columns: a bit for each corner, and the number of the first.
    cells: Vec<[u32; 2]>,
    cells_in_a_row: usize,
}

impl Subgoals {
    /// With the tile of each corner.
    pub fn new(map: &Map) -> (Self, Vec<Pos>) {
        let cells_in_a_row = usize::from(map.size().cols()).div_ceil(8);
        let cells = vec![[0; 2]; cells_in_a_row * usize::from(map.size().rows()).div_ceil(4)];
        let mut subgoals = Self { sweeps: Sweeps::new(map, Stops::Corners), cells, cells_in_a_row };
        let mut tiles: Vec<Pos> = map
            .size()
            .positions()
            .filter(|&pos| corners(map.exits[map.frame.at(pos)]) != 0)
            .collect();
        tiles.sort_by_key(|&pos| (square_of(pos), subgoals.place(pos)));
        for (number, &pos) in tiles.iter().enumerate().rev() {
            let (cell, bit) = subgoals.place(pos);
            subgoals.cells[cell] = [subgoals.cells[cell][0] | bit, number as u32];
        }
        (subgoals, tiles)
    }

    /// A tile's cell, and its bit there.
    #[inline]
    fn place(&self, pos: Pos) -> (usize, u32) {
        let (row, col) = (pos.row as usize, pos.col as usize);
        (row / 4 * self.cells_in_a_row + col / 8, 1 << (row % 4 * 8 + col % 8))
    }

    /// The number of the corner on a tile.
    #[inline]
    pub fn number(&self, pos: Pos) -> Option<u32> {
        let (cell, bit) = self.place(pos);
        let [bits, first] = self.cells[cell];
        (bits & bit != 0).then(|| first + (bits & (bit - 1)).count_ones())
    }

    /// Calls `found` with each corner that a way from `pos` may bend round first. Every shortest way
    /// over open ground between the two is clear. `sweeps` has a bit for each sweep to make.
    #[inline]
    pub fn each_neighbour(&self, pos: Pos, sweeps: u8, mut found: impl FnMut(Pos)) {
        let mut straight = [i32::MAX; 4];
        for sweep in 0..self.sweeps.count() {
            // A corner at least as far out as an earlier one on that side lies behind that one.
            let (mut limits, is_wanted) = ([i32::MAX; 2], sweeps >> sweep & 1 != 0);
            let last = self.sweeps.sweep(pos, sweep, 0, |hit| {
                let limit = limits[hit.side];
                limits[hit.side] = limit.min(hit.aside);
                if hit.along == 0 {
                    straight[hit.dir] = straight[hit.dir].min(hit.aside);
                } else if hit.aside < limit && is_wanted {
                    found(hit.pos);
                }
            });
            if let Some(steps) = last.filter(|_| is_wanted) {
                found(moved(pos, self.sweeps.dir(sweep), steps));
            }
        }
        for (dir, steps) in straight.into_iter().enumerate().filter(|run| run.1 != i32::MAX) {
            found(moved(pos, dir, steps));
        }
    }

    /// By corner, its neighbours with their costs. Each edge is listed at both ends.
    pub fn graph(&self, map: &Map, tiles: &[Pos]) -> Vec<Vec<(u32, u32)>> {
        let neighbours = |&pos: &Pos| {
            // A way leaves a corner along its walls, and not away from them.
            let walls = corners(map.exits[map.frame.at(pos)]) * 0x11;
            let sweeps = if map.moves() == Moves::Four { 0xf } else { walls >> 1 | walls >> 3 };
            let mut found = Vec::new();
            self.each_neighbour(pos, sweeps, |other| {
                found.extend(
                    self.number(other)
                        .map(|number| (number, map.moves().cost_between(pos, other).0 as u32)),
                );
            });
            found
        };
        tiles.iter().map(neighbours).collect()
    }
}
