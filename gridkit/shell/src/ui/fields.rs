//! Text fields.

use super::translate::Translate;
use bevy_egui::egui::{self, Key, Response, TextEdit, Ui};
use gridkit::text::plain_line;
use gridkit::{Phrase, phrase};

use super::dialog::Choice;
use super::keys::pressed;
use super::widgets::keycap;

/// The longest name that every game's server takes.
const MAX_NAME_CHARS: usize = 16;

/// Gives a text field the focus with all its text selected, so that typing replaces it.
pub fn focus_and_select(field: &mut egui::text_edit::TextEditOutput) {
    field.response.request_focus();
    field.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
    field.state.clone().store(&field.response.ctx, field.response.id);
}

/// Whether Enter has just been pressed in a text field.
pub fn was_entered(field: &egui::Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A field after its label, with a key that selects it. It leaves `room` points of the row free.
pub fn labelled_field(
    ui: &mut Ui,
    label: impl Into<Phrase>,
    key: Key,
    edit: TextEdit,
    room: f32,
) -> Response {
    ui.set_height(34.0);
    ui.label(ui.tr(label));
    let mut field =
        edit.margin(egui::vec2(8.0, 6.0)).desired_width(ui.available_width() - room).show(ui);
    keycap(ui, key.name());
    if pressed(ui, key) || field.response.gained_focus() {
        focus_and_select(&mut field);
    }
    field.response.response
}

/// The player's name. Returns a new one as it is typed.
pub fn name_field(ui: &mut Ui, name: &str, room: f32) -> Option<String> {
    let id = ui.id().with("name");
    let typed =
        ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text: String = typed.unwrap_or_else(|| name.to_owned());
    let edit = TextEdit::singleline(&mut text).id(id).char_limit(MAX_NAME_CHARS);
    let is_changed = labelled_field(ui, phrase!("shell-your-name"), Key::N, edit, room).changed();
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    plain_line(&text).filter(|_| is_changed)
}

/// A dialog's one text field, which keeps the focus. Enter is yes, and Esc is no.
pub fn only_field(ui: &mut Ui, field: TextEdit) -> Option<Choice> {
    let mut field = field.desired_width(f32::INFINITY).margin(8.0).show(ui);
    let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
    let answer =
        was_entered(&field.response).then_some(Choice::Yes).or(is_escaped.then_some(Choice::No));
    if !field.response.has_focus() && answer.is_none() {
        focus_and_select(&mut field);
    }
    answer
}
