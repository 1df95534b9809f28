//! Finding a map or a save anywhere on disk.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use gridkit::text::has_extension;
use gridkit_bevy::egui::{self, Key};
use gridkit_bevy::ui::{self, Gui, KeyButton, footer, keycap, pressed};

use super::back_button;
use super::levels::difficulty_button;
use crate::window::Screen;
use crate::window::dialogs::Desk;

pub struct Browser {
    /// What is typed: the folder, until the player changes it.
    typed: String,
    /// Names and paths: the parent, the folders, then the files that may be levels.
    entries: Vec<(String, PathBuf)>,
    selected: usize,
}

impl Default for Browser {
    fn default() -> Self {
        Self::at(&std::env::current_dir().unwrap_or_default())
    }
}

impl Browser {
    fn at(folder: &Path) -> Self {
        let is_level = |path: &Path| {
            ["ron", "map", "sav", "txt"].iter().any(|extension| has_extension(path, extension))
        };
        let found = std::fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
        let mut entries: Vec<_> = found
            .filter(|(name, path)| {
                !name.starts_with('.') && (path.is_dir() || path.is_file() && is_level(path))
            })
            .collect();
        entries.sort_by_cached_key(|(name, path)| (!path.is_dir(), name.to_lowercase()));
        entries.splice(
            ..0,
            folder.parent().map(|parent| ("Up one folder".to_owned(), parent.to_owned())),
        );
        Self { typed: folder.display().to_string(), entries, selected: 0 }
    }
}

pub fn show_files(mut gui: Gui, mut desk: Desk, mut browser: Local<Browser>) {
    let Browser { typed, entries, selected } = &mut *browser;
    let mut chosen = None;
    ui::page(&mut gui.screen(), 760.0, |ui| {
        ui.heading("Open a map or a save");
        ui.horizontal(|ui| {
            ui.set_height(32.0);
            let mut field = egui::TextEdit::singleline(typed)
                .margin(egui::vec2(8.0, 6.0))
                .desired_width(ui.available_width() - 30.0)
                .show(ui);
            keycap(ui, "P");
            if pressed(ui, Key::P) {
                ui::focus_and_select(&mut field);
            }
            if ui::was_entered(&field.response) {
                chosen = std::path::absolute(typed.trim().trim_matches('"')).ok();
            }
        });
        let mut opens = false;
        footer(ui, "files", |ui| {
            opens = KeyButton::new("Open", Key::Enter).primary(true).min_size(150.0, 40.0).show(ui);
            difficulty_button(ui, &mut desk.home);
            back_button(ui, &mut desk, Screen::NewGame);
        });
        opens |= ui::list(ui, selected, entries.len(), 34.0, |ui, index| {
            let (name, path) = &entries[index];
            ui.add(ui::picture(
                ui.ctx(),
                if path.is_dir() { "icons/folder" } else { "icons/scroll" },
                [22.0; 2],
            ));
            ui.add(egui::Label::new(name).truncate());
        });
        if opens {
            chosen = entries.get(*selected).map(|entry| entry.1.clone());
        }
    });
    match chosen {
        Some(folder) if folder.is_dir() => *browser = Browser::at(&folder),
        Some(file) => desk.home.open(&file),
        None => {}
    }
}
