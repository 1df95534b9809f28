//! Every search against a plain Dijkstra, on random grids and after random edits.

mod fields;
mod queries;
mod searches;
mod smoothing;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use gridkit::path::{Cost, Map, Moves};
use gridkit::{Grid, Pos, Rng, Size};
use proptest::prelude::*;

/// Weights by tile, with none of the library's own bookkeeping.
#[derive(Clone, Debug)]
struct Ground {
    weights: Grid<u8>,
    moves: Moves,
    heaviest: usize,
    /// By start and end. `None` forbids the step.
    links: BTreeMap<(Pos, Pos), Option<Cost>>,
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
            Ground { weights, moves, heaviest, links: BTreeMap::new(), rng }
        },
    )
}

/// Half of them have links.
fn any_ground() -> impl Strategy<Value = Ground> {
    let links = prop_oneof![3 => Just(0), 2 => 1..6, 1 => 20..60];
    (grounds(&[Moves::Four, Moves::Eight, Moves::Six], &[1, 4, 255]), links).prop_map(
        |(mut ground, links)| {
            (0..links).for_each(|_| _ = ground.edit_link());
            ground
        },
    )
}

impl Ground {
    fn size(&self) -> Size {
        self.weights.size()
    }

    fn map(&self) -> Map {
        let mut map = Map::new(self.size(), self.moves, |pos| self.weights[pos]);
        self.links.keys().for_each(|&ends| self.copy_link(ends, &mut map));
        map
    }

    fn copy_link(&self, (from, to): (Pos, Pos), map: &mut Map) {
        match self.links.get(&(from, to)) {
            Some(&Some(cost)) => map.link(from, to, cost),
            Some(None) => map.forbid(from, to),
            None => map.unlink(from, to),
        }
    }

    /// Adds a link, forbids a step or undoes either, at random, and returns the ends.
    fn edit_link(&mut self) -> (Pos, Pos) {
        let from = self.any_tile();
        let near = from.neighbours8()[self.rng.below(8)];
        let to =
            if self.size().contains(near) && self.rng.percent(50) { near } else { self.any_tile() };
        let cost = Cost(1 + self.rng.below(60_000) as u64);
        match self.rng.below(5) {
            0 => return self.links.pop_first().map_or((from, from), |link| link.0),
            _ if from == to => {}
            1 => _ = self.links.insert((from, to), None),
            _ => _ = self.links.insert((from, to), Some(cost)),
        }
        (from, to)
    }

    /// Changes some tiles, and links if it has any, here and in `map`. Returns where.
    fn edit_with(&mut self, map: &mut Map, count: usize) -> Vec<Pos> {
        let edit = |_| {
            if !self.links.is_empty() && self.rng.percent(30) {
                let ends = self.edit_link();
                self.copy_link(ends, map);
                ends.0
            } else {
                let (pos, weight) = self.edit();
                map.set(pos, weight);
                pos
            }
        };
        (0..count).map(edit).collect()
    }

    /// Every tile that may be one step from `pos`, in either direction.
    fn near(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let linked = self
            .links
            .keys()
            .flat_map(move |&(from, to)| [(from, to), (to, from)])
            .filter(move |ends| ends.0 == pos);
        block(pos).chain(linked.map(|ends| ends.1))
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
        if let Some(&link) = self.links.get(&(from, to)) {
            return link.filter(|_| self.is_open(from) && self.is_open(to));
        }
        if self.moves == Moves::Six {
            let is_step = gridkit::hex::neighbours(from).contains(&to)
                && self.is_open(from)
                && self.is_open(to);
            return is_step.then(|| Cost::STRAIGHT * self.weights[to].into());
        }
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
        self.spread(goals.iter().map(|&goal| (goal, Cost::ZERO)), |pos, from| self.step(from, pos))
    }

    /// Dijkstra from the open `sources`. `step` is given a tile that has its cost, and one near it.
    fn spread(
        &self,
        sources: impl Iterator<Item = (Pos, Cost)>,
        step: impl Fn(Pos, Pos) -> Option<Cost>,
    ) -> Grid<Option<Cost>> {
        let mut costs = Grid::filled(self.size(), None);
        let mut heap: BinaryHeap<_> = sources
            .filter(|source| self.is_open(source.0))
            .map(|(pos, cost)| Reverse((cost, pos)))
            .collect();
        while let Some(Reverse((cost, pos))) = heap.pop() {
            if costs[pos].is_none() {
                costs[pos] = Some(cost);
                heap.extend(
                    self.near(pos)
                        .filter_map(|other| Some(Reverse((cost + step(pos, other)?, other)))),
                );
            }
        }
        costs
    }
}

fn block(pos: Pos) -> impl Iterator<Item = Pos> {
    (-1..=1).flat_map(move |rows| (-1..=1).map(move |cols| pos.offset(rows, cols)))
}
