//! One bot: when it acts, and how it turns an order into actions.

use gridkit::{Dir, Pos, Rng, Tick};

use super::basic::Targets;
use super::navigation::{Navigation, Order};
use super::solo::Solo;
use super::{Skill, dodge};
use crate::check::KnownState;
use crate::movement::Ground;
use crate::solver::Task;
use crate::{Action, Effect, PickupEffect, Player, PlayerId, Refusal, View};

/// A bot is due again at once after what costs no time, such as a take; but only so often in a beat.
const INSTANT_ACTIONS: u8 = 3;

#[derive(Clone, Debug)]
pub(super) struct Bot {
    pub id: PlayerId,
    skill: Skill,
    rng: Rng,
    targets: Targets,
    solo: Solo,
    navigation: Option<Navigation>,
    wakes_at: Tick,
    /// The beat of its last action that cost no time, and how many it has made in that beat.
    instants: (u64, u8),
    /// The present goal, the nearest that the bot has been to it, and the turns since then.
    striving: (Pos, u32, u32),
    /// The tile that it last pinged, and when.
    pinged: Option<(Pos, Tick)>,
}

impl Bot {
    pub fn new(id: PlayerId, skill: Skill, seed: u64) -> Self {
        Self {
            id,
            skill,
            rng: Rng::new(seed),
            targets: Targets::default(),
            solo: Solo::default(),
            navigation: None,
            wakes_at: Tick(0),
            instants: (0, 0),
            striving: (Pos::default(), u32::MAX, 0),
            pinged: None,
        }
    }

    pub fn is_due(&self, now: Tick) -> bool {
        now >= self.wakes_at
    }

    /// The actions to apply now, in order. Without an `order`, it finds its own way.
    pub fn think(&mut self, view: &View, order: Option<Order>) -> Vec<Action> {
        // Acting just after the guards do leaves the longest time in which their moves are known.
        let (start, delay) =
            (view.progress.starts_at.unwrap_or_default(), view.setup.delay.0.max(1));
        self.wakes_at =
            if view.now < start { start } else { start + Tick((view.beat() + 1) * delay) };
        let Some((pos, me)) = view.find(self.id) else { return Vec::new() };
        if view.check(self.id, Action::Stop).is_err()
            || view.now < me.ready_at
            || me.carried.is_some()
        {
            return Vec::new();
        }
        let is_near = |reach: u32| {
            view.guards.iter().any(|seen| {
                seen.pos.manhattan(pos)
                    <= reach + u32::from(view.kind_of(seen.guard).cone_range.unwrap_or(0))
            })
        };
        let has_hazard = |at: Pos| view.traits(at).deadly != 0;
        if self.skill == Skill::Easy && !is_near(2) && !has_hazard(pos) && self.rng.percent(25) {
            return Vec::new();
        }
        let Some(order) = order.or_else(|| self.own_order(view, pos, me)) else {
            return vec![Action::Retreat];
        };
        let mut actions = Vec::from_iter(self.point_out(view.now, order.hint));
        let face = |dir: Dir, then: Action| [Action::turns(me.facing, dir), &[then]].concat();
        let navigation = Navigation::update(&mut self.navigation, view, (pos, me), &order);
        let dir = match order.task {
            Task::Give(..)
                if view.check(self.id, Action::Give).is_ok() && pos.manhattan(order.to) <= 1 =>
            {
                return pos
                    .dir_to(order.to)
                    .map_or(vec![Action::Give], |dir| face(dir, Action::Give));
            }
            Task::Step(dir) if pos == order.to && dodge::is_safe_step(view, self.id, pos, dir) => {
                self.solo.note_leg_done();
                Some(dir)
            }
            _ => {
                let foresight =
                    if self.skill == Skill::Strong || navigation.has_hazards { 12 } else { 3 };
                let impatience = impatience(&mut self.striving, order.to, navigation.left(pos));
                dodge::best_move(view, (pos, me), navigation, foresight, impatience)
            }
        };
        match dir.map(|dir| (dir, view.check_step(self.id, dir))) {
            None => {}
            Some((dir, verdict @ (Err(Refusal::Key) | Ok(Effect::Open(_) | Effect::Pull(_))))) => {
                // That takes no time, so there is still a step to decide on.
                self.instants = (
                    view.beat(),
                    if self.instants.0 == view.beat() {
                        self.instants.1.saturating_add(1)
                    } else {
                        1
                    },
                );
                if self.instants.1 <= INSTANT_ACTIONS {
                    self.wakes_at = view.now;
                }
                return face(dir, if verdict.is_err() { Action::Take } else { Action::Step });
            }
            Some((dir, _)) => actions.extend(face(dir, Action::Step)),
        }
        // Between two beats it would lose the guards' and the spikes' rhythm.
        let half_later = view.now + Tick(delay.div_ceil(2));
        if view.now < me.dash_until && !is_near(5) && !pos.disc(3).any(has_hazard) {
            self.wakes_at = self.wakes_at.min(half_later);
        }
        actions.extend(self.wants_pickup(view, pos, me).then_some(Action::Use));
        actions
    }

    /// `None` if only going back to the checkpoint can help.
    fn own_order(&mut self, view: &View, pos: Pos, me: &Player) -> Option<Order> {
        if view.layout.has_special_tiles {
            self.solo.order(view, (pos, me), self.skill, &mut self.rng)
        } else {
            Some(Order::stand(self.targets.next(view, pos, me.keys(), self.skill)))
        }
    }

    /// A ping for a person, when the tile is new or the last one has been gone for a while.
    fn point_out(&mut self, now: Tick, hint: Option<Pos>) -> Option<Action> {
        let pause = |tile| if hint == Some(tile) { crate::ticks(12.0) } else { crate::ticks(3.0) };
        let tile = hint.filter(|_| self.pinged.is_none_or(|(tile, at)| now >= at + pause(tile)))?;
        self.pinged = Some((tile, now));
        Some(Action::Ping(Some(tile)))
    }

    /// A trap is kept for a narrow place. The rest is used as soon as it works.
    fn wants_pickup(&mut self, view: &View, pos: Pos, me: &Player) -> bool {
        let Some(pickup) =
            me.pickup.and_then(|index| view.setup.rules.pickups.get(usize::from(index)))
        else {
            return false;
        };
        let is_narrow = pos
            .neighbours()
            .iter()
            .filter(|&&next| view.layout.tiles.is_wall(view.tile(next)))
            .count()
            >= 2;
        match (self.skill, pickup.effect) {
            (Skill::Easy, _) => self.rng.percent(15),
            (Skill::Strong, PickupEffect::Trap) => is_narrow,
            (Skill::Strong, _) => true,
        }
    }
}

/// For how many turns the bot has got no nearer to its goal.
fn impatience(striving: &mut (Pos, u32, u32), goal: Pos, distance: u32) -> u32 {
    let (old_goal, nearest, turns) = *striving;
    let advanced = goal != old_goal || distance < nearest;
    *striving =
        if advanced { (goal, distance, 0) } else { (goal, nearest, turns.saturating_add(1)) };
    striving.2
}
