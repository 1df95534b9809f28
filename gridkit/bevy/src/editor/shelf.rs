//! The list of the game's levels, to open one or to delete one's own.

use std::collections::HashMap;
use std::path::Path;

use bevy_egui::egui::{self, Key};
use gridkit::content::{File, Record};

use super::Workshop;
use super::dialogs::{Dialog, cancel_button, in_a_tall_dialog, open};
use super::work::Work;
use crate::shell::{Identity, Library};
use crate::ui::{self, Choice, FileBrowser, KeyButton};

#[derive(Default)]
pub struct Shelf {
    selected: usize,
    /// By file name, once a level has been in view.
    titles: HashMap<String, String>,
    /// The file that the player is asked about. The list may change meanwhile.
    doomed: Option<String>,
}

impl Shelf {
    /// Says whether it stays open.
    pub fn show(
        &mut self,
        ctx: &egui::Context,
        work: &mut Work,
        workshop: &Workshop,
        (identity, library): (&Identity, &Library),
    ) -> bool {
        if self.doomed.is_some() {
            return self.ask_to_delete(ctx, work);
        }
        let is_modded = |file: &File| {
            library.mods.iter().any(|one| Path::new(file.name()).starts_with(&one.folder))
        };
        let mut files = library.content.files_in(workshop.1.folder);
        files.sort_by_key(|file| !is_modded(file));
        let own_mod = identity.common.own_mod();
        let own =
            files.get(self.selected).filter(|file| Path::new(file.name()).starts_with(&own_mod));
        let (mut opens, mut stays) = (false, true);
        in_a_tall_dialog(ctx, "Open a level", |ui| {
            ui::footer(ui, "levels", |ui| {
                let button = |label, key| KeyButton::new(label, key).min_size(130.0, 40.0);
                opens = button("Open", Key::Enter).primary(true).show(ui);
                if button("Another file", Key::O).show(ui) {
                    let browser = FileBrowser::new(workshop.1.extensions);
                    (work.dialog, stays) = (Some(Dialog::Files(browser)), false);
                }
                let obstacle =
                    own.is_none().then_some("Only a level that you saved here can be deleted");
                if button("Delete", Key::X).unless(obstacle).show(ui) {
                    self.doomed = own.map(|file| file.name().to_owned());
                }
                stays &= !cancel_button(ui);
            });
            opens |= ui::list(ui, &mut self.selected, files.len(), 34.0, |ui, index| {
                let file = files[index];
                let icon = if is_modded(file) { "icons/hammer" } else { "icons/scroll" };
                ui.add(ui::picture(ui.ctx(), icon, [22.0; 2]));
                let title =
                    self.titles.entry(file.name().to_owned()).or_insert_with(|| title_of(file));
                ui.add(egui::Label::new(&*title).truncate());
                ui.add(egui::Label::new(egui::RichText::new(file.stem()).weak()).truncate());
            });
            let chosen = files.get(self.selected).filter(|_| opens);
            chosen.inspect(|file| open(work, file.stem(), file.source(), workshop)).is_none()
                && stays
        })
    }

    /// Says whether the list comes back.
    fn ask_to_delete(&mut self, ctx: &egui::Context, work: &mut Work) -> bool {
        let consequence =
            format!("{} will be gone for good.", self.doomed.as_deref().unwrap_or_default());
        let answer = ui::confirm(ctx, "Delete this level?", &consequence, "Delete");
        let Some(path) = self.doomed.take_if(|_| answer.is_some()) else { return true };
        if answer == Some(Choice::Yes)
            && let Err(error) = std::fs::remove_file(&path)
        {
            work.dialog = Some(Dialog::Alert("Not deleted", format!("{path}: {error}")));
            return false;
        }
        true
    }
}

fn title_of(file: &File) -> String {
    let record = file.source().and_then(|source| Record::parse(&source.span()));
    record.ok().and_then(|mut record| record.optional("title")).unwrap_or_default()
}
