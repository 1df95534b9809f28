//! Turns commands, and the passing of time, into events.

use gridkit::Tick;

use super::{Command, Event, Game};
use crate::check::KnownState;
use crate::{Cause, Effect, Life, MAX_PLAYERS, Outcome, PlayerId, Refusal, Seat, Start};

impl Game {
    pub(super) fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Join(player, seat) => self.join(player, seat)?,
            Command::Start(countdown) => self.start(countdown)?,
            Command::Act(player, action) => match self.check(player, action)? {
                Effect::Use => self.use_pickup(player)?,
                effect => self.perform(player, effect),
            },
            Command::End if self.progress.outcome.is_some() => return Err(Refusal::Over),
            Command::End => self.end_as_it_stands(),
            Command::Disconnect(player) => {
                self.find(player).ok_or(Refusal::NotPlaying)?;
                self.emit(Event::Disconnected { player });
            }
            Command::Reconnect(player) => {
                let (pos, state) = self.find(player).ok_or(Refusal::NotPlaying)?;
                if state.away {
                    let pos = if state.is_alive() { self.free_tile_near(pos, 1) } else { pos };
                    self.emit(Event::Reconnected { player, pos });
                }
            }
            Command::Leave(player) => {
                self.find(player).ok_or(Refusal::NotPlaying)?;
                if self.progress.outcome.is_some() {
                    return Err(Refusal::Over);
                }
                self.drop_keys(player);
                self.emit(Event::Left { player });
            }
        }
        Ok(())
    }

    fn join(&mut self, player: PlayerId, seat: Seat) -> Result<(), Refusal> {
        if self.progress.outcome.is_some() {
            return Err(Refusal::Over);
        } else if self.veterans.contains(&player) {
            return Err(Refusal::OneLife);
        } else if self.racers.len() >= MAX_PLAYERS {
            return Err(Refusal::Full);
        } else if self.players().any(|(_, other)| other.seat == seat) {
            return Err(Refusal::SeatTaken);
        }
        let start = self.choose_start().ok_or(Refusal::NoRoom)?;
        self.emit(Event::Joined { player, seat, start });
        Ok(())
    }

    fn start(&mut self, countdown: Tick) -> Result<(), Refusal> {
        if self.progress.starts_at.is_some() {
            return Err(Refusal::AlreadyStarted);
        }
        self.emit(Event::Scheduled { at: self.now + countdown });
        self.post_guards();
        self.scatter_boxes();
        if countdown == Tick(0) {
            self.emit(Event::Began);
        }
        Ok(())
    }

    pub(super) fn perform(&mut self, player: PlayerId, effect: Effect) {
        let Some((pos, state)) = self.find(player) else { return };
        let (facing, going, held) = (state.facing, state.going, state.held.is_some());
        if going && matches!(effect, Effect::Face(_) | Effect::Stop) {
            self.emit(Event::Halted { player, by: None });
        }
        match effect {
            Effect::Move(dir) => self.walk(player, pos, dir),
            Effect::Hold(dir) => self.emit(Event::StepHeld { player, dir }),
            Effect::Swap(dir, other) => {
                self.emit(Event::Swapped { player, other });
                self.walk(player, pos, dir);
            }
            Effect::Kill(dir, other) => {
                self.emit(Event::Died { player: other, cause: Cause::Player(player) });
                self.walk(player, pos, dir);
            }
            Effect::Push(dir) => self.push(player, pos, dir),
            Effect::Pull(dir) => self.pull(player, pos.step(dir)),
            Effect::Open(dir) => self.emit(Event::GateOpened { player, pos: pos.step(dir) }),
            Effect::Take => self.emit(Event::KeyTaken { player, pos: pos.step(facing) }),
            Effect::Face(facing) => self.emit(Event::Turned { player, facing }),
            Effect::Go => {
                self.emit(Event::SetOff { player });
                self.resume(player);
            }
            Effect::Give(to) => self.give(player, to),
            Effect::Ping(tile) => self.ping(player, tile),
            Effect::Retreat => self.fall(player, Cause::Retreat),
            Effect::Stop if held => self.emit(Event::StepCancelled { player }),
            Effect::Stop | Effect::Count(_) | Effect::Use => {}
        }
    }

    /// One tick. Guards and players whose steps fall on it move at the same instant: one may follow
    /// the other, but they cannot pass through each other.
    pub(super) fn advance(&mut self) {
        let Some(start) = self.progress.starts_at.filter(|&start| self.now >= start) else {
            return;
        };
        if self.now == start {
            return self.emit(Event::Began);
        }
        let ids = self.player_ids();
        if self.layout.has_special_tiles {
            // Whoever stayed through the last tick on a tile that was deadly then.
            let beat = self.progress.beat(self.now - Tick(1), self.setup.delay);
            for &player in &ids {
                self.suffer_hazard(player, beat);
            }
        }
        let guards_move = (self.now - start).0.is_multiple_of(self.setup.delay.0);
        if guards_move {
            self.move_guards();
        }

        for &player in &ids {
            self.resume(player);
            if self.progress.outcome.is_some() {
                return;
            }
        }
        for player in ids {
            self.attend_to(player);
        }
        self.age_markers();
        if guards_move {
            self.plan_guards();
        }
        if self.progress.leader.is_some_and(|(_, deadline)| self.now >= deadline) {
            self.end_as_it_stands();
        } else if self.review_at.take_if(|at| self.now >= *at).is_some() {
            self.review();
        }
    }

    /// What time does to a player who has not moved.
    fn attend_to(&mut self, player: PlayerId) {
        let Some((entity, (pos, state))) = self.entity(player).zip(self.find(player)) else {
            return;
        };
        let (racer, rules) = (&self.racers[entity], &self.setup.rules);
        match state.life {
            Life::Alive if state.is_present() && self.has_guard(pos) => {
                self.fall(player, Cause::Guard);
            }
            // Someone who stops to think, alone, keeps nobody from anything.
            Life::Alive if rules.keep_keys && self.racers.len() == 1 => {}
            Life::Alive if self.now == racer.active_at + rules.drop_keys_after => {
                self.drop_keys(player);
            }
            Life::Dead { at, .. }
                if rules.respawn_after.is_some_and(|wait| self.now >= at + wait) =>
            {
                let pos = self.free_tile_near(racer.home.pos, rules.guard_start_distance.into());
                self.emit(Event::Respawned { player, start: Start { pos, ..racer.home } });
            }
            _ => {}
        }
    }

    pub(super) fn end_as_it_stands(&mut self) {
        let winner = self.progress.leader.map(|(winner, _)| Outcome::Won(winner));
        self.emit(Event::Ended(winner.unwrap_or(Outcome::Stopped)));
    }
}
