//! The flags that every game takes.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

/// Flatten this into a game's `clap` parser. The flags work before or after a subcommand.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct CommonArgs {
    /// Keep settings, saves and mods here, not in the platform's data directory
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Seed all chance, so that a run can be repeated
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,

    /// Lay a folder or zip shaped like assets/ over the content; later ones win
    #[arg(long = "mod", global = true, value_name = "MOD")]
    mods: Vec<PathBuf>,
    /// Show the window in this language, such as en, cs or ru
    #[arg(long, global = true, value_name = "CODE")]
    lang: Option<String>,
    #[arg(skip)]
    pub(crate) suite: Option<&'static str>,
}

impl CommonArgs {
    /// Where the player's files go. It may not exist yet.
    pub fn data_dir(&self) -> PathBuf {
        let suite = self.suite.unwrap_or("gridkit");
        let platform =
            || Some(directories::ProjectDirs::from("", "", suite)?.data_dir().to_owned());
        self.data_dir.clone().or_else(platform).unwrap_or_else(|| format!("{suite}-data").into())
    }

    /// The seed that was given, or else a fresh one at each call.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }

    /// The seed, if one was given.
    pub fn given_seed(&self) -> Option<u64> {
        self.seed
    }

    /// The code of the language, if one was given.
    pub fn language(&self) -> Option<&str> {
        self.lang.as_deref()
    }

    pub(crate) fn mods(&self) -> &[PathBuf] {
        &self.mods
    }
}
