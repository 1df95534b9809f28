//! A player's moves, and what the tiles do to them.

use gridkit::{Dir, Pos};

use super::{Event, Game};
use crate::check::{self, KnownState};
use crate::movement::{self, Ground};
use crate::{Cause, Life, Outcome, PlayerId, Refusal};

impl Game {
    /// Runs a player's slide, held step or next step of a `go`, if the delay is over.
    pub(super) fn resume(&mut self, player: PlayerId) {
        let Some((pos, state)) = self.find(player).filter(|found| found.1.is_present()) else {
            return;
        };
        if self.now < state.ready_at {
            return;
        }
        let drift = movement::drift(self, pos, state.carried, self.gear(state));
        if let Some(dir) = drift.filter(|&dir| self.blocker(pos.step(dir)).is_none()) {
            self.walk(player, pos, dir);
        } else if state.carried.is_some() {
            self.emit(Event::Carried { player, dir: None });
        } else if let Some(dir) = state.held {
            let result = check::step(self, pos, state, dir);
            self.emit(Event::StepReleased { player, result });
            if let Ok(effect) = result {
                self.perform(player, effect);
            }
        } else if state.going {
            match check::obstacle(self, pos, state) {
                None => self.walk(player, pos, state.facing),
                by => self.emit(Event::Halted { player, by }),
            }
        }
    }

    pub(super) fn walk(&mut self, player: PlayerId, from: Pos, dir: Dir) {
        let mut to = from.step(dir);
        // A guard can be on `from` only if it came this very tick, and it still faces that way.
        let crossed_a_guard =
            self.guards.at(from).any(|guard| to.step(self.guards[guard].guard.facing) == from);
        if crossed_a_guard && !self.is_safe(player) {
            return self.fall(player, Cause::Guard);
        }
        self.emit(Event::Moved { player, to });
        let far = movement::destination(self, to);
        if far != to {
            to = far;
            self.emit(Event::Teleported { player, to });
        }
        self.work_doors();
        if self.has_guard(to) {
            return self.fall(player, Cause::Guard);
        }
        self.arrive(player, to);
        self.suffer_hazard(player, self.beat());
        let Some((_, state)) = self.find(player).filter(|found| found.1.is_alive()) else { return };
        let carried = movement::drift(self, to, Some(dir), self.gear(state));
        // What will not move is announced now; a player ahead has until the next step.
        let by = check::obstacle(self, to, state)
            .filter(|&by| state.going && carried.is_none() && by != Refusal::Player);
        if carried.is_some() {
            self.emit(Event::Carried { player, dir: carried });
        } else if by.is_some() {
            self.emit(Event::Halted { player, by });
        }
    }

    /// Gives a player what lies on the tile that they have come to.
    fn arrive(&mut self, player: PlayerId, pos: Pos) {
        let Some((_, state)) = self.find(player) else { return };
        let (traits, rules) = (self.traits(pos), &self.setup.rules);
        let is_new_checkpoint = traits.checkpoint && rules.checkpoints && state.checkpoint != pos;
        if traits.finish && !rules.coop {
            let has_finished =
                |found: &(Pos, &crate::Player)| matches!(found.1.life, Life::Finished { .. });
            let place = self.players().filter(has_finished).count().try_into().unwrap_or(u8::MAX);
            let ends = rules.finish_within.is_none();
            return self.emit(if ends {
                Event::Ended(Outcome::Won(player))
            } else {
                Event::Finished { player, place }
            });
        } else if self.gear(state).picks_up(traits, pos) {
            self.emit(Event::KeyTaken { player, pos });
        }
        if is_new_checkpoint {
            self.emit(Event::CheckpointReached { player, pos });
        }
        self.meet_markers(player, pos);
    }

    pub(super) fn push(&mut self, player: PlayerId, from: Pos, dir: Dir) {
        for (pos, tile) in movement::push(self, from.step(dir), dir) {
            self.emit(Event::TileChanged { pos, tile });
        }
        self.walk(player, from, dir);
    }

    pub(super) fn pull(&mut self, player: PlayerId, pos: Pos) {
        let tile = self.tile(pos);
        self.emit(Event::Pulled { player });
        self.emit(Event::TileChanged { pos, tile: tile.switched(!tile.is_on()) });
    }

    /// Brings plates and doors in line with what stands on the plates, and with the levers.
    pub(super) fn work_doors(&mut self) {
        for index in 0..self.wiring.links.len() {
            let (switch, door) = self.wiring.links[index];
            let has_player = |pos| self.occupant(pos).is_some();
            let is_pressed = self.tile(switch).load().is_some() || has_player(switch);
            let states = [
                (switch, self.traits(switch).plate.then_some(is_pressed)),
                (
                    door,
                    self.traits(door).door.then(|| movement::door_opens(self, door, has_player)),
                ),
            ];
            for (pos, on) in states {
                if let Some(on) = on.filter(|&on| on != self.tile(pos).is_on()) {
                    self.emit(Event::TileChanged { pos, tile: self.tile(pos).switched(on) });
                }
            }
        }
    }

    pub(super) fn suffer_hazard(&mut self, player: PlayerId, beat: u64) {
        let Some((pos, state)) = self.find(player).filter(|found| found.1.is_present()) else {
            return;
        };
        if self.traits(pos).is_deadly_on(beat) && !self.gear(state).is_safe_on(self.traits(pos)) {
            self.fall(player, Cause::Hazard);
        }
    }

    fn is_safe(&self, player: PlayerId) -> bool {
        self.player(player).is_some_and(|state| self.now < state.safe_until)
    }

    /// Kills a player who is not safe. In co-op, holds them where a friend can get to.
    pub(super) fn fall(&mut self, player: PlayerId, cause: Cause) {
        let Some(entity) =
            self.entity(player).filter(|_| cause == Cause::Retreat || !self.is_safe(player))
        else {
            return;
        };
        let footing = self.racers[entity].footing;
        if self.setup.rules.coop {
            let is_clear = self.tile(footing).load().is_none();
            let pos = if is_clear { footing } else { self.free_tile_near(footing, 0) };
            self.emit(Event::Caught { player, cause, pos });
        } else {
            self.emit(Event::Died { player, cause });
        }
        if !self.setup.rules.keep_keys {
            self.drop_keys(player);
        }
    }
}
