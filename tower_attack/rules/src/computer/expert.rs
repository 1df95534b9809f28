//! The defender that searches.
//!
//! It keeps a list of likely armies, and climbs towards the design that the worst of them does
//! least against. Then it plays the attacker against that design, adds the army that it finds to
//! the list, and climbs again. Effort is counted in attackers and towers moved, and tiles searched.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridkit::Rng;

use super::autopilot::{Autopilot, rehearse};
use super::coverage::{self, ExpectedAttack, FULL, is_of_use};
use super::cuts::{self, Cut};
use crate::game::Army;
use crate::{Command, Game, Movement, Route};

/// For one turn.
pub(super) const WORK: usize = 12_000_000;
/// How often it turns to the attacker's side.
const ROUNDS: usize = 4;
/// How many armies the list starts with.
const FIRST_ARMIES: usize = 5;
/// What a budget buys beyond this is built by the rules of thumb.
const MAX_PURCHASES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
enum Purchase {
    Tower(usize),
    Upgrade,
}

/// A way to spend the budget.
#[derive(Clone)]
struct Design {
    cuts: Vec<Cut>,
    /// Gone through again and again while the budget lasts.
    purchases: Vec<Purchase>,
    /// How much each of the likely armies counts when towers are placed.
    attention: [u8; 12],
    /// Decides between sites that are about as good.
    seed: u64,
}

/// A design, and what comes of it.
struct Candidate {
    design: Design,
    game: Game,
    orders: Vec<Command>,
}

struct Search<'a> {
    base: &'a Game,
    choices: Vec<Purchase>,
    armies: Vec<Army>,
    rng: Rng,
    work: usize,
}

/// Spends the budget of a game with nobody queued, and returns the orders for that.
pub(crate) fn plan(game: &mut Game, work: usize) -> Vec<Command> {
    let level = Arc::clone(game.level());
    let towers =
        (0..level.towers.len()).filter(|&kind| is_of_use(&level, kind)).map(Purchase::Tower);
    let (choices, rng) =
        (towers.chain([Purchase::Upgrade; 2]).collect(), Rng::new(game.rng.seed()));
    let Candidate { game: built, mut orders, .. } =
        Search { base: game, choices, armies: Vec::new(), rng, work: 0 }.run(work);
    *game = built;
    if orders.len() >= MAX_PURCHASES {
        orders.extend(coverage::spend(game));
    }
    orders
}

