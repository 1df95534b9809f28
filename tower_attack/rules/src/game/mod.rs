//! One game's state, and its place as a [`Simulation`].

mod crowd;
mod defender;
mod event;
mod facts;
mod fire;
mod march;
mod orders;
mod stored;

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use gridkit::{Entities, Facts, Pos, Rng, Simulation, Tick};
use serde::{Deserialize, Serialize};

pub use defender::Difficulty;
pub use event::{Command, Event, Outcome, Refusal, Tally};

use crate::routes::{Routes, Walker};
use crate::time::ACTION;
use crate::{Attacker, Goal, Level, Tile, Tower};

/// Smoke on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cloud {
    /// Its middle.
    pub pos: Pos,
    /// In tiles.
    pub range: u8,
    /// When it lifts.
    pub until: Tick,
}

/// One siege. Time passes only while a release runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Game {
    level: Arc<Level>,
    difficulty: Difficulty,
    seed: u64,
    now: Tick,
    pub(crate) rng: Rng,
    outcome: Option<Outcome>,
    pub(crate) money: u32,
    pub(crate) gate_damage: u32,
    arrivals: u32,
    releases: u32,
    pub(crate) waves: Vec<VecDeque<usize>>,
    /// The spawner is feeding the waves in.
    pub(crate) releasing: bool,
    spawn_progress: u32,
    /// Oldest first. Thousands move in one tick, so they are indexed afresh by [`crowd`] rather
    /// than kept in an [`Entities`].
    pub(crate) attackers: Vec<Attacker>,
    next_attacker: u64,
    pub(crate) towers: Entities<Tower>,
    pub(crate) budget: u32,
    charges: Vec<u8>,
    clouds: Vec<Cloud>,
    tally: Tally,
    #[serde(skip)]
    entrances: Vec<(u8, Pos)>,
    /// Emptied when a tower rises, and mended when one falls. Clones of a game share the fields.
    #[serde(skip)]
    routes: OnceLock<Arc<Routes>>,
    #[serde(skip)]
    crowd: crowd::Crowd,
}

impl Game {
    /// A game in which the defender has built, and the player may queue.
    pub fn new(level: Arc<Level>, difficulty: Difficulty, seed: u64) -> Self {
        let mut game = Self::before_building(level, difficulty, seed);
        defender::take_turn(&mut game);
        game.judge(&mut Vec::new());
        game
    }

    /// A game with only the level's own towers, and the defender's budget unspent.
    pub fn before_building(level: Arc<Level>, difficulty: Difficulty, seed: u64) -> Self {
        let mut game = Self {
            difficulty,
            seed,
            now: Tick(0),
            rng: Rng::new(seed),
            outcome: None,
            money: level.money,
            gate_damage: level.gate_damage,
            arrivals: 0,
            releases: 0,
            waves: vec![VecDeque::new(); level.waves],
            releasing: false,
            spawn_progress: 0,
            attackers: Vec::new(),
            next_attacker: 0,
            towers: Entities::new(),
            budget: level.budget,
            charges: level.abilities.iter().map(|ability| ability.1).collect(),
            clouds: Vec::new(),
            tally: Tally::default(),
            entrances: level.wave_entrances(),
            routes: OnceLock::new(),
            crowd: crowd::Crowd::default(),
            level: Arc::clone(&level),
        };
        for &(kind, pos) in &level.placed {
            game.raise_tower(kind, pos);
        }
        game
    }

    /// Puts an attacker of the first wave straight on the map, free of charge, to set up a
    /// scenario. Says whether there is such a type, it can walk, and it has a way from `pos`.
    pub fn place_attacker(&mut self, kind: usize, pos: Pos) -> bool {
        let fits = self.level.attackers.get(kind).is_some_and(|of| of.speed > 0)
            && self.steps_from(pos).is_some();
        if fits {
            self.admit(kind, 0, pos);
        }
        fits
    }

    /// The same level from the start, against the same defender.
    pub fn restart(&self) -> Self {
        Self::new(Arc::clone(&self.level), self.difficulty, self.seed)
    }

    /// Takes the words, colours and pictures of a newer version of its level. No rule reads them.
    pub fn restyle(&mut self, newer: &Level) {
        Arc::make_mut(&mut self.level).restyle(newer);
    }

    /// What is being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// How the defender builds.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// How it ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether a release is under way.
    pub fn is_running(&self) -> bool {
        self.outcome.is_none() && (self.releasing || !self.attackers.is_empty())
    }

    /// The player's gold.
    pub fn money(&self) -> u32 {
        self.money
    }

    /// The gate's health, on a level that is won by breaking it.
    pub fn gate_health(&self) -> Option<u32> {
        matches!(self.level.goal, Goal::Gate(_)).then(|| self.remaining())
    }

    /// The damage, or the arrivals, still needed to win.
    pub fn remaining(&self) -> u32 {
        match self.level.goal {
            Goal::Gate(health) => health.saturating_sub(self.gate_damage),
            Goal::Arrivals(count) => count.saturating_sub(self.arrivals),
        }
    }

    /// How many attackers have got through.
    pub fn arrivals(&self) -> u32 {
        self.arrivals
    }

    /// What one arrival scores: the first power of ten above the level's gold, so that arrivals
    /// always count first.
    pub fn arrival_points(&self) -> u64 {
        10_u64.pow(self.level.money.checked_ilog10().unwrap_or(0) + 1)
    }

