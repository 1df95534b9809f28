//! The attackers' half of a tick: entering, walking, striking and arriving.

use std::sync::Arc;

use gridkit::Pos;

use super::event::count;
use super::{Event, Game};
use crate::time::acts;
use crate::{Attacker, AttackerType, Goal, Level, Movement, Trait, share};

impl Game {
    pub(super) fn spawn(&mut self) {
        if self.releasing && acts(&mut self.spawn_progress, self.level.spawn_speed, 100) {
            for wave in 0..self.waves.len() {
                if let Some(kind) = self.waves[wave].pop_front() {
                    self.admit(kind, wave, self.entrances[wave].1);
                }
            }
        }
        self.releasing &= self.has_queue();
    }

    pub(super) fn march(&mut self, events: &mut Vec<Event>) {
        let (level, now) = (Arc::clone(&self.level), self.now);
        let (mut attackers, earlier) = (std::mem::take(&mut self.attackers), events.len());
        // Everyone steps before anyone strikes, so what falls changes the routes from the next tick.
        let mut stepped = Vec::new();
        for (index, attacker) in attackers.iter_mut().enumerate() {
            let of = &level.attackers[attacker.kind];
            attacker.slowed.take_if(|slowed| now >= slowed.1);
            if attacker.shielded == 0 && attacker.recharge < crate::time::ACTION {
                attacker.recharge += of.shield().map_or(0, |shield| u32::from(shield.2) * 100);
            }
            let pace = pace(&level, attacker, of);
            if acts(&mut attacker.progress, of.speed, pace) {
                if let Some((walker, is_detouring)) = self.next_step(attacker) {
                    (attacker.pos, attacker.heading, attacker.committed) =
                        (walker.pos, walker.heading, walker.committed);
                    attacker.is_detouring = is_detouring;
                }
                attacker.shielded = attacker.shielded.saturating_sub(1);
                stepped.push(index);
            }
        }
        let mut has_anyone_left = false;
        for index in stepped {
            let attacker = &mut attackers[index];
            if level.tiles[attacker.pos].is_goal() {
                events.push(self.arrive(attacker));
                (attacker.health, has_anyone_left) = (0, true);
                continue;
            }
            for &one in &level.attackers[attacker.kind].traits {
                if let Trait::Strike { damage, range } = one {
                    let damage = attacker.portion(&level.attackers[attacker.kind], damage);
                    self.strike(attacker.id, attacker.pos, damage, range, events);
                }
            }
        }
        if has_anyone_left {
            attackers.retain(|attacker| attacker.health > 0);
        }
        self.attackers = attackers;
        self.open_up_the_fallen(&events[earlier..]);
    }

    fn arrive(&mut self, attacker: &Attacker) -> Event {
        let of = &self.level.attackers[attacker.kind];
        let damage =
            if let Goal::Gate(_) = self.level.goal { attacker.portion(of, of.attack) } else { 0 };
        // Pieces pay nothing back, or splitting could make gold.
        let refund =
            if attacker.is_piece { 0 } else { share(of.price, self.level.refund_percent.into()) };
        let refund = refund.saturating_add(share(damage, self.level.plunder_percent.into()));
        for (total, amount) in [
            (&mut self.arrivals, 1),
            (&mut self.gate_damage, damage),
            (&mut self.tally.gate_damage, damage),
            (&mut self.money, refund),
            (&mut self.tally.refunded, refund),
        ] {
            *total = total.saturating_add(amount);
        }
        count(&mut self.tally.arrived, attacker.kind);
        Event::Arrived { id: attacker.id, pos: attacker.pos, damage, refund }
    }

    /// Strikes the weakest tower in reach, so that several strikers finish one off together; or else
    /// the weakest wall.
    fn strike(&mut self, id: u64, from: Pos, damage: u32, range: u8, events: &mut Vec<Event>) {
        let towers = self.towers.within(from, range.into()).into_iter();
        let tower = towers.filter_map(|tower| Some((self.towers[tower].health?, tower))).min();
        let wall = || {
            self.walls
                .iter()
                .filter(|wall| from.within(*wall.0, range.into()))
                .min_by_key(|wall| wall.1.health)
        };
        if let Some(pos) =
            tower.and_then(|tower| self.towers.pos(tower.1)).or_else(|| Some(*wall()?.0))
        {
            self.batter(id, pos, damage, events);
        }
    }

    /// Damages the tower or the wall on a tile, if there is one that can be destroyed.
    pub(super) fn batter(&mut self, id: u64, pos: Pos, damage: u32, events: &mut Vec<Event>) {
        let tower = self.towers.at(pos).next();
        if let Some((tower, health)) =
            tower.and_then(|tower| Some((tower, self.towers[tower].health?)))
        {
            let kind = self.towers[tower].kind;
            let damage = share(damage, 100 - u32::from(self.level.towers[kind].resistance));
            self.towers[tower].health = Some(health.saturating_sub(damage));
            events.push(Event::Struck { id, tower: pos, damage });
            if damage >= health {
                self.towers.remove(tower);
                self.tally.towers_felled = self.tally.towers_felled.saturating_add(1);
                events.push(Event::Fell { kind, pos });
            }
        } else if let Some(wall) = self.walls.get_mut(&pos) {
            wall.health = wall.health.saturating_sub(damage);
            events.push(Event::Struck { id, tower: pos, damage });
            if wall.health == 0 {
                self.walls.remove(&pos);
                events.push(Event::WallFell(pos));
            }
        }
    }

    pub(super) fn open_up_the_fallen(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Fell { pos, .. } | Event::WallFell(pos) = *event {
                self.open_up(pos);
            }
        }
    }
}

/// The percentage of its speed that slowing and the ground leave an attacker.
fn pace(level: &Level, attacker: &Attacker, of: &AttackerType) -> u8 {
    let left = attacker.slowed.map_or(100, |slowed| slowed.0);
    match level.terrain(attacker.pos) {
        Some(terrain) if of.movement() != Movement::Fly => {
            u8::try_from(share(left.into(), terrain.speed_percent.into())).unwrap_or(u8::MAX).max(1)
        }
        _ => left,
    }
}
