//! One set of files in memory.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use crate::text::{Fault, Source};

/// A file of a [`Bundle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    name: String,
    bytes: Arc<[u8]>,
}

impl File {
    /// What messages call the file: the bundle's name, then the path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's own name, without folder or extension.
    pub fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// The bytes.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The text.
    ///
    /// # Errors
    /// As [`Source::decode`].
    pub fn source(&self) -> Result<Source, Fault> {
        Source::decode(&self.name, self.bytes())
    }
}

/// Files by path. Paths use `/` on every system, and match in any letter case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bundle {
    name: String,
    files: BTreeMap<String, File>,
}

impl Bundle {
    /// An empty bundle. Messages put `name` before each path.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), files: BTreeMap::new() }
    }

    /// Adds a file, or replaces the one at `path`.
    pub fn insert(&mut self, path: &str, bytes: &[u8]) {
        self.insert_named(path, &self.name_of(path), bytes);
    }

    /// As [`Bundle::insert`], for a file that messages are to call `name`.
    pub fn insert_named(&mut self, path: &str, name: &str, bytes: &[u8]) {
        let file = File { name: name.to_owned(), bytes: bytes.into() };
        self.files.insert(path.to_lowercase(), file);
    }

    /// Puts a file of another bundle at `path`, or with `None` takes out the one that is there.
    pub fn set(&mut self, path: &str, file: Option<&File>) {
        match file {
            Some(file) => self.files.insert(path.to_lowercase(), file.clone()),
            None => self.files.remove(&path.to_lowercase()),
        };
    }

    /// What messages put before each path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file at `path`.
    pub fn file(&self, path: &str) -> Option<&File> {
        self.files.get(&path.to_lowercase())
    }

    /// The files directly inside `folder`, by name. The top folder is `""`.
    pub fn files_in(&self, folder: &str) -> impl Iterator<Item = &File> {
        let folder = folder.to_lowercase();
        self.files
            .iter()
            .filter(move |(path, _)| path.rsplit_once('/').map_or("", |split| split.0) == folder)
            .map(|(_, file)| file)
    }

    /// Every file with its path in lower case, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &File)> {
        self.files.iter().map(|(path, file)| (path.as_str(), file))
    }

    pub(super) fn name_of(&self, path: &str) -> String {
        format!("{}/{path}", self.name.trim_end_matches(['/', '\\']))
    }
}
