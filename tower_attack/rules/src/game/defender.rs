//! The computer's turn: spending the budget on towers.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use gridkit::{Grid, Phrase, Pos, Size, phrase};
use serde::{Deserialize, Serialize};

use crate::{Effect, Game, Level, Route, Targeting, Tile, TowerType};

/// The most towers built in one turn, whatever the budget, where each may change the routes.
const MAX_BUILDS: usize = 1000;
/// How many tiles of the routes a hard defender tries blocking, for each tower.
const BLOCKS_TRIED: usize = 10;
/// The weight of a tile that everyone walks and no tower covers.
const FULL: u64 = 1 << 12;

/// How well the defender builds. It displays as the word that the command line takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// At random.
    Easy,
    /// Covering the routes.
    #[default]
    Normal,
    /// Also lengthening them, and answering the army and the entrances that it last saw.
    Hard,
}

impl Difficulty {
    /// All three, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}

impl From<Difficulty> for Phrase {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => phrase!("tower-easy"),
            Difficulty::Normal => phrase!("tower-normal"),
            Difficulty::Hard => phrase!("tower-hard"),
        }
    }
}

/// Builds until nothing is affordable or there is no room, and returns each tower's type and tile.
pub(crate) fn take_turn(game: &mut Game) -> Vec<(usize, Pos)> {
    let level = Arc::clone(game.level());
    let mut built = Vec::new();
    let mut survey = None;
    while (level.walls_only || built.len() < MAX_BUILDS)
        && let Some(kind) = choose_type(game, &level)
    {
        let site = match game.difficulty() {
            Difficulty::Easy => random_site(game, &level),
            _ => survey
                .get_or_insert_with(|| ExpectedAttack::new(game))
                .best_site(game, &level, kind),
        };
        let Some(pos) = site else { break };
        game.budget -= level.towers[kind].cost;
        game.raise_tower(kind, pos);
        if let Some(survey) = &mut survey {
            survey.note_tower(game, pos, level.towers[kind].range);
        }
        built.push((kind, pos));
    }
    // A classic defender has one turn, and keeps nothing that it found no wall for.
    if level.walls_only && level.income == 0 {
        game.budget = 0;
    }
    built
}

fn choose_type(game: &mut Game, level: &Level) -> Option<usize> {
    let affordable = (0..level.towers.len()).filter(|&kind| level.towers[kind].cost <= game.budget);
    let mut odds: Vec<(usize, u64)> = affordable.map(|kind| (kind, 1)).collect();
    if game.difficulty() == Difficulty::Hard && !game.tally().sent.is_empty() {
        for (kind, odds) in &mut odds {
            *odds = worth_against_last_army(game, &level.towers[*kind]);
        }
    }
    // Cubing favours the best answers, without making every tower the same.
    let best = odds.iter().map(|odds| odds.1).max()?.max(1);
    let weight = |worth: u64| {
        u16::try_from((u128::from(worth) * 30 / u128::from(best)).pow(3)).unwrap_or(0).max(1)
    };
    let odds: Vec<(usize, u16)> =
        odds.into_iter().map(|(kind, worth)| (kind, weight(worth))).collect();
    game.rng.pick_weighted(&odds).copied()
}

/// Roughly the damage that a type would have dealt to the last army, for its cost.
fn worth_against_last_army(game: &Game, of: &TowerType) -> u64 {
    let sent = &game.tally().sent;
    let count: u64 = sent.values().map(|&count| u64::from(count)).sum();
    let exposure = |(&(_, kind), &count): (&(usize, usize), &u32)| {
        u64::from(game.level().attackers[kind].exposure(&of.kind)) * u64::from(count)
    };
    let exposure = sent.iter().map(exposure).sum::<u64>() / count.max(1);
    // The percentage of a shot's damage that lands on the army as a whole.
    let others = |most: u64| most.min(count.saturating_sub(1));
    let mut spread = 100
        + if of.targeting == Targeting::All { 100 * others(u64::from(of.range) * 2) } else { 0 };
    let mut per_second = u64::from(of.attack) * u64::from(of.speed);
    for &effect in &of.effects {
        match effect {
            Effect::Splash { percent, range } => {
                spread += u64::from(percent) * others(u64::from(range) * 2);
            }
            Effect::Chain { percent, jumps, .. } => {
                spread += u64::from(percent) * others(jumps.into()) * 2 / 3;
            }
            Effect::Burn { per_second: burn, .. } => per_second += u64::from(burn) * 30,
            Effect::Slow { percent, .. } => per_second += u64::from(percent) * 3,
        }
    }
    (per_second * spread).saturating_mul(exposure * (u64::from(of.range) + 2)) / u64::from(of.cost)
}

