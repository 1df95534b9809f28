//! The games' levels, rules and art, compiled in so that an installed game runs from any folder.

use std::path::PathBuf;

use gridkit::content::Bundle;
use include_dir::{Dir, include_dir};

static FOLDERS: [(&str, Dir<'_>); 5] = [
    ("example_mods", include_dir!("$CARGO_MANIFEST_DIR/example_mods")),
    ("card_rts", include_dir!("$CARGO_MANIFEST_DIR/card_rts")),
    ("common", include_dir!("$CARGO_MANIFEST_DIR/common")),
    ("maze", include_dir!("$CARGO_MANIFEST_DIR/maze")),
    ("tower_attack", include_dir!("$CARGO_MANIFEST_DIR/tower_attack")),
];

/// The copy of `assets/` that is compiled in.
pub fn built_in() -> Bundle {
    let mut bundle = Bundle::new("assets");
    for (top, root) in &FOLDERS {
        let mut folders = vec![root];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let path = file.path().to_string_lossy().replace('\\', "/");
                bundle.insert(&format!("{top}/{path}"), file.contents());
            }
        }
    }
    bundle
}

/// The `assets/` of the checkout that Cargo runs the game from, or that holds its binary.
pub fn source_folder() -> Option<PathBuf> {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let is_ours = |assets: &PathBuf| {
        std::fs::read_to_string(assets.join("Cargo.toml"))
            .is_ok_and(|text| text.contains("\"gridkit_assets\""))
    };
    let mut places = package.into_iter().chain(std::env::current_exe().ok());
    places.find_map(|place| place.ancestors().map(|folder| folder.join("assets")).find(is_ours))
}
