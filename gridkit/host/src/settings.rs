//! Small things that are remembered between runs.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gridkit::save::{self, SaveError, Stored};
use serde::{Deserialize, Serialize};

/// What all the games share, in the data directory's `settings.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// What other players see.
    pub name: String,
    /// The code of the language. Without one, it is the system's.
    pub language: Option<String>,
    /// How loud sounds are, from 0 to 100.
    pub volume: u8,
    /// How large the interface is, in percent, as far as the window has room.
    pub scale: u16,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Whether motion that is only decoration is left out.
    pub reduced_motion: bool,
    /// For each game, the names of its usual keys and of those pressed in their place.
    pub keys: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: "Player".to_owned(),
            language: None,
            volume: 70,
            scale: 100,
            full_screen: false,
            reduced_motion: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const KIND: &str = "settings";
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
}

/// A value that is kept in a file, and that the program can do without.
///
/// If the file is damaged or newer, the default is used and the file is never written.
#[derive(Debug)]
pub struct Persistent<T> {
    value: T,
    /// What the file held when it was last read or written.
    stored: T,
    path: Option<PathBuf>,
}

impl<T: Stored + Default + Clone + PartialEq> Persistent<T> {
    /// Reads `path`. Also returns why it could not, unless the file is just not there yet.
    pub fn load(path: PathBuf) -> (Self, Option<SaveError>) {
        if T::IS_SECRET {
            // Writing it will, if this cannot.
            let _ = save::make_private(&path);
        }
        let (value, path, problem) = match save::read::<T>(&path) {
            Ok(value) => (value, Some(path), None),
            Err(SaveError::Missing(_)) => (T::default(), Some(path), None),
            Err(error) => (T::default(), None, Some(error)),
        };
        (Self { stored: value.clone(), value, path }, problem)
    }

    /// The value.
    pub fn get(&self) -> &T {
        &self.value
    }

    /// Changes the value, and stores it if it differs. The change is made to what another copy of
    /// the program has stored meanwhile, so neither loses the other's.
    ///
    /// # Errors
    /// If it cannot be stored. The change still holds for this run.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<(), SaveError> {
        let Some(path) = &self.path else {
            change(&mut self.value);
            return Ok(());
        };
        let mut damage = None;
        match save::read::<T>(path) {
            Ok(theirs) if theirs != self.stored => {
                (self.value, self.stored) = (theirs.clone(), theirs);
            }
            Ok(_) | Err(SaveError::Missing(_)) => {}
            Err(error) => damage = Some(error),
        }
        let before = self.value.clone();
        change(&mut self.value);
        if self.value != before {
            damage.map_or_else(|| save::write(path, &self.value), Err)?;
            self.stored = self.value.clone();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_there_in_the_next_run() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.ron");
        let (mut settings, problem) = Persistent::<Settings>::load(path.clone());
        assert!(problem.is_none());
        settings.update(|settings| settings.name = "Žofie".into()).unwrap();
        assert_eq!(Persistent::<Settings>::load(path).0.get().name, "Žofie");
    }

    #[test]
    fn two_copies_of_a_program_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Persistent::<Settings>::load(folder.path().join("settings.ron")).0;
        let (mut one, mut other) = (load(), load());
        one.update(|settings| settings.name = "Žofie".into()).unwrap();
        other.update(|settings| settings.volume = 5).unwrap();
        assert_eq!((load().get().name.as_str(), load().get().volume), ("Žofie", 5));
    }

    #[test]
    fn a_file_that_cannot_be_understood_is_never_overwritten() {
        for text in ["(kind: \"sett", "(kind: \"settings\", version: 99, data: ())"] {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(file.path(), text).unwrap();
            let (mut settings, problem) = Persistent::<Settings>::load(file.path().into());
            assert!(problem.is_some());
            settings.update(|settings| settings.name = "New".into()).unwrap();
            assert_eq!(settings.get().name, "New");
            assert_eq!(std::fs::read_to_string(file.path()).unwrap(), text);
        }
    }
}
