//! Plays matches of every game, rule set, difficulty and mode, and stores them as samples:
//! `cargo run -p gridkit_tests --example record_samples -- tests/samples/vN`.

mod card_rts;
mod maze;
mod tower_attack;

use std::path::{Path, PathBuf};

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;

fn main() {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("give the folder to write to"));
    maze::record(&folder.join("maze"));
    tower_attack::record(&folder.join("tower_attack"));
    card_rts::record(&folder.join("card_rts"));
}

/// A path from the top of the repository.
fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The shipped content, and these mods on top.
fn content(mods: &[&str]) -> Content {
    let read = |folder: &&str| Bundle::read(&in_repository(folder), &mut Report::new());
    Content::new(std::iter::once(gridkit_assets::built_in()).chain(mods.iter().map(read)))
}
