//! One game's state, and its place as a [`Simulation`].
//!
//! `execute` and the modules beside it decide what happens; `apply` alone makes it so.

mod apply;
mod dropping;
mod event;
mod execute;
pub(crate) mod facts;
mod fog;
mod patrol;
mod placement;

use std::collections::BTreeSet;

use gridkit::{Entities, EntityId, Facts, Grid, Pos, Rng, Simulation, Tick};
use serde::{Deserialize, Serialize};

pub use event::{Command, Event};

use crate::check::{self, KnownState};
use crate::solver::WinDistances;
use crate::{Action, Effect, Guard, Maze, Player, PlayerId, Progress, Refusal, Setup, Start, Tile};

/// A player, with what only the rules know of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct PlayerState {
    player: Player,
    home: Start,
    /// When they last did anything.
    active_at: Tick,
    /// Each tile as they last saw it. Only in fog.
    memory: Option<Grid<Option<Tile>>>,
    /// Where they last looked from, and what they saw, in order. It holds until a gate opens.
    #[serde(skip)]
    sight: Option<(Pos, std::sync::Arc<[Pos]>)>,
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
    setup: Setup,
    progress: Progress,
    tiles: Grid<Tile>,
    starts: Vec<Start>,
    solution: Option<u32>,
    racers: Entities<PlayerState>,
    guards: Entities<GuardState>,
    /// Everyone who has used up their one life by joining.
    veterans: BTreeSet<PlayerId>,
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
            setup,
            progress: Progress::default(),
            tiles: maze.tiles.clone(),
            starts: maze.starts.clone(),
            solution: maze.solution.steps(),
            racers: Entities::new(),
            guards: Entities::new(),
            veterans: BTreeSet::new(),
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

    /// Every player with their tile, in the order of joining.
    fn players(&self) -> impl Iterator<Item = (Pos, &Player)> {
        self.racers.iter().map(|(_, pos, racer)| (pos, &racer.player))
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

    fn tile(&self, pos: Pos) -> Tile {
        self.tiles.get(pos).copied().unwrap_or(Tile::Wall)
    }

    fn find(&self, id: PlayerId) -> Option<(Pos, &Player)> {
        self.players().find(|(_, player)| player.id == id)
    }

    fn occupant(&self, pos: Pos) -> Option<&Player> {
        self.racers
            .at(pos)
            .map(|entity| &self.racers[entity].player)
            .find(|player| player.is_present())
    }
}