/// Where attackers stand or will enter: no build may cut any of these off.
fn starts(game: &Game) -> Vec<Pos> {
    game.entrances()
        .iter()
        .map(|entrance| entrance.1)
        .chain(game.attackers().iter().map(|attacker| attacker.pos))
        .collect()
}

/// A test of whether a tower may stand on a tile. The chokepoints are found once, if they matter.
fn may_build(game: &Game, level: &Level) -> impl Fn(Pos) -> bool {
    let chokepoints = LazyCell::new(|| game.routes().chokepoints(&starts(game)));
    move |pos| {
        game.is_plot(pos)
            && (level.tiles[pos] == Tile::Wall
                || !level.walls_only && chokepoints.binary_search(&pos).is_err())
    }
}

fn random_site(game: &mut Game, level: &Level) -> Option<Pos> {
    let size = level.tiles.size();
    let first = game.rng.below(size.area());
    let tries: Vec<usize> = (0..64).map(|_| game.rng.below(size.area())).collect();
    let is_allowed = may_build(game, level);
    // On a nearly full map, chance alone might miss the last plots.
    let sweep = (first..size.area()).chain(0..first);
    tries.into_iter().chain(sweep).filter_map(|index| size.pos(index)).find(|&pos| is_allowed(pos))
}

/// What the defender expects of the next release.
struct ExpectedAttack {
    /// How many are expected at each entrance by each strategy, as shares of [`FULL`].
    expected: BTreeMap<(Pos, Route), u64>,
    /// Their routes. Only the shortest are traced again after a build, since the others cost more.
    trails: BTreeMap<(Pos, Route), Vec<Pos>>,
    /// How many towers reach each tile.
    cover: Grid<u64>,
}

impl ExpectedAttack {
    fn new(game: &Game) -> Self {
        let entrances = game.entrances();
        let sent = Some(&game.tally().sent)
            .filter(|sent| game.difficulty() == Difficulty::Hard && !sent.is_empty());
        let unseen_share = if sent.is_some() { FULL / 2 } else { FULL };
        let mut expected = BTreeMap::new();
        for entrance in entrances {
            *expected.entry((entrance.1, Route::Shortest)).or_default() +=
                unseen_share / entrances.len() as u64;
        }
        let total: u64 = sent.into_iter().flatten().map(|(_, &count)| u64::from(count)).sum();
        for (&(wave, kind), &count) in sent.into_iter().flatten() {
            let key = (entrances[wave].1, game.level().attackers[kind].route);
            *expected.entry(key).or_default() +=
                (FULL - unseen_share) * u64::from(count) / total.max(1);
        }
        let trails = expected
            .keys()
            .map(|&(start, route)| ((start, route), game.routes().trace(route, start)))
            .collect();
        let mut survey = Self { expected, trails, cover: game.level().tiles.map(|_| 0) };
        for (_, pos, tower) in game.towers().iter() {
            survey.add_cover(pos, game.level().towers[tower.kind].range);
        }
        survey
    }

    fn add_cover(&mut self, pos: Pos, range: u8) {
        for pos in pos.disc(range.into()) {
            if let Some(cover) = self.cover.get_mut(pos) {
                *cover += 1;
            }
        }
    }

    fn note_tower(&mut self, game: &Game, pos: Pos, range: u8) {
        self.add_cover(pos, range);
        for (&(start, _), trail) in self
            .trails
            .iter_mut()
            .filter(|(key, trail)| key.1 == Route::Shortest && trail.contains(&pos))
        {
            *trail = game.routes().trace(Route::Shortest, start);
        }
    }

    /// How much each trail matters. One that is well covered counts for less, so none is left open.
    fn weights(&self) -> Vec<u64> {
        let exposure = |trail: &Vec<Pos>| trail.iter().map(|&pos| self.cover[pos]).sum::<u64>() + 8;
        let least = self.trails.values().map(exposure).min().unwrap_or(1);
        let weight =
            |(key, trail)| self.expected[key] * least / exposure(trail) * least / exposure(trail);
        self.trails.iter().map(weight).collect()
    }

