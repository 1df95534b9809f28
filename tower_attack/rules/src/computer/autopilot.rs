//! A player that tries armies out on a copy of the game, and sends the best.
//!
//! It keeps no state: the same game always gets the same orders, so going on from a save equals
//! never having stopped.

use gridkit::{Pos, Rng, Simulation, Tick};

use super::Defender;
use crate::game::{Army, enlistment};
use crate::{Command, Game, Outcome, Power};

/// How many changes to the best army are tried.
const TWEAKS: usize = 90;
/// The attackers and towers, summed over ticks, that may be played out for one plan.
const WORK: usize = 6_000_000;
/// Below this value an army neither gets through nor fells a tower.
const HOPELESS: i64 = i64::MIN / 2 + 100;
/// After this many releases, it gives up rather than send a hopeless army.
const PATIENCE: u32 = 30;
/// Ticks between two looks at the abilities.
const GLANCE: u64 = 10;

/// Attacks by itself, and gives hints.
#[derive(Clone, Copy, Debug, Default)]
pub struct Autopilot {
    /// Buys only this type.
    pub only: Option<usize>,
}

impl Autopilot {
    /// Plays against the [`Defender`] to the end, or until the game's clock reaches `until`. Returns
    /// the orders of both.
    pub fn play(self, game: &mut Game, until: Tick) -> Vec<(Tick, Command)> {
        let mut orders = Vec::new();
        while game.outcome().is_none() && game.now() < until {
            let next = if game.is_defenders_turn() {
                Defender(game.difficulty()).plan(game)
            } else if game.is_running() {
                Self::react(game).into_iter().collect()
            } else {
                self.plan(game)
            };
            for command in next {
                orders.extend(game.apply(&command).is_ok().then_some((game.now(), command)));
            }
            game.tick();
        }
        orders
    }

    /// The orders for the next release, ending in [`Command::Release`], or [`Command::GiveUp`] if
    /// there is nothing worth buying. They replace what is queued.
    pub fn plan(self, game: &Game) -> Vec<Command> {
        let (mut orders, mut base) = (game.dismissals(), game.without_queue());
        let best = self.search(&base, WORK).0;
        let is_worth_trying = |best: &(i64, Army)| best.0 > HOPELESS || game.releases() < PATIENCE;
        let Some((_, army)) = best.filter(is_worth_trying) else {
            return vec![Command::GiveUp];
        };
        orders.extend(enlistment(&army).filter(|order| base.try_to(order)));
        orders.push(Command::Release);
        orders
    }

    /// The best army that so much work finds for a game with nobody queued, with its value; and the
    /// work that was done.
    pub(super) fn search(self, base: &Game, limit: usize) -> (Option<(i64, Army)>, usize) {
        let for_sale = |&kind: &usize| {
            self.only.is_none_or(|only| only == kind)
                && base.check(&Command::Enlist { wave: 0, kind }).is_ok()
        };
        let kinds = (0..base.level().attackers.len()).filter(for_sale).collect();
        let rng = Rng::new(base.now().0 ^ u64::from(base.money()));
        let mut search = Search { base, rng, kinds, work: 0, limit, best: None };
        search.run();
        (search.best, search.work)
    }

    /// The ability that the autopilot uses at this very tick. Its plans count on these.
    pub fn react(game: &Game) -> Option<Command> {
        game.now().0.is_multiple_of(GLANCE).then(|| Self::suggest_ability(game))?
    }

    /// An ability that is worth using now.
    pub fn suggest_ability(game: &Game) -> Option<Command> {
        let charged = (0..game.charges().len()).filter(|&ability| game.charges()[ability] > 0);
        charged
            .filter_map(|ability| Some(Command::Use { ability, at: aim(game, ability)? }))
            .find(|command| game.check(command).is_ok())
    }
}

