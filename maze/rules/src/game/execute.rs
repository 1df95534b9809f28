//! Turns commands, and the passing of time, into events.

use gridkit::{Pos, Tick};

use super::{Command, Event, Game};
use crate::check::{self, KnownState};
use crate::solver::winnability;
use crate::{Cause, Effect, Life, MAX_PLAYERS, Outcome, PlayerId, Refusal, Seat, Start, Tile};

impl Game {
    pub(super) fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Join(player, seat) => self.join(player, seat)?,
            Command::Start(countdown) => self.start(countdown)?,
            Command::Act(player, action) => {
                let effect = self.check(player, action)?;
                self.perform(player, effect);
            }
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
        if countdown == Tick(0) {
            self.emit(Event::Began);
        }
        Ok(())
    }

    fn perform(&mut self, player: PlayerId, effect: Effect) {
        let Some((pos, state)) = self.find(player) else { return };
        let (facing, going, held) = (state.facing, state.going, state.held.is_some());
        if going && matches!(effect, Effect::Face(_) | Effect::Stop) {
            self.emit(Event::Halted { player, by: None });
        }
        match effect {
            Effect::Move(dir) => self.walk(player, pos, pos.step(dir)),
            Effect::Hold(dir) => self.emit(Event::StepHeld { player, dir }),
            Effect::Swap(dir, other) => {
                self.emit(Event::Swapped { player, other });
                self.walk(player, pos, pos.step(dir));
            }
            Effect::Kill(dir, other) => {
                self.emit(Event::Died { player: other, cause: Cause::Player(player) });
                self.walk(player, pos, pos.step(dir));
            }
            Effect::Open(dir) => self.emit(Event::GateOpened { player, pos: pos.step(dir) }),
            Effect::Take => self.emit(Event::KeyTaken { player, pos: pos.step(facing) }),
            Effect::Face(facing) => self.emit(Event::Turned { player, facing }),
            Effect::Go => {
                self.emit(Event::SetOff { player });
                self.resume(player);
            }
            Effect::Stop if held => self.emit(Event::StepCancelled { player }),
            Effect::Stop | Effect::Count(_) => {}
        }
    }

    fn walk(&mut self, player: PlayerId, from: Pos, to: Pos) {
        // A guard can be on `from` only if it came this very tick, and it still faces that way.
        let crossed_a_guard =
            self.guards.at(from).any(|guard| to.step(self.guards[guard].guard.facing) == from);
        if crossed_a_guard {
            return self.fall_to_guard(player);
        }
        self.emit(Event::Moved { player, to });
        if self.has_guard(to) {
            self.fall_to_guard(player);
        } else if self.tile(to) == Tile::Finish {
            self.emit(Event::Ended(Outcome::Won(player)));
        } else if let Some((_, state)) = self.find(player).filter(|found| found.1.going) {
            // What will not move is announced now; a player ahead has until the next step.
            let by =
                check::obstacle(self, to.step(state.facing)).filter(|&by| by != Refusal::Player);
            if by.is_some() {
                self.emit(Event::Halted { player, by });
            }
        }
    }

    fn fall_to_guard(&mut self, player: PlayerId) {
        self.emit(Event::Died { player, cause: Cause::Guard });
        self.drop_keys(player);
    }

    /// Runs a player's held step or next step of a `go`, if the delay is over.
    fn resume(&mut self, player: PlayerId) {
        let Some((pos, state)) = self.find(player) else { return };
        if self.now < state.ready_at {
            return;
        }
        if let Some(dir) = state.held {
            let result = check::step(self, pos, state, dir);
            self.emit(Event::StepReleased { player, result });
            if let Ok(effect) = result {
                self.perform(player, effect);
            }
        } else if state.going {
            let ahead = pos.step(state.facing);
            match check::obstacle(self, ahead) {
                None => self.walk(player, pos, ahead),
                by => self.emit(Event::Halted { player, by }),
            }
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
        let guards_move = (self.now - start).0.is_multiple_of(self.setup.delay.0);
        if guards_move {
            self.move_guards();
        }
        let ids: Vec<PlayerId> = self.players().map(|(_, player)| player.id).collect();
        for &player in &ids {
            self.resume(player);
            if self.progress.outcome.is_some() {
                return;
            }
        }
        for player in ids {
            self.attend_to(player);
        }
        if guards_move {
            self.plan_guards();
        }
    }

    /// What time does to a player who has not moved.
    fn attend_to(&mut self, player: PlayerId) {
        let Some((entity, (pos, state))) = self.entity(player).zip(self.find(player)) else {
            return;
        };
        let (racer, rules) = (&self.racers[entity], &self.setup.rules);
        match state.life {
            Life::Alive if state.is_present() && self.has_guard(pos) => self.fall_to_guard(player),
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

    /// Ends the game if nobody is left, and says when it can no longer be won.
    pub(super) fn judge(&mut self) {
        let changes_the_odds = |event: &Event| {
            use Event::{Died, GateOpened, Joined, KeysDropped, Left, Respawned, Scheduled};
            matches!(
                event,
                Scheduled { .. }
                    | Joined { .. }
                    | Left { .. }
                    | Died { .. }
                    | Respawned { .. }
                    | GateOpened { .. }
                    | KeysDropped { .. }
            )
        };
        if self.progress.outcome.is_some()
            || self.progress.starts_at.is_none()
            || !self.events.iter().any(changes_the_odds)
        {
            return;
        }
        let respawning = self.setup.rules.respawn_after.is_some();
        let hopefuls: Vec<(Pos, u16)> = (self.racers.iter())
            .filter(|(_, _, racer)| racer.player.is_alive() || respawning)
            .map(|(_, pos, racer)| {
                (if racer.player.is_alive() { pos } else { racer.home.pos }, racer.player.keys)
            })
            .collect();
        if hopefuls.is_empty() {
            return self.emit(Event::Ended(Outcome::AllDead));
        }
        let stuck = winnability(&self.tiles, &hopefuls).is_hopeless();
        if stuck != self.progress.stuck {
            self.emit(Event::Stuck(stuck));
        }
    }
}
