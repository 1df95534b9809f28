//! Where players are put.

use gridkit::path::DistanceField;
use gridkit::{Dir, Pos};

use super::Game;
use crate::check::KnownState;
use crate::solver::WinDistances;
use crate::{Spawn, Start, Tile};

impl Game {
    /// A start for a new player, by the creator's strategy. `None` if no floor is free.
    pub(super) fn choose_start(&mut self) -> Option<Start> {
        let is_free = |pos: Pos| {
            !self.has_guard(pos)
                && (self.progress.starts_at.is_some()
                    || self.wiring.posts.iter().all(|post| post.pos != pos))
                && !self.players().any(|(at, player)| at == pos && player.is_alive())
        };
        let mut tiles: Vec<Pos> =
            self.tiles.find(Tile::FLOOR).filter(|&pos| is_free(pos)).collect();
        let running = self.progress.starts_at.is_some();
        let is_marked = |start: &&Start| tiles.contains(&start.pos);
        let marked = self.starts.iter().find(is_marked).copied();
        // A team's starts may be apart on purpose. Among special tiles, the first floor may not win.
        let fixed = match self.setup.spawn {
            _ if self.layout.team.is_some() => marked,
            Spawn::First if self.layout.has_special_tiles => None,
            _ => self.fixed_start(&tiles).filter(|_| !running),
        };
        if fixed.is_some() {
            return fixed;
        }

        let distances = self.win_distances.take().unwrap_or_else(|| self.measure_wins());
        let farthest = tiles.iter().filter_map(|&pos| distances.get(pos)).max();
        let goal = self.solution.or(farthest).unwrap_or(0);
        let percent = u32::from(self.setup.rules.fair_start_percent);
        let least = (goal * percent).div_ceil(100);
        let others_hold_keys = self.players().any(|(_, player)| player.keys() > 0);
        if farthest < Some(least) && (others_hold_keys || farthest.is_none()) {
            // The tiles that win without the others' keys lie past the last gate. From the others'
            // starts a newcomer wins as they do, through the gates that they open.
            let homes = self.racers.iter().map(|(_, _, racer)| racer.home.pos);
            let from_homes = DistanceField::new(self.tiles.size(), homes, |pos| self.is_free(pos));
            narrow(&mut tiles, |pos| from_homes.get(pos).is_some_and(|steps| steps <= 6));
        } else {
            // Where no tile is far enough, the farthest ones are the next best.
            let least = least.min(farthest.unwrap_or(0));
            narrow(&mut tiles, |pos| distances.get(pos).is_some_and(|steps| steps >= least));
        }
        let from_guards = self.steps_from_guards();
        let safe = u32::from(self.setup.rules.guard_start_distance);
        narrow(&mut tiles, |pos| from_guards.get(pos).is_none_or(|steps| steps >= safe));

        let start = self.fixed_start(&tiles).or_else(|| {
            if self.setup.spawn != Spawn::Random {
                let gap =
                    |pos: Pos| distances.get(pos).map_or(u32::MAX, |steps| steps.abs_diff(goal));
                let best = tiles.iter().map(|&pos| gap(pos)).min()?;
                tiles.retain(|&pos| gap(pos) <= best.max(1));
            }
            let pos = *tiles.first().and_then(|_| self.rng.pick(&tiles))?;
            Some(Start::looking_out(&self.tiles, pos))
        });
        self.win_distances = Some(distances);
        start
    }

    /// Among special tiles, only those that can be walked to and from a start are known to win.
    fn measure_wins(&self) -> WinDistances {
        let origin =
            self.starts.first().map(|start| start.pos).or(self.tiles.find(Tile::FLOOR).next());
        match origin.filter(|_| self.layout.has_special_tiles) {
            Some(origin) => WinDistances::around(
                &self.tiles,
                &self.layout.tiles,
                origin,
                self.solution.unwrap_or(0),
            ),
            None => WinDistances::new(&self.tiles),
        }
    }

    fn is_free(&self, pos: Pos) -> bool {
        self.layout.tiles.is_free(self.tiles[pos])
    }

    /// The start among `tiles` of a strategy that leaves nothing to chance.
    fn fixed_start(&self, tiles: &[Pos]) -> Option<Start> {
        match self.setup.spawn {
            Spawn::Marked => self.starts.iter().copied().find(|start| tiles.contains(&start.pos)),
            Spawn::First => tiles.first().map(|&pos| Start { pos, facing: Dir::North }),
            Spawn::Fair | Spawn::Random => None,
        }
    }

    /// The free tile nearest to `pos` on this side of any gate; if there is one, at least
    /// `clearance` steps from every guard.
    pub(super) fn free_tile_near(&self, pos: Pos, clearance: u32) -> Pos {
        let around =
            DistanceField::new(self.tiles.size(), [pos], |at| at == pos || self.is_free(at));
        let mut tiles: Vec<Pos> = around.iter().map(|found| found.0).collect();
        tiles.retain(|&at| {
            // Whoever held a plate for a friend goes on holding it.
            let is_own_plate = at == pos
                && self.layout.tiles.traits(self.tiles[at]).plate
                && self.tiles[at].load().is_none();
            (self.layout.tiles.is_calm(self.tiles[at]) || is_own_plate)
                && self.occupant(at).is_none()
                && !self.has_guard(at)
        });
        let from_guards = self.steps_from_guards();
        narrow(&mut tiles, |pos| from_guards.get(pos).is_none_or(|steps| steps >= clearance));
        tiles.first().copied().unwrap_or(pos)
    }

    fn steps_from_guards(&self) -> DistanceField {
        let guards = self.guards.iter().map(|(_, pos, _)| pos);
        DistanceField::new(self.tiles.size(), guards, |pos| {
            !self.layout.tiles.is_wall(self.tiles[pos])
        })
    }
}

/// Keeps the tiles that are wanted, unless that would leave none.
fn narrow(tiles: &mut Vec<Pos>, wanted: impl Fn(Pos) -> bool) {
    if tiles.iter().any(|&pos| wanted(pos)) {
        tiles.retain(|&pos| wanted(pos));
    }
}
