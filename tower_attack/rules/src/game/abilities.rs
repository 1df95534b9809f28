//! Aiming both sides' abilities.

use std::sync::Arc;

use gridkit::Pos;

use super::event::require;
use super::{Cloud, Event, Game, Refusal};
use crate::{Movement, Power, Side, share};

impl Game {
    /// A scarce ability is never spent on nothing. Smoke may be laid ahead of the army.
    pub(super) fn check_ability(&self, side: Side, ability: usize, at: Pos) -> Result<(), Refusal> {
        require(
            *self.charges_of(side).get(ability).ok_or(Refusal::Unknown)? > 0,
            Refusal::NoCharges,
        )?;
        require(self.is_running(), Refusal::NotRunning)?;
        require(self.level.tiles.size().contains(at), Refusal::OffMap)?;
        let ability = &self.level.abilities_of(side)[ability].0;
        let range = ability.range.into();
        let mut attackers = self.attackers.iter().filter(|attacker| at.within(attacker.pos, range));
        let towers = || {
            self.towers
                .within(at, range)
                .into_iter()
                .map(|id| (&self.towers[id], &self.level.towers[self.towers[id].kind]))
        };
        let has_target = match ability.power {
            Power::Smoke { .. } => true,
            Power::Heal { .. } => attackers.any(|attacker| attacker.health < attacker.full_health),
            Power::Stun { .. } => towers().any(|(_, of)| !of.boss),
            Power::Volley { .. } => attackers.next().is_some(),
            Power::Tar { .. } => attackers
                .map(|attacker| &self.level.attackers[attacker.kind])
                .any(|of| of.movement() != Movement::Fly && !of.is_boss()),
            Power::Repair { .. } => {
                towers().any(|(tower, of)| tower.health < of.health)
                    || self.walls.iter().any(|(&pos, wall)| {
                        at.within(pos, range) && wall.health < self.level.defence.wall_health
                    })
            }
        };
        require(has_target, Refusal::NoTarget)
    }

    pub(super) fn cast(&mut self, side: Side, index: usize, at: Pos, events: &mut Vec<Event>) {
        let (level, now) = (Arc::clone(&self.level), self.now);
        let ability = &level.abilities_of(side)[index].0;
        let range = ability.range.into();
        match side {
            Side::Attacker => self.charges[index] -= 1,
            Side::Defender => self.defence_charges[index] -= 1,
        }
        events.push(Event::Used { side, ability: index, at });
        let caught = self
            .attackers
            .iter_mut()
            .enumerate()
            .filter(|(_, attacker)| at.within(attacker.pos, range));
        match ability.power {
            Power::Smoke { seconds } => self.clouds.push(Cloud {
                pos: at,
                range: ability.range,
                until: now + seconds.ticks(),
            }),
            Power::Heal { percent } => caught.for_each(|(_, attacker)| {
                attacker.heal(share(attacker.full_health, percent.into()));
            }),
            Power::Stun { seconds } => {
                for id in self.towers.within(at, range) {
                    let tower = &mut self.towers[id];
                    if !level.towers[tower.kind].boss {
                        tower.stunned_until = tower.stunned_until.max(now + seconds.ticks());
                    }
                }
            }
            Power::Volley { damage } => {
                for hit in caught.map(|(index, _)| index).collect::<Vec<_>>() {
                    self.wound(hit, damage, level.towers.len() + index, events);
                }
                self.remove_the_dead(events);
            }
            Power::Tar { percent, seconds } => {
                let left = 100_u8.saturating_sub(percent).max(level.slow_floor_percent);
                for (_, attacker) in caught {
                    let of = &level.attackers[attacker.kind];
                    if of.movement() != Movement::Fly {
                        attacker.slow(of, left, now + seconds.ticks());
                    }
                }
            }
            Power::Repair { percent } => {
                let mended = |health: u32, full: u32| {
                    health.saturating_add(share(full, percent.into())).min(full)
                };
                for id in self.towers.within(at, range) {
                    let tower = &mut self.towers[id];
                    tower.health = tower
                        .health
                        .zip(level.towers[tower.kind].health)
                        .map(|(health, full)| mended(health, full));
                }
                for (_, wall) in self.walls.iter_mut().filter(|(pos, _)| at.within(**pos, range)) {
                    wall.health = mended(wall.health, level.defence.wall_health);
                }
            }
        }
    }
}
