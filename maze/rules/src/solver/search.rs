//! A search over worlds and the players' places in them, with floods for its links.
//!
//! In a team, it matters only in which region of calm ground a player waits. So each is taken to
//! stand on their region's first tile, which keeps the states few.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gridkit::path::{Regions, StateSearch, least_costs};
use gridkit::{Grid, Pos};

use super::flood::{Goal, Halt, Puzzle};
use super::state::{Leg, Move, Task, Walker, World};
use crate::movement::Terrain;
use crate::{MAX_PLAYERS, Solution, Tile};

/// What keeping a state costs, in tiles visited. It bounds the memory too.
const STATE_WORK: u32 = 6;
/// What a step costs in a search for the fewest. A leg costs 1, so that no lever is pulled for nothing.
const STEP: u64 = 1 << 24;
/// Further than any tile can be.
const FAR: u32 = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    /// The fewest steps. For one player.
    Shortest,
    /// Any solution, soon.
    Any,
}

pub(crate) enum Outcome {
    Found { legs: Vec<Leg>, steps: u32 },
    Hopeless,
    Unknown,
}

impl Outcome {
    pub fn is_found(&self) -> bool {
        matches!(self, Self::Found { .. })
    }

    pub fn solvability(&self) -> Solution {
        match self {
            Self::Found { .. } => Solution::Solvable,
            Self::Hopeless => Solution::Unsolvable,
            Self::Unknown => Solution::Unknown,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    world: usize,
    walkers: [Walker; MAX_PLAYERS],
}

/// The steps from each tile to the finish if only walls were in the way: never too many.
pub(crate) fn open_distances(Terrain { layout, wiring, tiles }: Terrain) -> Grid<u32> {
    let size = tiles.size();
    let finishes = tiles.find(Tile::FINISH).filter_map(|pos| Some((size.index(pos)?, 0)));
    let costs = least_costs(size.area(), finishes, |index, link| {
        let Some(pos) = size.pos(index) else { return };
        let is_teleporter = |from: &Pos| {
            tiles.get(*from).is_some_and(|&tile| layout.tiles.traits(tile).teleport.is_some())
        };
        let beside = pos
            .neighbours()
            .into_iter()
            .filter(|&next| tiles.get(next).is_some_and(|&tile| !layout.tiles.is_wall(tile)));
        for (from, cost) in beside
            .map(|from| (from, 1))
            .chain(wiring.sources(pos).filter(is_teleporter).map(|from| (from, 0)))
        {
            size.index(from).into_iter().for_each(|index| link(index, cost));
        }
    });
    let steps = |pos| u32::try_from(costs.get(size.index(pos)?)?.0).ok();
    Grid::from_fn(size, |pos| steps(pos).unwrap_or(FAR))
}

struct Search<'p, 'a> {
    puzzle: &'p mut Puzzle<'a>,
    effort: Effort,
    to_finish: Grid<u32>,
    /// Each world once, and for a team its regions.
    worlds: Vec<(Rc<World>, Option<Rc<Grid<Pos>>>)>,
    numbers: HashMap<Rc<World>, usize>,
}

impl Puzzle<'_> {
    /// Searches until the goal is reached or the budget is spent.
    pub fn solve(&mut self, effort: Effort) -> Outcome {
        let ((world, walkers), to_finish) = (self.origin(), open_distances(self.terrain));
        if !(1..=MAX_PLAYERS).contains(&walkers.len()) {
            return Outcome::Unknown;
        }
        let mut search =
            Search { puzzle: self, effort, to_finish, worlds: Vec::new(), numbers: HashMap::new() };
        let world = search.number(world);
        let (origin, search) = (search.state(world, &walkers), RefCell::new(search));
        let mut states = StateSearch::new();
        let outcome = states.find(
            [origin],
            |state, link| {
                let successors = search.borrow_mut().successors(state);
                for (next, cost, _) in successors {
                    link(next, cost);
                }
            },
            |state| search.borrow().estimate(state),
            |state| search.borrow().puzzle.budget == 0 || search.borrow().is_goal(state),
        );
        let mut search = search.into_inner();
        let left = std::mem::replace(&mut search.puzzle.budget, u32::MAX);
        let outcome = match outcome.found() {
            _ if left == 0 => Outcome::Unknown,
            None => Outcome::Hopeless,
            Some(way) => {
                let between = |pair: &[State]| {
                    let moves =
                        search.successors(&pair[0]).into_iter().filter(|next| next.0 == pair[1]);
                    moves.min_by_key(|next| next.1).map(|next| next.2)
                };
                let moves: Vec<Move> = way.steps.windows(2).filter_map(between).collect();
                let steps = moves.iter().map(|found| found.steps).sum();
                Outcome::Found { legs: legs(way.steps, &moves, walkers), steps }
            }
        };
        search.puzzle.budget = left;
        outcome
    }
}

/// The moves as legs. Where it matters on which tile of their region the others wait, they first go
/// to the one that the search has taken them to be on.
fn legs(states: &[State], moves: &[Move], mut walkers: Vec<Walker>) -> Vec<Leg> {
    let mut legs = Vec::new();
    for (state, found) in states.iter().zip(moves) {
        let is_push = found.walker.pos != found.leg.to;
        for (who, (walker, supposed)) in walkers.iter_mut().zip(state.walkers).enumerate() {
            if who != found.leg.who
                && walker.pos != supposed.pos
                && (is_push || matches!(found.leg.task, Task::Give(..)))
            {
                legs.push(Leg { who, to: supposed.pos, task: Task::Stand });
                *walker = supposed;
            }
        }
        legs.push(found.leg);
        walkers[found.leg.who] = found.walker;
    }
    legs
}

impl Search<'_, '_> {
    fn count(&self) -> usize {
        self.puzzle.entrants.len()
    }

