//! What a recorded race begins with.

use std::collections::BTreeMap;

use gridkit::Tick;
use gridkit::replay::Replayable;
use gridkit::text::Source;
use serde::{Deserialize, Serialize};

use crate::{Game, GuardKind, Kinds, MAX_GUARDS, Maze, PlayerId, Setup, TICKS_PER_SECOND, format};

/// A race's maze, terms and seed, and what its players were called.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchStart {
    /// As a maze file.
    maze: String,
    /// What its glyphs, its posts and its look mean.
    #[serde(default)]
    kinds: Kinds,
    setup: Setup,
    seed: u64,
    names: BTreeMap<PlayerId, String>,
}

impl MatchStart {
    /// The opening of `Game::new(maze, setup, seed)`.
    pub fn new(maze: &Maze, setup: Setup, seed: u64, names: BTreeMap<PlayerId, String>) -> Self {
        // A classic file's name is its title, and may be longer than a title of ours.
        let bare = Maze { title: String::new(), about: String::new(), ..maze.clone() };
        Self { maze: format::write(&bare), kinds: (&*maze.layout).into(), setup, seed, names }
    }

    /// Everyone who played.
    pub fn names(&self) -> &BTreeMap<PlayerId, String> {
        &self.names
    }
}

impl Replayable for Game {
    const KIND: &str = "maze replay";
    const RULES_VERSION: u32 = 2;
    const FIRST_FACTS: &[&str] = crate::game::facts::FIRST;
    const TICKS_PER_SECOND: u32 = TICKS_PER_SECOND;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
    type Start = MatchStart;

    fn begin(MatchStart { maze, kinds, setup, seed, .. }: &MatchStart) -> Result<Self, String> {
        let is_in_range = setup.delay > Tick(0)
            && setup.guards <= MAX_GUARDS
            && setup.rules.is_in_range()
            && kinds.guards.len() <= u8::MAX.into()
            && kinds.guards.iter().all(GuardKind::is_in_range);
        match format::read("", &Source::new("its maze.ron", maze), kinds) {
            _ if !is_in_range => Err("its terms are out of range".to_owned()),
            (Some(maze), report) if !report.has_errors() => {
                Ok(Self::new(&maze, setup.clone(), *seed))
            }
            (_, report) => Err(report.to_string()),
        }
    }
}
