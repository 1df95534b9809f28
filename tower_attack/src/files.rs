//! Opening levels and saves, and writing saves without harming other files.

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use gridkit::content::Content;
use gridkit::save::{self, SMALL_FILE_BYTES};
use gridkit::text::{Fault, Report, Source, did_you_mean};
use gridkit::{Phrase, phrase};
use gridkit_host::{CommonArgs, Failure, Languages, print_report};
use tower_attack_rules::format::{self, Loaded};
use tower_attack_rules::{Catalog, Game};

use gridkit_editor::tiled;

use crate::window::editor;

/// Of the files that may be levels or saves.
pub const EXTENSIONS: &[&str] = &["ron", "map", "sav", "txt", "tmx"];

/// The content for a command. Its faults are printed, and what is sound is used.
pub fn catalog(common: &CommonArgs) -> Result<Catalog, Failure> {
    let mut report = Report::new();
    let catalog = Catalog::load(&common.content(&crate::GAME, &mut report)?, &mut report);
    print_report(&report);
    catalog.ok_or_else(Failure::reported)
}

/// Up to a save's size. The reader holds a level to its own.
pub fn source(path: &Path) -> Result<Source, Fault> {
    Source::read_up_to(path, SMALL_FILE_BYTES)
}

pub fn open(path: &Path, catalog: &Catalog) -> (Option<Loaded>, Report) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (source, mut report) = if tiled::is_map(path) {
        tiled::read(path, &editor::form(catalog))
    } else {
        source(path)
            .map_or_else(|fault| (None, fault.into()), |source| (Some(source), Report::new()))
    };
    let Some(source) = source else { return (None, report) };
    let (loaded, faults) = format::read(&stem, &source, catalog);
    report.append(faults);
    (loaded, report)
}

/// The tileset and the first map that `export-assets` writes.
pub fn for_tiled() -> Vec<(String, Vec<u8>)> {
    let (content, mut report) = (Content::new([gridkit_assets::built_in()]), Report::new());
    let art = gridkit_shell::load_art(&content, &crate::GAME, &mut report);
    Catalog::load(&content, &mut report).map_or(vec![], |catalog| {
        tiled::starter_files(crate::GAME.id, &editor::form(&catalog), &art)
    })
}

/// A file if there is one, and otherwise a campaign level, `skirmish` or `endless`.
pub fn open_by_name(
    name: &Path,
    catalog: &Catalog,
    common: &CommonArgs,
) -> (Option<Loaded>, Report) {
    let text = name.to_string_lossy();
    let level = match catalog.level(&text) {
        _ if name.is_file() || name.extension().is_some() => return open(name, catalog),
        Some(level) => Arc::clone(level),
        None if text.eq_ignore_ascii_case("endless")
            && let Some(level) = catalog.endless() =>
        {
            Arc::new(level)
        }
        None if text.eq_ignore_ascii_case("skirmish") => {
            Arc::new(catalog.skirmish(common.given_seed().unwrap_or(common.seed() % 100_000)))
        }
        None => {
            let known = catalog
                .levels()
                .iter()
                .map(|level| level.name.as_str())
                .chain(["skirmish", "endless"]);
            return (
                None,
                Fault::in_file(&text, "there is no such file or level")
                    .with_help(did_you_mean(&text, known))
                    .into(),
            );
        }
    };
    (Some(Loaded::Level(level)), Report::new())
}

/// Whether something is at `path` that writing there would destroy.
pub fn is_taken(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.len() > 0)
}

/// Saves a game. It replaces only a save that this release can read, never an imported file.
pub fn save_game(path: &Path, game: &Game) -> Result<(), Phrase> {
    if is_taken(path) && save::read::<Game>(path).is_err() {
        return Err(phrase!("tower-save-foreign-file", path = path.display()));
    }
    save::write(path, game).map_err(Phrase::from)
}

/// Saves a game for a command.
pub fn save_for_command(path: &Path, game: &Game) -> Result<(), Failure> {
    save_game(path, game).map_err(|problem| Failure::new(in_english(&problem)))
}

/// Words for the terminal, which neither the player's language nor a mod changes.
pub fn in_english(phrase: &Phrase) -> String {
    let content = Content::new([gridkit_assets::built_in()]);
    Languages::load(&content, crate::GAME.id, &mut Report::new()).english().format(phrase)
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}
