//! The games' levels, rules and art, compiled in so that an installed game runs from any folder.

use include_dir::{Dir, include_dir};

static FOLDERS: [(&str, Dir<'_>); 5] = [
    ("example_mods", include_dir!("$CARGO_MANIFEST_DIR/example_mods")),
    ("card_rts", include_dir!("$CARGO_MANIFEST_DIR/card_rts")),
    ("common", include_dir!("$CARGO_MANIFEST_DIR/common")),
    ("maze", include_dir!("$CARGO_MANIFEST_DIR/maze")),
    ("tower_attack", include_dir!("$CARGO_MANIFEST_DIR/tower_attack")),
];

/// Every file, as its path under `assets/` and its bytes.
pub fn files() -> Vec<(String, &'static [u8])> {
    let mut files = Vec::new();
    for (top, root) in &FOLDERS {
        let mut folders = vec![root];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| {
                let path = file.path().to_string_lossy().replace('\\', "/");
                (format!("{top}/{path}"), file.contents())
            }));
        }
    }
    files
}
