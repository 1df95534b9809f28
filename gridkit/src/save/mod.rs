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

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use envelope::{Data, Envelope};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::text::{Fault, Source, Span, read_limited};
use crate::{Phrase, phrase};

/// The largest stored file that is written or read: 64 MiB.
pub const MAX_SAVE_BYTES: u64 = 64 << 20;

/// A type that is kept on disk, as `(kind: "…", version: N, data: …)` in RON.
pub trait Stored: Serialize + DeserializeOwned {
    /// Tells this type's files from others.
    const KIND: &str;
    /// The format that is written. Raise it when the type changes, and extend [`Stored::migrate`].
    const VERSION: u32;
    /// Whether it holds secrets, so that only its owner may read the file.
    const IS_SECRET: bool = false;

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

/// Stores `value` at `path`, making its folder if need be. After a crash at any moment, the path
/// holds the old file or the new one. A symbolic link stays, and its target is replaced.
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
        replace(path, &text, T::IS_SECRET)
    };
    attempt().map_err(|source| SaveError::Write { path: path.to_owned(), source })
}

/// Replaces any file with `text` as [`write()`] does.
///
/// # Errors
/// If the file cannot be written.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    replace(path, text, false)
}

fn replace(path: &Path, text: &str, is_secret: bool) -> io::Result<()> {
    let path = link_target(path)?;
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let mut file = AtomicWriteFile::options();
    #[cfg(unix)]
    if is_secret {
        use std::os::unix::fs::OpenOptionsExt;
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(file.mode(0o600), false);
    }
    #[cfg(not(unix))]
    let _ = (is_secret, &mut file);
    let mut file = file.open(path)?;
    file.write_all(text.as_bytes())?;
    // This is `File::sync_all`, which on macOS also empties the drive's own cache.
    file.as_file().sync_all()?;
    file.commit()
}

/// Where a chain of symbolic links ends. Unlike with `canonicalize`, no file need be there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("its symbolic links lead in a circle"))
}

/// Keeps the machine's other accounts out of an existing file. On Windows a user's own folders do
/// that already.
///
/// # Errors
/// If the file is missing, or its permissions cannot be changed.
pub fn make_private(path: &Path) -> io::Result<()> {
    let permissions = path.metadata()?.permissions();
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        if permissions.mode() & 0o077 != 0 {
            let own = std::fs::Permissions::from_mode(permissions.mode() & 0o700);
            std::fs::set_permissions(path, own)?;
        }
    }
    #[cfg(not(unix))]
    drop(permissions);
    Ok(())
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
    parse(&Source::decode(&path.display().to_string(), bytes)?)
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

#[cfg(test)]
mod tests {
    use serde::Deserialize;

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

    #[cfg(unix)]
    mod unix {
        use std::fs::{self, Permissions};
        use std::os::unix::fs::{PermissionsExt, symlink};

        use super::*;

        fn mode(path: &Path) -> u32 {
            path.metadata().unwrap().permissions().mode() & 0o777
        }

        #[test]
        fn writing_through_links_replaces_their_target_and_keeps_its_mode() {
            let folder = tempfile::tempdir().unwrap();
            let [outer, inner, real] = ["a", "b", "synced/c"].map(|name| folder.path().join(name));
            symlink("b", &outer).and(symlink("synced/c", &inner)).unwrap();
            write_text(&outer, "first").unwrap();
            fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
            write_text(&outer, "second").unwrap();
            assert!(outer.is_symlink() && inner.is_symlink());
            assert_eq!(
                (fs::read_to_string(&real).unwrap().as_str(), mode(&real)),
                ("second", 0o640)
            );

            fs::remove_file(&real).and(symlink("../a", &real)).unwrap();
            assert!(write_text(&outer, "third").unwrap_err().to_string().contains("circle"));
        }

        #[test]
        fn a_secret_is_its_owners_alone_whatever_file_it_replaces() {
            #[derive(Serialize, Deserialize)]
            struct Token(u8);

            impl Stored for Token {
                const KIND: &str = "token";
                const VERSION: u32 = 1;
                const IS_SECRET: bool = true;
            }

            let file = tempfile::NamedTempFile::new().unwrap();
            fs::set_permissions(file.path(), Permissions::from_mode(0o666)).unwrap();
            write(file.path(), &Token(1)).unwrap();
            assert_eq!(mode(file.path()), 0o600);
        }
    }
}
