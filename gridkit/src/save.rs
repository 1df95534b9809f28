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

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text::{Fault, Source, Span, read_limited};

/// The largest stored file that is written or read: 64 MiB.
pub const MAX_SAVE_BYTES: u64 = 64 << 20;

/// A type that is kept on disk, as `(kind: "…", version: N, data: …)` in RON.
pub trait Stored: Serialize + DeserializeOwned {
    /// Tells this type's files from others.
    const KIND: &str;
    /// The format that is written. Raise it when the type changes, and extend [`Stored::migrate`].
    const VERSION: u32;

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

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    kind: String,
    version: u32,
    data: D,
}

#[derive(Deserialize)]
#[serde(rename = "Envelope")]
struct Header {
    kind: String,
    version: u32,
}

/// Stores `value` at `path`, making its folder if need be. After a crash at any moment, the path
/// holds the old file or the new one.
///
/// # Errors
/// If the file cannot be written, or would be too large to read back.
pub fn write<T: Stored>(path: &Path, value: &T) -> Result<(), SaveError> {
    let envelope = Envelope { kind: T::KIND.to_owned(), version: T::VERSION, data: value };
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
    let attempt = || {
        let text = ron::ser::to_string_pretty(&envelope, style).map_err(io::Error::other)? + "\n";
        if text.len() as u64 > MAX_SAVE_BYTES {
            return Err(io::Error::other("it would be larger than the limit of 64 MiB"));
        }
        write_text(path, &text)
    };
    attempt().map_err(|source| SaveError::Write { path: path.to_owned(), source })
}

/// Replaces any file with `text` as [`write()`] does.
///
/// # Errors
/// If the file cannot be written.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Reads what [`write()`] stored, in this version or an older one.
///
/// # Errors
/// See [`SaveError`].
pub fn read<T: Stored>(path: &Path) -> Result<T, SaveError> {
    let path = path.to_owned();
    let bytes = match read_limited(&path, MAX_SAVE_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err(SaveError::Missing(path));
        }
        Err(source) => return Err(SaveError::Read { path, source }),
    };
    parse(&Source::from_bytes(&path.display().to_string(), bytes)?)
}

/// Reads a stored file's text.
///
/// # Errors
/// If it is damaged, of another kind, or newer.
pub fn parse<T: Stored>(source: &Source) -> Result<T, SaveError> {
    let (path, whole) = (PathBuf::from(source.name()), source.span());
    let Header { kind, version } = match leading_header(source) {
        Some(header) => header,
        None => whole.parse_ron()?,
    };
    if kind != T::KIND {
        return Err(SaveError::WrongKind { path, found: kind, expected: T::KIND });
    }
    match version.cmp(&T::VERSION) {
        std::cmp::Ordering::Less => {
            let data = whole.parse_ron::<Envelope<&RawValue>>()?.data;
            Ok(T::migrate(version, &whole.of_raw(data))?)
        }
        std::cmp::Ordering::Equal => Ok(whole.parse_ron::<Envelope<T>>()?.data),
        std::cmp::Ordering::Greater => {
            Err(SaveError::Newer { path, found: version, known: T::VERSION })
        }
    }
}

/// The header, if it comes before the data as [`write()`] puts it. The data is then parsed only
/// once, and a fault early in a large file is found early.
fn leading_header(source: &Source) -> Option<Header> {
    let start = source.span().slice(0..256);
    let (header, _) = start.text().split_once("data:")?;
    Source::new("", &format!("{header})")).span().parse_ron().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Purse {
        cents: u32,
        nested: Option<Vec<Option<u8>>>,
    }

    impl Stored for Purse {
        const KIND: &str = "purse";
        const VERSION: u32 = 2;

        fn migrate(_: u32, data: &Span) -> Result<Self, Fault> {
            Ok(Self { cents: data.parse_ron::<u32>()? * 100, nested: None })
        }
    }

    fn read_text(text: &str) -> Result<Purse, SaveError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(file.path(), text).unwrap();
        read(file.path())
    }

    #[test]
    fn a_second_write_replaces_the_first_and_leaves_no_other_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/purse.ron");
        assert!(matches!(read::<Purse>(&path), Err(SaveError::Missing(_))));
        let purse = Purse { cents: 2, nested: Some(vec![None, Some(1)]) };
        write(&path, &Purse { cents: 1, nested: None }).unwrap();
        write(&path, &purse).unwrap();
        assert_eq!(read::<Purse>(&path).unwrap(), purse);
        assert_eq!(std::fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn the_header_may_follow_the_data() {
        let with = |version| {
            read_text(&format!(r#"(data: (cents: 4), kind: "purse", version: {version})"#))
        };
        assert_eq!(with(2).unwrap().cents, 4);
        assert!(matches!(with(3), Err(SaveError::Newer { .. })));
    }

    #[test]
    fn an_older_version_is_migrated() {
        assert_eq!(read_text(r#"(kind: "purse", version: 1, data: 3)"#).unwrap().cents, 300);
    }

    #[test]
    fn newer_foreign_and_damaged_files_each_get_their_own_error() {
        let newer = read_text(r#"(kind: "purse", version: 3, data: Odd(1), more: 2)"#);
        assert!(matches!(newer, Err(SaveError::Newer { found: 3, known: 2, .. })));
        let foreign = read_text(r#"(kind: "map", version: 2, data: ())"#);
        assert!(matches!(foreign, Err(SaveError::WrongKind { .. })));
        for text in ["", r#"(kind: "purse", version: 2, data: (cen"#] {
            assert!(matches!(read_text(text), Err(SaveError::Damaged(_))));
        }
    }
}
