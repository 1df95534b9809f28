//! A database's files: its lock, who may read them, and the log that a crash leaves.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use gridkit::save::make_private;

/// What SQLite appends to a database's name for changes that are not in it yet.
const LOGS: [&str; 2] = ["-wal", "-journal"];
/// What a write-ahead log starts with, but for the last bit.
const WAL_MAGIC: u32 = 0x377f_0682;

pub(super) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |found| found.len())
}

/// Whether a server has ever opened a database of this name.
pub(super) fn was_used(database: &Path) -> bool {
    database.with_added_extension("lock").exists()
}

/// `None` if another server has it.
pub(super) fn lock(database: &Path) -> io::Result<Option<File>> {
    let lock = File::create(database.with_added_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Makes an empty file that is private from its first moment. SQLite's own files take its mode.
pub(super) fn create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}

/// Keeps the machine's other accounts away from the password hashes.
pub(super) fn hide(database: &Path) {
    for path in ["", "-wal", "-shm"].map(|suffix| beside(database, suffix)) {
        match make_private(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                tracing::error!("other accounts may be able to read {}: {error}", path.display());
            }
            _ => {}
        }
    }
}

/// Whether the last server was stopped short, so that opening the database would change it.
pub(super) fn has_log(database: &Path) -> bool {
    LOGS.iter().any(|suffix| size(&beside(database, suffix)) > 0)
}

/// Copies a database with its log.
pub(super) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for suffix in LOGS.into_iter().chain([""]).filter(|suffix| beside(from, suffix).exists()) {
        io::copy(&mut File::open(beside(from, suffix))?, &mut create(&beside(to, suffix))?)?;
    }
    Ok(())
}

/// Whether the write-ahead log has whole commits past the `read` frames that SQLite takes from it.
///
/// SQLite stops at the first damaged frame without a word, since a crash may tear the last commit.
/// Each commit is on disk before the next begins, so two there are damage, and not a crash. The
/// layout is in <https://sqlite.org/fileformat2.html#walformat>.
pub(super) fn has_lost_commits(database: &Path, page_size: usize, read: usize) -> bool {
    let log = fs::read(beside(database, "-wal")).unwrap_or_default();
    let Some((header, frames)) = log.split_at_checked(32) else { return false };
    let word =
        |bytes: &[u8], at: usize| u32::from_be_bytes([0, 1, 2, 3].map(|byte| bytes[at + byte]));
    if word(header, 0) & !1 != WAL_MAGIC {
        return true;
    }
    let frames: Vec<&[u8]> = frames.chunks_exact(24 + page_size).collect();
    // The salt rises by one each time that the log starts over, and older frames stay behind the
    // new ones. If nothing could be read, the header may be what is damaged: ask the frames too.
    let mut salts = vec![word(header, 16)];
    if read == 0 {
        let first = frames.iter().map(|frame| word(frame, 8)).find(|&salt| salt != 0);
        salts.extend(first.filter(|salt| salt.wrapping_add(1) != word(header, 16)));
    }
    let is_commit = |frame: &&&[u8]| word(frame, 4) != 0 && salts.contains(&word(frame, 8));
    frames.iter().skip(read).filter(is_commit).count() > 1
}