    /// Arrivals first, then the gold left.
    pub fn score(&self) -> u64 {
        u64::from(self.arrivals)
            .saturating_mul(self.arrival_points())
            .saturating_add(self.money.into())
    }

    /// One for a win, and more for gold left; none before a win.
    pub fn stars(&self) -> u8 {
        let earned = self
            .level
            .stars
            .map_or(0, |(two, three)| u8::from(self.money >= two) + u8::from(self.money >= three));
        if self.outcome == Some(Outcome::Won) { 1 + earned } else { 0 }
    }

    /// How many releases there have been.
    pub fn releases(&self) -> u32 {
        self.releases
    }

    /// Each wave's queue of types, front first.
    pub fn waves(&self) -> &[VecDeque<usize>] {
        &self.waves
    }

    /// Each wave's entrance: its number and its tile.
    pub fn entrances(&self) -> &[(u8, Pos)] {
        &self.entrances
    }

    /// The attackers on the map, oldest first.
    pub fn attackers(&self) -> &[Attacker] {
        &self.attackers
    }

    /// The towers.
    pub fn towers(&self) -> &Entities<Tower> {
        &self.towers
    }

    /// What the defender has to spend when the next release is over.
    pub fn next_budget(&self) -> u32 {
        self.budget.saturating_add(self.level.income)
    }

    /// The uses left of each of the level's abilities.
    pub fn charges(&self) -> &[u8] {
        &self.charges
    }

    /// The smoke on the map.
    pub fn clouds(&self) -> &[Cloud] {
        &self.clouds
    }

    /// How the present release, or else the last, has gone.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The fewest steps from a tile to the goal.
    pub fn steps_from(&self, pos: Pos) -> Option<u32> {
        self.routes().shortest.distance(pos)
    }

    /// The tile that an attacker steps to next, as the towers stand.
    pub fn next_tile(&self, attacker: &Attacker) -> Option<Pos> {
        let walker =
            Walker { pos: attacker.pos, heading: attacker.heading, committed: attacker.committed };
        self.routes()
            .step(self.level.attackers.get(attacker.kind)?.route, walker)
            .map(|walker| walker.pos)
    }

    pub(crate) fn routes(&self) -> &Arc<Routes> {
        self.routes.get_or_init(|| {
            Arc::new(Routes::new(
                &self.level,
                self.towers.iter().map(|(_, pos, tower)| (pos, tower.kind)),
            ))
        })
    }

    /// Whether a tower could stand on a tile, routes aside.
    pub(crate) fn is_plot(&self, pos: Pos) -> bool {
        matches!(self.level.tiles.get(pos), Some(Tile::Floor | Tile::Wall))
            && self.towers.at(pos).next().is_none()
    }

    pub(crate) fn raise_tower(&mut self, kind: usize, pos: Pos) -> gridkit::EntityId {
        self.routes.take();
        self.towers.spawn(
            pos,
            Tower {
                kind,
                health: self.level.towers[kind].health,
                stunned_until: Tick(0),
                progress: ACTION,
            },
        )
    }

    pub(crate) fn admit(&mut self, kind: usize, wave: usize, pos: Pos) -> &mut Attacker {
        self.next_attacker = self.next_attacker.wrapping_add(1);
        self.attackers.push_mut(Attacker::new(
            self.next_attacker,
            kind,
            &self.level.attackers[kind],
            wave,
            pos,
        ))
    }

    /// One tick of a release. Says whether that ended it.
    pub(crate) fn advance(&mut self, events: &mut Vec<Event>) -> bool {
        self.now += Tick(1);
        let now = self.now;
        self.clouds.retain(|cloud| now < cloud.until);
        self.march(events);
        self.spawn();
        self.fire(events);
        self.judge(events);
        !self.is_running()
    }

    /// Ends the game if it is won or lost.
    pub(crate) fn judge(&mut self, events: &mut Vec<Event>) {
        let can_buy =
            || self.level.attackers.iter().any(|of| of.speed > 0 && of.price <= self.money);
        let has_army =
            || !self.attackers.is_empty() || self.waves.iter().any(|wave| !wave.is_empty());
        if self.remaining() == 0 {
            self.end(Outcome::Won, events);
        } else if !has_army() && !can_buy() {
            self.end(Outcome::Lost, events);
        }
    }

    fn end(&mut self, outcome: Outcome, events: &mut Vec<Event>) {
        self.outcome = Some(outcome);
        events.push(Event::Ended(outcome));
    }

    /// Readies the towers for the next release, and lets the defender build.
    fn regroup(&mut self, events: &mut Vec<Event>) {
        self.clouds.clear();
        for id in self.towers.ids() {
            (self.towers[id].progress, self.towers[id].stunned_until) = (ACTION, Tick(0));
        }
        self.budget = self.next_budget();
        events.push(Event::ReleaseOver);
        events.extend(
            defender::take_turn(self).into_iter().map(|(kind, pos)| Event::Built { kind, pos }),
        );
    }
}

impl Simulation for Game {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn now(&self) -> Tick {
        self.now
    }

    fn apply(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(*command)?;
        Ok(self.obey(*command))
    }

    fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_running() && self.advance(&mut events) && self.outcome.is_none() {
            self.regroup(&mut events);
        }
        events
    }

    fn facts(&self, facts: &mut Facts) {
        facts::list(self, facts);
    }
}
