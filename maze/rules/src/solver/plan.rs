//! Trying a list of legs from the players' own tiles.

use gridkit::Pos;

use super::flood::{Goal, Halt, Puzzle};
use super::state::{Leg, Task};

impl Puzzle<'_> {
    /// The tiles that each player passes, if the legs can be walked and end at the goal.
    pub fn trace(&mut self, legs: &[Leg]) -> Option<Vec<Vec<Pos>>> {
        let (mut world, mut walkers) = self.origin();
        let mut routes: Vec<Vec<Pos>> = walkers.iter().map(|walker| vec![walker.pos]).collect();
        for leg in legs {
            walkers.get(leg.who).filter(|walker| !walker.is_held)?;
            self.load(&world);

            let moves = self.flood(&world, &walkers, leg.who, Halt::At(leg.to));
            let found = moves.into_iter().find(|found| leg.is_done_by(found.leg))?;
            let back = std::iter::successors(Some(&self.nodes[found.node]), |node| {
                Some(&self.nodes[node.parent?])
            });
            let mut tiles: Vec<Pos> = back.map(|node| node.walker.pos).collect();
            tiles.pop();
            routes[leg.who].extend(tiles.iter().rev());
            routes[leg.who].extend((found.walker.pos != found.leg.to).then_some(found.walker.pos));
            world = self.after(&world, &mut walkers, &found).unwrap_or(world);
        }
        let mut arrived = walkers.iter().map(|walker| !walker.is_held && self.is_goal(walker.pos));
        let is_done = if matches!(self.goal, Goal::Together(_)) {
            arrived.all(|is| is)
        } else {
            arrived.any(|is| is)
        };
        is_done.then_some(routes)
    }

    /// Where the walk of a leg ends if it is done now. Friends meet wherever the other one waits.
    pub fn end_of(&mut self, leg: Leg) -> Option<Pos> {
        let (world, walkers) = self.origin();
        self.load(&world);
        let moves = self.flood(&world, &walkers, leg.who, Halt::At(leg.to));
        moves.into_iter().find(|found| leg.is_done_by(found.leg)).map(|found| found.leg.to)
    }

    /// A team's plan without the legs that it can do without, as far as the budget lets them be
    /// tried. A search has a leg for each region that someone passes through.
    pub fn shorten(&mut self, mut legs: Vec<Leg>) -> Vec<Leg> {
        let set = &self.terrain.layout.tiles;
        let mut next_who = None;
        let is_needed: Vec<bool> = (legs.iter().rev())
            .map(|leg| {
                let goes_on = next_who.replace(leg.who) == Some(leg.who);
                let frees = self
                    .entrants
                    .iter()
                    .any(|other| other.walker.is_held && other.walker.pos.manhattan(leg.to) <= 1);
                !goes_on
                    || frees
                    || leg.task != Task::Stand
                    || set.traits(self.terrain.tiles[leg.to]).item
            })
            .collect();
        let mut is_needed = is_needed.into_iter().rev();
        legs.retain(|_| is_needed.next().unwrap_or(true));
        for index in (0..legs.len()).rev() {
            let leg = legs.remove(index);
            if self.trace(&legs).is_none() {
                legs.insert(index, leg);
            }
        }
        legs
    }
}
