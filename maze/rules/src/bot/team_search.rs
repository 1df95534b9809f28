//! Finding a team's plan. Each further player multiplies the states of a search, so in a team that
//! is larger than its maze needs, some may only follow others.

use gridkit::Grid;

use super::navigation::terrain;
use crate::solver::{Effort, Entrant, Goal, Leg, Outcome, Puzzle, Task};
use crate::{Tile, View};

/// The tiles that one search may visit, and that shortening its plan may.
const SEARCH_BUDGET: u32 = 400_000;
const SHORTEN_BUDGET: u32 = 1_000_000;

pub(super) fn plan(view: &View, tiles: &Grid<Tile>, entrants: &[Entrant]) -> Option<Vec<Leg>> {
    let puzzle = |entrants: &[Entrant], budget| {
        Puzzle::new(terrain(view, tiles), entrants, Goal::Together(view.progress.gems), budget)
    };
    let legs = match puzzle(entrants, SEARCH_BUDGET).solve(Effort::Any) {
        Outcome::Found { legs, .. } => legs,
        Outcome::Hopeless => return None,
        Outcome::Unknown => {
            let needed = view.layout.team.map_or(1, u32::from);
            let everyone = (1_u32 << entrants.len()) - 1;
            (1..everyone).filter(|leaders| leaders.count_ones() == needed).find_map(|bits| {
                let leaders: Vec<usize> =
                    (0..entrants.len()).filter(|who| bits >> who & 1 == 1).collect();
                let followers = pair_up(&mut puzzle(entrants, SEARCH_BUDGET), entrants, &leaders)?;
                let few: Vec<Entrant> = leaders.iter().map(|&who| entrants[who].clone()).collect();
                let mut smaller = puzzle(&few, SEARCH_BUDGET / 2);
                let Outcome::Found { legs, .. } = smaller.solve(Effort::Any) else { return None };
                let legs = with_followers(&legs, &leaders, &followers, entrants);
                puzzle(entrants, SEARCH_BUDGET).trace(&legs).map(|_| legs)
            })?
        }
    };
    Some(puzzle(entrants, SHORTEN_BUDGET).shorten(legs))
}

/// Each of the others, with a leader whom they can walk to.
fn pair_up(
    puzzle: &mut Puzzle,
    entrants: &[Entrant],
    leaders: &[usize],
) -> Option<Vec<(usize, usize)>> {
    let others = (0..entrants.len()).filter(|who| !leaders.contains(who));
    let pair = |who: usize| {
        let mut by_distance = leaders.to_vec();
        by_distance.sort_by_key(|&leader| entrants[leader].pos().manhattan(entrants[who].pos()));
        let reaches = |leader: &usize| {
            puzzle.end_of(Leg { who, to: entrants[*leader].pos(), task: Task::Stand }).is_some()
        };
        Some((who, by_distance.into_iter().find(reaches)?))
    };
    others.map(pair).collect()
}

/// The leaders' legs, each followed at once by those who keep to that leader.
fn with_followers(
    legs: &[Leg],
    leaders: &[usize],
    followers: &[(usize, usize)],
    entrants: &[Entrant],
) -> Vec<Leg> {
    let stand = |who, to| Leg { who, to, task: Task::Stand };
    let mut all: Vec<Leg> =
        followers.iter().map(|&(who, leader)| stand(who, entrants[leader].pos())).collect();
    for leg in legs {
        let task = if let Task::Give(from, to) = leg.task {
            Task::Give(leaders[from], leaders[to])
        } else {
            leg.task
        };
        let own = Leg { who: leaders[leg.who], task, ..*leg };
        let behind =
            followers.iter().filter(|pair| pair.1 == own.who).map(|pair| stand(pair.0, leg.to));
        // A step may shut the way, so they come along before it.
        if task == Task::Stand {
            all.extend([own].into_iter().chain(behind));
        } else {
            all.extend(behind.chain([own]));
        }
    }
    all
}
