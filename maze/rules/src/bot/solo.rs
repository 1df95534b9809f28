//! Where a bot wants to go next among special tiles, when it needs nobody's help.

use gridkit::{Dir, Grid, Pos, Rng, Tick};

use super::Skill;
use super::navigation::{Order, known_tiles, terrain};
use crate::check::KnownState;
use crate::movement::Ground;
use crate::solver::{Effort, Entrant, Goal, Leg, Outcome, Puzzle, Task};
use crate::{Action, Items, Player, Tile, View, ticks};

/// The tiles that one search may visit.
const BUDGET: u32 = 400_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Solo {
    legs: Vec<Leg>,
    /// What the legs were last tried on, and the way that they took.
    known: Option<(Grid<Tile>, Items)>,
    route: Vec<Pos>,
    /// Whether the bot itself has made the latest change.
    has_acted: bool,
    /// After a search that found nothing, when to search again.
    retry_at: Tick,
    /// Until then it does not search, whatever changes: it has tried a lever, and nothing more is known.
    rests_until: Tick,
    /// How many searches in a row have shown that it cannot win from where it is.
    failures: u32,
}

impl Solo {
    pub fn note_leg_done(&mut self) {
        self.has_acted = true;
        self.legs.drain(..self.legs.len().min(1));
    }

    /// `None` if only going back to the checkpoint can help.
    pub fn order(
        &mut self,
        view: &View,
        (pos, me): (Pos, &Player),
        skill: Skill,
        rng: &mut Rng,
    ) -> Option<Order> {
        if self.legs.first().is_some_and(|leg| (leg.to, leg.task) == (pos, Task::Stand)) {
            self.note_leg_done();
        }
        // Plates and doors change as anyone walks, and the solver works those out by itself.
        let tiles = known_tiles(view);
        let lasting = tiles.map(|&tile| {
            if view.layout.tiles.traits(tile).lever { tile } else { tile.switched(false) }
        });
        let known = Some((lasting, me.items.clone()));
        let is_same = self.known == known;
        let is_astray = !self.route.iter().any(|at| at.manhattan(pos) <= 1);
        if (!is_same || is_astray || self.legs.is_empty())
            && (!is_same || view.now >= self.retry_at)
            && view.now >= self.rests_until
        {
            let keeps_plan = std::mem::take(&mut self.has_acted) || is_same;
            self.known = known;
            self.plan(view, &tiles, Entrant::at(pos, me), keeps_plan, skill);
            if self.legs.is_empty() {
                self.explore(view, &tiles, (pos, me), rng);
            }
        }
        if let Some(leg) = self.legs.first() {
            return Some(Order {
                to: leg.to,
                task: leg.task,
                route: self.route.clone(),
                hint: None,
            });
        }
        let may_retreat = self.failures >= 2 && view.check(me.id, Action::Retreat).is_ok();
        self.failures = if may_retreat { 0 } else { self.failures };
        (!may_retreat || !can_win_from_checkpoint(view, &tiles, me)).then(|| Order::stand(pos))
    }

    fn plan(
        &mut self,
        view: &View,
        tiles: &Grid<Tile>,
        entrant: Entrant,
        keeps_plan: bool,
        skill: Skill,
    ) {
        let entrants = [entrant];
        let goal =
            if view.setup.rules.coop { Goal::Together(view.progress.gems) } else { Goal::Anyone };
        let puzzle = || Puzzle::new(terrain(view, tiles), &entrants, goal, BUDGET);
        if keeps_plan && self.adopt(&mut puzzle(), self.legs.clone()) {
            return;
        }
        let outcome = match (skill == Skill::Strong).then(|| puzzle().solve(Effort::Shortest)) {
            None | Some(Outcome::Unknown) => puzzle().solve(Effort::Any),
            Some(settled) => settled,
        };
        self.failures = if matches!(outcome, Outcome::Hopeless) { self.failures + 1 } else { 0 };
        (self.legs, self.retry_at) = (Vec::new(), view.now + ticks(2.0));
        if let Outcome::Found { legs, .. } = outcome {
            self.adopt(&mut puzzle(), legs);
            self.retry_at = view.now;
        }
    }

    fn adopt(&mut self, puzzle: &mut Puzzle, legs: Vec<Leg>) -> bool {
        let route = puzzle.trace(&legs).and_then(|mut routes| routes.pop());
        let is_sound = route.is_some();
        (self.legs, self.route) = (legs, route.unwrap_or_default());
        is_sound
    }

    /// In fog: goes to the edge of what it has seen, or else tries a lever or a teleporter, or
    /// else looks again somewhere, since a key may have been dropped there.
    fn explore(
        &mut self,
        view: &View,
        tiles: &Grid<Tile>,
        (pos, me): (Pos, &Player),
        rng: &mut Rng,
    ) {
        if view.setup.rules.fog_radius.is_none() {
            return;
        }
        let is_edge = |at: Pos| {
            let is_untried =
                view.traits(at).teleport.is_some() && view.wiring.targets(at).next().is_none();
            at != pos
                && (is_untried
                    || at.neighbours().iter().any(|&next| view.tiles.get(next) == Some(&None)))
        };
        let lever_beside =
            |at: Pos| Dir::ALL.into_iter().find(|&dir| view.traits(at.step(dir)).lever);
        let levers: Vec<Pos> =
            view.size().positions().filter(|&at| view.traits(at).lever).collect();
        let lever = levers.first().and_then(|_| rng.pick(&levers)).copied();
        let is_at_lever = |at: Pos| lever.is_some_and(|lever| lever.manhattan(at) == 1);
        let floors: Vec<Pos> = tiles.find(Tile::FLOOR).filter(|&at| at != pos).collect();
        let floor = rng.pick(&floors).copied();
        let is_that_floor = |at: Pos| Some(at) == floor;
        let (entrants, goals): (_, [&dyn Fn(Pos) -> bool; 3]) =
            ([Entrant::at(pos, me)], [&is_edge, &is_at_lever, &is_that_floor]);
        for (index, goal) in goals.into_iter().enumerate() {
            let mut puzzle =
                Puzzle::new(terrain(view, tiles), &entrants, Goal::Reach(goal), BUDGET / 4);
            if let Outcome::Found { legs, .. } = puzzle.solve(Effort::Shortest) {
                let end = legs.last().map_or(pos, |leg| leg.to);
                self.adopt(&mut puzzle, legs);
                let pull = lever_beside(end).filter(|_| index == 1);
                if pull.is_some() {
                    self.rests_until = view.now + ticks(2.0);
                }
                self.legs.extend(pull.map(|dir| Leg { who: 0, to: end, task: Task::Step(dir) }));
                (self.failures, self.retry_at) = (0, view.now);
                return;
            }
        }
    }
}

fn can_win_from_checkpoint(view: &View, tiles: &Grid<Tile>, me: &Player) -> bool {
    let entrants = [Entrant::at(me.checkpoint, me)];
    Puzzle::new(terrain(view, tiles), &entrants, Goal::Anyone, BUDGET).solve(Effort::Any).is_found()
}
