//! A player's files.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::{Args, FromArgMatches};
use gridkit::replay::Replayable;
use gridkit_host::{CommonArgs, open_replay};
use gridkit_shell::Shell;

use crate::TestApp;

/// A temporary folder, whose `data` is the data directory of each app that is opened in it.
pub struct TestFolder(tempfile::TempDir);

impl Default for TestFolder {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl TestFolder {
    /// A path in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file in the folder.
    pub fn write(&self, name: &str, text: &str) {
        gridkit::save::write_text(&self.path(name), text).unwrap();
    }

    /// Starts a game with these flags, in which `./` stands for the folder. `build` gets those of
    /// the flags that are the game's own. Without `--lang` it is in English, on any system.
    pub fn open<W: Args, T: Send + Sync + 'static, P: Plugin>(
        &self,
        flags: &str,
        build: impl FnOnce(W) -> (Shell<T>, P),
    ) -> TestApp {
        gridkit_host::discovery::turn_off();
        let language = ["--lang", "en"].into_iter().filter(|_| !flags.contains("--lang"));
        let words = ["game", "--data-dir", "./data"]
            .into_iter()
            .chain(language)
            .chain(flags.split_whitespace());
        let words =
            words.map(|word| word.strip_prefix("./").map_or(word.into(), |name| self.path(name)));
        let parser = W::augment_args(CommonArgs::augment_args(clap::Command::new("game")));
        let given = parser.try_get_matches_from(words).unwrap();
        let (shell, game) = build(W::from_arg_matches(&given).unwrap());
        TestApp::new(shell.plugins(&CommonArgs::from_arg_matches(&given).unwrap()).unwrap(), game)
    }

    /// For each match that the game with this id has recorded, whether it plays to its checksum.
    pub fn verify_replays<G: Replayable>(&self, game: &str) -> Vec<bool> {
        let files = std::fs::read_dir(self.path(&format!("data/{game}/replays/recent")));
        let verify = |file: std::fs::DirEntry| {
            let mut playback = open_replay::<G>(&file.path()).ok()?;
            playback.seek(playback.recording().end());
            Some(playback.is_verified())
        };
        files.into_iter().flatten().flatten().filter_map(verify).collect()
    }
}
