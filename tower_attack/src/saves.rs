//! The player's saves, in the data directory.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use gridkit::save::{self, Stored};
use gridkit::text::has_extension;
use gridkit::{Phrase, Simulation, phrase};
use gridkit_host::CommonArgs;
use serde::{Deserialize, Serialize};
use tower_attack_rules::Game;

use crate::files::{is_taken, modified, save_game};

const AUTOSAVES: usize = 10;

/// The data directory's `tower_attack/save_order.ron`: file names, the one written last first.
/// The files' own times cannot tell, since a clock can be set back.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Order(Vec<String>);

impl Stored for Order {
    const KIND: &str = "tower attack save order";
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
}

/// The game's folder in the data directory.
#[derive(Clone, bevy::prelude::Resource)]
pub struct SaveFolder(PathBuf);

impl SaveFolder {
    pub fn new(common: &CommonArgs) -> Self {
        Self(common.data_dir().join("tower_attack"))
    }

    fn folder(&self) -> PathBuf {
        self.0.join("saves")
    }

    fn order_file(&self) -> PathBuf {
        self.0.join("save_order.ron")
    }

    /// It holds nothing of the player's, so one that cannot be read is started again.
    fn order(&self) -> Vec<String> {
        save::read::<Order>(&self.order_file()).unwrap_or_default().0
    }

    /// Where a save of this name goes, or why it cannot be called that.
    pub fn named(&self, name: &str) -> Result<PathBuf, Phrase> {
        let name = name.trim();
        let name = if has_extension(name, "sav") { &name[..name.len() - 4] } else { name };
        if name.to_lowercase().starts_with("autosave") {
            return Err(phrase!("tower-save-name-reserved"));
        }
        Ok(self.folder().join(gridkit_host::file_name(name, "sav")?))
    }

    /// Saves a game in this folder, as the one that was left last.
    pub fn save(&self, path: &Path, game: &Game) -> Result<(), Phrase> {
        save_game(path, game)?;
        self.note_as_latest(path)
    }

    pub fn note_as_latest(&self, path: &Path) -> Result<(), Phrase> {
        let (name, mut names) = (file_name(path), self.order());
        names.retain(|other| *other != name && self.folder().join(other).exists());
        names.insert(0, name);
        save::write(&self.order_file(), &Order(names)).map_err(Phrase::from)
    }

    /// A free autosave, or else the oldest. One that cannot be read is left for its owner.
    pub fn next_autosave(&self) -> PathBuf {
        let slots = (1..).map(|slot| self.folder().join(format!("autosave-{slot}.sav")));
        let usable = slots.filter(|path| !is_taken(path) || is_readable(path)).take(AUTOSAVES);
        let saves = self.list();
        let age = |path: &PathBuf| saves.iter().position(|save| save == path).unwrap_or(usize::MAX);
        usable.min_by_key(|path| Reverse(age(path))).unwrap_or_default()
    }

    /// Every save, newest first. Files that were put here by other means follow, by their times.
    pub fn list(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries
            .map(|entry| entry.path())
            .filter(|path| has_extension(path, "sav") && path.is_file())
            .collect();
        let order = self.order();
        paths.sort_by_cached_key(|path| {
            let place = order.iter().position(|name| *name == file_name(path));
            (place.unwrap_or(usize::MAX), Reverse(modified(path)))
        });
        paths
    }

    /// The game that was left last, even if it is now damaged, so that the player is told. Of
    /// files that were put here by other means, only one that can be read counts.
    pub fn latest(&self) -> Option<PathBuf> {
        let order = self.order();
        self.list().into_iter().find(|path| order.contains(&file_name(path)) || is_readable(path))
    }

    /// A save that holds exactly this state.
    pub fn find(&self, game: &Game) -> Option<PathBuf> {
        let is_same =
            |other: Game| other.state_hash() == game.state_hash() && other.level() == game.level();
        self.list().into_iter().take(2 * AUTOSAVES).find(|path| save::read(path).is_ok_and(is_same))
    }
}

/// What the player knows a save as. Autosaves have the same files in every language.
pub fn shown_name(path: &Path) -> Phrase {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    match stem.strip_prefix("autosave-").and_then(|number| number.parse::<u32>().ok()) {
        Some(number) => phrase!("tower-autosave-name", number = number),
        None => stem.into_owned().into(),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_readable(path: &Path) -> bool {
    save::read::<Game>(path).is_ok()
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::sync::Arc;
    use std::time::{Duration, SystemTime};

    use gridkit::content::Content;
    use gridkit::text::Report;
    use tower_attack_rules::{Catalog, Difficulty};

    use super::*;

    fn games() -> Vec<Game> {
        let catalog =
            Catalog::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new());
        let begin = |level: &Arc<_>| Game::new(Arc::clone(level), Difficulty::Easy, 0);
        catalog.unwrap().levels()[..12].iter().map(begin).collect()
    }

    fn level_of(path: &Path) -> Option<String> {
        Some(save::read::<Game>(path).ok()?.level().name[..2].to_owned())
    }

    #[test]
    fn autosaves_take_turns_while_the_clock_runs_backwards_and_spare_a_foreign_file() {
        let folder = tempfile::tempdir().unwrap();
        let saves = SaveFolder(folder.path().into());
        let foreign = saves.folder().join("autosave-2.sav");
        save::write_text(&foreign, "(U)").unwrap();
        for (hours, game) in (1..).zip(games()) {
            saves.save(&saves.next_autosave(), &game).unwrap();
            let file = File::options().write(true).open(saves.latest().unwrap()).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_hours(hours)).unwrap();
        }
        let kept: Vec<String> = saves.list().iter().filter_map(|path| level_of(path)).collect();
        assert_eq!(kept, ["12", "11", "10", "09", "08", "07", "06", "05", "04", "03"]);
        assert_eq!(fs::read_to_string(foreign).unwrap(), "(U)");
    }

    #[test]
    fn the_latest_is_the_game_left_last_whatever_else_is_put_in_the_folder() {
        let (folder, games) = (tempfile::tempdir().unwrap(), games());
        let saves = SaveFolder(folder.path().into());
        save_game(&saves.folder().join("copied.sav"), &games[0]).unwrap();
        save::write_text(&saves.folder().join("._copied.sav"), "not a save").unwrap();
        assert_eq!(level_of(&saves.latest().unwrap()).unwrap(), "01");
        saves.save(&saves.named("mine").unwrap(), &games[1]).unwrap();
        save_game(&saves.folder().join("a friend's.sav"), &games[2]).unwrap();
        assert_eq!(level_of(&saves.latest().unwrap()).unwrap(), "02");
        fs::write(saves.order_file(), "damaged").unwrap();
        let last = saves.named("last").unwrap();
        saves.save(&last, &games[3]).unwrap();
        fs::write(&last, "damaged").unwrap();
        assert_eq!(saves.latest(), Some(last));
    }

    #[test]
    fn a_name_stays_inside_the_folder() {
        let saves = SaveFolder(PathBuf::new());
        assert_eq!(saves.named(" Útok 1.SAV "), Ok(Path::new("saves").join("Útok 1.sav")));
        for name in ["", "../x", "Autosave-1"] {
            assert!(saves.named(name).is_err(), "{name}");
        }
    }
}
