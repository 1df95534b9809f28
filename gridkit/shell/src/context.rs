//! Which game a window is, and where its player's files are.

use bevy::prelude::*;
use bevy_egui::egui;
use gridkit_host::{CommonArgs, GameInfo};

/// Which game this is, and where its player's files are.
#[derive(Resource)]
pub struct GameContext {
    /// Its id and its content.
    pub game: GameInfo,
    /// What players call it.
    pub title: &'static str,
    /// The flags that it was started with.
    pub common: CommonArgs,
    /// 1, unless other windows of this game use the same data directory.
    pub copy: u32,
    pub(crate) keys: &'static [(egui::Key, &'static str)],
    pub(crate) help: fn(&mut egui::Ui),
    pub(crate) _lock: Option<std::fs::File>,
}

/// The lowest number that no other window has, and the lock that keeps it.
pub(crate) fn claim(folder: &std::path::Path) -> (u32, Option<std::fs::File>) {
    // A folder that cannot be written is reported when something is to be stored in it.
    let _ = std::fs::create_dir_all(folder);
    let mut number = 1;
    loop {
        let Ok(file) = std::fs::File::create(folder.join(format!(".window-{number}.lock"))) else {
            return (number, None);
        };
        match file.try_lock() {
            Err(std::fs::TryLockError::WouldBlock) => number += 1,
            _ => return (number, Some(file)),
        }
    }
}
