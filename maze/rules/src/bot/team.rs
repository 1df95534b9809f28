//! The one plan that the bots of a co-op game follow.
//!
//! The plan counts on the people too. A bot does its next leg as soon as the rest would still work
//! afterwards; while a person's leg comes first, it waits and pings that leg's tile.

use gridkit::{Pos, Tick};

use super::navigation::{Order, known_tiles, terrain};
use super::team_search::plan;
use crate::check::KnownState;
use crate::movement::Ground;
use crate::solver::{Entrant, Goal, Leg, Puzzle, Task};
use crate::{Marker, MarkerKind, PlayerId, View, ticks};

/// The tiles that trying the plan may visit in one turn.
const TRIAL_BUDGET: u32 = 300_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Team {
    legs: Vec<Leg>,
    /// Whom the legs' numbers stand for.
    players: Vec<PlayerId>,
    retry_at: Tick,
    /// How many searches in a row have found nothing. Each makes the wait for the next longer.
    failures: u8,
    /// The bot that a person has sent to a plate, that plate, and until when.
    posted: Option<(PlayerId, Pos, Tick)>,
    last_ping: Option<Marker>,
}

impl Team {
    /// What the bot `me` should do. `None` leaves it to find its own way.
    pub fn order(&mut self, view: &View, bots: &[PlayerId], me: PlayerId) -> Option<Order> {
        let (pos, state) = view.find(me)?;
        if !state.is_alive() || view.now < state.ready_at || !view.progress.has_started(view.now) {
            return None;
        }
        self.heed_pings(view, bots);
        let is_anyone_held = view.players().any(|(_, player)| player.is_dead());
        if let Some((_, plate, _)) = self.posted.filter(|posted| posted.0 == me && !is_anyone_held)
        {
            return Some(Order::stand(plate));
        }
        let players: Vec<PlayerId> = view.players().map(|found| found.1.id).collect();
        let who = players.iter().position(|&id| id == me)?;
        if std::mem::replace(&mut self.players, players) != self.players {
            (self.legs, self.retry_at) = (Vec::new(), view.now);
        }
        let entrants: Vec<Entrant> = (view.players())
            .map(|(at, player)| {
                let mut entrant = if player.is_dead() {
                    Entrant::held(at, player)
                } else {
                    Entrant::at(at, player)
                };
                entrant.is_person = !bots.contains(&player.id);
                entrant
            })
            .collect();
        let tiles = known_tiles(view);
        let puzzle = |budget| {
            Puzzle::new(
                terrain(view, &tiles),
                &entrants,
                Goal::Together(view.progress.gems),
                budget,
            )
        };
        let mut trial = puzzle(TRIAL_BUDGET);
        if !self.drop_done_legs(&mut trial) {
            if view.now < self.retry_at {
                return self.without_plan(view, pos);
            }
            let Some(legs) = plan(view, &tiles, &entrants) else {
                self.failures = (self.failures + 1).min(10);
                (self.legs, self.retry_at) =
                    (Vec::new(), view.now + ticks(3.0 * f64::from(self.failures)));
                return self.without_plan(view, pos);
            };
            (self.legs, self.retry_at, self.failures) = (legs, view.now + ticks(0.5), 0);
            trial = puzzle(TRIAL_BUDGET);
        }
        Some(self.next_order(view, &mut trial, &entrants, who).unwrap_or(Order::stand(pos)))
    }

    /// Where teamwork is needed, it waits rather than spoil anything.
    fn without_plan(&self, view: &View, pos: Pos) -> Option<Order> {
        let friend = view.players().find(|(_, player)| player.is_dead()).map(|found| found.0);
        let is_needed = view.layout.team.is_some() && view.setup.rules.fog_radius.is_none();
        friend.filter(|_| self.legs.is_empty()).or(is_needed.then_some(pos)).map(Order::stand)
    }

    /// Takes out each player's next leg if the plan works without it. Says whether it works.
    fn drop_done_legs(&mut self, puzzle: &mut Puzzle) -> bool {
        let mut works = false;
        for who in 0..self.players.len() {
            while let Some(index) = self.legs.iter().position(|leg| leg.who == who) {
                let leg = self.legs.remove(index);
                if puzzle.trace(&self.legs).is_none() {
                    self.legs.insert(index, leg);
                    break;
                }
                works = true;
            }
        }
        works || puzzle.trace(&self.legs).is_some()
    }

    fn next_order(
        &self,
        view: &View,
        puzzle: &mut Puzzle,
        entrants: &[Entrant],
        who: usize,
    ) -> Option<Order> {
        let (first, place) =
            (*self.legs.first()?, |who: usize| Some(view.find(self.players[who])?.0));
        let hint = match first.task {
            Task::Give(from, to) if entrants[from].is_person => place(to),
            Task::Step(dir) if entrants[first.who].is_person => Some(first.to.step(dir)),
            _ => entrants[first.who].is_person.then_some(first.to),
        };
        let hint =
            hint.filter(|_| entrants.iter().position(|entrant| !entrant.is_person) == Some(who));
        if let Task::Give(from, to) = first.task
            && (from == who || to == who)
        {
            let friend = place(if from == who { to } else { from })?;
            let is_beside = friend.manhattan(place(who)?) <= 1;
            // Only one of the two walks, since the other may be holding a plate.
            let goal = match (is_beside, first.who == who) {
                (true, _) if from == who => friend,
                (false, true) => puzzle.end_of(first)?,
                _ => place(who)?,
            };
            let task = if from == who && is_beside { first.task } else { Task::Stand };
            return Some(Order {
                to: goal,
                task,
                route: puzzle.trace(&self.legs)?.swap_remove(who),
                hint,
            });
        }
        let early = self.legs.iter().position(|leg| leg.who == who).and_then(|index| {
            let mut legs = self.legs.clone();
            legs[..=index].rotate_right(1);
            let route = puzzle
                .trace(&legs)
                .filter(|_| !matches!(legs[0].task, Task::Give(..)))?
                .swap_remove(who);
            Some(Order { to: legs[0].to, task: legs[0].task, route, hint })
        });
        early.or(Some(Order { hint, ..Order::stand(place(who)?) }))
    }

    /// A person's ping on a plate sends the nearest bot there, and any other ping lets it go.
    fn heed_pings(&mut self, view: &View, bots: &[PlayerId]) {
        let by_person =
            |marker: &&Marker| matches!(marker.kind, MarkerKind::Ping(id) if !bots.contains(&id));
        let ping = view.markers.iter().rfind(by_person).copied();
        if let Some(Marker { pos, .. }) = ping.filter(|_| ping != self.last_ping) {
            let free = view
                .players()
                .filter(|(_, player)| bots.contains(&player.id) && player.is_present());
            let nearest =
                free.min_by_key(|found| found.0.manhattan(pos)).filter(|_| view.traits(pos).plate);
            self.posted = nearest.map(|found| (found.1.id, pos, view.now + ticks(20.0)));
            self.last_ping = ping;
        }
        self.posted.take_if(|posted| view.now >= posted.2);
    }
}
