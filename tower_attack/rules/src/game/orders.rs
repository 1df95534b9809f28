//! Checking and carrying out the player's commands.

use gridkit::Pos;

use super::event::count;
use super::{Cloud, Command, Event, Game, Outcome, Refusal, Tally};
use crate::time::ACTION;
use crate::{Power, share};

impl Game {
    /// Whether a command would be carried out. The buttons and the autopilot ask here too.
    ///
    /// # Errors
    /// The reason for which it would be refused.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let require = |holds: bool, refusal: Refusal| if holds { Ok(()) } else { Err(refusal) };
        let length = |wave: usize| {
            self.waves.get(wave).map(std::collections::VecDeque::len).ok_or(Refusal::Unknown)
        };
        require(self.outcome.is_none(), Refusal::Over)?;
        match command {
            Command::GiveUp => Ok(()),
            Command::Use { ability, at } => {
                require(
                    *self.charges.get(ability).ok_or(Refusal::Unknown)? > 0,
                    Refusal::NoCharges,
                )?;
                require(self.is_running(), Refusal::NotRunning)?;
                require(self.level.tiles.size().contains(at), Refusal::OffMap)?;
                require(self.has_target(ability, at), Refusal::NoTarget)
            }
            _ if self.is_running() => Err(Refusal::Running),
            Command::Enlist { wave, kind } => {
                let of = self.level.attackers.get(kind).ok_or(Refusal::Unknown)?;
                require(of.speed > 0, Refusal::Immobile)?;
                require(length(wave)? < self.level.capacity.into(), Refusal::WaveFull)?;
                require(
                    of.price <= self.money,
                    Refusal::TooDear(of.price.saturating_sub(self.money)),
                )
            }
            Command::Dismiss { wave, slot } => require(slot < length(wave)?, Refusal::Unknown),
            Command::Reorder { wave, from, to } => {
                require(from.max(to) < length(wave)?, Refusal::Unknown)
            }
            Command::Release => {
                require(self.waves.iter().any(|wave| !wave.is_empty()), Refusal::NobodyQueued)
            }
        }
    }

    /// A scarce ability is never spent on nothing. Smoke may be laid ahead of the army.
    fn has_target(&self, ability: usize, at: Pos) -> bool {
        let ability = &self.level.abilities[ability].0;
        let is_hurt = |attacker: &crate::Attacker| {
            attacker.health < self.level.attackers[attacker.kind].health
        };
        match ability.power {
            Power::Smoke { .. } => true,
            Power::Heal { .. } => self
                .attackers
                .iter()
                .any(|attacker| is_hurt(attacker) && at.within(attacker.pos, ability.range.into())),
            Power::Stun { .. } => !self.towers.within(at, ability.range.into()).is_empty(),
        }
    }

    pub(super) fn obey(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        match command {
            Command::Enlist { wave, kind } => {
                self.money -= self.level.attackers[kind].price;
                self.waves[wave].push_back(kind);
            }
            Command::Dismiss { wave, slot } => {
                let refund = self.waves[wave]
                    .remove(slot)
                    .map_or(0, |kind| self.level.attackers[kind].price);
                self.money = self.money.saturating_add(refund);
            }
            Command::Reorder { wave, from, to } => {
                if let Some(kind) = self.waves[wave].remove(from) {
                    self.waves[wave].insert(to, kind);
                }
            }
            Command::Release => {
                (self.releasing, self.spawn_progress, self.releases) =
                    (true, ACTION, self.releases.saturating_add(1));
                self.tally = Tally::default();
                for (wave, queue) in self.waves.iter().enumerate() {
                    for &kind in queue {
                        count(&mut self.tally.sent, (wave, kind));
                    }
                }
                events.push(Event::Released);
            }
            Command::Use { ability, at } => {
                self.charges[ability] -= 1;
                self.cast(ability, at);
                events.push(Event::Used { ability, at });
            }
            Command::GiveUp => self.end(Outcome::Lost, &mut events),
        }
        events
    }

    fn cast(&mut self, ability: usize, at: Pos) {
        let (range, power) =
            (self.level.abilities[ability].0.range, self.level.abilities[ability].0.power);
        match power {
            Power::Smoke { seconds } => {
                self.clouds.push(Cloud { pos: at, range, until: self.now + seconds.ticks() });
            }
            Power::Heal { percent } => {
                for attacker in self
                    .attackers
                    .iter_mut()
                    .filter(|attacker| at.within(attacker.pos, range.into()))
                {
                    let full = self.level.attackers[attacker.kind].health;
                    attacker.heal(share(full, percent.into()), full);
                }
            }
            Power::Stun { seconds } => {
                for id in self.towers.within(at, range.into()) {
                    self.towers[id].stunned_until =
                        self.towers[id].stunned_until.max(self.now + seconds.ticks());
                }
            }
        }
    }
}
