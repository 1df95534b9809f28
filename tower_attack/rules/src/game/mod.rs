//! One game's state, and its place as a [`Simulation`].

mod abilities;
mod building;
mod crowd;
mod death;
mod event;
mod facts;
mod fire;
mod march;
mod orders;
mod score;
mod vetting;
mod ways;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use gridkit::{Entities, Facts, Pos, Rng, Simulation, Tick};
use serde::{Deserialize, Serialize};

pub(crate) use event::require;
pub use event::{Command, Event, Outcome, Refusal, Tally};
pub(crate) use facts::FIRST as FIRST_FACTS;
pub(crate) use orders::{Army, enlistment};

use crate::time::ACTION;
use crate::{Attacker, Difficulty, Goal, Level, Side, Tower, share};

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

/// A tile of wall that the defender has laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wall {
    /// Hit points left.
    pub health: u32,
    /// It was laid in this turn.
    is_new: bool,
}

/// One siege. Time passes only while a release runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Game {
    level: Arc<Level>,
    pub(crate) difficulty: Difficulty,
    seed: u64,
    now: Tick,
    /// The computer's. No rule draws from it.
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
    /// The player's. The computer has the other.
    #[serde(default)]
    side: Side,
    #[serde(default)]
    pub(crate) is_defenders_turn: bool,
    #[serde(default)]
    walls: BTreeMap<Pos, Wall>,
    #[serde(default)]
    defence_charges: Vec<u8>,
    #[serde(default)]
    waypoint: Option<Pos>,
    #[serde(default)]
    waypoints_left: u8,
    #[serde(default)]
    pub(crate) last_army: Army,
    /// Attackers come in with this share more health than their types have.
    #[serde(default)]
    pub(crate) extra_health_percent: u32,
    #[serde(skip)]
    entrances: Vec<(u8, Pos)>,
    /// Emptied when something is built, and mended when it falls.
    #[serde(skip)]
    routes: ways::RouteCache,
    #[serde(skip)]
    detours: ways::RouteCache,
    #[serde(skip)]
    crowd: crowd::Crowd,
}

impl Game {
    /// A game at the defender's first turn, with the player on `side`.
    pub fn open(level: Arc<Level>, difficulty: Difficulty, seed: u64, side: Side) -> Self {
        let mut game = Self {
            side,
            is_defenders_turn: true,
            ..Self::before_building(level, difficulty, seed)
        };
        if let (Side::Defender, Some(percents)) = (side, game.level.defence.autopilot_gold_percent)
        {
            game.money = share(game.money, percents[difficulty as usize].into());
        }
        game.judge(&mut Vec::new());
        game
    }

