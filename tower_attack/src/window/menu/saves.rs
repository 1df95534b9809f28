//! The list of saved games.

use std::path::PathBuf;

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, Side};

use crate::files;
use crate::saves::{SaveFolder, shown_name};
use crate::window::screen::Screen;
use crate::window::start::SiegeRequest;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Load), list_saves).add_screen(Screen::Load, show_saves);
}

#[derive(Resource)]
struct Saves {
    /// Each with its description, which is read when it is first shown.
    files: Vec<(PathBuf, Option<Phrase>)>,
    selected: usize,
}

fn list_saves(mut commands: Commands, folder: Res<SaveFolder>) {
    commands.insert_resource(Saves {
        files: folder.list().into_iter().map(|path| (path, None)).collect(),
        selected: 0,
    });
}

fn show_saves(
    mut gui: Gui,
    (mut saves, catalog): (ResMut<Saves>, Res<LoadedContent<Catalog>>),
    (mut requests, mut next): (MessageWriter<SiegeRequest>, ResMut<NextState<Screen>>),
) {
    let Saves { files, selected } = &mut *saves;
    ui::page(&mut gui.screen(), 760.0, |ui| {
        ui.heading(tr!(ui, "tower-saves-heading"));
        let mut opens = false;
        ui::footer(ui, "saves", |ui| {
            let problem = files.is_empty().then_some(phrase!("tower-no-save"));
            opens = KeyButton::large(phrase!("tower-load"), Key::Enter)
                .primary(true)
                .unless(problem)
                .show(ui);
            if KeyButton::large(phrase!("tower-open-file"), Key::O).show(ui) {
                next.set(Screen::Files);
            }
            ui::back_button(ui, &mut next, Screen::Title);
        });
        if files.is_empty() {
            return ui::empty_list(ui, "icons/scroll", phrase!("tower-saves-empty"));
        }
        opens |= ui::list(ui, selected, files.len(), 54.0, |ui, index| {
            let (path, about) = &mut files[index];
            ui::icon(ui, "icons/scroll", 34.0);
            let about = about.get_or_insert_with(|| describe(path, &catalog));
            ui::two_lines(ui, ui.tr(shown_name(path)), ui.tr(&*about));
        });
        if opens {
            requests.write(SiegeRequest::Open(files[*selected].0.clone()));
        }
    });
}

pub fn describe(path: &std::path::Path, catalog: &Catalog) -> Phrase {
    let Some(game) = files::open(path, catalog).0.map(|loaded| loaded.as_written()) else {
        return phrase!("tower-save-unreadable");
    };
    let state = match game.outcome() {
        Some(_) if game.has_player_won() => phrase!("tower-save-won"),
        Some(_) => phrase!("tower-save-lost"),
        None if game.is_running() => phrase!("tower-save-running"),
        None => phrase!("tower-save-planning", number = game.releases().saturating_add(1)),
    };
    let summary = phrase!(
        "tower-save-summary",
        title = game.level().shown_title(),
        difficulty = game.difficulty(),
        state = state,
        gold = if game.side() == Side::Attacker { game.money() } else { game.budget() }
    );
    Phrase::join("  ·  ", [summary].into_iter().chain(files::modified(path).map(ui::ago)))
}
