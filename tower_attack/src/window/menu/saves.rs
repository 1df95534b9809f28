//! The list of saved games.

use std::path::PathBuf;

use bevy::prelude::*;
use gridkit_bevy::egui::{Key, RichText};
use gridkit_bevy::ui::{self, Gui, KeyButton, empty_list, footer, two_lines};
use tower_attack_rules::Outcome;

use super::back_button;
use crate::files;
use crate::window::Screen;
use crate::window::dialogs::Desk;
use crate::window::home::Home;

#[derive(Resource)]
pub struct Saves {
    /// Each with its description, which is read when it is first shown.
    files: Vec<(PathBuf, Option<String>)>,
    selected: usize,
}

pub fn list_saves(mut commands: Commands, home: Res<Home>) {
    commands.insert_resource(Saves {
        files: home.saves.list().into_iter().map(|path| (path, None)).collect(),
        selected: 0,
    });
}

pub fn show_saves(mut gui: Gui, mut desk: Desk, mut saves: If<ResMut<Saves>>) {
    let Saves { files, selected } = &mut **saves;
    ui::page(&mut gui.screen(), 760.0, |ui| {
        ui.heading("Load a game");
        let mut opens = false;
        footer(ui, "saves", |ui| {
            let problem = files.is_empty().then_some("There is no saved game yet");
            opens = KeyButton::new("Load", Key::Enter)
                .primary(true)
                .min_size(150.0, 40.0)
                .unless(problem)
                .show(ui);
            if KeyButton::new("Open a file", Key::O).min_size(150.0, 40.0).show(ui) {
                desk.next.set(Screen::Files);
            }
            back_button(ui, &mut desk, Screen::Title);
        });
        if files.is_empty() {
            return empty_list(
                ui,
                "icons/scroll",
                "There is no saved game yet.\nW saves during a siege, and the game also saves by itself.",
            );
        }
        opens |= ui::list(ui, selected, files.len(), 54.0, |ui, index| {
            let (path, about) = &mut files[index];
            ui.add(ui::picture(ui.ctx(), "icons/scroll", [34.0; 2]));
            let about = about.get_or_insert_with(|| describe(path, &desk.home));
            two_lines(
                ui,
                RichText::new(path.file_stem().unwrap_or_default().to_string_lossy()),
                about,
            );
        });
        if opens {
            desk.home.open(&files[*selected].0);
        }
    });
}

fn describe(path: &std::path::Path, home: &Home) -> String {
    let Some(game) = files::open(path, &home.catalog).0.map(|loaded| loaded.as_written()) else {
        return "Cannot be read".to_owned();
    };
    let state = match game.outcome() {
        Some(Outcome::Won) => "won".to_owned(),
        Some(Outcome::Lost) => "lost".to_owned(),
        None if game.is_running() => "in mid-release".to_owned(),
        None => format!("before release {}", game.releases().saturating_add(1)),
    };
    let age = files::modified(path).map(ui::ago).unwrap_or_default();
    format!(
        "{} on {}, {state}, {} gold  ·  {age}",
        game.level().title,
        game.difficulty(),
        game.money()
    )
}
