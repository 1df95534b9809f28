//! Every search against a plain Dijkstra, on random grids and after random edits.

mod fields;
mod searches;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridkit::path::{Cost, Map, Moves};
use gridkit::{Grid, Pos, Rng, Size};
use proptest::prelude::*;

/// Weights by tile, with none of the library's own bookkeeping.
#[derive(Clone, Debug)]
struct Ground {
    weights: Grid<u8>,
    moves: Moves,
    heaviest: usize,
    rng: Rng,
}

/// One side is often near a multiple of 64, where words of a bitmap meet, with or without a border.
fn grounds(moves: &'static [Moves], heaviest: &'static [usize]) -> impl Strategy<Value = Ground> {
    let long = prop_oneof![1..24_usize, 60..68_usize, 124..132_usize];
    let shape =
        (1..20_usize, long, any::<bool>(), prop::sample::select(&[0, 3, 10, 20, 30, 42][..]));
    (any::<u64>(), shape, prop::sample::select(moves), prop::sample::select(heaviest)).prop_map(
        |(seed, (short, long, is_tall, walls), moves, heaviest)| {
            let (mut rng, size) = (
                Rng::new(seed),
                if is_tall { Size::new(long, short) } else { Size::new(short, long) },
            );
            let weights = Grid::from_fn(size.unwrap(), |_| {
                if rng.percent(walls) { 0 } else { u8::try_from(1 + rng.below(heaviest)).unwrap() }
            });
            Ground { weights, moves, heaviest, rng }
        },
    )
}

fn any_ground() -> impl Strategy<Value = Ground> {
    grounds(&[Moves::Four, Moves::Eight], &[1, 4, 255])
}

impl Ground {
    fn size(&self) -> Size {
        self.weights.size()
    }

    fn map(&self) -> Map {
        Map::new(self.size(), self.moves, |pos| self.weights[pos])
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.weights.get(pos).is_some_and(|&weight| weight > 0)
    }

    fn any_tile(&mut self) -> Pos {
        self.size().pos(self.rng.below(self.size().area())).unwrap()
    }

    fn some_tiles(&mut self) -> Vec<Pos> {
        (0..=self.rng.below(3)).map(|_| self.any_tile()).collect()
    }

    /// Changes a tile at random.
    fn edit(&mut self) -> (Pos, u8) {
        let pos = self.any_tile();
        self.weights[pos] = if self.rng.percent(50) {
            0
        } else {
            u8::try_from(1 + self.rng.below(self.heaviest)).unwrap()
        };
        (pos, self.weights[pos])
    }

    /// The cost of one step, if the rules allow it.
    fn step(&self, from: Pos, to: Pos) -> Option<Cost> {
        let corners = [from, to, Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
        let length = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => Cost::STRAIGHT,
            (1, 1) if self.moves == Moves::Eight => Cost::DIAGONAL,
            _ => return None,
        };
        corners.iter().all(|&pos| self.is_open(pos)).then(|| length * self.weights[to].into())
    }

    fn cost_of(&self, steps: &[Pos]) -> Option<Cost> {
        steps.windows(2).try_fold(Cost(0), |cost, pair| Some(cost + self.step(pair[0], pair[1])?))
    }

    /// The cost from each tile to the nearest goal.
    fn dijkstra(&self, goals: &[Pos]) -> Grid<Option<Cost>> {
        let mut costs = Grid::filled(self.size(), None);
        let mut heap: BinaryHeap<_> = goals
            .iter()
            .filter(|&&goal| self.is_open(goal))
            .map(|&goal| Reverse((Cost(0), goal)))
            .collect();
        while let Some(Reverse((cost, pos))) = heap.pop() {
            if costs[pos].is_none() {
                costs[pos] = Some(cost);
                heap.extend(
                    block(pos)
                        .filter_map(|from| Some(Reverse((cost + self.step(from, pos)?, from)))),
                );
            }
        }
        costs
    }
}

fn block(pos: Pos) -> impl Iterator<Item = Pos> {
    (-1..=1).flat_map(move |rows| (-1..=1).map(move |cols| pos.offset(rows, cols)))
}
