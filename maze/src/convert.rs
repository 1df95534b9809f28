//! `maze convert`, and the files for drawing mazes in Tiled.

use std::path::{Path, PathBuf};

use gridkit::content::Content;
use gridkit::text::{MAX_LEVEL_BYTES, Report, Source};
use gridkit_editor::tiled;
use gridkit_host::{CommonArgs, Failure, print_report};
use maze_rules::{Kinds, Maze, format};

use crate::GAME;
use crate::window::editor;

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map, or a classic maze
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file that does not exist yet
    #[arg(value_name = "OUT")]
    output: PathBuf,
}

pub fn run(Args { input, output }: &Args, common: &CommonArgs) -> Result<(), Failure> {
    let (maze, report) = open(input, &crate::kinds(common)?);
    print_report(&report);
    let (maze, source) = maze.filter(|_| !report.has_errors()).ok_or_else(Failure::reported)?;
    if output.exists() {
        return Err(Failure::new(format!(
            "{} exists already, and was left as it is",
            output.display()
        )));
    }
    gridkit::save::write_text(output, &editor::as_ron(maze, &source))
        .map_err(|error| Failure::new(format!("cannot write {}: {error}", output.display())))
}

/// A maze in any format, and the text that it was read from.
pub fn open(path: &Path, kinds: &Kinds) -> (Option<(Maze, Source)>, Report) {
    let (source, mut report) = if tiled::is_map(path) {
        tiled::read(path, &editor::form(kinds))
    } else {
        let source = Source::read_up_to(path, MAX_LEVEL_BYTES);
        source.map_or_else(|fault| (None, fault.into()), |source| (Some(source), Report::new()))
    };
    let Some(source) = source else { return (None, report) };
    let (maze, faults) =
        format::read(&path.file_stem().unwrap_or_default().to_string_lossy(), &source, kinds);
    report.append(faults);
    (maze.map(|maze| (maze, source)), report)
}

/// The tileset and the first map that `export-assets` writes.
pub fn for_tiled() -> Vec<(String, Vec<u8>)> {
    let (content, mut report) = (Content::new([gridkit_assets::built_in()]), Report::new());
    let art = gridkit_shell::load_art(&content, &GAME, &mut report);
    tiled::starter_files(GAME.id, &editor::form(&Kinds::load(&content, &mut report)), &art)
}
