//! Small things that are remembered between runs.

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
}

impl Default for Settings {
    fn default() -> Self {
        Self { name: "Player".to_owned() }
    }
}

impl Stored for Settings {
    const KIND: &str = "settings";
    const VERSION: u32 = 1;
}

/// A value that is kept in a file, and that the program can do without.
///
/// If the file is damaged or newer, the default is used and the file is never written.
#[derive(Debug)]
pub struct Remembered<T> {
    value: T,
    path: Option<PathBuf>,
}

impl<T: Stored + Default + Clone + PartialEq> Remembered<T> {
    /// Reads `path`. Also returns why it could not, unless the file is just not there yet.
    pub fn load(path: PathBuf) -> (Self, Option<SaveError>) {
        match save::read(&path) {
            Ok(value) => (Self { value, path: Some(path) }, None),
            Err(SaveError::Missing(_)) => (Self { value: T::default(), path: Some(path) }, None),
            Err(error) => (Self { value: T::default(), path: None }, Some(error)),
        }
    }

    /// The value.
    pub fn get(&self) -> &T {
        &self.value
    }

    /// Changes the value, and stores it if it differs.
    ///
    /// # Errors
    /// If it cannot be stored. The change still holds for this run.
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Result<(), SaveError> {
        let before = self.value.clone();
        change(&mut self.value);
        match &self.path {
            Some(path) if self.value != before => save::write(path, &self.value),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_there_in_the_next_run() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.ron");
        let (mut settings, problem) = Remembered::<Settings>::load(path.clone());
        assert!(problem.is_none());
        settings.update(|settings| settings.name = "Žofie".into()).unwrap();
        assert_eq!(Remembered::<Settings>::load(path).0.get().name, "Žofie");
    }

    #[test]
    fn a_file_that_cannot_be_understood_is_never_overwritten() {
        for text in ["(kind: \"sett", "(kind: \"settings\", version: 99, data: ())"] {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(file.path(), text).unwrap();
            let (mut settings, problem) = Remembered::<Settings>::load(file.path().into());
            assert!(problem.is_some());
            settings.update(|settings| settings.name = "New".into()).unwrap();
            assert_eq!(settings.get().name, "New");
            assert_eq!(std::fs::read_to_string(file.path()).unwrap(), text);
        }
    }
}