    fn spend(&mut self, work: usize) {
        self.puzzle.budget = self.puzzle.budget.saturating_sub(work.try_into().unwrap_or(u32::MAX));
    }

    fn number(&mut self, world: World) -> usize {
        self.spend(world.changes.len() / 4);
        if let Some(&number) = self.numbers.get(&world) {
            return number;
        }
        let (world, regions) = (Rc::new(world), None);
        self.numbers.insert(Rc::clone(&world), self.worlds.len());
        self.worlds.push((world, regions));
        self.worlds.len() - 1
    }

    /// For each tile, the first of its region. Tiles that do something, and those beside a crate
    /// or a held friend, are each a region of their own.
    fn regions(&mut self, world: usize) -> Rc<Grid<Pos>> {
        if let Some(regions) = &self.worlds[world].1 {
            return Rc::clone(regions);
        }
        let (mut tiles, set) =
            (self.puzzle.terrain.tiles.clone(), &self.puzzle.terrain.layout.tiles);
        self.worlds[world].0.changes.iter().for_each(|&(pos, tile)| tiles[pos] = tile);
        let mut calm = tiles.map(|&tile| set.is_calm(tile));
        let crates = tiles.iter().filter(|(_, tile)| tile.load().is_some()).map(|found| found.0);
        let held = self
            .puzzle
            .entrants
            .iter()
            .map(|entrant| entrant.walker)
            .filter(|walker| walker.is_held);
        for pos in crates.chain(held.map(|walker| walker.pos)) {
            for next in pos.neighbours().into_iter().chain([pos]) {
                calm.get_mut(next).into_iter().for_each(|is_calm| *is_calm = false);
            }
        }
        let regions = Regions::new(tiles.size(), |pos| calm[pos]);
        let mut firsts = vec![None; regions.areas().len()];
        let grid = Grid::from_fn(tiles.size(), |pos| {
            regions.get(pos).map_or(pos, |region| *firsts[region].get_or_insert(pos))
        });
        self.spend(tiles.size().area() / 4);
        Rc::clone(self.worlds[world].1.insert(Rc::new(grid)))
    }