fn aim(game: &Game, ability: usize) -> Option<Pos> {
    let (level, army) = (game.level(), game.attackers());
    let ability = &level.abilities[ability].0;
    let near = |centre: Pos, range: u8| {
        army.iter().filter(move |attacker| centre.within(attacker.pos, range.into()))
    };
    let spots = army.iter().step_by(army.len() / 16 + 1).map(|attacker| attacker.pos);
    let group = army.len().div_ceil(3).max(2);
    let firing =
        |tower: &crate::Tower| game.now() >= tower.stunned_until && game.clouds().is_empty();
    let range_of = |tower: &crate::Tower| level.towers[tower.kind].stats(tower.rank).range;
    match ability.power {
        Power::Heal { percent } => {
            let full = |attacker: &crate::Attacker| u64::from(attacker.full_health);
            let healed = |attacker: &crate::Attacker| {
                full(attacker)
                    .saturating_sub(attacker.health.into())
                    .min(full(attacker) * u64::from(percent) / 100)
            };
            let (gain, at) =
                spots.map(|at| (near(at, ability.range).map(healed).sum::<u64>(), at)).max()?;
            (gain * 7 >= army.iter().map(full).sum()).then_some(at)
        }
        Power::Smoke { .. } => {
            let guns = |at: Pos| {
                game.towers()
                    .iter()
                    .filter(|(_, pos, tower)| {
                        firing(tower) && pos.within(at, range_of(tower).into())
                    })
                    .count()
            };
            let (guns, at) = spots
                .filter(|&at| near(at, ability.range).count() >= group)
                .map(|at| (guns(at), at))
                .max()?;
            (guns >= 2).then_some(at)
        }
        Power::Stun { .. } => {
            let is_busy = |pos: Pos, tower: &crate::Tower| {
                firing(tower) && near(pos, range_of(tower)).count() >= group
            };
            let busy: Vec<Pos> = game
                .towers()
                .iter()
                .filter(|(_, pos, tower)| is_busy(*pos, tower))
                .map(|(_, pos, _)| pos)
                .collect();
            let caught =
                |at: Pos| busy.iter().filter(|pos| at.within(**pos, ability.range.into())).count();
            let (caught, at) = busy.iter().map(|&at| (caught(at), at)).max()?;
            (caught >= 2).then_some(at)
        }
        Power::Volley { .. } | Power::Tar { .. } | Power::Repair { .. } => None,
    }
}

/// A copy of the game after a release of as much of `army` as its gold buys, with abilities used
/// as the autopilot does. `work` grows by the attackers and towers of each tick.
pub(crate) fn rehearse(base: &Game, army: &Army, work: &mut usize) -> Option<Game> {
    let (mut game, mut events) = (base.released(army)?, Vec::new());
    loop {
        if let Some(command) = Autopilot::react(&game) {
            game.obey(&command);
        }
        *work += game.attackers().len() + game.towers().len() + 1;
        events.clear();
        if game.advance(&mut events) {
            return Some(game);
        }
    }
}

struct Search<'a> {
    base: &'a Game,
    kinds: Vec<usize>,
    rng: Rng,
    work: usize,
    limit: usize,
    best: Option<(i64, Army)>,
}

