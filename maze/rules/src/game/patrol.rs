//! The guards' side of a game.

use gridkit::path::{DistanceField, astar};
use gridkit::{Dir, EntityId, Pos, line_of_sight};

use super::{Event, Game};
use crate::check::KnownState;
use crate::guard::wander_odds;
use crate::{Guard, Tile};

impl Game {
    /// Places the guards, as many as fit far enough from every player.
    pub(super) fn post_guards(&mut self) {
        let players = self.players().map(|found| found.0);
        let from_players =
            DistanceField::new(self.tiles.size(), players, |pos| self.tiles[pos] != Tile::Wall);
        let least = u32::from(self.setup.rules.guard_start_distance);
        let mut posts: Vec<Pos> = self.tiles.find(Tile::Floor).collect();
        posts.retain(|&pos| from_players.get(pos).is_none_or(|steps| steps >= least));
        self.rng.shuffle(&mut posts);
        // A guard sealed away from everyone guards nothing, so those posts are used last.
        posts.sort_by_key(|&pos| from_players.get(pos).is_none());
        for pos in posts.into_iter().take(self.setup.guards.into()) {
            let facing = Dir::ALL[self.rng.below(Dir::ALL.len())];
            self.emit(Event::GuardPosted { pos, facing });
        }
        self.plan_guards();
    }

    pub(super) fn move_guards(&mut self) {
        for guard in self.guards.ids() {
            let Some(pos) = self.guards.pos(guard) else { continue };
            let to = self.guards[guard].guard.next_tile(pos);
            // A key may have been dropped there since, or another guard have got there first.
            if self.tile(to).is_ground() && !self.has_guard(to) {
                self.emit(Event::GuardMoved { guard, to });
            }
        }
    }

    pub(super) fn plan_guards(&mut self) {
        for guard in self.guards.ids() {
            let Some(pos) = self.guards.pos(guard) else { continue };
            let facing = self.guards[guard].guard.facing;
            let chase = self.chase(guard, pos);
            let dir = if self.rng.percent(self.setup.rules.guard_pause_percent) {
                None
            } else if let Some((dir, _)) = chase {
                Some(dir)
            } else {
                let odds = wander_odds(pos, facing, |pos| {
                    self.tile(pos).is_ground() && !self.has_guard(pos)
                });
                self.rng.pick_weighted(&odds).copied()
            };
            let intent = Guard {
                facing: dir.unwrap_or(facing),
                moving: dir.is_some(),
                chasing: chase.is_some(),
            };
            self.emit(Event::GuardDecided { guard, intent, target: chase.map(|chase| chase.1) });
        }
    }

    /// The way to the nearest player in sight, or to where one was last seen, and that tile.
    fn chase(&self, guard: EntityId, pos: Pos) -> Option<(Dir, Pos)> {
        let radius = self.setup.rules.chase_radius?;
        let in_sight = (self.racers.within(pos, radius.into()).into_iter())
            .filter(|&racer| self.racers[racer].player.is_present())
            .filter_map(|racer| self.racers.pos(racer))
            .filter(|&at| line_of_sight(pos, at, |between| self.tile(between).is_opaque()));
        let target = in_sight.min_by_key(|at| at.manhattan(pos)).or(self.guards[guard].target)?;
        let way =
            astar(self.tiles.size(), pos, target, |at| at == pos || self.tiles[at].is_ground())?;
        Some((pos.dir_to(*way.get(1)?)?, target))
    }
}