    fn state(&mut self, world: usize, walkers: &[Walker]) -> State {
        let mut state = State { world, walkers: [Walker::at(Pos::default()); MAX_PLAYERS] };
        state.walkers[..walkers.len()].copy_from_slice(walkers);
        if walkers.len() > 1 {
            let regions = self.regions(world);
            for walker in state.walkers[..walkers.len()].iter_mut().filter(|walker| !walker.is_held)
            {
                walker.pos = regions[walker.pos];
            }
        }
        state
    }

    fn successors(&mut self, state: &State) -> Vec<(State, u64, Move)> {
        let (world, walkers) =
            (Rc::clone(&self.worlds[state.world].0), &state.walkers[..self.count()]);
        let regions = (walkers.len() > 1).then(|| self.regions(state.world));
        let halt = regions.as_deref().map_or(Halt::Goal, Halt::Region);
        self.puzzle.load(&world);
        let mut movers: Vec<usize> =
            (0..walkers.len()).filter(|&who| !walkers[who].is_held).collect();
        // Whoever is sliding, or stands on spikes, moves on before anyone else does.
        if walkers.len() > 1
            && let Some(&who) =
                movers.iter().find(|&&who| !self.puzzle.can_wait(&world, walkers, who))
        {
            movers = vec![who];
        }
        let mut successors = Vec::new();
        for found in movers
            .into_iter()
            .flat_map(|who| self.puzzle.flood(&world, walkers, who, halt))
            .collect::<Vec<_>>()
        {
            let mut after = state.walkers;
            let changed = self.puzzle.after(&world, &mut after[..walkers.len()], &found);
            let next = changed.map_or(state.world, |world| self.number(world));
            let cost = match self.effort {
                // Someone who explores cannot know what a crate will be needed for.
                Effort::Shortest
                    if matches!(self.puzzle.goal, Goal::Reach(_))
                        && found.walker.pos != found.leg.to =>
                {
                    u64::from(FAR + found.steps) * STEP
                }
                Effort::Shortest => u64::from(found.steps) * STEP + 1,
                // Whatever cannot be undone should be worth it.
                Effort::Any => {
                    let effort = if found.leg.task == Task::Stand { 1 } else { 3 };
                    effort << u8::from(self.puzzle.entrants[found.leg.who].is_person)
                }
            };
            self.spend(STATE_WORK as usize);
            successors.push((self.state(next, &after[..walkers.len()]), cost, found));
        }
        successors
    }

    fn is_goal(&self, state: &State) -> bool {
        let mut walkers = state.walkers[..self.count()].iter();
        let is_there = |walker: &Walker| !walker.is_held && self.puzzle.is_goal(walker.pos);
        if matches!(self.puzzle.goal, Goal::Together(_)) {
            walkers.all(is_there)
        } else {
            walkers.any(is_there)
        }
    }

    fn estimate(&self, state: &State) -> u64 {
        let (world, walkers) = (&self.worlds[state.world].0, &state.walkers[..self.count()]);
        let left = |who: usize| {
            let steps = self.to_finish[walkers[who].pos];
            if self.effort == Effort::Shortest {
                return u64::from(steps) * STEP;
            }
            let gems =
                self.puzzle.terrain.layout.gems.saturating_sub(self.puzzle.gear(world, who).gems);
            // A friend who is held is freed first, if that can be done.
            u64::from(steps) + u64::from(gems) * 40 + u64::from(walkers[who].is_held) * 200
        };
        let each = (0..walkers.len()).map(left);
        match self.puzzle.goal {
            Goal::Reach(_) => 0,
            Goal::Together(_) => each.sum(),
            Goal::Anyone => each.min().unwrap_or(0),
        }
    }
}