    fn best_site(&self, game: &mut Game, level: &Level, kind: usize) -> Option<Pos> {
        let range = level.towers[kind].range;
        let (weights, mut traffic) = (self.weights(), BTreeMap::<Pos, u64>::new());
        for (trail, weight) in self.trails.values().zip(&weights) {
            for &pos in trail {
                *traffic.entry(pos).or_default() += weight * 4 / (4 + self.cover[pos]) + 1;
            }
        }
        let worth = sum_within(&traffic, range, level.tiles.size());

        // A tile off every trail cuts nobody off, as the trails themselves stay open.
        let is_spare = |pos: Pos| {
            level.tiles[pos] == Tile::Wall || !level.walls_only && !traffic.contains_key(&pos)
        };
        let mut best: Option<(u64, Pos)> = None;
        let jitter = game.rng.seed();
        for (pos, &worth) in worth.iter().filter(|(_, worth)| **worth > 0) {
            // A little noise, so that the seed decides between sites that are about as good.
            let noise = (jitter ^ u64::from((pos.row * 257 + pos.col).unsigned_abs()))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                >> 60;
            let score = worth * (120 + noise) / 128;
            if best.is_none_or(|best| score > best.0) && is_spare(pos) && game.is_plot(pos) {
                best = Some((score, pos));
            }
        }
        if game.difficulty() == Difficulty::Hard && !level.walls_only {
            best = best.max(self.best_block(game, level, range, &weights));
        }
        best.map(|best| best.1)
            .filter(|&pos| game.attackers().is_empty() || may_build(game, level)(pos))
            .or_else(|| random_site(game, level))
    }

    /// The best tile of a route to build on, counting the steps that it adds.
    fn best_block(
        &self,
        game: &mut Game,
        level: &Level,
        range: u8,
        weights: &[u64],
    ) -> Option<(u64, Pos)> {
        let is_wall = |pos: Pos| {
            level.tiles.get(pos).is_none_or(|&tile| tile == Tile::Wall)
                || game.towers().at(pos).next().is_some()
        };
        let mut tiles: Vec<(usize, Pos)> = (self.trails.values().flatten())
            .filter(|&&pos| level.tiles[pos] == Tile::Floor && game.is_plot(pos))
            .map(|&pos| (pos.neighbours().into_iter().filter(|&next| is_wall(next)).count(), pos))
            .collect();
        // Gaps between walls are the likeliest to force a detour.
        game.rng.shuffle(&mut tiles);
        tiles.sort_by_key(|tile| std::cmp::Reverse(tile.0.min(2)));

        let (routes, starts) = (game.routes(), starts(game));
        // In hundredths of a tile under one tower. Each further tower adds less, as in `best_site`,
        // and a bare tile has some worth, as a place for later towers.
        let hardship = |trail: &[Pos], tower: Option<Pos>| {
            let cover = |pos: Pos| {
                self.cover[pos]
                    + u64::from(tower.is_some_and(|tower| tower.within(pos, range.into())))
            };
            trail
                .iter()
                .map(|&pos| 25 + (0..cover(pos)).map(|towers| 400 / (4 + towers)).sum::<u64>())
                .sum::<u64>()
        };
        let before: u64 = self
            .trails
            .values()
            .zip(weights)
            .map(|(trail, weight)| hardship(trail, None) * weight)
            .sum();
        let (chokepoints, (mut map, mut field)) = (routes.chokepoints(&starts), routes.trial());
        let mut tried = None;
        let mut gain = |pos: Pos| {
            chokepoints.binary_search(&pos).err()?;
            let last = tried.replace(pos);
            if let Some(last) = last {
                map.set(last, true);
            }
            map.set(pos, false);
            field.repair(&map, last.into_iter().chain([pos]));
            let after = self.trails.iter().zip(weights).map(|((key, trail), weight)| {
                let detour =
                    trail.contains(&pos).then(|| field.path_from(&map, key.0).collect::<Vec<_>>());
                hardship(detour.as_ref().unwrap_or(trail), Some(pos)) * weight
            });
            let is_longer =
                starts.iter().any(|&start| field.distance(start) > routes.shortest.distance(start));
            is_longer.then(|| (after.sum::<u64>().saturating_sub(before) / 100, pos))
        };
        tiles.into_iter().take(BLOCKS_TRIED).filter_map(|(_, pos)| gain(pos)).max()
    }
}

/// For each tile, the sum of the weights within `range` of it.
fn sum_within(weights: &BTreeMap<Pos, u64>, range: u8, size: Size) -> Grid<u64> {
    // Each row of a disc is marked only where it begins and ends, and summed afterwards.
    let (mut edges, range) = (Grid::filled(size, (0, 0)), i32::from(range));
    for (&pos, &weight) in weights {
        for rows in -range..=range {
            let half = (range * range - rows * rows).isqrt();
            if let Some(edge) = edges.get_mut(pos.offset(rows, -half.min(pos.col))) {
                edge.0 += weight;
            }
            if let Some(edge) = edges.get_mut(pos.offset(rows, half + 1)) {
                edge.1 += weight;
            }
        }
    }
    let mut sum = 0;
    Grid::from_fn(size, |pos| {
        sum = if pos.col == 0 { 0 } else { sum } + edges[pos].0 - edges[pos].1;
        sum
    })
}
