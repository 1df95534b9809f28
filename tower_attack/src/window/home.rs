//! What outlasts one siege: the content, the player's progress and their saves.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use gridkit::save::Stored;
use gridkit::text::Report;
use gridkit_host::{Archive, CommonArgs, Remembered};
use serde::{Deserialize, Serialize};
use tower_attack_rules::format::Loaded;
use tower_attack_rules::{Catalog, Difficulty, Game, Level};

use super::siege::Siege;
use crate::files;
use crate::saves::SaveFolder;

/// The data directory's `tower_attack/progress.ron`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub difficulty: Difficulty,
    /// The best stars and the best score of each level that has been won, on each difficulty.
    best: BTreeMap<String, BTreeMap<Difficulty, (u8, u64)>>,
}

impl Stored for Progress {
    const KIND: &str = "tower attack progress";
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn best(&self, level: &Level) -> Option<(u8, u64)> {
        self.best.get(&level.name)?.get(&self.difficulty).copied()
    }

    pub fn has_won(&self, level: &Level) -> bool {
        self.best.contains_key(&level.name)
    }
}

/// Where the siege came from.
#[derive(PartialEq)]
pub enum Origin {
    /// The campaign, a skirmish, or a save.
    Content,
    /// A level's file.
    File(PathBuf),
    Editor,
    Replay,
}

#[derive(Resource)]
pub struct Home {
    pub common: CommonArgs,
    pub catalog: Catalog,
    pub saves: SaveFolder,
    progress: Remembered<Progress>,
    /// The game that starts with the next frame.
    pub upcoming: Option<Game>,
    pub origin: Origin,
    pub archive: Archive,
    /// Headings and messages that wait to be shown.
    pub alerts: VecDeque<(&'static str, String)>,
}

impl Home {
    pub fn new(common: CommonArgs, catalog: Catalog, archive: Archive) -> Self {
        let (progress, problem) =
            Remembered::load(common.data_dir().join("tower_attack").join("progress.ron"));
        let unread = |error| {
            (
                "Progress not loaded",
                format!("{error}\nThe file is left as it is, and new progress will not be kept."),
            )
        };
        Self {
            saves: SaveFolder::new(&common),
            common,
            catalog,
            progress,
            upcoming: None,
            origin: Origin::Content,
            archive,
            alerts: problem.map(unread).into_iter().collect(),
        }
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get()
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let result = self.progress.update(change);
        self.alerts.extend(result.err().map(|error| ("Progress not saved", error.to_string())));
    }

    pub fn record_win(&mut self, game: &Game) {
        self.change_progress(|progress| {
            let best = progress
                .best
                .entry(game.level().name.clone())
                .or_default()
                .entry(game.difficulty())
                .or_default();
            *best = (best.0.max(game.stars()), best.1.max(game.score()));
        });
    }

    pub fn start(&mut self, level: Arc<Level>) {
        self.take_up((Some(Loaded::Level(level)), Report::new()), Path::new(""));
    }

    pub fn open(&mut self, path: &Path) {
        self.take_up(files::open(path, &self.catalog), path);
    }

    /// Starts what was read from `path`, which may also be the name of a level.
    pub fn take_up(&mut self, (loaded, report): (Option<Loaded>, Report), path: &Path) {
        match loaded {
            Some(Loaded::Level(_)) if path.is_file() => self.origin = Origin::File(path.to_owned()),
            Some(_) => self.origin = Origin::Content,
            None => {}
        }
        if !report.is_empty() {
            self.alerts.push_back((
                if loaded.is_some() { "About this file" } else { "Cannot open the file" },
                report.to_string(),
            ));
        }
        self.upcoming = loaded
            .map(|loaded| loaded.into_game(self.progress().difficulty, self.common.given_seed()));
    }

    /// Says whether the siege is safe on disk. If not, the player is told why.
    pub fn autosave(&mut self, siege: &mut Siege) -> bool {
        let result = siege.save_if_unfinished();
        self.alerts.extend(result.clone().err().map(|problem| ("Autosave failed", problem)));
        result.is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_of_version_1_opens() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/samples/v1/progress.ron");
        let progress: Progress = gridkit::save::read(path.as_ref()).unwrap();
        assert_eq!(progress.best["01-outpost"][&Difficulty::Normal].0, 3);
    }
}
