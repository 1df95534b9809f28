//! Checking and carrying out commands: the attacker's here, and the others by their modules.

use std::collections::VecDeque;

use gridkit::Pos;

use super::event::{count, require};
use super::{Command, Event, Game, Outcome, Refusal, Tally};
use crate::Side;
use crate::time::ACTION;

impl Game {
    /// Whether a command would be carried out. The buttons and the computer ask here too.
    ///
    /// # Errors
    /// The reason for which it would be refused.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let length = |wave: usize| self.waves.get(wave).map(VecDeque::len).ok_or(Refusal::Unknown);
        require(self.outcome.is_none(), Refusal::Over)?;
        match *command {
            Command::GiveUp | Command::Surrender => Ok(()),
            Command::Use { ability, at } | Command::Counter { ability, at } => {
                self.check_ability(command.side(), ability, at)
            }
            Command::Waypoint(at) => self.check_waypoint(at),
            _ if self.is_running() => Err(Refusal::Running),
            Command::Enlist { wave, kind } => {
                let of = self.level.attackers.get(kind).ok_or(Refusal::Unknown)?;
                require(of.speed > 0, Refusal::Immobile)?;
                require(length(wave)? < self.level.capacity.into(), Refusal::WaveFull)?;
                let has_boss = || {
                    self.waves.iter().flatten().any(|&kind| self.level.attackers[kind].is_boss())
                };
                require(!of.is_boss() || !has_boss(), Refusal::OneBoss)?;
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
                require(self.has_queue(), Refusal::NobodyQueued)?;
                require(!self.is_defenders_turn, Refusal::DefendersTurn)
            }
            Command::Recall => Err(Refusal::NotReady),
            _ if !self.is_defenders_turn => Err(Refusal::AttackersTurn),
            Command::Build { kind, at } => self.check_tower(kind, at),
            Command::LayWall(at) => self.check_wall(at),
            Command::Upgrade(at) => self.check_upgrade(at),
            Command::Sell(at) => self.sale_price(at).map(drop),
            Command::EndTurn(_) => Ok(()),
        }
    }

    fn check_waypoint(&self, at: Pos) -> Result<(), Refusal> {
        require(self.is_running(), Refusal::NotRunning)?;
        require(self.waypoints_left > 0, Refusal::NoCharges)?;
        require(self.level.tiles.size().contains(at), Refusal::OffMap)?;
        let mut kinds = self
            .attackers
            .iter()
            .map(|attacker| attacker.kind)
            .chain(self.waves.iter().flatten().copied());
        let reaches = |kind: usize| {
            self.routes(self.level.attackers[kind].movement()).shortest.distance(at).is_some()
        };
        require(kinds.any(reaches), Refusal::Unreachable)
    }

    /// The orders that empty every wave.
    pub fn dismissals(&self) -> Vec<Command> {
        let waves = self.waves.iter().enumerate();
        waves
            .flat_map(|(wave, queue)| queue.iter().map(move |_| Command::Dismiss { wave, slot: 0 }))
            .collect()
    }

    /// Whether there is an army to [repeat](Game::repetition).
    pub fn has_last_army(&self) -> bool {
        !self.last_army.is_empty()
    }

    /// The orders that replace the queue with the last army, or with as much of it as the gold buys.
    pub fn repetition(&self) -> Vec<Command> {
        let mut trial = self.clone();
        let orders = self.dismissals().into_iter().chain(enlistment(&self.last_army));
        orders.filter(|order| trial.try_to(order)).collect()
    }

    /// Carries out a command unless it is refused, and says which.
    pub(crate) fn try_to(&mut self, command: &Command) -> bool {
        self.check(command).map(|()| self.obey(command)).is_ok()
    }

    pub(crate) fn obey(&mut self, command: &Command) -> Vec<Event> {
        let mut events = Vec::new();
        match *command {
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
            Command::Release => events.push(self.release()),
            Command::Recall => {}
            Command::Use { ability, at } | Command::Counter { ability, at } => {
                self.cast(command.side(), ability, at, &mut events);
            }
            Command::Waypoint(at) => {
                (self.waypoint, self.waypoints_left) = (Some(at), self.waypoints_left - 1);
                self.detours = Default::default();
                for attacker in &mut self.attackers {
                    (attacker.is_detouring, attacker.committed) = (true, 0);
                }
                events.push(Event::WaypointSet(at));
            }
            Command::GiveUp => self.end(Outcome::Lost, &mut events),
            Command::Surrender => self.end(Outcome::Won, &mut events),
            Command::Build { kind, at } => events.push(self.build(kind, at)),
            Command::LayWall(at) => events.push(self.lay_wall(at)),
            Command::Upgrade(at) => events.extend(self.upgrade(at)),
            Command::Sell(at) => events.push(self.sell(at)),
            Command::EndTurn(ref rng) => {
                self.rng = rng.as_ref().unwrap_or(&self.rng).clone();
                events.push(self.end_turn());
            }
        }
        events
    }

    fn release(&mut self) -> Event {
        (self.releasing, self.spawn_progress) = (self.has_queue(), ACTION);
        self.releases = self.releases.saturating_add(1);
        self.waypoints_left = self.level.waypoints;
        self.defence_charges =
            self.level.abilities_of(Side::Defender).iter().map(|ability| ability.1).collect();
        self.tally = Tally::default();
        for (wave, queue) in self.waves.iter().enumerate() {
            for &kind in queue {
                count(&mut self.tally.sent, (wave, kind));
            }
        }
        if self.releasing {
            self.last_army = self.army();
        }
        Event::Released
    }
}

/// The types in each wave, front first.
pub(crate) type Army = Vec<Vec<usize>>;

/// The orders that queue an army, front ranks first so that short gold thins every wave alike.
pub(crate) fn enlistment(army: &Army) -> impl Iterator<Item = Command> {
    let ranks = army.iter().map(Vec::len).max().unwrap_or(0);
    (0..ranks).flat_map(move |rank| {
        army.iter().enumerate().filter_map(move |(wave, queue)| {
            Some(Command::Enlist { wave, kind: *queue.get(rank)? })
        })
    })
}
