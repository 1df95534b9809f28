//! Opening levels and saves, and writing saves without harming other files.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use gridkit::save::{self, MAX_SAVE_BYTES};
use gridkit::text::{Fault, MAX_LEVEL_BYTES, Report, Source, did_you_mean, has_extension};
use gridkit_host::{CommonArgs, Failure, print_report};
use tower_attack_rules::format::{self, Loaded};
use tower_attack_rules::{Catalog, Game};

/// Of the files that may be levels or saves.
pub const EXTENSIONS: &[&str] = &["ron", "map", "sav", "txt"];
const AUTOSAVES: usize = 10;

/// The content for a command. Its faults are printed, and what is sound is used.
pub fn catalog(common: &CommonArgs) -> Result<Catalog, Failure> {
    let mut report = Report::new();
    let catalog = Catalog::load(&common.content(&mut report)?, &mut report);
    print_report(&report);
    catalog.ok_or_else(Failure::reported)
}

/// Only our own saves, which begin with their kind, may be larger than a level.
pub fn source(path: &Path) -> Result<Source, Fault> {
    let mut start = Vec::new();
    if path.is_file() {
        // If this fails, so does the reading that follows, and says why.
        let _ = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
    }
    // Also in UTF-16.
    start.retain(|&byte| byte != 0);
    let is_save = start.windows(5).any(|word| word == b"kind:");
    Source::read_up_to(path, if is_save { MAX_SAVE_BYTES } else { MAX_LEVEL_BYTES })
}

pub fn open(path: &Path, catalog: &Catalog) -> (Option<Loaded>, Report) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    source(path)
        .map_or_else(|fault| (None, fault.into()), |source| format::read(&stem, &source, catalog))
}

/// A file if there is one, and otherwise a campaign level or `skirmish`.
pub fn open_by_name(
    name: &Path,
    catalog: &Catalog,
    common: &CommonArgs,
) -> (Option<Loaded>, Report) {
    let text = name.to_string_lossy();
    let level = match catalog.level(&text) {
        _ if name.is_file() || name.extension().is_some() => return open(name, catalog),
        Some(level) => Arc::clone(level),
        None if text.eq_ignore_ascii_case("skirmish") => {
            Arc::new(catalog.skirmish(common.given_seed().unwrap_or(common.seed() % 100_000)))
        }
        None => {
            let known =
                catalog.campaign().iter().map(|level| level.name.as_str()).chain(["skirmish"]);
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
pub fn save_game(path: &Path, game: &Game) -> Result<(), String> {
    if is_taken(path) && save::read::<Game>(path).is_err() {
        return Err(format!(
            "{} is not one of this game's own saves, and was left as it is",
            path.display()
        ));
    }
    save::write(path, game).map_err(|error| error.to_string())
}

/// The player's saves, in the data directory.
pub struct Shelf(PathBuf);

impl Shelf {
    pub fn new(common: &CommonArgs) -> Self {
        Self(common.data_dir().join("tower_attack").join("saves"))
    }

    /// Where a save of this name goes, or why it cannot be called that.
    pub fn named(&self, name: &str) -> Result<PathBuf, &'static str> {
        let name = name.trim();
        let name = if has_extension(name, "sav") { &name[..name.len() - 4] } else { name };
        if name.is_empty() {
            Err("Type a name")
        } else if name.starts_with('.')
            || name.contains(|glyph: char| glyph.is_control() || r#"/\:*?"<>|"#.contains(glyph))
        {
            Err(r#"A name cannot start with a dot, or have any of / \ : * ? " < > |"#)
        } else if name.to_lowercase().starts_with("autosave") {
            Err("Names that start with \"autosave\" are kept for autosaves")
        } else {
            Ok(self.0.join(format!("{name}.sav")))
        }
    }

    /// Replaces the oldest of the autosaves. One that cannot be read is left for its owner.
    pub fn autosave(&self, game: &Game) -> Result<(), String> {
        let slots = (1..).map(|slot| self.0.join(format!("autosave-{slot}.sav")));
        let usable = slots
            .filter(|path| !is_taken(path) || save::read::<Game>(path).is_ok())
            .take(AUTOSAVES);
        usable.min_by_key(|path| modified(path)).map_or(Ok(()), |path| save_game(&path, game))
    }

    /// Every save, newest first.
    pub fn list(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries
            .map(|entry| entry.path())
            .filter(|path| has_extension(path, "sav") && path.is_file())
            .collect();
        paths.sort_by_cached_key(|path| std::cmp::Reverse(modified(path)));
        paths
    }
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}

#[cfg(test)]
mod tests {
    use gridkit::content::Content;
    use tower_attack_rules::Difficulty;

    use super::*;

    #[test]
    fn autosaves_take_turns_and_spare_a_foreign_file() {
        let folder = tempfile::tempdir().unwrap();
        let (shelf, foreign) = (Shelf(folder.path().into()), folder.path().join("autosave-2.sav"));
        std::fs::write(&foreign, "(U)").unwrap();
        let catalog =
            Catalog::load(&Content::new([gridkit_host::built_in()]), &mut Report::new()).unwrap();
        for level in catalog.campaign() {
            shelf.autosave(&Game::new(Arc::clone(level), Difficulty::Easy, 0)).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        let kept: Vec<String> = shelf
            .list()
            .iter()
            .filter_map(|path| Some(save::read::<Game>(path).ok()?.level().name[..2].to_owned()))
            .collect();
        assert_eq!(kept, ["12", "11", "10", "09", "08", "07", "06", "05", "04", "03"]);
        assert_eq!(std::fs::read_to_string(foreign).unwrap(), "(U)");
    }

    #[test]
    fn a_name_stays_inside_the_folder() {
        let shelf = Shelf("saves".into());
        assert_eq!(shelf.named(" Útok 1.SAV "), Ok(Path::new("saves").join("Útok 1.sav")));
        assert!(
            ["", "../x", "a/b", "c:d", "Autosave-1"].iter().all(|name| shelf.named(name).is_err())
        );
    }
}
