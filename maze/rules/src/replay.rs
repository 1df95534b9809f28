//! What a recorded race begins with.

use std::collections::BTreeMap;

use gridkit::Tick;
use gridkit::replay::Replayable;
use gridkit::text::Source;
use serde::{Deserialize, Serialize};

use crate::{Game, MAX_GUARDS, Maze, PlayerId, Setup, TICKS_PER_SECOND, format};

/// A race's maze, terms and seed, and what its players were called.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchStart {
    /// As a maze file.
    maze: String,
    setup: Setup,
    seed: u64,
    names: BTreeMap<PlayerId, String>,
}

impl MatchStart {
    /// The opening of `Game::new(maze, setup, seed)`.
    pub fn new(maze: &Maze, setup: Setup, seed: u64, names: BTreeMap<PlayerId, String>) -> Self {
        // A classic file's name is its title, and may be longer than a title of ours.
        let bare = Maze { title: String::new(), about: String::new(), ..maze.clone() };
        Self { maze: format::write(&bare), setup, seed, names }
    }

    /// Everyone who played.
    pub fn names(&self) -> &BTreeMap<PlayerId, String> {
        &self.names
    }
}

impl Replayable for Game {
    const KIND: &str = "maze replay";
    const RULES_VERSION: u32 = 1;
    const FIRST_FACTS: &[&str] = crate::game::facts::FIRST;
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
    type Start = MatchStart;

    fn begin(MatchStart { maze, setup, seed, .. }: &MatchStart) -> Result<Self, String> {
        let rules = &setup.rules;
        let is_in_range = setup.delay > Tick(0)
            && setup.guards <= MAX_GUARDS
            && rules.fog_radius.max(rules.chase_radius) <= Some(20)
            && rules.guard_pause_percent.max(rules.fair_start_percent) <= 100;
        match format::read("", &Source::new("its maze.ron", maze)) {
            _ if !is_in_range => Err("its terms are out of range".to_owned()),
            (Some(maze), report) if !report.has_errors() => {
                Ok(Self::new(&maze, setup.clone(), *seed))
            }
            (_, report) => Err(report.to_string()),
        }
    }
}
