//! The fewest moves to the finish: A* over a junction and the set of keys and gates used up.
//!
//! Taking a key costs no move and never harms, so every key within reach is taken. A gate is
//! opened only to be walked through.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use gridkit::path::DistanceField;
use gridkit::{Grid, Pos};

use super::junctions::Junctions;
use super::outlook::{hopeless_tiles, thorough_outlook};
use crate::{Solution, Tile};

/// The links that a search may follow when a file is loaded.
const LOAD_BUDGET: u32 = 2_000_000;
/// The same during play, where every game on the server waits for it.
const PLAY_BUDGET: u32 = 40_000;

/// Sets of used-up keys and gates, each stored once and known by its number.
#[derive(Default)]
struct Uses {
    sets: Vec<Vec<usize>>,
    numbers: HashMap<Vec<usize>, usize>,
}

impl Uses {
    fn number(&mut self, mut set: Vec<usize>) -> usize {
        set.sort_unstable();
        *self.numbers.entry(set).or_insert_with_key(|set| {
            self.sets.push(set.clone());
            self.sets.len() - 1
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The least that the whole way can take. First, so that the heap orders by it.
    estimate: Reverse<u32>,
    steps: u32,
    junction: usize,
    used: usize,
    keys: u16,
    /// The first key or gate on the way here.
    errand: Option<Pos>,
}

struct Found {
    steps: u32,
    errand: Pos,
}

struct OverBudget;

pub(crate) struct Solver<'a> {
    tiles: &'a Grid<Tile>,
    junctions: Junctions<'a>,
    /// Steps to the finish if every gate were open: never too many, so A* stays exact.
    unlocked: DistanceField,
    budget: u32,
}

impl<'a> Solver<'a> {
    pub fn new(tiles: &'a Grid<Tile>) -> Self {
        let unlocked = DistanceField::new(tiles.size(), tiles.find(Tile::Finish), |pos| {
            tiles[pos] != Tile::Wall
        });
        Self { tiles, junctions: Junctions::new(tiles), unlocked, budget: LOAD_BUDGET }
    }

    /// The fewest moves from `start` with no keys in hand.
    pub fn solve(&mut self, start: Pos) -> Solution {
        if thorough_outlook(self.tiles, start).is_hopeless() {
            return Solution::Unsolvable;
        }
        match self.search(start, 0) {
            Ok(Some(found)) => Solution::Steps(found.steps),
            Ok(None) => Solution::Unsolvable,
            Err(OverBudget) => Solution::Unknown,
        }
    }

    /// The key, gate or finish that comes first on a shortest way, if one is quickly found.
    pub fn first_errand(mut self, start: Pos, keys: u16) -> Option<Pos> {
        self.budget = PLAY_BUDGET;
        Some(self.search(start, keys).ok()??.errand)
    }

    fn search(&mut self, start: Pos, keys: u16) -> Result<Option<Found>, OverBudget> {
        let mut uses = Uses::default();
        let nothing = uses.number(Vec::new());
        let origin = State {
            estimate: Reverse(0),
            steps: 0,
            junction: 0,
            used: nothing,
            keys,
            errand: None,
        };
        let first = self
            .junctions
            .at(start)
            .map_or_else(|| self.junctions.links_from(start), |here| vec![(here, 0)]);
        let mut frontier: BinaryHeap<State> =
            first.into_iter().filter_map(|link| self.follow(origin, link, &mut uses)).collect();
        let mut best = HashMap::new();

        while let Some(state) = frontier.pop() {
            let junction = &self.junctions.all[state.junction];
            if junction.tile == Tile::Finish {
                return Ok(Some(Found {
                    steps: state.steps,
                    errand: state.errand.unwrap_or(junction.pos),
                }));
            }
            if best.get(&(state.junction, state.used)).is_some_and(|&steps| steps < state.steps) {
                continue;
            }
            for &link in self.junctions.links(state.junction) {
                // Large sets cost more to copy and to keep, so they count for more.
                let work = 1 + u32::try_from(uses.sets[state.used].len() / 16).unwrap_or(0);
                self.budget = self.budget.saturating_sub(work);
                if self.budget == 0 {
                    return Err(OverBudget);
                }
                let Some(next) = self.follow(state, link, &mut uses) else { continue };
                let known = best.entry((next.junction, next.used)).or_insert(u32::MAX);
                if next.steps < *known {
                    *known = next.steps;
                    frontier.push(next);
                }
            }
        }
        Ok(None)
    }

    /// The state after walking to a junction, opening it if it is a gate, and taking the keys there.
    fn follow(&self, from: State, (to, length): (usize, u32), uses: &mut Uses) -> Option<State> {
        let junction = &self.junctions.all[to];
        let steps = from.steps + length;
        let estimate = Reverse(steps + self.unlocked.get(junction.pos)?);
        let mut state = State { estimate, steps, junction: to, ..from };

        let set = &uses.sets[from.used];
        let is_fresh = |item: &usize| set.binary_search(item).is_err();
        let mut fresh = Vec::new();
        if junction.tile == Tile::Gate && is_fresh(&to) {
            state.keys = state.keys.checked_sub(1)?;
            fresh.push(to);
        }
        if junction.tile != Tile::Finish {
            for key in junction.keys.iter().copied().filter(is_fresh) {
                state.keys = state.keys.saturating_add(1);
                fresh.push(key);
            }
        }
        if let Some(&first) = fresh.first() {
            state.errand = state.errand.or(Some(self.junctions.all[first].pos));
            fresh.extend(set);
            state.used = uses.number(fresh);
        }
        Some(state)
    }
}

/// For every tile, the fewest moves in which a newcomer there wins.
///
/// Where the search runs out of budget, the figure is a lower bound.
#[derive(Clone, Debug)]
pub(crate) struct WinDistances(Grid<Option<u32>>);

impl WinDistances {
    /// With no keys in hand, a way first touches either the finish or a key. So it is enough to
    /// solve from the tiles beside keys, and to spread those answers over the open ground.
    pub fn new(tiles: &Grid<Tile>) -> Self {
        let mut solver = Solver::new(tiles);
        solver.budget = PLAY_BUDGET * 4;
        let beside_keys: Vec<Pos> =
            solver.junctions.all.iter().filter(|at| at.tile.is_ground()).map(|at| at.pos).collect();
        let mut frontier: BinaryHeap<_> =
            tiles.find(Tile::Finish).map(|pos| (Reverse(0), pos)).collect();
        let hopeless = hopeless_tiles(tiles);
        for pos in beside_keys.into_iter().filter(|&pos| !hopeless[pos]) {
            let found = if solver.budget == 0 { Err(OverBudget) } else { solver.search(pos, 0) };
            let steps =
                found.map_or(solver.unlocked.get(pos), |found| found.map(|found| found.steps));
            frontier.extend(steps.map(|steps| (Reverse(steps), pos)));
        }

        let mut distances = tiles.map(|_| None);
        while let Some((Reverse(steps), pos)) = frontier.pop() {
            if distances[pos].is_none() {
                distances[pos] = Some(steps);
                let onward = pos
                    .neighbours()
                    .into_iter()
                    .filter(|&next| tiles.get(next).is_some_and(|tile| tile.is_ground()));
                frontier.extend(onward.map(|next| (Reverse(steps + 1), next)));
            }
        }
        Self(distances)
    }

    pub fn get(&self, pos: Pos) -> Option<u32> {
        *self.0.get(pos)?
    }
}
