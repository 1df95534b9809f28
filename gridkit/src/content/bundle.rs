//! One set of files in memory.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::text::{Fault, MAX_CONTENT_BYTES, Source, has_extension};

/// The most files that are read into one bundle, and the most bytes in them together.
const MAX_FILES: usize = 4096;
const MAX_BYTES: u64 = 64 << 20;

/// A file's name or path in the form in which it is compared: in lower case, and with its accents
/// stored as keyboards type them. macOS stores an accent apart from its letter.
pub fn fold_name(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Whether a file or a folder is hidden, or was left by an editor or an operating system.
pub fn is_litter(name: &str) -> bool {
    const NAMES: [&str; 5] = ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r"];
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || name.ends_with(":Zone.Identifier")
        || ["bak", "orig", "swp", "tmp"].iter().any(|extension| has_extension(name, extension))
        || NAMES.contains(&name.to_lowercase().as_str())
}

/// A file of a [`Bundle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    name: String,
    stem: String,
    bytes: Arc<[u8]>,
}

impl File {
    /// What messages call the file: the bundle's name, then the path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's own name, without folder or extension, and with its accents as they are typed.
    pub fn stem(&self) -> &str {
        &self.stem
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

/// Files by path. Paths use `/` on every system, and match in any letter case, however their accents
/// are stored.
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

    /// Adds a file that says it has `size` bytes, within the limits of a mod: 4,096 files, 16 MiB
    /// each and 64 MiB in all.
    ///
    /// # Errors
    /// If it cannot be read, is past a limit, or has the name of another file. The kind is
    /// `QuotaExceeded` if the bundle is full.
    pub fn insert_from(&mut self, path: &str, size: u64, file: impl Read) -> io::Result<()> {
        if self.file(path).is_some() {
            return Err(io::Error::other(
                "another file has the same name, but for letter case or accents",
            ));
        }
        if size > MAX_CONTENT_BYTES {
            return Err(io::Error::other(format!(
                "it is larger than the limit of {} MiB",
                MAX_CONTENT_BYTES >> 20
            )));
        }
        let held: usize = self.files.values().map(|file| file.bytes.len()).sum();
        if self.files.len() >= MAX_FILES || held as u64 + size > MAX_BYTES {
            let message = format!(
                "the files are past the limit of {MAX_FILES} files and {} MiB",
                MAX_BYTES >> 20
            );
            return Err(io::Error::new(io::ErrorKind::QuotaExceeded, message));
        }
        let mut bytes = Vec::new();
        if file.take(size + 1).read_to_end(&mut bytes)? as u64 > size {
            return Err(io::Error::other("it is longer than its stated size"));
        }
        self.insert(path, &bytes);
        Ok(())
    }

    /// The files within one of its top folders, as if that were the top. They keep their names.
    pub fn inside(&self, folder: &str) -> Self {
        let prefix = fold_name(folder) + "/";
        let files = self.files.iter().filter_map(|(path, file)| {
            Some((path.strip_prefix(&prefix)?.to_owned(), file.clone()))
        });
        Self { name: self.name.clone(), files: files.collect() }
    }

    /// Adds a file, or replaces the one at `path`.
    pub fn insert(&mut self, path: &str, bytes: &[u8]) {
        self.insert_named(path, &self.name_of(path), bytes);
    }

    /// As [`Bundle::insert`], for a file that messages are to call `name`.
    pub fn insert_named(&mut self, path: &str, name: &str, bytes: &[u8]) {
        let stem =
            Path::new(name).file_stem().unwrap_or_default().to_string_lossy().nfc().collect();
        let file = File { name: name.to_owned(), stem, bytes: bytes.into() };
        self.files.insert(fold_name(path), file);
    }

    /// Puts a file of another bundle at `path`, or with `None` takes out the one that is there.
    pub fn set(&mut self, path: &str, file: Option<&File>) {
        match file {
            Some(file) => self.files.insert(fold_name(path), file.clone()),
            None => self.files.remove(&fold_name(path)),
        };
    }

    /// What messages put before each path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file at `path`.
    pub fn file(&self, path: &str) -> Option<&File> {
        self.files.get(&fold_name(path))
    }

    /// The files directly inside `folder`, by name. The top folder is `""`.
    pub fn files_in(&self, folder: &str) -> impl Iterator<Item = &File> {
        let folder = fold_name(folder);
        self.files
            .iter()
            .filter(move |(path, _)| path.rsplit_once('/').map_or("", |split| split.0) == folder)
            .map(|(_, file)| file)
    }

    /// Every file with its [folded](fold_name) path, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &File)> {
        self.files.iter().map(|(path, file)| (path.as_str(), file))
    }

    /// What messages call the file at `path`.
    pub fn name_of(&self, path: &str) -> String {
        format!("{}/{path}", self.name.trim_end_matches(['/', '\\']))
    }
}
