//! Questions and messages that cover the screen.

use super::translate::Translate;
use bevy_egui::egui::{self, Color32, Key, Ui};
use gridkit::{Phrase, phrase};

use super::bindings::Bindings;
use super::keys::pressed;
use super::theme::card;
use super::widgets::{KeyButton, keycap, sentence};

/// An answer to [`confirm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Go ahead.
    Yes,
    /// Leave things as they are.
    No,
}

/// A dialog with a heading. Nothing under it takes clicks or keys.
pub fn dialog<R>(
    ctx: &egui::Context,
    heading: impl Into<Phrase>,
    width: f32,
    body: impl FnOnce(&mut Ui) -> R,
) -> R {
    let heading: Phrase = heading.into();
    let modal = egui::Modal::new(egui::Id::new(&heading)).frame(card().inner_margin(22));
    let shown = modal.backdrop_color(Color32::from_black_alpha(170)).show(ctx, |ui| {
        ui.set_width(width);
        ui.heading(ui.tr(heading));
        ui.add_space(2.0);
        body(ui)
    });
    shown.inner
}

/// Asks before something that cannot be undone. `None` until there is an answer.
pub fn confirm(
    ctx: &egui::Context,
    question: impl Into<Phrase>,
    consequence: impl Into<Phrase>,
    yes: impl Into<Phrase>,
) -> Option<Choice> {
    dialog(ctx, question, 420.0, |ui| {
        ui.label(ui.tr(consequence));
        ui.add_space(6.0);
        yes_or_no(ui, KeyButton::new(yes, Key::Enter), phrase!("shell-stay"))
    })
}

/// The two buttons that end a dialog. Esc presses the second.
pub fn yes_or_no(ui: &mut Ui, yes: KeyButton, no: impl Into<Phrase>) -> Option<Choice> {
    let answers = ui.horizontal(|ui| {
        let yes = yes.primary(true).show(ui).then_some(Choice::Yes);
        yes.or(KeyButton::new(no, Key::Escape).show(ui).then_some(Choice::No))
    });
    answers.inner
}

/// Says whether a dialog is closed: by this button, by Esc, or by the key that opened it.
pub fn close_button(ui: &mut Ui, opened_by: Key) -> bool {
    KeyButton::new(phrase!("shell-close"), Key::Escape).primary(true).show(ui)
        || pressed(ui, opened_by)
}

/// Shows a message, and says whether it has been dismissed.
pub fn alert(ctx: &egui::Context, heading: impl Into<Phrase>, message: impl Into<Phrase>) -> bool {
    let message = ctx.tr(message);
    let is_report = message.contains('\n');
    dialog(ctx, heading, if is_report { 900.0 } else { 460.0 }, |ui| {
        if is_report {
            egui::ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
                ui.add(egui::Label::new(egui::RichText::new(message).monospace()).wrap())
            });
        } else {
            ui.label(sentence(message));
        }
        ui.add_space(6.0);
        KeyButton::new(phrase!("shell-ok"), Key::Enter).primary(true).show(ui)
            || pressed(ui, Key::Escape)
    })
}

/// Lists keys, each row as keys parted by blanks and the message that says what they do.
pub fn key_help(ui: &mut Ui, id: &str, rows: &[(&str, &'static str)]) {
    egui::Grid::new(id).num_columns(2).spacing([14.0, 4.0]).show(ui, |ui| {
        for (keys, meaning) in rows {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                Bindings::in_help(ui, |ui| keys.split(' ').for_each(|key| keycap(ui, key)));
            });
            ui.add(egui::Label::new(ui.tr(Phrase::key(meaning))).wrap());
            ui.end_row();
        }
    });
}