impl Search<'_> {
    fn run(&mut self) {
        let (waves, capacity) = (self.base.waves().len(), usize::from(self.base.level().capacity));
        let kinds = self.kinds.clone();
        let column = |pattern: &[usize]| {
            pattern.iter().copied().cycle().take(capacity).collect::<Vec<usize>>()
        };
        let in_wave = |wave: usize, queue: Vec<usize>| {
            (0..waves)
                .map(|other| if other == wave { queue.clone() } else { Vec::new() })
                .collect::<Army>()
        };

        // Each type alone, at each entrance and at all of them.
        let mut solo: Vec<(i64, usize, usize)> = Vec::new();
        for (kind, wave) in
            kinds.iter().flat_map(|&kind| (0..waves.min(9)).map(move |wave| (kind, wave)))
        {
            solo.extend(
                self.try_out(in_wave(wave, column(&[kind]))).map(|value| (value, kind, wave)),
            );
        }
        for &kind in kinds.iter().filter(|_| waves > 1) {
            self.try_out(vec![column(&[kind]); waves]);
        }
        // The best few, with an escort of each other type.
        solo.sort_unstable_by(|one, other| other.cmp(one));
        let mut leaders = Vec::new();
        for &(_, kind, wave) in &solo {
            if leaders.len() < 4 && !leaders.contains(&kind) {
                leaders.push(kind);
                for &escort in kinds.iter().filter(|&&escort| escort != kind) {
                    self.try_out(in_wave(wave, column(&[kind, kind, escort, kind])));
                }
            }
        }
        for _ in 0..TWEAKS {
            let Some((_, mut army)) = self.best.clone() else { return };
            for _ in 0..=self.rng.below(2) {
                self.tweak(&mut army);
            }
            self.try_out(army);
        }
    }

    fn tweak(&mut self, army: &mut Army) {
        let manned: Vec<usize> = (0..army.len()).filter(|&wave| !army[wave].is_empty()).collect();
        let (Some(&wave), Some(&kind)) = (self.rng.pick(&manned), self.rng.pick(&self.kinds))
        else {
            return;
        };
        let (slot, other, elsewhere) = (
            self.rng.below(army[wave].len()),
            self.rng.below(army[wave].len()),
            self.rng.below(army.len()),
        );
        match self.rng.below(10) {
            0..3 => army[wave][slot] = kind,
            3..6 => drop(army[wave].remove(slot)),
            6 => army[wave].insert(slot, kind),
            7 => army[wave].swap(slot, other),
            8 => army[elsewhere].push(kind),
            _ => army.swap(wave, elsewhere),
        }
    }

    /// Plays a release out, keeps the army if it is the best so far, and returns its value.
    fn try_out(&mut self, wanted: Army) -> Option<i64> {
        if self.work > self.limit && self.best.is_some() {
            return None;
        }
        let game = rehearse(self.base, &wanted, &mut self.work)?;
        let value = self.value(&game);
        if self.best.as_ref().is_none_or(|best| value >= best.0) {
            self.best = Some((value, game.last_army));
        }
        Some(value)
    }

    /// About how much gold would be left after a win, if every release went like this one.
    fn value(&self, after: &Game) -> i64 {
        const SCALE: i128 = 100;
        let before = self.base;
        let spent = i128::from(before.money()) - i128::from(after.money());
        let (needed, gained) =
            (i128::from(before.remaining()), i128::from(before.remaining() - after.remaining()));
        let felled = i128::from(after.tally().towers_felled);
        let value = if after.outcome() == Some(Outcome::Won) {
            i128::from(after.money()) * SCALE
        } else if gained == 0 {
            // With no way through, thin the towers, or at least get far.
            let nearest = after
                .tally()
                .graves
                .iter()
                .filter_map(|&pos| before.steps_from(pos))
                .min()
                .unwrap_or(0);
            i128::from(i64::MIN / 2) + felled * 100_000 - i128::from(nearest) * 100 + spent.min(99)
        } else {
            // Each further release meets a defence that has grown by its income, less what fell.
            let cost = |game: &Game| {
                game.towers()
                    .iter()
                    .map(|(_, _, tower)| i128::from(game.level().towers[tower.kind].cost))
                    .sum::<i128>()
            };
            let growth = (cost(after) + i128::from(before.level().income) - cost(before)) * SCALE
                / cost(before).max(1);
            let further = (needed - 1) / gained;
            let worsening = (SCALE + 5 + growth * further).clamp(SCALE / 2, SCALE * 100);
            (i128::from(before.money()) - spent) * SCALE
                - spent * (needed - gained) * worsening / gained
                - SCALE
        };
        i64::try_from(value).unwrap_or(i64::MIN / 4)
    }
}
