//! Finding a map or a save anywhere on disk.

use bevy::prelude::*;
use gridkit_bevy::ui::{self, FileBrowser, Gui};

use super::back_button;
use super::levels::difficulty_button;
use crate::files::EXTENSIONS;
use crate::window::Screen;
use crate::window::dialogs::Desk;

pub fn show_files(mut gui: Gui, mut desk: Desk, mut browser: Local<Option<FileBrowser>>) {
    ui::page(&mut gui.screen(), 760.0, |ui| {
        ui.heading("Open a map or a save");
        let chosen = browser.get_or_insert_with(|| FileBrowser::new(EXTENSIONS)).show(ui, |ui| {
            difficulty_button(ui, &mut desk.home);
            back_button(ui, &mut desk, Screen::NewGame);
        });
        if let Some(file) = chosen {
            desk.home.open(&file);
        }
    });
}
