//! Finding a game's content and its mods.

use std::path::PathBuf;

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;

use crate::{CommonArgs, Failure, Mod, is_zip, read_mod};

/// What a game tells the host about itself.
#[derive(Clone, Copy, Debug)]
pub struct GameInfo {
    /// The name of its program, and of its folder in the content and in the data directory.
    pub id: &'static str,
    /// The name of its data directory. Games with the same one share their settings and mods, and so
    /// must have the same built-in content.
    pub suite: &'static str,
    /// Its content, as compiled in. What is in `example_mods/ID/` becomes a modder's first mod.
    pub built_in: fn() -> Bundle,
    /// The folder that the content was compiled from, if it is on this machine. It is then read in
    /// place of the built-in copy, so that changes to it show without a rebuild.
    pub source_folder: fn() -> Option<PathBuf>,
}

impl GameInfo {
    /// The game's own content, and over it the mods that are on.
    pub(crate) fn content_with(&self, mods: &[Mod], report: &mut Report) -> Content {
        let base = (self.source_folder)()
            .map_or_else(self.built_in, |folder| Bundle::read(&folder, report));
        let mods =
            mods.iter().filter(|one| one.is_on).map(|one| read_mod(&one.folder, &base, report));
        let mods: Vec<Bundle> = mods.collect();
        Content::new([base].into_iter().chain(mods))
    }
}

impl CommonArgs {
    /// The content, from the bottom up: the game's own, the
    /// installed mods that are on, then each `--mod`.
    ///
    /// Files that cannot be read are reported and left out.
    ///
    /// # Errors
    /// If a `--mod` is not a folder or a zip.
    pub fn content(&self, game: &GameInfo, report: &mut Report) -> Result<Content, Failure> {
        self.require_mods()?;
        Ok(game.content_with(&self.all_mods(report), report))
    }

    pub(crate) fn require_mods(&self) -> Result<(), Failure> {
        match self.mods().iter().find(|path| !(path.is_dir() || is_zip(path) && path.exists())) {
            Some(missing) => {
                Err(Failure::new(format!("the mod {} is not a folder or a zip", missing.display())))
            }
            None => Ok(()),
        }
    }
}
