//! The list of the game's levels, to open one or to delete one's own.

use std::collections::HashMap;
use std::path::Path;

use bevy::prelude::*;
use gridkit::content::{File, Record};
use gridkit_shell::ContentFiles;
use gridkit_shell::prelude::*;

use crate::dialogs::{Dialog, Editing, cancel_button, in_a_tall_dialog};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Open), systems::reset::<LevelList>)
        .add_dialog(Dialog::Levels, show_levels)
        .add_dialog(Dialog::Delete, ask_to_delete);
}

#[derive(Resource, Default)]
struct LevelList {
    selected: usize,
    /// By file name, once a level has been in view.
    titles: HashMap<String, String>,
    /// The file that the player is asked about. The list may change meanwhile.
    to_delete: String,
}

fn show_levels(
    mut gui: Gui,
    mut editing: Editing,
    (mut list, content): (ResMut<LevelList>, Res<ContentFiles>),
    mut next: ResMut<NextState<Dialog>>,
) -> bool {
    let LevelList { selected, titles, to_delete } = &mut *list;
    let is_in = |file: &File, folder: &Path| Path::new(file.name()).starts_with(folder);
    let is_modded = |file: &File| content.mods.iter().any(|one| is_in(file, &one.folder));
    let mut files = content.content.files_in(editing.config.form.folder);
    files.sort_by_key(|file| !is_modded(file));
    let own = files.get(*selected).filter(|file| is_in(file, &editing.context.common.own_mod()));
    in_a_tall_dialog(&gui.ctx(), phrase!("editor-open-level"), |ui| {
        let (mut opens, mut is_cancelled) = (false, false);
        ui::footer(ui, "levels", |ui| {
            let button = |label, key| KeyButton::new(label, key).min_size(130.0, 40.0);
            opens = button(phrase!("shell-open"), Key::Enter).primary(true).show(ui);
            if button(phrase!("editor-another-file"), Key::O).show(ui) {
                next.set(Dialog::Files);
            }
            let obstacle = own.is_none().then_some(phrase!("editor-only-own"));
            if button(phrase!("editor-delete"), Key::X).unless(obstacle).show(ui) {
                *to_delete = own.map(|file| file.name().to_owned()).unwrap_or_default();
                next.set(Dialog::Delete);
            }
            is_cancelled = cancel_button(ui);
        });
        opens |= ui::list(ui, selected, files.len(), 34.0, |ui, index| {
            let file = files[index];
            ui::icon(ui, if is_modded(file) { "icons/hammer" } else { "icons/scroll" }, 22.0);
            ui::one_line(
                ui,
                ui.tr_content(
                    titles.entry(file.name().to_owned()).or_insert_with(|| title_of(file)),
                ),
            );
            ui::one_line(ui, RichText::new(file.stem()).weak());
        });
        let chosen = files.get(*selected).filter(|_| opens);
        chosen.inspect(|file| editing.open(file.stem(), file.source())).is_some() || is_cancelled
    })
}

/// Either answer leads back to the list.
fn ask_to_delete(
    mut gui: Gui,
    list: Res<LevelList>,
    mut alerts: ResMut<Alerts>,
    mut next: ResMut<NextState<Dialog>>,
) -> bool {
    let (path, consequence) =
        (&list.to_delete, phrase!("editor-gone-for-good", path = &list.to_delete));
    let Some(answer) = ui::confirm(
        &gui.ctx(),
        phrase!("editor-delete-question"),
        &consequence,
        phrase!("editor-delete"),
    ) else {
        return false;
    };
    if answer == Choice::Yes {
        alerts.check(
            phrase!("editor-not-deleted"),
            std::fs::remove_file(path).map_err(|error| format!("{path}: {error}")),
        );
    }
    next.set(Dialog::Levels);
    true
}

fn title_of(file: &File) -> String {
    let record = file.source().and_then(|source| Record::parse(&source.span()));
    record.ok().and_then(|mut record| record.optional("title")).unwrap_or_default()
}