    /// A game with only the level's own towers, in which the defender has passed its first turn.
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
            side: Side::Attacker,
            is_defenders_turn: false,
            walls: BTreeMap::new(),
            defence_charges: level.defence.abilities.iter().map(|ability| ability.1).collect(),
            waypoint: None,
            waypoints_left: 0,
            last_army: Army::new(),
            extra_health_percent: 0,
            routes: Default::default(),
            detours: Default::default(),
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
        let has_a_way = |of: &crate::AttackerType| {
            of.speed > 0 && self.routes(of.movement()).shortest.distance(pos).is_some()
        };
        let fits = !self.is_defenders_turn && self.level.attackers.get(kind).is_some_and(has_a_way);
        if fits {
            self.admit(kind, 0, pos);
        }
        fits
    }

    /// The same level from the defender's first turn, against the same computer.
    pub fn restart(&self) -> Self {
        Self::open(Arc::clone(&self.level), self.difficulty, self.seed, self.side)
    }

    /// Takes the words, colours and pictures of a newer version of its level. No rule reads them.
    pub fn restyle(&mut self, newer: &Level) {
        Arc::make_mut(&mut self.level).restyle(newer);
    }

    /// What is being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The player's seat.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Whether the defender may build, and the attacker must wait to release.
    pub fn is_defenders_turn(&self) -> bool {
        self.is_defenders_turn && self.outcome.is_none()
    }

    /// Whether it has ended in the player's favour.
    pub fn has_player_won(&self) -> bool {
        self.outcome
            .is_some_and(|outcome| (outcome == Outcome::Won) == (self.side == Side::Attacker))
    }

    /// How well the computer plays.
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

    /// The attacker's gold.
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

    /// How many releases there have been.
    pub fn releases(&self) -> u32 {
        self.releases
    }

    /// Each wave's queue of types, front first.
    pub fn waves(&self) -> &[VecDeque<usize>] {
        &self.waves
    }

    /// Whether any wave has anyone in it.
    pub fn has_queue(&self) -> bool {
        self.waves.iter().any(|wave| !wave.is_empty())
    }

    pub(crate) fn army(&self) -> Army {
        self.waves.iter().map(|queue| queue.iter().copied().collect()).collect()
    }

    /// The game as the defender knows it: with nobody queued, and the gold for them unspent.
    pub fn without_queue(&self) -> Self {
        let mut seen = self.clone();
        if !self.is_running() {
            self.dismissals().iter().for_each(|order| drop(seen.obey(order)));
        }
        seen
    }

    /// The walls that the defender has laid.
    pub fn walls(&self) -> &BTreeMap<Pos, Wall> {
        &self.walls
    }

    /// The tile by which this release is sent.
    pub fn waypoint(&self) -> Option<Pos> {
        self.waypoint
    }

    /// How often a waypoint can still be set in this release.
    pub fn waypoints_left(&self) -> u8 {
        self.waypoints_left
    }

    /// What the defender has to spend now.
    pub fn budget(&self) -> u32 {
        self.budget
    }

    /// The uses left of each of a side's abilities.
    pub fn charges_of(&self, side: Side) -> &[u8] {
        match side {
            Side::Attacker => &self.charges,
            Side::Defender => &self.defence_charges,
        }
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

    /// The uses left of each of the attacker's abilities.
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

    pub(crate) fn admit(&mut self, kind: usize, wave: usize, pos: Pos) -> &mut Attacker {
        self.next_attacker = self.next_attacker.wrapping_add(1);
        let of = &self.level.attackers[kind];
        let health = share(of.health, self.extra_health_percent.saturating_add(100));
        let attacker = Attacker::new(self.next_attacker, kind, of, wave, pos, health);
        self.attackers.push_mut(Attacker { is_detouring: self.waypoint.is_some(), ..attacker })
    }

    /// One tick of a release. Says whether that ended it.
    pub(crate) fn advance(&mut self, events: &mut Vec<Event>) -> bool {
        self.step(events);
        self.judge(events);
        !self.is_running()
    }

    /// The same without a verdict, which a versus match gives by rules of its own.
    pub(crate) fn step(&mut self, events: &mut Vec<Event>) {
        self.now += Tick(1);
        let now = self.now;
        self.clouds.retain(|cloud| now < cloud.until);
        self.march(events);
        self.spawn();
        self.fire(events);
    }

    /// The same with no outcome, for a versus match to judge.
    pub(crate) fn undecided(self) -> Self {
        Self { outcome: None, ..self }
    }

    /// Ends the game if it is won or lost.
    pub(crate) fn judge(&mut self, events: &mut Vec<Event>) {
        let can_buy =
            || self.level.attackers.iter().any(|of| of.speed > 0 && of.price <= self.money);
        let has_army = || !self.attackers.is_empty() || self.has_queue();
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

    /// Readies the towers for the next release, and gives the defender its turn.
    pub(crate) fn regroup(&mut self) {
        self.clouds.clear();
        for id in self.towers.ids() {
            (self.towers[id].progress, self.towers[id].stunned_until) = (ACTION, Tick(0));
        }
        (self.waypoint, self.detours) = Default::default();
        (self.budget, self.is_defenders_turn) = (self.next_budget(), true);
    }

    /// Begins the defender's turn if the release that was running is over.
    fn close_release(&mut self, events: &mut Vec<Event>) {
        if !self.is_running() && self.outcome.is_none() {
            self.regroup();
            events.push(Event::ReleaseOver);
        }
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
        self.check(command)?;
        let (was_running, mut events) = (self.is_running(), self.obey(command));
        // An ability may have killed the last attacker.
        if was_running && self.outcome.is_none() {
            self.judge(&mut events);
            self.close_release(&mut events);
        }
        Ok(events)
    }

    fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_running() {
            self.advance(&mut events);
            self.close_release(&mut events);
        }
        events
    }

    fn facts(&self, facts: &mut Facts) {
        facts::list(self, facts);
    }
}
