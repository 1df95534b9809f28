//! Ways to the finish. They mind every tile, and ignore guards.
//!
//! Keys, levers and crates each make the problem hard, so every search here is bounded by a count
//! of work, never by time: the answer is the same on every machine.

mod basic;
mod flood;
mod plan;
mod search;
mod state;

use gridkit::Pos;

pub(crate) use basic::{Solver, WinDistances, Winnability, winnability};
pub(crate) use flood::{Goal, Puzzle};
pub(crate) use search::{Effort, Outcome, open_distances};
pub(crate) use state::{Entrant, Leg, Task};

use crate::movement::Terrain;
use crate::{Maze, Solution};

/// The tiles that one search may visit: when a file is loaded, and during play, where every game on
/// the server waits for it.
const LOAD_BUDGET: u32 = 3_000_000;
const PLAY_BUDGET: u32 = 60_000;

/// What is found out about a maze when it is loaded.
pub(crate) struct Verdict {
    pub solution: Solution,
    /// The fewest who were found to be able to finish.
    pub players: Option<u8>,
    /// The starts from which it surely cannot be finished.
    pub hopeless: Vec<Pos>,
}

pub(crate) fn assess(maze: &Maze) -> Verdict {
    let starts = maze.origins();
    let Some(&first) = starts.first() else {
        return Verdict { solution: Solution::Unsolvable, players: None, hopeless: Vec::new() };
    };
    let attempt = |starts: &[Pos], effort| puzzle(maze, starts).solve(effort);
    if let Some(team) = maze.layout.team {
        let by_all = attempt(&starts[..starts.len().min(team.into())], Effort::Any);
        let by_fewer = |&count: &u8| {
            // One player might do from any start.
            let firsts = if count == 1 { starts.len() } else { 1 };
            starts
                .windows(count.into())
                .take(firsts)
                .any(|starts| attempt(starts, Effort::Any).is_found())
        };
        let players = by_all.is_found().then(|| (1..team).find(by_fewer).unwrap_or(team));
        let hopeless = Vec::from_iter(matches!(by_all, Outcome::Hopeless).then_some(first));
        return Verdict { solution: by_all.solvability(), players, hopeless };
    }
    let solution = match maze.layout.has_special_tiles.then(|| attempt(&[first], Effort::Shortest))
    {
        None => Solver::new(&maze.tiles).solve(first),
        Some(Outcome::Found { steps, .. }) => Solution::Steps(steps),
        Some(Outcome::Hopeless) => Solution::Unsolvable,
        Some(Outcome::Unknown) => attempt(&[first], Effort::Any).solvability(),
    };
    let beside_first = WinDistances::around(&maze.tiles, &maze.layout.tiles, first, 0);
    let is_hopeless = |&start: &Pos| match beside_first.get(start) {
        Some(_) => solution == Solution::Unsolvable,
        None if maze.layout.has_special_tiles => {
            matches!(attempt(&[start], Effort::Any), Outcome::Hopeless)
        }
        None => basic::thorough_winnability(&maze.tiles, start).is_hopeless(),
    };
    let players = matches!(solution, Solution::Steps(_) | Solution::Solvable).then_some(1);
    Verdict { solution, players, hopeless: starts.into_iter().filter(is_hopeless).collect() }
}

fn puzzle<'a>(maze: &'a Maze, starts: &[Pos]) -> Puzzle<'a> {
    let entrants: Vec<Entrant> = starts.iter().map(|&pos| Entrant::new(pos)).collect();
    // In a race a gem stays on its tile, where no crate can go.
    let goal = if maze.layout.team.is_some() { Goal::Together(0) } else { Goal::Anyone };
    Puzzle::new(maze.terrain(), &entrants, goal, LOAD_BUDGET)
}

/// Whether it is certain that no racer can finish, even with the others' help; or in `coop`, that
/// not all can. `gems` are those that a team has found.
pub(crate) fn is_hopeless(terrain: Terrain, entrants: &[Entrant], coop: bool, gems: u16) -> bool {
    let fails = |entrants: &[Entrant], goal| {
        matches!(
            Puzzle::new(terrain, entrants, goal, PLAY_BUDGET).solve(Effort::Any),
            Outcome::Hopeless
        )
    };
    if coop {
        return fails(entrants, Goal::Together(gems));
    }
    entrants.chunks(1).all(|alone| fails(alone, Goal::Anyone))
        && (entrants.len() == 1 || fails(entrants, Goal::Anyone))
}

impl Maze {
    /// The tiles of a shortest way to the finish from each start, or else from the first floor
    /// tile; for a team, each player's part of one solution. A way that is not found is left out.
    pub fn routes(&self) -> Vec<Vec<Pos>> {
        let starts = self.origins();
        let trace = |starts: &[Pos], effort| {
            let mut puzzle = puzzle(self, starts);
            let Outcome::Found { legs, .. } = puzzle.solve(effort) else { return None };
            let legs = if starts.len() > 1 { puzzle.shorten(legs) } else { legs };
            puzzle.trace(&legs)
        };
        let alone = |&start: &Pos| {
            if self.layout.has_special_tiles {
                trace(&[start], Effort::Shortest)?.pop()
            } else {
                Solver::new(&self.tiles).route(start)
            }
        };
        match self.layout.team {
            Some(team) => {
                trace(&starts[..starts.len().min(team.into())], Effort::Any).unwrap_or_default()
            }
            None => starts.iter().filter_map(alone).collect(),
        }
    }
}
