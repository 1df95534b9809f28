//! Opening, saving, and the help.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use gridkit::text::{Fault, Source};

use super::Workshop;
use super::shelf::Shelf;
use super::work::{self, Work};
use crate::shell::{Identity, Library, Toasts};
use crate::ui::{self, Choice, FileBrowser, Gui, KeyButton};

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    New,
    Open,
    Save,
}

pub enum Dialog {
    Help,
    /// It is carried out once the player has agreed to what it would lose.
    Asked(Errand),
    Levels(Shelf),
    Files(FileBrowser),
    Alert(&'static str, String),
}

pub fn show(
    mut gui: Gui,
    mut work: ResMut<Work>,
    (workshop, identity, library): (Res<Workshop>, Res<Identity>, Res<Library>),
    mut toasts: ResMut<Toasts>,
    mut drops: MessageReader<FileDragAndDrop>,
) {
    let (ctx, work) = (gui.ctx(), &mut *work);
    for event in drops.read() {
        match event {
            FileDragAndDrop::DroppedFile { path_buf, .. } if work.is_clean() => {
                open_file(work, path_buf, &workshop);
            }
            FileDragAndDrop::DroppedFile { .. } => {
                toasts.push("Save this level before you drop another here");
            }
            _ => {}
        }
    }
    let Some(mut dialog) = work.dialog.take() else { return };
    let stays = match &mut dialog {
        Dialog::Help => show_help(&ctx),
        Dialog::Alert(heading, text) => !ui::alert(&ctx, heading, text),
        Dialog::Asked(Errand::Save) => {
            save(&ctx, work, &workshop, (&identity, &library), &mut toasts)
        }
        Dialog::Asked(errand) => {
            let ask = || {
                ui::confirm(
                    &ctx,
                    "Leave this level?",
                    "It has changes that are not saved.",
                    "Leave it",
                )
            };
            let answer = if work.is_clean() { Some(Choice::Yes) } else { ask() };
            match answer {
                Some(Choice::Yes) if *errand == Errand::Open => {
                    work.dialog = Some(Dialog::Levels(Shelf::default()));
                }
                Some(Choice::Yes) => take_up(work, work::blank(&workshop, &identity)),
                _ => {}
            }
            answer.is_none()
        }
        Dialog::Levels(shelf) => shelf.show(&ctx, work, &workshop, (&identity, &library)),
        Dialog::Files(browser) => in_a_tall_dialog(&ctx, "Open a file", |ui| {
            let mut is_cancelled = false;
            let chosen = browser.show(ui, |ui| is_cancelled = cancel_button(ui));
            chosen.inspect(|path| open_file(work, path, &workshop)).is_none() && !is_cancelled
        }),
    };
    if stays {
        work.dialog = Some(dialog);
    }
}

pub fn in_a_tall_dialog(
    ctx: &egui::Context,
    heading: &str,
    body: impl FnOnce(&mut egui::Ui) -> bool,
) -> bool {
    ui::dialog(ctx, heading, 620.0, |ui| {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(620.0, 460.0), egui::Sense::hover());
        body(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect)))
    })
}

pub fn cancel_button(ui: &mut egui::Ui) -> bool {
    KeyButton::new("Cancel", Key::Escape).min_size(120.0, 40.0).show(ui)
}

fn take_up(work: &mut Work, draft: Result<super::draft::Draft, gridkit::text::Report>) {
    match draft {
        Ok(draft) => work.open(draft),
        Err(report) => {
            work.dialog = Some(Dialog::Alert("Cannot open the file", report.to_string()));
        }
    }
}

pub fn open(work: &mut Work, name: &str, source: Result<Source, Fault>, workshop: &Workshop) {
    take_up(
        work,
        source.map_err(Into::into).and_then(|source| work::read(name, &source, workshop)),
    );
}

fn open_file(work: &mut Work, path: &Path, workshop: &Workshop) {
    open(
        work,
        &path.file_stem().unwrap_or_default().to_string_lossy(),
        Source::read(path),
        workshop,
    );
}

/// Says whether it still waits for an answer.
fn save(
    ctx: &egui::Context,
    work: &mut Work,
    Workshop(_, form): &Workshop,
    (identity, library): (&Identity, &Library),
    toasts: &mut Toasts,
) -> bool {
    let Ok(path) = work.path(form) else { return false };
    let whole = identity.common.own_mod().join(&path);
    let last_saved = Some(work.clean.write(form).into_bytes());
    if whole.exists() && std::fs::read(&whole).ok() != last_saved {
        let consequence = format!(
            "{} is another level, or was changed in a text editor. Its comments would go too.",
            whole.display()
        );
        match ui::confirm(ctx, "Replace the file?", &consequence, "Replace") {
            Some(Choice::Yes) => {}
            answer => return answer.is_none(),
        }
    }
    match identity.common.write_to_own_mod(&path, &work.draft.write(form)) {
        Ok(()) => {
            work.clean = work.draft.clone();
            toasts.push(format!("Saved as {}", whole.display()));
            if work.checked.as_ref().is_some_and(|checked| checked.verdict.report.has_errors()) {
                let advice = "the game leaves this level out, and names its errors, until you mend them or delete the file";
                work.dialog = Some(Dialog::Alert(
                    "Saved, with errors",
                    format!("{advice}: {}", whole.display()),
                ));
            } else if let Some(rival) = later_mod_with(&path, library, identity) {
                let advice = format!(
                    "the mod \"{rival}\" has a level of this name too, and comes later. Choose another name, or turn that mod off"
                );
                work.dialog = Some(Dialog::Alert("Saved, but the game will not show it", advice));
            }
        }
        Err(failure) => work.dialog = Some(Dialog::Alert("Not saved", failure.to_string())),
    }
    false
}

/// The name of a mod whose level would take the place of the player's own at `path`.
fn later_mod_with<'a>(path: &Path, library: &'a Library, identity: &Identity) -> Option<&'a str> {
    let (folder, stem) = (path.parent()?.to_str()?, path.file_stem()?.to_str()?.to_lowercase());
    let shown = library
        .content
        .files_in(folder)
        .into_iter()
        .find(|file| file.stem().to_lowercase() == stem)?;
    let holder =
        library.mods.iter().rfind(|one| Path::new(shown.name()).starts_with(&one.folder))?;
    let order = |folder: &Path| folder.to_string_lossy().to_lowercase();
    (!holder.is_installed || order(&holder.folder) > order(&identity.common.own_mod()))
        .then_some(&holder.name)
}

/// Says whether it stays open.
fn show_help(ctx: &egui::Context) -> bool {
    ui::dialog(ctx, "The editor", 560.0, |ui| {
        ui.label("The level is checked as you draw, and kept even if you close the window. Save puts it in the mod \"My levels\", and so into the game.");
        let rows = [
            ("1 … 9 B", "Choose a brush; the next one"),
            ("P L R U F", "Paint, line, rectangle, outline, fill"),
            ("↑ ← ↓ →", "Move over the map without a mouse"),
            ("Space", "Draw there; begin or end a shape"),
            ("Z Y", "Undo, redo; also with Ctrl"),
            ("+ − 0", "Zoom, as the wheel does. The right button drags"),
            ("T Tab", "The file's name; the next setting"),
            ("F5", "Play the level, and come back"),
        ];
        ui::key_help(ui, "editor", &rows);
        !(KeyButton::new("Close", Key::Escape).primary(true).show(ui) || ui::pressed(ui, Key::F1))
    })
}
