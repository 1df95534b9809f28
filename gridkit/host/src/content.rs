//! Finding a game's content and its mods.

use std::path::PathBuf;

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;

use crate::{CommonArgs, Failure, read_mod};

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
    /// folders in the data directory's `mods/` by name, then each `--mod`.
    ///
    /// Files that cannot be read are reported and left out.
    ///
    /// # Errors
    /// If a `--mod` is not a folder.
    pub fn content(&self, report: &mut Report) -> Result<Content, Failure> {
        if let Some(missing) = self.mods().iter().find(|folder| !folder.is_dir()) {
            return Err(Failure::new(format!("the mod {} is not a folder", missing.display())));
        }
        let installed =
            std::fs::read_dir(self.data_dir().join("mods")).into_iter().flatten().flatten();
        let mut folders: Vec<PathBuf> =
            installed.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
        folders.sort();
        folders.extend_from_slice(self.mods());

        let base = checkout_assets().map_or_else(built_in, |folder| Bundle::read(&folder, report));
        let mods = folders.iter().map(|folder| read_mod(folder, report));
        Ok(Content::new([base].into_iter().chain(mods)))
    }
}

/// The `assets/` of the checkout that Cargo runs the game from, or that holds its binary.
fn checkout_assets() -> Option<PathBuf> {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let is_ours = |assets: &PathBuf| {
        std::fs::read_to_string(assets.join("Cargo.toml"))
            .is_ok_and(|text| text.contains("\"gridkit_assets\""))
    };
    let mut places = package.into_iter().chain(std::env::current_exe().ok());
    places.find_map(|place| place.ancestors().map(|folder| folder.join("assets")).find(is_ours))
}
