//! The `pathfinding` crate, at its best: integer ids that need no division, each tile's steps worked out
//! beforehand, and no allocation in the successors.

use std::collections::HashMap;

use gridkit::path::Cost;
use gridkit::{Grid, Pos};

const STEPS: [(i32, i32); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];

/// A grid for the `pathfinding` crate.
pub struct Graph {
    /// An id is the row shifted by this, plus the column.
    shift: u32,
    offsets: [i32; 8],
    exits: Vec<u8>,
    weights: Vec<u8>,
}

impl Graph {
    pub fn new(weights: &Grid<u8>) -> Self {
        let shift = u32::from(weights.size().cols()).next_power_of_two().trailing_zeros();
        let tiles = usize::from(weights.size().rows()) << shift;
        let mut graph = Self {
            shift,
            offsets: STEPS.map(|(rows, cols)| (rows << shift) + cols),
            exits: vec![0; tiles],
            weights: vec![0; tiles],
        };
        for (pos, &weight) in weights.iter() {
            let open =
                |rows, cols| weights.get(pos.offset(rows, cols)).is_some_and(|&weight| weight > 0);
            let exits = STEPS.iter().enumerate().map(|(dir, &(rows, cols))| {
                u8::from(open(rows, cols) && open(rows, 0) && open(0, cols)) << dir
            });
            let id = graph.id(pos) as usize;
            (graph.exits[id], graph.weights[id]) = (exits.sum(), weight);
        }
        graph
    }

    pub fn id(&self, pos: Pos) -> u32 {
        (pos.row as u32) << self.shift | pos.col as u32
    }

    fn steps(&self, id: u32, mut exits: u8) -> impl Iterator<Item = (u32, usize)> + use<'_> {
        std::iter::from_fn(move || {
            let dir = (exits != 0).then(|| exits.trailing_zeros() as usize % 8)?;
            exits &= exits - 1;
            Some((id.wrapping_add_signed(self.offsets[dir]), dir))
        })
    }

    /// Eight ways, without weights.
    pub fn astar(&self, start: Pos, goal: Pos) -> Option<(Vec<u32>, u32)> {
        self.octile_astar(start, goal, |_| 1)
    }

    /// 32-bit costs, which are its fastest, hold ways of 200,000 steps of weight 1.
    fn octile_astar(
        &self,
        start: Pos,
        goal: Pos,
        weight: impl Fn(u32) -> u32 + Copy,
    ) -> Option<(Vec<u32>, u32)> {
        let [straight, diagonal] = [Cost::STRAIGHT, Cost::DIAGONAL].map(|cost| cost.0 as u32);
        let end = self.id(goal);
        pathfinding::prelude::astar(
            &self.id(start),
            |&id| {
                self.steps(id, self.exits[id as usize]).map(move |(next, dir)| {
                    (next, weight(next) * if dir < 4 { straight } else { diagonal })
                })
            },
            |&id| {
                let (rows, cols) = self.gaps(id, goal);
                rows.max(cols) * straight + rows.min(cols) * (diagonal - straight)
            },
            |&id| id == end,
        )
    }

    /// Eight ways, with weights. Its estimate is for weight 1, the least that the maps have.
    pub fn weighted_astar(&self, start: Pos, goal: Pos) -> Option<(Vec<u32>, u32)> {
        self.octile_astar(start, goal, |id| self.weights[id as usize].into())
    }

    /// Four ways, without weights. The cost is in steps.
    pub fn four_way_astar(&self, start: Pos, goal: Pos) -> Option<(Vec<u32>, u32)> {
        let end = self.id(goal);
        pathfinding::prelude::astar(
            &self.id(start),
            |&id| self.steps(id, self.exits[id as usize] & 0xf).map(|(next, _)| (next, 1)),
            |&id| {
                let (rows, cols) = self.gaps(id, goal);
                rows + cols
            },
            |&id| id == end,
        )
    }

    fn gaps(&self, id: u32, goal: Pos) -> (u32, u32) {
        let (row, col) = (id >> self.shift, id & ((1 << self.shift) - 1));
        (row.abs_diff(goal.row as u32), col.abs_diff(goal.col as u32))
    }

    /// Four ways, towards `goal`: each id but the goal's, with the next tile and the cost.
    pub fn field(&self, goal: Pos) -> HashMap<u32, (u32, u32)> {
        pathfinding::prelude::dijkstra_all(&self.id(goal), |&id| {
            let weight = u32::from(self.weights[id as usize]);
            self.steps(id, self.exits[id as usize] & 0xf).map(move |(next, _)| (next, weight))
        })
    }
}
