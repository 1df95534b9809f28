//! The Mods screen.

use std::path::Path;

use crate::tr;
use crate::ui::Translate;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key, RichText};
use gridkit::text::{Fault, Severity};
use gridkit::{Phrase, phrase};
use gridkit_host::Mod;

use crate::notices::{WARNING, show_fault};
use crate::ui::{self, Gui, KeyButton};
use crate::{ContentFiles, GameContext, Page, ShellApp, Toasts};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Page::Mods, show);
}

/// A mod, or the game's own content, and what is to be said of it.
struct Row {
    of: Option<Mod>,
    faults: Vec<Fault>,
    conflicts: Vec<Phrase>,
}

impl Row {
    fn name(&self) -> Phrase {
        self.of.as_ref().map_or(phrase!("mods-own-content"), |one| (&one.name).into())
    }

    /// An icon, and a few words.
    fn state(&self) -> (&'static str, Phrase) {
        let errors = self.faults.iter().filter(|fault| fault.severity() == Severity::Error).count();
        let (warnings, conflicts) = (self.faults.len() - errors, self.conflicts.len());
        let words = [
            Some(phrase!("mods-on")),
            (errors > 0).then(|| phrase!("mods-errors", count = errors)),
            (warnings > 0).then(|| phrase!("mods-warnings", count = warnings)),
            (conflicts > 0).then(|| phrase!("mods-conflicts", count = conflicts)),
        ];
        match &self.of {
            Some(one) if !one.is_on => ("icons/lock", phrase!("mods-off")),
            _ => (
                if errors > 0 { "icons/cross" } else { "icons/check" },
                Phrase::join(", ", words.into_iter().flatten()),
            ),
        }
    }
}

fn rows(files: &ContentFiles, game: &str) -> Vec<Row> {
    let row = |of| Row { of, faults: Vec::new(), conflicts: Vec::new() };
    let mut rows: Vec<Row> =
        std::iter::once(None).chain(files.mods.iter().cloned().map(Some)).map(row).collect();
    let holding = |file: &str| {
        files
            .mods
            .iter()
            .rposition(|one| Path::new(file).starts_with(&one.folder))
            .map_or(0, |index| index + 1)
    };
    for fault in files.report.faults() {
        rows[holding(fault.file())].faults.push(fault.clone());
    }
    let is_table = |path: &str| path.matches('/').count() == 1;
    let is_ours = |what: &str| [game, "common"].iter().any(|top| what.contains(&format!("{top}/")));
    for conflict in
        files.content.conflicts(is_table).iter().filter(|conflict| is_ours(&conflict.what))
    {
        let [loser, winner] = [conflict.loser, conflict.winner]
            .map(|layer| holding(files.content.layers()[layer].name()));
        let lost = phrase!("mods-loses", other = rows[winner].name(), what = &conflict.what);
        let won = phrase!("mods-wins", other = rows[loser].name(), what = &conflict.what);
        rows[loser].conflicts.push(lost);
        rows[winner].conflicts.push(won);
    }
    rows
}

#[derive(Default)]
struct View {
    rows: Vec<Row>,
    selected: usize,
    /// A new mod's folder, to be selected once it has been read.
    awaited: Option<std::path::PathBuf>,
}

fn show(
    mut gui: Gui,
    files: Res<ContentFiles>,
    context: Res<GameContext>,
    mut page: ResMut<NextState<Page>>,
    mut toasts: ResMut<Toasts>,
    mut view: Local<View>,
) {
    let View { rows: all, selected, awaited } = &mut *view;
    if files.is_changed() {
        *all = rows(&files, context.game.id);
        let new = files
            .mods
            .iter()
            .position(|one| awaited.take_if(|folder| *folder == one.folder).is_some());
        *selected = new.map_or(*selected, |index| index + 1).min(all.len() - 1);
    }
    let common = &context.common;
    ui::page(&mut gui.screen(), 980.0, |ui| {
        let (mut switches, chosen) = (false, all[*selected].of.clone());
        ui::footer(ui, "mods", |ui| {
            let fixed = match &chosen {
                None => Some(phrase!("mods-always-on")),
                Some(one) => (!one.is_installed).then_some(phrase!("mods-given")),
            };
            let label = if chosen.as_ref().is_some_and(|one| !one.is_on) {
                phrase!("mods-turn-on")
            } else {
                phrase!("mods-turn-off")
            };
            switches = KeyButton::large(label, Key::Enter).primary(true).unless(fixed).show(ui);
            if KeyButton::new(phrase!("mods-new"), Key::N)
                .primary(all.len() == 1)
                .min_size(150.0, 40.0)
                .show(ui)
            {
                *awaited = common
                    .install_example_mod(&context.game)
                    .map_err(|failure| {
                        toasts.push(phrase!("mods-not-written", cause = failure.to_string()));
                    })
                    .ok();
            }
            if KeyButton::new(phrase!("mods-copy-path"), Key::C).min_size(0.0, 40.0).show(ui) {
                let folder = chosen.as_ref().map_or(common.mods_dir(), |one| one.folder.clone());
                ui.ctx().copy_text(
                    std::path::absolute(&folder).unwrap_or(folder).display().to_string(),
                );
                toasts.push(phrase!("shell-copied"));
            }
            ui::back_button(ui, &mut page, Page::Game);
        });
        ui::list_column(ui, 320.0, |ui| {
            ui.heading(tr!(ui, "shell-mods"));
            switches |= ui::list(ui, selected, all.len(), 52.0, |ui, index| {
                let (icon, state) = all[index].state();
                ui::icon(ui, icon, 26.0);
                ui::two_lines(ui, ui.tr(all[index].name()), ui.tr(state));
            });
        });
        if let Some(one) = chosen.filter(|one| switches && one.is_installed) {
            toasts.extend(common.switch_mod(&one.folder, !one.is_on).err());
        }
        describe(ui, &all[*selected], &common.mods_dir());
    });
}

fn describe(ui: &mut egui::Ui, row: &Row, mods_dir: &Path) {
    ui::one_line(ui, RichText::new(ui.tr(row.name())).heading());
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let (about, folder) = row
            .of
            .as_ref()
            .map_or((tr!(ui, "mods-about"), mods_dir), |one| (one.about.clone(), &one.folder));
        ui.label(about);
        ui.label(
            RichText::new(folder.display().to_string()).monospace().color(ui::accent(ui.ctx())),
        );
        let advice =
            if row.of.is_some() { tr!(ui, "mods-edit-advice") } else { tr!(ui, "mods-new-advice") };
        ui.colored_label(ui::MUTED, advice);
        for fault in row.faults.iter().take(50) {
            ui.separator();
            show_fault(ui, fault);
        }
        if !row.conflicts.is_empty() {
            ui.separator();
            ui.label(ui::strong(tr!(ui, "mods-set-twice"), 16.0).color(WARNING));
        }
        for conflict in row.conflicts.iter().take(200) {
            ui.label(ui.tr(conflict));
        }
    });
}
