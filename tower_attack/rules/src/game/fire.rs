//! The towers' half of a tick, with the healing and burning that come once a second.

use std::cmp::Reverse;
use std::sync::Arc;

use gridkit::Pos;

use super::{Event, Game};
use crate::time::{ACTION, TICKS_PER_SECOND};
use crate::{Effect, Hits, Level, Stats, Targeting, Trait, share};

impl Game {
    pub(super) fn fire(&mut self, events: &mut Vec<Event>) {
        let level = Arc::clone(&self.level);
        let pulse = self.now.0.is_multiple_of(TICKS_PER_SECOND.into());
        self.crowd.index(&level, &self.attackers, pulse);
        let before = events.len();
        if pulse {
            self.heal_and_burn(&level, events);
        }
        let (mut ready, now) = (Vec::new(), self.now);
        for (id, pos, tower) in
            self.towers.iter_mut().filter(|(_, _, tower)| now >= tower.stunned_until)
        {
            // A tower with nobody to shoot waits loaded, and gains nothing by waiting.
            let of = &level.towers[tower.kind];
            let stats = of.stats(tower.rank);
            if tower.progress < ACTION {
                tower.progress += u32::from(stats.speed) * 100;
            } else {
                tower.progress = ACTION;
            }
            if tower.progress >= ACTION && of.is_armed() {
                ready.push((id, pos, tower.kind, stats));
            }
        }
        let mut found = Vec::new();
        for (id, pos, kind, stats) in ready {
            self.targets(pos, stats.range, level.towers[kind].hits, &mut found);
            if !found.is_empty() {
                self.towers[id].progress -= ACTION;
                self.shoot(&level, (kind, stats), pos, &mut found, events);
            }
        }
        if events[before..].iter().any(|event| matches!(event, Event::Died { .. })) {
            self.remove_the_dead(events);
        }
    }

    fn heal_and_burn(&mut self, level: &Level, events: &mut Vec<Event>) {
        for index in 0..self.attackers.len() {
            let attacker = &mut self.attackers[index];
            let of = &level.attackers[attacker.kind];
            if !of.traits.iter().any(|one| matches!(one, Trait::Heal { .. })) {
                attacker.heal(self.crowd.healing(attacker.pos));
            }
            attacker.burning.take_if(|burning| self.now > burning.1);
            if let Some((damage, _, by)) = attacker.burning {
                self.hurt(level, index, damage, by, events);
            }
        }
    }

    /// The living attackers in range whom no smoke hides.
    fn targets(&self, centre: Pos, range: u8, hits: Hits, found: &mut Vec<usize>) {
        self.crowd.within(&self.attackers, centre, range, found);
        found.retain(|&index| {
            let attacker = &self.attackers[index];
            attacker.health > 0
                && (hits == Hits::Both
                    || hits.includes(self.level.attackers[attacker.kind].movement()))
                && !self
                    .clouds
                    .iter()
                    .any(|cloud| cloud.pos.within(attacker.pos, cloud.range.into()))
        });
    }

