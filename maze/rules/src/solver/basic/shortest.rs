//! The fewest moves to the finish: A* over a junction and the set of keys and gates used up.
//!
//! Taking a key costs no move and never harms, so every key within reach is taken. A gate is
//! opened only to be walked through.

use std::cell::Cell;
use std::collections::HashMap;

use gridkit::path::{DistanceField, StateSearch, astar, least_costs};
use gridkit::{Grid, Pos};

use super::junctions::Junctions;
use super::winnability::{hopeless_tiles, thorough_winnability};
use crate::{Solution, Tile, TileSet};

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// `None` at a start that is no junction.
    junction: Option<usize>,
    used: usize,
    keys: u16,
}

struct Found {
    steps: u32,
    target: Pos,
    /// The start, then each junction on the way.
    stops: Vec<Pos>,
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
        let unlocked = DistanceField::new(tiles.size(), tiles.find(Tile::FINISH), |pos| {
            tiles[pos] != Tile::WALL
        });
        Self { tiles, junctions: Junctions::new(tiles), unlocked, budget: LOAD_BUDGET }
    }

    /// The fewest moves from `start` with no keys in hand.
    pub fn solve(&mut self, start: Pos) -> Solution {
        if thorough_winnability(self.tiles, start).is_hopeless() {
            return Solution::Unsolvable;
        }
        match self.search(start, 0) {
            Ok(Some(found)) => Solution::Steps(found.steps),
            Ok(None) => Solution::Unsolvable,
            Err(OverBudget) => Solution::Unknown,
        }
    }

    /// Every tile of a shortest way from `start`, if one is found.
    pub fn route(mut self, start: Pos) -> Option<Vec<Pos>> {
        let mut route = vec![start];
        for leg in self.search(start, 0).ok()??.stops.windows(2) {
            let is_open = |pos: Pos| leg.contains(&pos) || self.tiles[pos].is_ground();
            route.extend(astar(self.tiles.size(), leg[0], leg[1], is_open)?.into_iter().skip(1));
        }
        Some(route)
    }

    /// The key, gate or finish that comes first on a shortest way, if one is quickly found.
    pub fn first_target(mut self, start: Pos, keys: u16) -> Option<Pos> {
        self.budget = PLAY_BUDGET;
        Some(self.search(start, keys).ok()??.target)
    }

    fn search(&mut self, start: Pos, keys: u16) -> Result<Option<Found>, OverBudget> {
        let (mut uses, budget, junctions) =
            (Uses::default(), Cell::new(self.budget), &self.junctions);
        let origin = State { junction: None, used: uses.number(Vec::new()), keys };
        let first =
            junctions.at(start).map_or_else(|| junctions.links_from(start), |here| vec![(here, 0)]);
        let place =
            |state: &State| state.junction.map_or(start, |junction| junctions.all[junction].pos);
        let mut search = StateSearch::new();
        let outcome = search.find(
            [origin],
            |state, link| {
                let links: &[_] =
                    state.junction.map_or(&first, |junction| junctions.links(junction));
                for &(to, length) in links {
                    // Large sets cost more to copy and to keep, so they count for more.
                    let work = 1 + u32::try_from(uses.sets[state.used].len() / 16).unwrap_or(0);
                    budget.set(budget.get().saturating_sub(work));
                    if let Some(next) = self.follow(*state, to, &mut uses) {
                        link(next, u64::from(length));
                    }
                }
            },
            |state| self.unlocked.get(place(state)).unwrap_or(0).into(),
            |state| {
                budget.get() == 0
                    || (state.junction.is_some() && self.tiles[place(state)] == Tile::FINISH)
            },
        );
        let found = outcome.found().and_then(|way| {
            let target = way.steps.iter().find(|state| state.used != origin.used);
            let target = target
                .map_or_else(|| way.steps.last().map(place), |state| self.target(*state, &uses))?;
            let stops = way.steps.iter().map(place).collect();
            Some(Found { steps: u32::try_from(way.cost.0).ok()?, target, stops })
        });
        self.budget = budget.get();
        if self.budget == 0 { Err(OverBudget) } else { Ok(found) }
    }

    /// In the first state that has used anything: the gate that it opened, or else a key that it took.
    fn target(&self, state: State, uses: &Uses) -> Option<Pos> {
        let (here, set) = (state.junction?, &uses.sets[state.used]);
        let item = [here]
            .into_iter()
            .chain(self.junctions.all[here].keys.iter().copied())
            .find(|item| set.contains(item))?;
        Some(self.junctions.all[item].pos)
    }

    /// The state after walking to a junction, opening it if it is a gate, and taking the keys there.
    fn follow(&self, from: State, to: usize, uses: &mut Uses) -> Option<State> {
        let junction = &self.junctions.all[to];
        self.unlocked.get(junction.pos)?;
        let mut state = State { junction: Some(to), ..from };

        let set = &uses.sets[from.used];
        let is_fresh = |item: &usize| set.binary_search(item).is_err();
        let mut fresh = Vec::new();
        if junction.tile == Tile::GATE && is_fresh(&to) {
            state.keys = state.keys.checked_sub(1)?;
            fresh.push(to);
        }
        if junction.tile != Tile::FINISH {
            for key in junction.keys.iter().copied().filter(is_fresh) {
                state.keys = state.keys.saturating_add(1);
                fresh.push(key);
            }
        }
        if !fresh.is_empty() {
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
        let mut sources: Vec<(Pos, u32)> = tiles.find(Tile::FINISH).map(|pos| (pos, 0)).collect();
        let hopeless = hopeless_tiles(tiles);
        for pos in beside_keys.into_iter().filter(|&pos| !hopeless[pos]) {
            let found = if solver.budget == 0 { Err(OverBudget) } else { solver.search(pos, 0) };
            let steps =
                found.map_or(solver.unlocked.get(pos), |found| found.map(|found| found.steps));
            sources.extend(steps.map(|steps| (pos, steps)));
        }

        let size = tiles.size();
        let sources = sources
            .into_iter()
            .filter_map(|(pos, steps)| Some((size.index(pos)?, u64::from(steps))));
        let costs = least_costs(size.area(), sources, |index, link| {
            let beside = size.pos(index).into_iter().flat_map(Pos::neighbours);
            let onward =
                beside.filter(|&next| tiles.get(next).is_some_and(|tile| tile.is_ground()));
            onward.filter_map(|next| size.index(next)).for_each(|next| link(next, 1));
        });
        Self(Grid::from_fn(size, |pos| u32::try_from(costs.get(size.index(pos)?)?.0).ok()))
    }

    /// Lower bounds for the tiles that can be walked to and from `start`, which wins in `steps`.
    pub fn around(tiles: &Grid<Tile>, set: &TileSet, start: Pos, steps: u32) -> Self {
        let walk = DistanceField::new(tiles.size(), [start], |pos| {
            pos == start || set.is_calm(tiles[pos])
        });
        Self(Grid::from_fn(tiles.size(), |pos| Some(steps.saturating_sub(walk.get(pos)?))))
    }

    pub fn get(&self, pos: Pos) -> Option<u32> {
        *self.0.get(pos)?
    }
}