impl Search<'_> {
    fn run(mut self, limit: usize) -> Candidate {
        let purchases = (0..6).map(|_| self.any_purchase()).collect();
        let mut best =
            self.build(Design { cuts: Vec::new(), purchases, attention: [2; 12], seed: 0 });
        self.list_armies(&best.game, limit / 10);
        let mut finalists = Vec::new();
        for round in 1..=ROUNDS {
            let (mut lowest, until) =
                (self.danger(&best.game, u64::MAX), limit * (4 * round - 1) / (4 * ROUNDS));
            while self.work < until {
                let changed = self.change(&best.design);
                let other = self.build(changed);
                let danger = self.danger(&other.game, lowest);
                if danger < lowest {
                    (best, lowest) = (other, danger);
                }
            }
            let (answer, work) = Autopilot::default().search(&best.game, limit / (4 * ROUNDS));
            self.work += work;
            self.armies.splice(..0, answer.map(|answer| answer.1));
            if self.work > limit {
                break;
            }
            finalists.push(Candidate {
                design: best.design.clone(),
                game: best.game.clone(),
                orders: best.orders.clone(),
            });
        }
        let mut lowest = if finalists.is_empty() { 0 } else { self.danger(&best.game, u64::MAX) };
        for other in finalists {
            let danger = self.danger(&other.game, lowest);
            if danger < lowest {
                (best, lowest) = (other, danger);
            }
        }
        best
    }

    /// Begins with the last army, and the types that do most alone against a plain defence.
    fn list_armies(&mut self, plain: &Game, work: usize) {
        let (level, limit) = (plain.level(), self.work + work);
        let mut ranked = Vec::new();
        for kind in 0..level.attackers.len() {
            let at = |wave: usize| {
                let mut army = vec![Vec::new(); level.waves];
                army[wave] = vec![kind; level.capacity.into()];
                army
            };
            let mut best = None;
            for army in (0..level.waves.min(9)).map(at) {
                if self.work < limit {
                    best = best.max(Some((self.threat(plain, &army), army)));
                }
            }
            ranked.extend(best);
        }
        ranked.sort_unstable_by(|one, other| other.cmp(one));
        let last = Some(self.base.last_army.clone()).filter(|army| !army.is_empty());
        self.armies = last
            .into_iter()
            .chain(ranked.into_iter().map(|ranked| ranked.1))
            .take(FIRST_ARMIES)
            .collect();
    }

    fn any_purchase(&mut self) -> Purchase {
        self.rng.pick(&self.choices).copied().unwrap_or(Purchase::Upgrade)
    }

    fn change(&mut self, design: &Design) -> Design {
        let mut design = design.clone();
        for _ in 0..=self.rng.below(2) {
            let (purchase, slot) = (self.any_purchase(), self.rng.below(design.purchases.len()));
            match self.rng.below(12) {
                0..3 if !self.base.level().walls_only => {
                    // One cut may gain nothing until the next is closed too.
                    for _ in 0..=self.rng.below(3) {
                        let walled = self.close(&design.cuts).0;
                        design.cuts.extend(cuts::choose(&walled, &mut self.rng, &mut self.work));
                    }
                }
                3 | 4 if !design.cuts.is_empty() => {
                    drop(design.cuts.remove(self.rng.below(design.cuts.len())));
                }
                5 => {
                    design.attention[self.rng.below(design.attention.len())] =
                        [0, 1, 2, 4, 8][self.rng.below(5)];
                }
                6 => design.seed = self.rng.seed(),
                7 => design.purchases.insert(slot, purchase),
                8 if design.purchases.len() > 1 => drop(design.purchases.remove(slot)),
                _ => design.purchases[slot] = purchase,
            }
        }
        design
    }

    /// The game with those cuts closed that can be: by walls, or where there are none by the
    /// cheapest towers.
    fn close(&mut self, cuts: &[Cut]) -> (Game, Vec<Command>) {
        let (level, mut game, mut orders) = (self.base.level(), self.base.clone(), Vec::new());
        let cheapest = (0..level.towers.len())
            .filter(|&kind| is_of_use(level, kind))
            .min_by_key(|&kind| level.towers[kind].cost);
        let order = |&at| {
            cheapest
                .filter(|_| level.defence.wall_cost == 0)
                .map_or(Command::LayWall(at), |kind| Command::Build { kind, at })
        };
        for cut in cuts {
            let mut trial = game.clone();
            self.work += cut.len() * level.tiles.size().area();
            if cut.iter().all(|at| trial.try_to(&order(at))) {
                game = trial;
                orders.extend(cut.iter().map(order));
            }
        }
        (game, orders)
    }

    fn build(&mut self, design: Design) -> Candidate {
        let (level, (mut game, mut orders)) = (self.base.level(), self.close(&design.cuts));
        game.rng = Rng::new(design.seed);
        let mut expected: BTreeMap<_, u64> = game
            .starts()
            .into_iter()
            .map(|start| ((start, Route::Shortest, Movement::Walk), FULL / 8))
            .collect();
        for (army, &attention) in self.armies.iter().rev().zip(design.attention.iter().cycle()) {
            let count = army.iter().flatten().count() as u64;
            for (queue, entrance) in army.iter().zip(game.entrances()) {
                for of in queue.iter().filter_map(|&kind| level.attackers.get(kind)) {
                    *expected.entry((entrance.1, of.route, of.movement())).or_default() +=
                        FULL / 16 * u64::from(attention) / count;
                }
            }
        }
        let mut survey = ExpectedAttack::of(&game, expected);
        // When its own list has nothing affordable left, anything else will do.
        for list in [&design.purchases, &self.choices] {
            let mut misses = 0;
            for &purchase in list.iter().cycle() {
                if misses == list.len() || orders.len() >= MAX_PURCHASES {
                    break;
                }
                let order = match purchase {
                    Purchase::Tower(kind) if level.towers[kind].cost > game.budget => None,
                    Purchase::Tower(kind) => survey
                        .best_site(&mut game, level, kind)
                        .map(|at| Command::Build { kind, at }),
                    Purchase::Upgrade => survey.best_upgrade(&game).map(Command::Upgrade),
                };
                let Some(order) = order.filter(|order| game.try_to(order)) else {
                    misses += 1;
                    continue;
                };
                if let Command::Build { at, .. } = order {
                    survey.note_tower(&game, at);
                }
                (misses, self.work) = (0, self.work + 3 * level.tiles.size().area());
                orders.push(order);
            }
        }
        self.work += 4 * level.tiles.size().area();
        game.rng = self.base.rng.clone();
        Candidate { design, game, orders }
    }

    /// Mostly the threat of the worst army. It gives up once that cannot come out under `bound`.
    fn danger(&mut self, game: &Game, bound: u64) -> u64 {
        let (mut worst, mut sum, weight) = (0, 0, 2 * self.armies.len() as u64);
        for index in 0..self.armies.len() {
            let threat = self.threat(game, &self.armies[index].clone());
            (worst, sum) = (worst.max(threat), sum + threat);
            if worst * weight + sum >= bound {
                break;
            }
        }
        worst * weight + sum
    }

    /// Under 300 for an army that dies on the way, by how far it gets. Otherwise 300 more than the
    /// thousandths of the goal that all of the attacker's gold would achieve at this army's rate.
    fn threat(&mut self, game: &Game, army: &Army) -> u64 {
        self.work += game.level().tiles.size().area();
        let Some(after) = rehearse(game, army, &mut self.work) else { return 0 };
        let felled = 40 * u64::from(after.tally().towers_felled);
        let gained = u64::from(game.remaining() - after.remaining());
        if gained == 0 {
            let whole = game
                .starts()
                .into_iter()
                .filter_map(|start| game.steps_from(start))
                .max()
                .unwrap_or(0);
            let left = after
                .tally()
                .graves
                .iter()
                .filter_map(|&pos| game.steps_from(pos))
                .min()
                .unwrap_or(whole);
            return felled + 300 * u64::from(whole.saturating_sub(left)) / u64::from(whole + 1);
        }
        let spent = u64::from(game.money().saturating_sub(after.money())).max(1);
        felled
            + 300
            + (1000 * gained * u64::from(game.money()) / spent / u64::from(game.remaining()).max(1))
                .min(1_000_000)
    }
}
