//! The attackers' half of a tick: entering, walking, striking and arriving.

use std::sync::Arc;

use gridkit::Pos;

use super::event::count;
use super::{Event, Game};
use crate::routes::{FALLEN_BACK, Walker};
use crate::time::{ACTION, acts};
use crate::{Goal, Trait, share};

impl Game {
    pub(super) fn spawn(&mut self) {
        if self.releasing && acts(&mut self.spawn_progress, self.level.spawn_speed, 100) {
            for wave in 0..self.waves.len() {
                if let Some(kind) = self.waves[wave].pop_front() {
                    self.admit(kind, wave, self.entrances[wave].1);
                }
            }
        }
        self.releasing &= self.waves.iter().any(|wave| !wave.is_empty());
    }

    pub(super) fn march(&mut self, events: &mut Vec<Event>) {
        // A tower that falls in this tick changes the routes from the next.
        let (level, routes, now) = (Arc::clone(&self.level), Arc::clone(self.routes()), self.now);
        let (mut attackers, earlier) = (std::mem::take(&mut self.attackers), events.len());
        attackers.retain_mut(|attacker| {
            let of = &level.attackers[attacker.kind];
            attacker.slowed.take_if(|slowed| now >= slowed.1);
            if attacker.shielded == 0 && attacker.recharge < ACTION {
                attacker.recharge += of.shield().map_or(0, |shield| u32::from(shield.2) * 100);
            }
            if !acts(
                &mut attacker.progress,
                of.speed,
                attacker.slowed.map_or(100, |slowed| slowed.0),
            ) {
                return true;
            }
            let walker = Walker {
                pos: attacker.pos,
                heading: attacker.heading,
                committed: attacker.committed,
            };
            let Walker { pos, heading, committed } =
                routes.step(of.route, walker).unwrap_or(walker);
            (attacker.pos, attacker.heading, attacker.committed) = (pos, heading, committed);
            attacker.shielded = attacker.shielded.saturating_sub(1);
            if level.tiles[pos].is_goal() {
                events.push(self.arrive(attacker.id, attacker.kind, pos));
                return false;
            }
            for &one in &of.traits {
                if let Trait::Strike { damage, range } = one {
                    self.strike(attacker.id, pos, damage, range, events);
                }
            }
            true
        });
        drop(routes);
        for event in &events[earlier..] {
            let (Event::Fell { pos, .. }, Some(routes)) = (event, self.routes.get_mut()) else {
                continue;
            };
            Arc::make_mut(routes).remove_tower(&level, *pos);
            for attacker in
                attackers.iter_mut().filter(|attacker| attacker.committed == FALLEN_BACK)
            {
                attacker.committed = 0;
            }
        }
        self.attackers = attackers;
    }

    fn arrive(&mut self, id: u64, kind: usize, pos: Pos) -> Event {
        let of = &self.level.attackers[kind];
        let damage = if let Goal::Gate(_) = self.level.goal { of.attack } else { 0 };
        let refund = share(of.price, self.level.refund_percent.into());
        for (total, amount) in [
            (&mut self.arrivals, 1),
            (&mut self.gate_damage, damage),
            (&mut self.tally.gate_damage, damage),
            (&mut self.money, refund),
            (&mut self.tally.refunded, refund),
        ] {
            *total = total.saturating_add(amount);
        }
        count(&mut self.tally.arrived, kind);
        Event::Arrived { id, pos, damage, refund }
    }

    /// Strikes the weakest tower in reach, so that several strikers finish one off together.
    fn strike(&mut self, id: u64, from: Pos, damage: u32, range: u8, events: &mut Vec<Event>) {
        let in_reach = self.towers.within(from, range.into()).into_iter();
        let Some((health, target)) =
            in_reach.filter_map(|tower| Some((self.towers[tower].health?, tower))).min()
        else {
            return;
        };
        let (kind, Some(pos)) = (self.towers[target].kind, self.towers.pos(target)) else { return };
        let damage = share(damage, 100 - u32::from(self.level.towers[kind].resistance));
        self.towers[target].health = Some(health.saturating_sub(damage));
        events.push(Event::Struck { id, tower: pos, damage });
        if damage >= health {
            self.towers.remove(target);
            self.tally.towers_felled = self.tally.towers_felled.saturating_add(1);
            events.push(Event::Fell { kind, pos });
        }
    }
}
