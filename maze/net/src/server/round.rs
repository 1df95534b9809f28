//! One race on the server: a game, its bots and its clock.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use gridkit::replay::{Recorder, Recording};
use gridkit::{Simulation, phrase};
use maze_rules::{
    Bots, Command, Event, Game, Label, MatchStart, Maze, Name, News, Outcome, PlayerId, Refusal,
    Seat, Setup, Skill, TICKS_PER_SECOND,
};

use crate::in_english;

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);

pub(super) struct Round {
    game: Game,
    bots: Bots,
    /// Time that has passed but does not yet make a tick.
    owed: Duration,
    revision: u64,
    news: Vec<(News, Option<PlayerId>)>,
    maze: Arc<Maze>,
    seed: u64,
    /// Everyone who has played in it.
    names: BTreeMap<PlayerId, Name>,
    recorder: Recorder<Game>,
}

impl Round {
    pub fn new(maze: Arc<Maze>, setup: Setup, seed: u64) -> Self {
        Self {
            game: Game::new(&maze, setup, seed),
            bots: Bots::default(),
            owed: Duration::ZERO,
            revision: 0,
            news: Vec::new(),
            maze,
            seed,
            names: BTreeMap::new(),
            recorder: Recorder::new(),
        }
    }

    pub fn join(&mut self, id: PlayerId, name: &Name, seat: Seat) -> Result<(), Refusal> {
        self.apply(Command::Join(id, seat))?;
        self.names.insert(id, name.clone());
        Ok(())
    }

    /// The whole of a race that has just ended.
    pub fn take_recording(&mut self, outcome: Outcome) -> Option<Recording<Game>> {
        let result = match outcome {
            Outcome::Won(id) => phrase!("maze-replay-won", player = self.names.get(&id)?),
            Outcome::AllDead => phrase!("maze-replay-lost"),
            Outcome::Escaped => phrase!("maze-replay-escaped"),
            Outcome::Stopped => phrase!("maze-replay-stopped"),
        };
        let names = self.names.iter().map(|(&id, name)| (id, name.to_string())).collect();
        let opening = MatchStart::new(&self.maze, self.game.setup().clone(), self.seed, names);
        let (recorder, title) = (std::mem::take(&mut self.recorder), &self.maze.title);
        let recording = recorder.finish(opening, &self.game, title, &in_english(&result))?;
        Some(recording.with_phrases((&Label::from_stored(title)).into(), result))
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Changes whenever anything but the clock does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_over(&self) -> bool {
        self.game.progress().outcome.is_some()
    }

    /// The news since the last call, each with its one recipient if it is private.
    pub fn take_news(&mut self) -> Vec<(News, Option<PlayerId>)> {
        std::mem::take(&mut self.news)
    }

    pub fn add_bot(&mut self, id: PlayerId, skill: Skill, seed: u64) {
        self.bots.add(id, skill, seed);
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let events = self.game.apply(&command)?;
        self.recorder.note(&self.game, command);
        self.record(&events);
        Ok(())
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.owed += elapsed;
        while let Some(rest) = self.owed.checked_sub(TICK) {
            self.owed = rest;
            if !self.is_over() {
                let events = self.game.tick();
                self.record(&events);
                self.play_bots();
            }
        }
    }

    fn play_bots(&mut self) {
        while let Some((id, actions)) = self.bots.think(self.game.now(), |id| self.game.view(id)) {
            for action in actions {
                // A refusal changes nothing, and the bot thinks again.
                let _ = self.apply(Command::Act(id, action));
            }
        }
    }

    fn record(&mut self, events: &[Event]) {
        self.revision += u64::from(!events.is_empty());
        self.news.extend(events.iter().filter_map(News::of));
    }
}
