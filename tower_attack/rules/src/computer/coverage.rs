//! Building by rules of thumb: towers that cover the routes.
//!
//! Replays of version 1 have none of the defender's commands, and get them from here. So what this
//! builds on a level of that version must never change.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use std::sync::Arc;

use gridkit::{Grid, Pos, Size};

use crate::{
    Command, Difficulty, Effect, Game, Hits, Level, Movement, Route, Targeting, Tile, TowerType,
};

/// The most towers built in one turn, whatever the budget, where each may change the routes.
const MAX_BUILDS: usize = 1000;
/// How many tiles of the routes a hard defender tries blocking, for each tower.
const BLOCKS_TRIED: usize = 10;
/// The weight of a tile that everyone walks and no tower covers.
pub(super) const FULL: u64 = 1 << 12;

/// Builds until nothing is affordable or there is no room, and returns the orders for that.
pub(super) fn spend(game: &mut Game) -> Vec<Command> {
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
        game.build(kind, pos);
        if let Some(survey) = &mut survey {
            survey.note_tower(game, pos);
        }
        built.push(Command::Build { kind, at: pos });
    }

    built
}

/// A type that the defender can afford, and that can hit one of the level's attackers.
pub(crate) fn choose_type(game: &mut Game, level: &Level) -> Option<usize> {
    let affordable = (0..level.towers.len())
        .filter(|&kind| level.towers[kind].cost <= game.budget && is_of_use(level, kind));
    let mut odds: Vec<(usize, u64)> = affordable.map(|kind| (kind, 1)).collect();
    if game.difficulty() >= Difficulty::Hard && !game.tally().sent.is_empty() {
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

pub(super) fn is_of_use(level: &Level, kind: usize) -> bool {
    let of = &level.towers[kind];
    !of.boss
        && (of.hits == Hits::Both
            || level.attackers.iter().any(|attacker| of.hits.includes(attacker.movement())))
}

/// Roughly the damage that a type would have dealt to the last army, for its cost.
fn worth_against_last_army(game: &Game, of: &TowerType) -> u64 {
    let sent = &game.tally().sent;
    let count: u64 = sent.values().map(|&count| u64::from(count)).sum();
    let exposure = |(&(_, kind), &count): (&(usize, usize), &u32)| {
        let attacker = &game.level().attackers[kind];
        u64::from(of.hits.includes(attacker.movement()))
            * u64::from(attacker.exposure(&of.kind))
            * u64::from(count)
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

/// A test of whether a tower may stand on a tile. The chokepoints are found once, if they matter.
fn may_build(game: &Game, level: &Level) -> impl Fn(Pos) -> bool {
    let chokepoints = LazyCell::new(|| game.routes(Movement::Walk).chokepoints(&game.starts()));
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

/// An entrance, and how someone goes from there.
pub(crate) type Approach = (Pos, Route, Movement);

/// What the defender expects of the next release.
pub(crate) struct ExpectedAttack {
    /// How many are expected by each approach, as shares of [`FULL`].
    expected: BTreeMap<Approach, u64>,
    /// Their routes. Only the shortest are traced again after a build, since the others cost more.
    trails: BTreeMap<Approach, Vec<Pos>>,
    /// How many towers reach each tile.
    cover: Grid<u64>,
}

impl ExpectedAttack {
    pub fn new(game: &Game) -> Self {
        let (entrances, types) = (game.entrances(), &game.level().attackers);
        let sent = Some(&game.tally().sent)
            .filter(|sent| game.difficulty() >= Difficulty::Hard && !sent.is_empty());
        let unseen_share = if sent.is_some() { FULL / 2 } else { FULL };
        let mut expected = BTreeMap::new();
        for (entrance, movement) in entrances
            .iter()
            .flat_map(|entrance| Movement::ALL.map(|movement| (entrance.1, movement)))
        {
            let divisor = match movement {
                Movement::Walk => 1,
                _ if types.iter().any(|of| of.movement() == movement) => 4,
                _ => continue,
            };
            *expected.entry((entrance, Route::Shortest, movement)).or_default() +=
                unseen_share / entrances.len() as u64 / divisor;
        }
        let total: u64 = sent.into_iter().flatten().map(|(_, &count)| u64::from(count)).sum();
        for (&(wave, kind), &count) in sent.into_iter().flatten() {
            let key = (entrances[wave].1, types[kind].route, types[kind].movement());
            *expected.entry(key).or_default() +=
                (FULL - unseen_share) * u64::from(count) / total.max(1);
        }
        Self::of(game, expected)
    }

    /// With these shares of [`FULL`] expected.
    pub fn of(game: &Game, expected: BTreeMap<Approach, u64>) -> Self {
        let trace = |&key: &Approach| (key, game.routes(key.2).trace(key.1, key.0));
        let trails = expected.keys().map(trace).collect();
        let mut survey = Self { expected, trails, cover: game.level().tiles.map(|_| 0) };
        for (_, pos, tower) in game.towers().iter() {
            survey.add_cover(pos, game.level().towers[tower.kind].stats(tower.rank).range);
        }
        survey
    }

    /// The tile of the tower that watches most of the expected attack, among those whose next
    /// upgrade is affordable.
    pub fn best_upgrade(&self, game: &Game) -> Option<Pos> {
        let weights = self.weights();
        let worth = |&(_, at, tower): &(_, Pos, &crate::Tower)| {
            let of = &game.level().towers[tower.kind];
            let trails =
                self.trails.iter().zip(&weights).filter(|((key, _), _)| of.hits.includes(key.2));
            let watched = |trail: &[Pos]| {
                trail.iter().filter(|pos| at.within(**pos, of.range.into())).count() as u64
            };
            trails.map(|((_, trail), weight)| watched(trail) * weight).sum::<u64>()
        };
        let upgradable =
            game.towers().iter().filter(|(_, at, _)| game.check(&Command::Upgrade(*at)).is_ok());
        upgradable.max_by_key(worth).map(|(_, at, _)| at)
    }

    fn add_cover(&mut self, pos: Pos, range: u8) {
        for pos in pos.disc(range.into()) {
            if let Some(cover) = self.cover.get_mut(pos) {
                *cover += 1;
            }
        }
    }

    pub fn note_tower(&mut self, game: &Game, pos: Pos) {
        if let Some(tower) = game.tower_at(pos) {
            self.add_cover(pos, game.level().towers[tower.kind].range);
        }
        for (&(start, _, movement), trail) in self
            .trails
            .iter_mut()
            .filter(|(key, trail)| key.1 == Route::Shortest && trail.contains(&pos))
        {
            *trail = game.routes(movement).trace(Route::Shortest, start);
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

    pub fn best_site(&self, game: &mut Game, level: &Level, kind: usize) -> Option<Pos> {
        let TowerType { range, hits, .. } = level.towers[kind];
        let (weights, mut traffic) = (self.weights(), BTreeMap::<Pos, u64>::new());
        let mut trodden = level.tiles.map(|_| false);
        for ((key, trail), weight) in self.trails.iter().zip(&weights) {
            for &pos in trail {
                trodden[pos] |= key.2 != Movement::Fly;
                if hits.includes(key.2) {
                    *traffic.entry(pos).or_default() += weight * 4 / (4 + self.cover[pos]) + 1;
                }
            }
        }
        let worth = sum_within(&traffic, range, level.tiles.size());

        // A tile off every trail cuts nobody off, as the trails themselves stay open.
        let is_spare =
            |pos: Pos| level.tiles[pos] == Tile::Wall || !level.walls_only && !trodden[pos];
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
        if game.difficulty() == Difficulty::Hard && !level.walls_only && hits != Hits::Air {
            best = best.max(self.best_block(game, level, range, &weights));
        }
        best.map(|best| best.1).or_else(|| random_site(game, level))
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
        let mut tiles: Vec<(usize, Pos)> = (self
            .trails
            .iter()
            .filter(|(key, _)| key.2 == Movement::Walk)
            .flat_map(|(_, trail)| trail))
        .filter(|&&pos| game.is_plot(pos))
        .map(|&pos| (pos.neighbours().into_iter().filter(|&next| is_wall(next)).count(), pos))
        .collect();
        // Gaps between walls are the likeliest to force a detour.
        game.rng.shuffle(&mut tiles);
        tiles.sort_by_key(|tile| std::cmp::Reverse(tile.0.min(2)));

        let (routes, starts) = (game.routes(Movement::Walk), game.starts());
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
                let detour = (key.2 == Movement::Walk && trail.contains(&pos))
                    .then(|| field.path_from(&map, key.0).collect::<Vec<_>>());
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
