//! The replays in the data directory.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, io};

use gridkit::replay::{Recording, Replayable};
use gridkit::save::{self, SaveError};
use gridkit::text::has_extension;
use gridkit::{Phrase, phrase};

use crate::CommonArgs;

const EXTENSION: &str = "replay";

type Write = Box<dyn FnOnce(&Path) -> Result<(), SaveError> + Send>;

/// One game's replays: `GAME/replays/recent/`, which is pruned, and `GAME/replays/kept/`, which
/// never is. Clones share one writing thread, and the last to be dropped waits for it.
#[derive(Clone, Debug)]
pub struct Archive {
    folder: PathBuf,
    writer: Arc<Writer>,
    problem: Arc<Mutex<Option<Phrase>>>,
}

#[derive(Debug)]
struct Writer(Option<(Sender<Write>, JoinHandle<()>)>);

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl CommonArgs {
    /// The replays of the game whose binary is called `game`.
    pub fn archive(&self, game: &str) -> Archive {
        Archive::new(self.data_dir().join(game).join("replays"), Archive::MAX_RECENT_BYTES)
    }
}

impl Archive {
    /// When the recent replays are larger than this together, the oldest go: 64 MiB.
    pub const MAX_RECENT_BYTES: u64 = 64 << 20;

    /// The archive in `folder`, whose recent replays may have `room` bytes.
    pub fn new(folder: PathBuf, room: u64) -> Self {
        let (sender, jobs) = mpsc::channel::<Write>();
        let [recent, kept] = ["recent", "kept"].map(|name| folder.join(name));
        let problem = Arc::new(Mutex::new(None));
        let noted = Arc::clone(&problem);
        let thread = std::thread::spawn(move || {
            // The folder is measured at the first replay, and then only when it seems full.
            let (mut size, mut last) = (room, None);
            for write in jobs {
                let highest =
                    || files(&recent).into_iter().chain(files(&kept)).map(|file| file.number).max();
                // After all others, even if the clock has been set back.
                let next = last.or_else(highest).map_or(0, |last: u64| last.saturating_add(1));
                let stamp = *last.insert(next.max(millis(SystemTime::now())));
                let path = recent.join(format!("{stamp}-{}.{EXTENSION}", std::process::id()));
                if let (Err(error), Ok(mut problem)) = (write(&path), noted.lock()) {
                    tracing::warn!("the replay is not stored: {error}");
                    *problem = Some(phrase!("replay-not-stored", cause = error));
                }
                size = size.saturating_add(path.metadata().map_or(0, |found| found.len()));
                if size > room {
                    size = prune(&recent, room);
                }
            }
        });
        Self { folder, writer: Arc::new(Writer(Some((sender, thread)))), problem }
    }

    /// Stores a finished match among the recent ones, without waiting for the disk.
    pub fn record<G: Replayable>(&self, recording: Recording<G>) {
        if let Some((sender, _)) = &self.writer.0 {
            let _ = sender.send(Box::new(move |path| save::write(path, &recording)));
        }
    }

    /// Why a replay could not be stored, if one could not since the last call.
    pub fn take_problem(&self) -> Option<Phrase> {
        self.problem.lock().ok()?.take()
    }

    /// Every replay with when it was written, newest first.
    pub fn list(&self) -> Vec<(PathBuf, SystemTime)> {
        let all = ["recent", "kept"].map(|name| files(&self.folder.join(name)));
        let mut all: Vec<_> = all.into_iter().flatten().collect();
        all.sort();
        all.into_iter().rev().map(|file| (file.path, file.modified)).collect()
    }

    /// Whether a replay is safe from pruning.
    pub fn is_kept(&self, path: &Path) -> bool {
        !path.starts_with(self.folder.join("recent"))
    }

    /// Moves a replay to the kept ones, or back to the recent ones, and says where it is now.
    ///
    /// # Errors
    /// If it cannot be moved, or another has its name there.
    pub fn keep(&self, path: &Path, kept: bool) -> io::Result<PathBuf> {
        let folder = self.folder.join(if kept { "kept" } else { "recent" });
        let to = folder.join(path.file_name().unwrap_or_default());
        if to.exists() {
            return Err(io::Error::other(format!("{} is there already", to.display())));
        }
        fs::create_dir_all(folder)?;
        fs::rename(path, &to).map(|()| to)
    }
}

/// A replay's file. The older is the lesser.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// What its name starts with or, if someone has renamed it, its time in milliseconds.
    number: u64,
    path: PathBuf,
    modified: SystemTime,
    size: u64,
}

fn millis(time: SystemTime) -> u64 {
    u64::try_from(time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis()).unwrap_or(0)
}

fn files(folder: &Path) -> Vec<Entry> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let describe = |path: PathBuf| {
        let found = path.metadata().ok().filter(fs::Metadata::is_file)?;
        let (modified, name) = (found.modified().ok()?, path.file_name()?.to_string_lossy());
        let stamp = name.split_once('-').map(|name| name.0).filter(|stamp| stamp.len() > 10);
        let number = stamp.and_then(|stamp| stamp.parse().ok()).unwrap_or(millis(modified));
        Some(Entry { number, path, modified, size: found.len() })
    };
    paths.filter(|path| has_extension(path, EXTENSION)).filter_map(describe).collect()
}

/// If the folder is over `room`, deletes the oldest until a tenth is free. The newest always stays.
/// Returns the size of what is left.
fn prune(folder: &Path, room: u64) -> u64 {
    let mut files = files(folder);
    files.sort();
    let mut size: u64 = files.iter().map(|file| file.size).sum();
    let wanted = if size > room { room - room / 10 } else { room };
    files.pop();
    for Entry { path, size: bytes, .. } in files {
        if size > wanted && fs::remove_file(path).is_ok() {
            size -= bytes;
        }
    }
    size
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_are_pruned_past_the_size_but_never_one_that_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let record = |count: usize| {
            let archive = Archive::new(folder.path().into(), 1000);
            for _ in 0..count {
                let write = |path: &Path| {
                    save::write_text(path, &"x".repeat(300)).unwrap();
                    Ok(())
                };
                archive.writer.0.as_ref().unwrap().0.send(Box::new(write)).unwrap();
            }
        };
        let archive = Archive::new(folder.path().into(), 1000);
        record(2);
        let first = archive.list();
        let kept = archive.keep(&first[1].0, true).unwrap();
        record(10);
        let left: Vec<_> = archive.list().into_iter().map(|file| file.0).collect();
        assert_eq!(left.len(), 4);
        assert!(left.contains(&kept) && archive.is_kept(&kept) && !left.contains(&first[0].0));
    }

    #[test]
    fn a_replay_from_when_the_clock_was_fast_is_still_the_older() {
        let folder = tempfile::tempdir().unwrap();
        let later = SystemTime::now() + std::time::Duration::from_hours(2);
        let old = folder.path().join(format!("recent/{}-1.replay", millis(later)));
        save::write_text(&old, "old").unwrap();
        fs::File::options().write(true).open(&old).unwrap().set_modified(later).unwrap();
        let archive = Archive::new(folder.path().into(), 5);
        let write = |path: &Path| {
            save::write_text(path, "new").unwrap();
            Ok(())
        };
        archive.writer.0.as_ref().unwrap().0.send(Box::new(write)).unwrap();
        drop(archive);
        let left = files(&folder.path().join("recent")).into_iter();
        assert_eq!(
            left.map(|file| fs::read_to_string(file.path).unwrap()).collect::<Vec<_>>(),
            ["new"]
        );
    }
}
