//! Noticing that content has changed on disk.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use notify_debouncer_full::notify::{self, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, new_debouncer};

use crate::{Loaded, Loader};

/// An editor's several writes for one save come within this time.
const SETTLE: Duration = Duration::from_millis(100);
/// How often the list of mods is looked at. A folder that is not there cannot be watched.
const GLANCE: Duration = Duration::from_millis(250);

enum Signal {
    Changed,
    Stop,
}

/// Watches content from a thread of its own. Dropping it waits for that thread to end.
pub struct Watch(Sender<Signal>, Option<JoinHandle<()>>);

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.0.send(Signal::Stop);
        let _ = self.1.take().map(JoinHandle::join);
    }
}

impl<T: 'static> Loader<T> {
    /// Reads the content whenever a file of it changes or a mod comes, goes or is switched, and
    /// hands what differs from the last [reading](Loader::read) to `changed`.
    pub fn watch(mut self, mut changed: impl FnMut(Loaded<T>) + Send + 'static) -> Watch {
        let (sender, signals) = mpsc::channel();
        let stop = sender.clone();
        let thread = std::thread::spawn(move || {
            loop {
                // A fresh watcher each time, since one loses a folder that is deleted and made
                // again. It starts before the reading, so that no change falls between the two.
                let sources = self.sources();
                let watcher = watcher(&sources.1, sender.clone());
                if let Some(loaded) = self.read_if_changed() {
                    changed(loaded);
                }
                if let Err(error) = &watcher {
                    tracing::warn!("changes to content will not show until a restart: {error}");
                }
                if !wait_for_change(&signals, || self.sources() != sources) {
                    return;
                }
            }
        });
        Watch(stop, Some(thread))
    }
}

fn watcher(folders: &[PathBuf], sender: Sender<Signal>) -> notify::Result<impl Drop + use<>> {
    let mut debouncer = new_debouncer(SETTLE, None, move |events: DebounceEventResult| {
        // Our own reading is an event too.
        if !events.is_ok_and(|events| events.iter().all(|event| event.kind.is_access())) {
            let _ = sender.send(Signal::Changed);
        }
    })?;
    for folder in folders {
        match debouncer.watch(folder, RecursiveMode::Recursive) {
            // A folder that has just gone is noticed at the next glance.
            Err(error) if folder.is_dir() => tracing::warn!(
                "changes in {} will not show until a restart: {error}",
                folder.display()
            ),
            _ => {}
        }
    }
    Ok(debouncer)
}

/// Says whether to go on.
fn wait_for_change(signals: &Receiver<Signal>, is_stale: impl Fn() -> bool) -> bool {
    loop {
        match signals.recv_timeout(GLANCE) {
            Ok(Signal::Changed) => {
                return signals.try_iter().all(|signal| matches!(signal, Signal::Changed));
            }
            Err(RecvTimeoutError::Timeout) if is_stale() => return true,
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::reload::tests::Fixture;

    #[test]
    fn saves_renames_half_written_files_and_deleted_folders_are_all_followed() {
        let (fixture, (sender, readings)) = (Fixture::new(), mpsc::channel());
        let mut reader = fixture.loader();
        let mut numbers = reader.read().value.unwrap();
        let _watch = reader.watch(move |loaded| drop(sender.send(loaded)));
        let mut see = |wanted: &[u32], has_errors: bool| loop {
            let loaded = readings.recv_timeout(Duration::from_secs(30)).expect("a reading");
            numbers = loaded.value.unwrap_or(numbers.clone());
            if numbers == wanted && loaded.report.has_errors() == has_errors {
                break;
            }
        };
        // There was not even a folder of mods.
        fixture.save("Мой mód", "a", "1");
        see(&[1], false);
        fixture.save("Мой mód", "a", "2");
        see(&[2], false);
        fs::write(fixture.path("Мой mód", "a"), "/* half").unwrap();
        see(&[2], true);
        fs::write(fixture.path("Мой mód", "a"), "3").unwrap();
        see(&[3], false);
        // Windows does not delete a folder in the moment in which it is being listed.
        let mut attempts = (0..100).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
        assert!(attempts.any(|_| fs::remove_dir_all(fixture.1.mods_dir()).is_ok()));
        fixture.save("Мой mód", "b", "4");
        see(&[4], false);
        fixture.save("Мой mód", "b", "5");
        see(&[5], false);
        fixture.1.switch_mod(&fixture.1.mods_dir().join("Мой mód"), false).unwrap();
        see(&[], false);
    }
}