    fn shoot(
        &mut self,
        level: &Level,
        (kind, stats): (usize, Stats),
        from: Pos,
        found: &mut Vec<usize>,
        events: &mut Vec<Event>,
    ) {
        let of = &level.towers[kind];
        let (mut hits, mut at): (Vec<(usize, u32)>, _) = (Vec::new(), Vec::new());
        if of.targeting == Targeting::All {
            found.sort_unstable();
            hits.extend(found.iter().map(|&index| (index, stats.attack)));
        } else if let Some(target) = self.aim(of.targeting, found) {
            hits.push((target, stats.attack));
            at.push(self.attackers[target].id);
        }
        // Splash and chain spread from the first one hit, to those whom the shot has not hit yet.
        let Some(&(target, _)) = hits.first() else { return };
        for &effect in &of.effects {
            match effect {
                Effect::Splash { percent, range } => {
                    self.targets(self.attackers[target].pos, range, of.hits, found);
                    found.retain(|index| hits.iter().all(|hit| hit.0 != *index));
                    found.sort_unstable();
                    hits.extend(
                        found.iter().map(|&index| (index, share(stats.attack, percent.into()))),
                    );
                }
                Effect::Chain { percent, range, jumps } => {
                    let (mut last, mut damage) = (self.attackers[target].pos, stats.attack);
                    for _ in 0..jumps {
                        self.targets(last, range, of.hits, found);
                        let fresh = found
                            .iter()
                            .copied()
                            .filter(|index| hits.iter().all(|hit| hit.0 != *index));
                        let Some(next) = fresh.min_by_key(|&index| {
                            (self.attackers[index].pos.manhattan(last), index)
                        }) else {
                            break;
                        };
                        (last, damage) = (self.attackers[next].pos, share(damage, percent.into()));
                        hits.push((next, damage));
                        at.push(self.attackers[next].id);
                    }
                }
                Effect::Slow { .. } | Effect::Burn { .. } => {}
            }
        }
        events.push(Event::Fired { kind, from, at });
        for (index, damage) in hits {
            self.afflict(level, index, kind, stats.power_percent);
            self.hurt(level, index, damage, kind, events);
        }
    }

    /// Ties go to the oldest.
    fn aim(&self, targeting: Targeting, found: &[usize]) -> Option<usize> {
        let (steps, health) = (
            |index: usize| self.steps_left(&self.attackers[index]),
            |index: usize| self.attackers[index].health,
        );
        let found = found.iter().copied();
        match targeting {
            Targeting::First | Targeting::All => found.min_by_key(|&index| (steps(index), index)),
            Targeting::Last => found.min_by_key(|&index| (Reverse(steps(index)), index)),
            Targeting::Strongest => found.min_by_key(|&index| (Reverse(health(index)), index)),
            Targeting::Weakest => found.min_by_key(|&index| (health(index), index)),
        }
    }

    /// Burning does not stack: the stronger holds, and an equal one starts afresh.
    fn afflict(&mut self, level: &Level, index: usize, by: usize, power_percent: u32) {
        let attacker = &mut self.attackers[index];
        for &effect in &level.towers[by].effects {
            match effect {
                Effect::Slow { percent, seconds } => {
                    let left = (100 - percent).max(level.slow_floor_percent);
                    attacker.slow(
                        &level.attackers[attacker.kind],
                        left,
                        self.now + seconds.ticks(),
                    );
                }
                Effect::Burn { per_second, seconds } => {
                    let per_second = share(per_second, power_percent);
                    if attacker.burning.is_none_or(|burning| per_second >= burning.0) {
                        attacker.burning = Some((per_second, self.now + seconds.ticks(), by));
                    }
                }
                Effect::Splash { .. } | Effect::Chain { .. } => {}
            }
        }
    }

    fn hurt(
        &mut self,
        level: &Level,
        index: usize,
        damage: u32,
        by: usize,
        events: &mut Vec<Event>,
    ) {
        let attacker = &mut self.attackers[index];
        let of = &level.attackers[attacker.kind];
        // In millionths, so that it is rounded once.
        let mut dealt = u64::from(damage) * u64::from(of.exposure(&level.towers[by].kind));
        let mut shield = 0;
        if let Some((percent, steps, _)) = of.shield().filter(|_| dealt > 0) {
            if attacker.shielded == 0 && attacker.recharge >= ACTION {
                (attacker.shielded, attacker.recharge) = (steps, 0);
            }
            shield = if attacker.shielded > 0 { percent } else { 0 };
        }
        let is_warder = of.traits.iter().any(|one| matches!(one, Trait::Ward { .. }));
        let ward = if is_warder { 0 } else { self.crowd.ward(attacker.pos) };
        dealt *= u64::from(100 - shield) * u64::from(100 - ward);
        self.wound(index, u32::try_from(dealt.div_ceil(1_000_000)).unwrap_or(u32::MAX), by, events);
    }
}
