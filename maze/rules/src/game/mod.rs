//! One game's state, and its place as a [`Simulation`].
//!
//! `execute` and the modules beside it decide what happens; `apply` alone makes it so.

mod apply;
mod dropping;
mod event;
mod execute;
pub(crate) mod facts;
mod fog;
mod guarding;
mod judging;
mod party;
mod placement;
mod team;
mod walking;

use std::collections::BTreeSet;
use std::sync::Arc;

use gridkit::{Entities, EntityId, Facts, Grid, Pos, Rng, Simulation, Size, Tick};
use serde::{Deserialize, Serialize};

pub use event::{Command, Event};

use crate::check::{self, KnownState};
use crate::movement::{Ground, Terrain};
use crate::solver::WinDistances;
use crate::{
    Action, Effect, Guard, Layout, Marker, Maze, Player, PlayerId, Progress, Refusal, Setup, Start,
    Tile, Wiring,
};

/// A player, with what only the rules know of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct PlayerState {
    player: Player,
    home: Start,
    /// When they last did anything.
    active_at: Tick,
    /// The last tile that they stood on that can neither move nor kill them.
    footing: Pos,
    /// Each tile as they last saw it. Only in fog.
    memory: Option<Grid<Option<Tile>>>,
    /// Where they last looked from, and what they saw, in order. It holds until a tile changes.
    #[serde(skip)]
    sight: Option<(Pos, Arc<[Pos]>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct GuardState {
    guard: Guard,
    /// Where it last saw the player it is after.
    target: Option<Pos>,
}

/// One race through one maze.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    now: Tick,
    rng: Rng,
    setup: Arc<Setup>,
    layout: Arc<Layout>,
    wiring: Arc<Wiring>,
    progress: Progress,
    tiles: Grid<Tile>,
    starts: Vec<Start>,
    solution: Option<u32>,
    racers: Entities<PlayerState>,
    guards: Entities<GuardState>,
    /// Everyone who has used up their one life by joining.
    veterans: BTreeSet<PlayerId>,
    markers: Vec<Marker>,
    /// The boxes that have been taken, each with when it comes back.
    restock: Vec<(Tick, Pos)>,
    /// When to ask the solver again whether the game can be won.
    review_at: Option<Tick>,
    /// What the command or tick in progress has caused so far.
    #[serde(skip)]
    events: Vec<Event>,
    /// Kept until a tile changes, as players tend to be placed together.
    #[serde(skip)]
    win_distances: Option<WinDistances>,
}

impl Game {
    /// An empty game. [`Command::Join`] adds players, and [`Command::Start`] sets it off.
    pub fn new(maze: &Maze, setup: Setup, seed: u64) -> Self {
        Self {
            now: Tick(0),
            rng: Rng::new(seed),
            setup: Arc::new(setup),
            layout: Arc::clone(&maze.layout),
            wiring: Arc::clone(&maze.wiring),
            progress: Progress::default(),
            tiles: maze.tiles.clone(),
            starts: maze.starts.clone(),
            solution: maze.solution.steps(),
            racers: Entities::new(),
            guards: Entities::new(),
            veterans: BTreeSet::new(),
            markers: Vec::new(),
            restock: Vec::new(),
            review_at: None,
            events: Vec::new(),
            win_distances: None,
        }
    }

    /// The game's terms.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How far the game has got.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The player with this id.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.find(id).map(|found| found.1)
    }

    /// What an action would do now.
    ///
    /// # Errors
    /// The reason for which it would be refused.
    pub fn check(&self, id: PlayerId, action: Action) -> Result<Effect, Refusal> {
        check::check(self, id, action)
    }

    fn terrain(&self) -> Terrain<'_> {
        Terrain { layout: &self.layout, wiring: &self.wiring, tiles: &self.tiles }
    }

    /// In the order of joining.
    fn player_ids(&self) -> Vec<PlayerId> {
        self.players().map(|(_, player)| player.id).collect()
    }

    fn entity(&self, id: PlayerId) -> Option<EntityId> {
        self.racers.iter().find(|(_, _, racer)| racer.player.id == id).map(|found| found.0)
    }

    fn has_guard(&self, pos: Pos) -> bool {
        self.guards.at(pos).next().is_some()
    }

    /// Draws the consequences of what has just happened, and hands over the events.
    fn conclude(&mut self) -> Vec<Event> {
        if !self.events.is_empty() {
            self.work_doors();
            self.catch_in_cones();
            self.free_the_held();
            self.work_doors();
            self.judge();
            self.remember_sights();
        }
        std::mem::take(&mut self.events)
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
        self.execute(*command)?;
        Ok(self.conclude())
    }

    fn tick(&mut self) -> Vec<Event> {
        if self.progress.outcome.is_none() {
            self.now += Tick(1);
            self.advance();
        }
        self.conclude()
    }

    fn facts(&self, facts: &mut Facts) {
        facts::list(self, facts);
    }
}

impl KnownState for Game {
    fn now(&self) -> Tick {
        self.now
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn size(&self) -> Size {
        self.tiles.size()
    }

    fn players(&self) -> impl Iterator<Item = (Pos, &Player)> {
        self.racers.iter().map(|(_, pos, racer)| (pos, &racer.player))
    }
}

impl Ground for Game {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).copied().unwrap_or(Tile::WALL)
    }

    fn is_occupied(&self, pos: Pos) -> bool {
        self.has_player(pos) || self.has_guard(pos)
    }
}
