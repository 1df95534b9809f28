//! Finding a file anywhere on disk.

use std::path::{Path, PathBuf};

use super::translate::Translate;
use bevy_egui::egui::{self, Key};
use gridkit::text::has_extension;
use gridkit::{Phrase, phrase};

use super::fields::{labelled_field, was_entered};
use super::page::{footer, list};
use super::widgets::{KeyButton, icon, one_line};

/// A path to type, and a folder's contents to choose from.
pub struct FileBrowser {
    extensions: &'static [&'static str],
    /// What is typed: the folder, until the player changes it.
    typed: String,
    /// Names and paths: the parent, the folders, then the files.
    entries: Vec<(Phrase, PathBuf)>,
    selected: usize,
}

impl FileBrowser {
    /// Starts in the current folder, and lists the files that have one of `extensions`.
    pub fn new(extensions: &'static [&'static str]) -> Self {
        Self::at(&std::env::current_dir().unwrap_or_default(), extensions)
    }

    fn at(folder: &Path, extensions: &'static [&'static str]) -> Self {
        let is_wanted =
            |path: &Path| extensions.iter().any(|extension| has_extension(path, extension));
        let found = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut entries: Vec<_> = found
            .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
            .filter(|(name, path)| {
                !name.starts_with('.') && (path.is_dir() || path.is_file() && is_wanted(path))
            })
            .collect();
        entries.sort_by_cached_key(|(name, path)| (!path.is_dir(), name.to_lowercase()));
        let mut entries: Vec<_> =
            entries.into_iter().map(|(name, path)| (name.into(), path)).collect();
        entries.splice(
            ..0,
            folder.parent().map(|parent| (phrase!("shell-up-one-folder"), parent.to_owned())),
        );
        Self { extensions, typed: folder.display().to_string(), entries, selected: 0 }
    }

    /// Fills the rest of `ui`, with `buttons` after its own, and returns a file that is chosen.
    pub fn show(
        &mut self,
        ui: &mut egui::Ui,
        buttons: impl FnOnce(&mut egui::Ui),
    ) -> Option<PathBuf> {
        let (Self { typed, entries, selected, .. }, mut chosen) = (&mut *self, None);
        ui.horizontal(|ui| {
            if was_entered(&labelled_field(
                ui,
                phrase!("shell-path"),
                Key::P,
                egui::TextEdit::singleline(typed),
                30.0,
            )) {
                chosen = std::path::absolute(typed.trim().trim_matches('"')).ok();
            }
        });
        let mut opens = false;
        footer(ui, "files", |ui| {
            opens = KeyButton::new(phrase!("shell-open"), Key::Enter)
                .primary(true)
                .min_size(150.0, 40.0)
                .show(ui);
            buttons(ui);
        });
        opens |= list(ui, selected, entries.len(), 34.0, |ui, index| {
            let (name, path) = &entries[index];
            icon(ui, if path.is_dir() { "icons/folder" } else { "icons/scroll" }, 22.0);
            one_line(ui, ui.tr(name));
        });
        if opens {
            chosen = entries.get(*selected).map(|entry| entry.1.clone());
        }
        if let Some(folder) = chosen.take_if(|path| path.is_dir()) {
            *self = Self::at(&folder, self.extensions);
        }
        chosen
    }
}
