//! The guards' side of a game.

use gridkit::path::{DistanceField, astar};
use gridkit::{Dir, EntityId, Pos, line_of_sight};

use super::{Event, Game};
use crate::check::KnownState;
use crate::guard::wander_odds;
use crate::movement::Ground;
use crate::{Cause, Guard, GuardKind, MarkerKind, Movement, PickupEffect, PlayerId, Tile};

impl Game {
    /// Places the maze's own guards, and as many roaming ones as fit far enough from every player.
    pub(super) fn post_guards(&mut self) {
        for (index, post) in (0..).zip(&std::sync::Arc::clone(&self.wiring).posts) {
            let (pos, facing) = (post.pos, post.facing);
            self.emit(Event::GuardPosted { pos, facing, post: Some((index, post.kind)) });
        }
        let players = self.players().map(|found| found.0);
        let from_players = DistanceField::new(self.tiles.size(), players, |pos| {
            !self.layout.tiles.is_wall(self.tiles[pos])
        });
        let least = u32::from(self.setup.rules.guard_start_distance);
        let mut posts: Vec<Pos> = self.tiles.find(Tile::FLOOR).collect();
        posts.retain(|&pos| {
            !self.has_guard(pos) && from_players.get(pos).is_none_or(|steps| steps >= least)
        });
        self.rng.shuffle(&mut posts);
        // A guard sealed away from everyone guards nothing, so those posts are used last.
        posts.sort_by_key(|&pos| from_players.get(pos).is_none());
        for pos in posts.into_iter().take(self.setup.guards.into()) {
            let facing = Dir::ALL[self.rng.below(Dir::ALL.len())];
            self.emit(Event::GuardPosted { pos, facing, post: None });
        }
        self.plan_guards();
    }

    pub(super) fn kind_of(&self, guard: Guard) -> &GuardKind {
        guard.kind(&self.layout.guards, &self.setup.rules.guard)
    }

    pub(super) fn move_guards(&mut self) {
        for guard in self.guards.ids() {
            let Some(pos) = self.guards.pos(guard) else { continue };
            let state = self.guards[guard].guard;
            let to = state.next_tile(pos);
            // A key may have been dropped there since, or another guard have got there first. Guards
            // with a routine pass each other, so that they can be foreseen.
            let waits = self.kind_of(state).movement == Movement::Wander && self.has_guard(to);
            if to != pos && self.admits_guards(to) && !waits {
                self.emit(Event::GuardMoved { guard, to });
            }
        }
    }

    pub(super) fn plan_guards(&mut self) {
        for guard in self.guards.ids() {
            let Some(pos) = self.guards.pos(guard) else { continue };
            let (old, beat, rules) = (self.guards[guard].guard, self.beat(), &self.setup.rules);
            let kind = old.kind(&self.layout.guards, &rules.guard);
            let post = old.post.and_then(|post| self.wiring.posts.get(usize::from(post.0)));
            let mut intent =
                old.routine((kind, post), (pos, beat), self.size(), |at| self.admits_guards(at));
            let mut target = self.guards[guard].target;
            if kind.movement != Movement::Turn && kind.is_due(beat + 1) {
                let (pause, radius) = match old.post {
                    None => (rules.guard_pause_percent, rules.chase_radius),
                    Some(_) => (kind.pause_percent, kind.chase_radius),
                };
                let quarry = self.lure_near(pos).or_else(|| self.quarry(guard, pos, radius?));
                let chase = quarry.and_then(|to| Some((self.way_to(pos, to)?, to)));
                let is_lured_here = quarry == Some(pos) && self.lure_near(pos).is_some();
                let dir = if self.rng.percent(pause) || is_lured_here {
                    None
                } else if let Some((dir, _)) = chase {
                    Some(dir)
                } else if kind.movement == Movement::Wander {
                    let odds = wander_odds(pos, old.facing, |at| {
                        self.admits_guards(at) && !self.has_guard(at)
                    });
                    self.rng.pick_weighted(&odds).copied()
                } else {
                    intent.moving.then_some(intent.facing)
                };
                intent.facing = dir.unwrap_or(old.facing);
                (intent.moving, intent.chasing) = (dir.is_some(), chase.is_some());
                target = chase.map(|chase| chase.1);
            } else {
                intent.chasing = old.chasing;
            }
            self.emit(Event::GuardDecided { guard, intent, target });
        }
    }

    fn lure_near(&self, pos: Pos) -> Option<Pos> {
        self.markers.iter().rev().find_map(|marker| {
            let MarkerKind::Lure(pickup) = marker.kind else { return None };
            let PickupEffect::Lure(radius) = self.pickup(pickup)?.effect else { return None };
            pos.within(marker.pos, radius.into()).then_some(marker.pos)
        })
    }

    /// The tile of the nearest player in sight, or where one was last seen.
    fn quarry(&self, guard: EntityId, pos: Pos, radius: u8) -> Option<Pos> {
        let in_sight = (self.racers.within(pos, radius.into()).into_iter())
            .filter(|&racer| self.racers[racer].player.is_present())
            .filter_map(|racer| self.racers.pos(racer))
            .filter(|&at| line_of_sight(pos, at, |between| self.is_opaque(between)));
        in_sight.min_by_key(|at| at.manhattan(pos)).or(self.guards[guard].target)
    }

    fn way_to(&self, pos: Pos, target: Pos) -> Option<Dir> {
        let way = astar(self.size(), pos, target, |at| at == pos || self.admits_guards(at))?;
        pos.dir_to(*way.get(1)?)
    }

    pub(super) fn catch_in_cones(&mut self) {
        if !self.progress.has_started(self.now) || self.progress.outcome.is_some() {
            return;
        }
        let is_seen = |at: Pos| {
            self.guards.iter().any(|(_, pos, state)| {
                let kind = self.kind_of(state.guard);
                kind.cone_range.is_some_and(|range| pos.within(at, range.into()))
                    && kind.cone(pos, state.guard.gaze, |tile| self.is_opaque(tile)).contains(&at)
            })
        };
        let seen = self.players().filter(|(pos, player)| player.is_present() && is_seen(*pos));
        for player in seen.map(|found| found.1.id).collect::<Vec<PlayerId>>() {
            self.fall(player, Cause::Guard);
        }
    }
}
