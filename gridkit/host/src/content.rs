//! Finding a game's content and its mods.

use std::path::PathBuf;

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;

use crate::{CommonArgs, Failure, Mod, read_mod};

/// The copy of `assets/` that is compiled in.
pub fn built_in() -> Bundle {
    let mut bundle = Bundle::new("assets");
    for (path, bytes) in gridkit_assets::files() {
        bundle.insert(&path, bytes);
    }
    bundle
}

impl CommonArgs {
    /// The content, from the bottom up: the checkout's `assets/` or else the built-in copy, the
    /// installed mods that are on, then each `--mod`.
    ///
    /// Files that cannot be read are reported and left out.
    ///
    /// # Errors
    /// If a `--mod` is not a folder.
    pub fn content(&self, report: &mut Report) -> Result<Content, Failure> {
        self.require_mods()?;
        Ok(stack(&self.all_mods(report), report))
    }

    pub(crate) fn require_mods(&self) -> Result<(), Failure> {
        match self.mods().iter().find(|folder| !folder.is_dir()) {
            Some(missing) => {
                Err(Failure::new(format!("the mod {} is not a folder", missing.display())))
            }
            None => Ok(()),
        }
    }
}

/// The game's own content, and over it the mods that are on.
pub(crate) fn stack(mods: &[Mod], report: &mut Report) -> Content {
    let base = checkout_assets().map_or_else(built_in, |folder| Bundle::read(&folder, report));
    let mods = mods.iter().filter(|one| one.is_on).map(|one| read_mod(&one.folder, report));
    Content::new([base].into_iter().chain(mods))
}

/// The `assets/` of the checkout that Cargo runs the game from, or that holds its binary.
pub(crate) fn checkout_assets() -> Option<PathBuf> {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let is_ours = |assets: &PathBuf| {
        std::fs::read_to_string(assets.join("Cargo.toml"))
            .is_ok_and(|text| text.contains("\"gridkit_assets\""))
    };
    let mut places = package.into_iter().chain(std::env::current_exe().ok());
    places.find_map(|place| place.ancestors().map(|folder| folder.join("assets")).find(is_ours))
}
