//! Stored files on disk.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{SaveError, Stored, parse, to_text};
use crate::text::{Source, read_limited};

/// Stores `value` at `path`, making its folder if need be. After a crash at any moment, the path
/// holds the old file or the new one. A symbolic link stays, and its target is replaced.
///
/// # Errors
/// If the file cannot be written, or would be too large to read back.
pub fn write<T: Stored>(path: &Path, value: &T) -> Result<(), SaveError> {
    let written = to_text(value).and_then(|text| replace(path, text.as_bytes(), T::IS_SECRET));
    written.map_err(|source| SaveError::Write { path: path.to_owned(), source })
}

/// Replaces any file with `text` as [`write()`] does.
///
/// # Errors
/// If the file cannot be written.
pub fn write_text(path: &Path, text: &str) -> io::Result<()> {
    write_bytes(path, text.as_bytes())
}

/// The same for any bytes.
///
/// # Errors
/// If the file cannot be written.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, false)
}

fn replace(path: &Path, bytes: &[u8], is_secret: bool) -> io::Result<()> {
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
    file.write_all(bytes)?;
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
    let bytes = match read_limited(&path, T::MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err(SaveError::Missing(path));
        }
        Err(source) => return Err(SaveError::Read { path, source }),
    };
    parse(&Source::decode(&path.display().to_string(), bytes)?)
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use serde::Serialize;

    use super::*;
    use crate::text::{Fault, Span};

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

    #[test]
    fn a_grid_too_large_to_indent_is_stored_and_a_type_may_set_its_own_limit() {
        #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        struct Field<const MAX: u64>(crate::Grid<u8>);
        impl<const MAX: u64> Stored for Field<MAX> {
            const KIND: &str = "field";
            const VERSION: u32 = 1;
            const MAX_BYTES: u64 = MAX;
        }
        let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
        let grid = crate::Grid::from_fn(crate::Size::new(2048, 2048).unwrap(), |pos| {
            u8::from(pos.row < pos.col)
        });
        let field = Field::<{ crate::save::SMALL_FILE_BYTES }>(grid.clone());
        write(&file, &field).unwrap();
        let refusals = [
            write(&file, &Field::<{ 1 << 20 }>(grid)).err(),
            read::<Field<{ 1 << 20 }>>(&file).err(),
        ];
        assert!(
            refusals.iter().all(|error| error
                .as_ref()
                .unwrap()
                .to_string()
                .contains("limit of 1 MiB"))
        );
        assert!(read(&file).is_ok_and(|stored| field == stored));
    }
}
