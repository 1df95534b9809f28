//! Files that outlive the program: each has a kind and a version, and is replaced in one step.
//!
//! ```
//! use gridkit::save::{self, Stored};
//!
//! #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
//! struct Score { points: u32 }
//!
//! impl Stored for Score {
//!     const KIND: &str = "score";
//!     const VERSION: u32 = 1;
//! }
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("best.ron");
//! save::write(&path, &Score { points: 7 })?;
//! assert_eq!(save::read::<Score>(&path)?, Score { points: 7 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod envelope;
#[cfg(feature = "fs")]
mod file;

use std::path::PathBuf;
use std::{fmt, io};

use envelope::{Data, Envelope};
#[cfg(feature = "fs")]
pub use file::{make_private, read, write, write_bytes, write_text};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::text::{Fault, Source, Span};
use crate::{Phrase, phrase};

/// The default of [`Stored::MAX_BYTES`]: 1 GiB, which is 64 characters for each tile of the largest grid.
pub const LARGE_FILE_BYTES: u64 = 1 << 30;
/// A [`Stored::MAX_BYTES`] for what holds no huge grid: 64 MiB.
pub const SMALL_FILE_BYTES: u64 = 64 << 20;
/// Text that would be longer than this is written without indentation, on one line.
const MAX_INDENTED_BYTES: usize = 8 << 20;

/// A type that is kept on disk, as `(kind: "…", version: N, data: …)` in RON.
pub trait Stored: Serialize + DeserializeOwned {
    /// Tells this type's files from others.
    const KIND: &str;
    /// The format that is written. Raise it when the type changes, and extend [`Stored::migrate`].
    const VERSION: u32;
    /// Whether it holds secrets, so that only its owner may read the file.
    const IS_SECRET: bool = false;
    /// The largest file that is written or read. A lower limit refuses a wrong file sooner.
    const MAX_BYTES: u64 = LARGE_FILE_BYTES;

    /// Reads the `data` of an older `version`: parse it as the old type, and convert that.
    ///
    /// # Errors
    /// If the data is damaged, or there never was such a version.
    fn migrate(version: u32, data: &Span) -> Result<Self, Fault> {
        Err(data.error(format!("there is no version {version} of this format")))
    }
}

/// Why a file could not be written or read. The file is left as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named by their variant's message")]
pub enum SaveError {
    /// There is no such file.
    #[error("{} does not exist", .0.display())]
    Missing(PathBuf),
    /// The system refused to read it.
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    /// The system refused to write it.
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    /// It holds something else.
    #[error("{} is a `{found}` file, not a `{expected}` file", path.display())]
    WrongKind { path: PathBuf, found: String, expected: &'static str },
    /// A later release wrote it.
    #[error("{} is from a newer release (format {found}; this one reads up to {known})", path.display())]
    Newer { path: PathBuf, found: u32, known: u32 },
    /// It cannot be parsed.
    #[error("{} is damaged\n{}", .0.file(), .0)]
    Damaged(#[from] Fault),
}

impl From<SaveError> for Phrase {
    fn from(error: SaveError) -> Self {
        (&error).into()
    }
}

impl From<&SaveError> for Phrase {
    fn from(error: &SaveError) -> Self {
        match error {
            SaveError::Missing(path) => phrase!("file-missing", path = path.display()),
            SaveError::Read { path, source } => {
                phrase!("file-unreadable", path = path.display(), cause = source)
            }
            SaveError::Write { path, source } => {
                phrase!("file-unwritable", path = path.display(), cause = source)
            }
            SaveError::WrongKind { path, found, expected } => phrase!(
                "file-wrong-kind",
                path = path.display(),
                found = found,
                expected = *expected
            ),
            SaveError::Newer { path, found, known } => {
                phrase!("file-newer", path = path.display(), found = *found, known = *known)
            }
            SaveError::Damaged(fault) => {
                phrase!("file-damaged", path = fault.file(), fault = fault.to_string())
            }
        }
    }
}

/// The text that `write` stores and [`parse`] reads, for where there are no files.
///
/// # Errors
/// If `value` cannot be written as RON, or the text would be too large to read back.
pub fn to_text<T: Stored>(value: &T) -> io::Result<String> {
    let envelope = Envelope { kind: T::KIND.to_owned(), version: T::VERSION, data: value };
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
    let most = usize::try_from(T::MAX_BYTES).unwrap_or(usize::MAX).saturating_sub(1);
    let mut text = LimitedText { text: String::new(), most: most.min(MAX_INDENTED_BYTES) };
    let mut written = ron::ser::to_writer_pretty(&mut text, &envelope, style);
    if written == Err(ron::Error::Fmt) {
        text = LimitedText { text: String::new(), most };
        written = ron::ser::to_writer(&mut text, &envelope);
    }
    match written {
        Ok(()) => Ok(text.text + "\n"),
        Err(ron::Error::Fmt) => Err(io::Error::other(format!(
            "it would be larger than the limit of {} MiB",
            T::MAX_BYTES >> 20
        ))),
        Err(error) => Err(io::Error::other(error)),
    }
}

struct LimitedText {
    text: String,
    most: usize,
}

impl fmt::Write for LimitedText {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        (self.text.len() + more.len() <= self.most)
            .then(|| self.text.push_str(more))
            .ok_or(fmt::Error)
    }
}

/// Reads a stored file's text.
///
/// # Errors
/// If it is damaged, of another kind, or newer.
pub fn parse<T: Stored>(source: &Source) -> Result<T, SaveError> {
    let (path, whole) = (PathBuf::from(source.name()), source.span());
    let Envelope { kind, version, data } = whole.parse_ron::<Envelope<Data<T>>>()?;
    if kind != T::KIND {
        return Err(SaveError::WrongKind { path, found: kind, expected: T::KIND });
    }
    match data {
        Data::Present(value) => Ok(value),
        Data::Unread(raw) if version == T::VERSION => Ok(whole.of_raw(raw).parse_ron()?),
        Data::Unread(raw) if version < T::VERSION => Ok(T::migrate(version, &whole.of_raw(raw))?),
        Data::Unread(_) => Err(SaveError::Newer { path, found: version, known: T::VERSION }),
    }
}
