//! The routes of a game as it stands, to the goal and to the waypoint.

use std::sync::{Arc, OnceLock};

use gridkit::Pos;

use super::Game;
use crate::routes::{FALLEN_BACK, Routes, Walker};
use crate::{Attacker, Movement, Route};

/// By movement. They are worked out when first asked for, and clones of a game share them.
pub(super) type RouteCache = [OnceLock<Arc<Routes>>; Movement::ALL.len()];

impl Game {
    /// The fewest steps on foot from a tile to the goal.
    pub fn steps_from(&self, pos: Pos) -> Option<u32> {
        self.routes(Movement::Walk).shortest.distance(pos)
    }

    /// The fewest steps that an attacker has to the goal.
    pub(crate) fn steps_left(&self, attacker: &Attacker) -> Option<u32> {
        self.routes(self.level.attackers[attacker.kind].movement()).shortest.distance(attacker.pos)
    }

    /// The tiles of the shortest way on foot from `start` to the goal, past what is built.
    pub fn shortest_route(&self, start: Pos) -> Vec<Pos> {
        self.routes(Movement::Walk).trace(Route::Shortest, start)
    }

    /// The tiles of the route that a type takes from `start` to the goal.
    pub fn route_of(&self, kind: usize, start: Pos) -> Vec<Pos> {
        self.level
            .attackers
            .get(kind)
            .map_or(vec![], |of| self.routes(of.movement()).trace(of.route, start))
    }

    /// The tile that an attacker steps to next, as the towers stand.
    pub fn next_tile(&self, attacker: &Attacker) -> Option<Pos> {
        self.level.attackers.get(attacker.kind)?;
        self.next_step(attacker).map(|step| step.0.pos)
    }

    /// An attacker after its next step, and whether it is then still on its way to the waypoint.
    pub(super) fn next_step(&self, attacker: &Attacker) -> Option<(Walker, bool)> {
        let of = &self.level.attackers[attacker.kind];
        let mut walker =
            Walker { pos: attacker.pos, heading: attacker.heading, committed: attacker.committed };
        if let Some(waypoint) = self.waypoint.filter(|_| attacker.is_detouring) {
            match self.detour(of.movement(), waypoint).step(of.route, walker) {
                Some(next) if next.pos == waypoint => {
                    return Some((Walker { committed: 0, ..next }, false));
                }
                Some(next) => return Some((next, true)),
                None => walker.committed = 0,
            }
        }
        Some((self.routes(of.movement()).step(of.route, walker)?, false))
    }

    pub(crate) fn routes(&self, movement: Movement) -> &Arc<Routes> {
        self.routes[movement as usize].get_or_init(|| self.routes_to(movement, self.level.goals()))
    }

    fn detour(&self, movement: Movement, waypoint: Pos) -> &Arc<Routes> {
        self.detours[movement as usize].get_or_init(|| self.routes_to(movement, vec![waypoint]))
    }

    fn routes_to(&self, movement: Movement, goals: Vec<Pos>) -> Arc<Routes> {
        let towers = self.towers.iter().map(|(_, pos, tower)| {
            let of = &self.level.towers[tower.kind];
            (pos, (of.is_armed() && of.hits.includes(movement)).then(|| of.stats(tower.rank).range))
        });
        Arc::new(Routes::new(
            &self.level,
            movement,
            goals,
            towers.chain(self.walls.keys().map(|&pos| (pos, None))),
        ))
    }

    pub(super) fn forget_routes(&mut self) {
        (self.routes, self.detours) = Default::default();
    }

    /// Mends the routes after a tower or a wall has fallen.
    pub(super) fn open_up(&mut self, pos: Pos) {
        self.detours = Default::default();
        for routes in self.routes.iter_mut().filter_map(OnceLock::get_mut) {
            Arc::make_mut(routes).remove_tower(&self.level, pos);
        }
        for attacker in
            self.attackers.iter_mut().filter(|attacker| attacker.committed == FALLEN_BACK)
        {
            attacker.committed = 0;
        }
    }
}
