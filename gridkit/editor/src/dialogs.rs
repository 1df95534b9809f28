//! Opening, saving, and the help.

use std::path::Path;

use crate::tiled;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::content::fold_name;
use gridkit::text::{Fault, Source};
use gridkit_shell::ContentFiles;
use gridkit_shell::prelude::*;

use crate::document::{self, Document};
use crate::form::EditorConfig;

pub fn plugin(app: &mut App) {
    let list_levels = |mut next: ResMut<NextState<Dialog>>| next.set(Dialog::Levels);
    app.add_sub_state::<Dialog>()
        .add_systems(Update, open_dropped_files.run_if(in_state(Page::Editor)))
        .add_dialog(Dialog::Help, show_help)
        .add_dialog(Dialog::Files, show_files)
        .add_question(Dialog::New, ask_before_leaving, open_blank)
        .add_question(Dialog::Open, ask_before_leaving, list_levels)
        .add_question(Dialog::Save, ask_before_replacing, save);
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Page = Page::Editor)]
pub enum Dialog {
    #[default]
    None,
    Help,
    New,
    Open,
    Save,
    Levels,
    Delete,
    Files,
}

/// The open level, and what it takes to open or save one.
#[derive(SystemParam)]
pub struct Editing<'w> {
    document: If<ResMut<'w, Document>>,
    pub config: Res<'w, EditorConfig>,
    pub context: Res<'w, GameContext>,
    pub alerts: ResMut<'w, Alerts>,
}

impl Editing<'_> {
    pub fn open(&mut self, name: &str, source: Result<Source, Fault>) {
        let read = source
            .map_err(gridkit::text::Report::from)
            .and_then(|source| document::read(name, &source, &self.config));
        if let Some(draft) = self.alerts.check(phrase!("editor-cannot-open"), read) {
            self.document.open(draft);
        }
    }

    fn open_file(&mut self, path: &Path) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if !tiled::is_map(path) {
            return self.open(&name, Source::read(path));
        }
        let (source, report) = tiled::read(path, &self.config.form);
        if !report.is_empty() {
            self.alerts.push(
                if source.is_some() {
                    phrase!("editor-partly-read")
                } else {
                    phrase!("editor-cannot-open")
                },
                report,
            );
        }
        if let Some(source) = source {
            self.open(&name, Ok(source));
        }
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut editing: Editing,
    mut toasts: ResMut<Toasts>,
) {
    for path in drops.read().filter_map(gridkit_shell::dropped_file) {
        if editing.document.is_clean() {
            editing.open_file(path);
        } else {
            toasts.push(phrase!("editor-save-before-drop"));
        }
    }
}

fn ask_before_leaving(document: Res<Document>) -> Option<Question> {
    let question = Question::new(
        phrase!("editor-leave-question"),
        phrase!("editor-unsaved"),
        phrase!("editor-leave"),
    );
    (!document.is_clean()).then_some(question)
}

fn open_blank(mut editing: Editing) {
    let name = document::free_name(&editing.config, &editing.context);
    editing.open(&name, Ok(Source::new("new.ron", &editing.config.form.blank)));
}

fn show_files(
    mut gui: Gui,
    mut editing: Editing,
    mut browser: Local<Option<ui::FileBrowser>>,
) -> bool {
    let browser =
        browser.get_or_insert_with(|| ui::FileBrowser::new(editing.config.form.extensions));
    in_a_tall_dialog(&gui.ctx(), phrase!("editor-open-file"), |ui| {
        let mut is_cancelled = false;
        let chosen = browser.show(ui, |ui| is_cancelled = cancel_button(ui));
        chosen.inspect(|path| editing.open_file(path)).is_some() || is_cancelled
    })
}

pub fn in_a_tall_dialog(
    ctx: &egui::Context,
    heading: Phrase,
    body: impl FnOnce(&mut egui::Ui) -> bool,
) -> bool {
    ui::dialog(ctx, heading, 620.0, |ui| {
        let rect = ui::reserve(ui, 620.0, 460.0);
        body(&mut ui::within(ui, rect))
    })
}

pub fn cancel_button(ui: &mut egui::Ui) -> bool {
    KeyButton::new(phrase!("editor-cancel"), Key::Escape).min_size(120.0, 40.0).show(ui)
}

fn ask_before_replacing(Editing { document, config, context, .. }: Editing) -> Option<Question> {
    let file = context.common.own_mod().join(document.path(&config.form).ok()?);
    let is_another =
        std::fs::read(&file).ok() != Some(document.clean.write(&config.form).into_bytes());
    let consequence = phrase!("editor-replace-consequence", path = file.display());
    (file.exists() && is_another).then(|| {
        Question::new(phrase!("editor-replace-question"), consequence, phrase!("editor-replace"))
    })
}

fn save(editing: Editing, files: Res<ContentFiles>, mut toasts: ResMut<Toasts>) {
    let Editing { document: If(mut document), config, context, mut alerts } = editing;
    let Ok(path) = document.path(&config.form) else { return };
    let written = context.common.write_to_own_mod(&path, &document.draft.write(&config.form));
    let Some(()) = alerts.check(phrase!("editor-not-saved"), written) else { return };
    let file = context.common.own_mod().join(&path);
    document.clean = document.draft.clone();
    toasts.push(phrase!("editor-saved-as", path = file.display()));
    if document.checked.as_ref().is_some_and(|checked| checked.verdict.report.has_errors()) {
        alerts.push(
            phrase!("editor-saved-with-errors"),
            phrase!("editor-left-out", path = file.display()),
        );
    } else if let Some(other) = later_mod_with(&path, &files, &context) {
        alerts.push(phrase!("editor-saved-hidden"), phrase!("editor-hidden-by", other = other));
    }
}

/// The name of a mod whose level would take the place of the player's own at `path`.
fn later_mod_with<'a>(
    path: &Path,
    files: &'a ContentFiles,
    context: &GameContext,
) -> Option<&'a str> {
    let (folder, stem) = (path.parent()?.to_str()?, fold_name(path.file_stem()?.to_str()?));
    let shown =
        files.content.files_in(folder).into_iter().find(|file| fold_name(file.stem()) == stem)?;
    let holder = files.mods.iter().rfind(|one| Path::new(shown.name()).starts_with(&one.folder))?;
    let order = |folder: &Path| folder.to_string_lossy().to_lowercase();
    (!holder.is_installed || order(&holder.folder) > order(&context.common.own_mod()))
        .then_some(&holder.name)
}

fn show_help(mut gui: Gui) -> bool {
    ui::dialog(&gui.ctx(), phrase!("editor-help-title"), 640.0, |ui| {
        ui.label(tr!(ui, "editor-help"));
        let rows = [
            ("1 … 9 B", "editor-help-brush"),
            ("P L R U F", "editor-help-tools"),
            ("↑ ← ↓ →", "editor-help-move"),
            ("Space", "editor-help-draw"),
            ("Z Y", "editor-help-undo"),
            ("+ − 0", "editor-help-zoom"),
            ("T Tab", "editor-help-fields"),
            ("F5", "editor-help-play"),
        ];
        ui::key_help(ui, "editor", &rows);
        ui::close_button(ui, Key::F1)
    })
}
