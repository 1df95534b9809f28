//! The computer in a versus match. It sees what a player in its seat does.

use std::sync::Arc;

use gridkit::{Rng, Simulation};

use super::{Seat, Strength, Versus};
use crate::computer::{ExpectedAttack, choose_type, plan_by_search, rehearse};
use crate::game::{Army, enlistment};
use crate::{Autopilot, Command, Defender, Difficulty, Game, share};

/// The work of a hard bot's search for a defence.
const DEFENCE_WORK: usize = 1_500_000;
/// With this many towers, every other purchase is an upgrade.
const ENOUGH_TOWERS: usize = 7;

/// What a bot spends its gold on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// Income first, and towers once it is hurt.
    Greedy,
    /// Damage from the first round.
    Rush,
    /// Towers first.
    Turtle,
}

impl Style {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Greedy, Self::Rush, Self::Turtle];

    /// What scripts call it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::Rush => "rush",
            Self::Turtle => "turtle",
        }
    }

    /// The share of its purse that it builds with, early in a match and late.
    fn building_percent(self) -> [u32; 2] {
        match self {
            Self::Greedy => [30, 45],
            Self::Rush => [40, 45],
            Self::Turtle => [60, 40],
        }
    }

    /// What it thinks 100 gold of income is worth in damage, for each round that is left to pay it.
    fn greed(self) -> u64 {
        match self {
            Self::Greedy => 40,
            Self::Rush => 5,
            Self::Turtle => 20,
        }
    }
}

/// Plays one seat.
#[derive(Clone, Copy, Debug)]
pub struct Bot {
    /// How well.
    pub strength: Strength,
    /// How.
    pub style: Style,
    /// With the match, this decides all its choices.
    pub seed: u64,
}

impl Bot {
    /// Its orders for the round that is being planned, without [`Command::Release`].
    pub fn plan(self, versus: &Versus, seat: Seat) -> Vec<Command> {
        let seen = versus.seen_by(None);
        let mut rng = Rng::new(self.seed ^ u64::from(seen.round()));
        let (mut own, mut target) = (seen.keep(seat).clone(), seen.keep(seat.rival()).clone());
        let is_late = seen.round() > seen.terms().rounds / 3;
        // Damage in the last round makes every style more careful.
        let alarm = (own.tally().gate_damage.saturating_mul(100) / own.remaining().max(1)).min(20);
        let allowance =
            share(seen.purse(seat), self.style.building_percent()[usize::from(is_late)] + alarm);
        (own.budget, own.rng) = (allowance, Rng::new(rng.seed()));
        let orders = self.build(&mut own);
        target.money = seen.purse(seat) - (allowance - own.budget);
        let rounds_left = u64::from(seen.terms().rounds.saturating_sub(seen.round()));
        let army = self.muster(&target, rounds_left, &mut rng);
        versus
            .keep(seat.rival())
            .dismissals()
            .into_iter()
            .chain(orders)
            .chain(enlistment(&army))
            .collect()
    }

    /// An ability that it uses at this tick of a battle.
    pub fn react(self, versus: &Versus, seat: Seat) -> Option<Command> {
        if self.strength == Strength::Easy || !versus.now().0.is_multiple_of(10) {
            return None;
        }
        // The attacker's few charges are kept for the later rounds, when armies are large.
        let is_late = versus.round() > versus.terms().rounds / 3;
        let attack = || Autopilot::suggest_ability(versus.keep(seat.rival())).filter(|_| is_late);
        Defender::suggest_ability(versus.keep(seat)).or_else(attack)
    }

    fn build(self, own: &mut Game) -> Vec<Command> {
        own.difficulty = match self.strength {
            Strength::Easy => Difficulty::Normal,
            Strength::Normal => Difficulty::Hard,
            Strength::Hard => Difficulty::Expert,
        };
        if self.strength == Strength::Hard {
            return plan_by_search(own, DEFENCE_WORK);
        }
        let (level, mut survey, mut orders) =
            (Arc::clone(own.level()), ExpectedAttack::new(own), Vec::new());
        loop {
            let upgrades = self.strength == Strength::Normal
                && own.towers().len() >= ENOUGH_TOWERS
                && own.rng.percent(50);
            let order =
                upgrades.then(|| survey.best_upgrade(own)).flatten().map(Command::Upgrade).or_else(
                    || {
                        let kind = choose_type(own, &level)?;
                        Some(Command::Build { kind, at: survey.best_site(own, &level, kind)? })
                    },
                );
            let Some(order) = order.filter(|order| own.try_to(order)) else { return orders };
            if let Command::Build { at, .. } = order {
                survey.note_tower(own, at);
            }
            orders.push(order);
        }
    }

    /// The best of some armies, by damage and income.
    fn muster(self, target: &Game, rounds_left: u64, rng: &mut Rng) -> Army {
        let level = target.level();
        let for_sale: Vec<usize> = (0..level.attackers.len())
            .filter(|&kind| target.check(&Command::Enlist { wave: 0, kind }).is_ok())
            .collect();
        let tries = match self.strength {
            Strength::Easy => 1,
            Strength::Normal => 10,
            Strength::Hard => 40,
        };
        let mut best: Option<(u64, Army)> = None;
        for number in 0..tries {
            let army = match target.last_army.clone() {
                last if number == 1 && !last.is_empty() => {
                    last.into_iter().map(|queue| queue.repeat(3)).collect()
                }
                _ => any_army(target, &for_sale, rng),
            };
            let Some(after) = rehearse(target, &army, &mut 0) else { continue };
            let income: u64 = after
                .last_army
                .iter()
                .flatten()
                .map(|&kind| u64::from(level.attackers[kind].income))
                .sum();
            let damage =
                u64::from(after.tally().gate_damage) + 15 * u64::from(after.tally().towers_felled);
            let value = 100 * damage + income * rounds_left * self.style.greed();
            if best.as_ref().is_none_or(|best| value > best.0) {
                best = Some((value, after.last_army));
            }
        }
        best.map(|best| best.1).unwrap_or_default()
    }
}

/// One type with an escort of another, at one entrance and then at the others.
fn any_army(target: &Game, for_sale: &[usize], rng: &mut Rng) -> Army {
    let (level, first) = (target.level(), rng.below(target.level().waves));
    let (Some(&main), Some(&escort)) = (rng.pick(for_sale), rng.pick(for_sale)) else {
        return Army::new();
    };
    let pattern = [main, main, if rng.percent(60) { escort } else { main }];
    let mut trial = target.clone();
    for wave in (first..level.waves).chain(0..first) {
        let filler = std::iter::repeat_n(&escort, level.capacity.into());
        for &kind in pattern.iter().cycle().take(3 * usize::from(level.capacity)).chain(filler) {
            trial.try_to(&Command::Enlist { wave, kind });
        }
    }
    trial.army()
}
