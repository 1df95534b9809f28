//! Chat: the line that is typed, and what has been said.

use super::translate::Translate;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers, WidgetText};
use gridkit::Phrase;

use super::theme::{INK, MUTED};

const MAX_HISTORY: usize = 100;

/// The line that is being typed. It outlives a screen, so that a match which starts in mid-sentence
/// does not take the rest for shortcuts.
#[derive(Resource, Default)]
pub struct ChatLine {
    text: String,
    is_open: bool,
    history: Vec<String>,
    /// How far back in the history the line is; 0 is a new line.
    recalled: usize,
}

impl ChatLine {
    /// Gives it the keyboard. If it is empty, it then starts with `start`.
    pub fn open(&mut self, start: &str) {
        self.is_open = true;
        if self.text.is_empty() {
            self.text.push_str(start);
        }
    }

    /// Whether it has the keyboard.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Shows the field, and returns a line that is sent. Enter and Esc close it, and the arrow keys
    /// recall earlier lines.
    pub fn show(
        &mut self,
        ui: &mut egui::Ui,
        hint: impl Into<Phrase>,
        max_chars: usize,
    ) -> Option<String> {
        let id = egui::Id::new("chat line");
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| has_focus && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        if up != down {
            self.recalled = (self.recalled + usize::from(up))
                .saturating_sub(down.into())
                .min(self.history.len());
            self.text =
                self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
        }
        let edit = egui::TextEdit::singleline(&mut self.text)
            .id(id)
            .hint_text(ui.tr(hint))
            .return_key(None);
        let mut field = edit
            .char_limit(max_chars)
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 6.0))
            .show(ui);
        // The field also loses the focus for a frame when it moves to another screen.
        let is_escaped =
            field.response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
        let is_left = enter || is_escaped || field.response.clicked_elsewhere();
        let is_free = ui.memory(|memory| memory.top_modal_layer().is_none());
        self.is_open = (self.is_open || field.response.has_focus()) && !is_left;
        if !self.is_open {
            field.response.surrender_focus();
        } else if is_free && (up != down || !field.response.has_focus()) {
            field.response.request_focus();
            field
                .state
                .cursor
                .set_char_range(Some(egui::text::CCursorRange::one(field.galley.end())));
            field.state.store(ui.ctx(), id);
        }
        let line =
            (enter || is_escaped).then(|| std::mem::take(&mut self.text).trim().to_owned())?;
        self.recalled = 0;
        if enter && !line.is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
            self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
        }
        Some(line).filter(|line| enter && !line.is_empty())
    }
}

/// Lines of chat, or of a log, with the newest in view.
pub fn chat_log(
    ui: &mut egui::Ui,
    height: f32,
    when_empty: impl Into<Phrase>,
    lines: impl ExactSizeIterator<Item = impl Into<WidgetText>>,
) {
    let area = egui::ScrollArea::vertical().id_salt("chat").max_height(height - 16.0);
    egui::Frame::new().fill(INK).corner_radius(8).inner_margin(8).show(ui, |ui| {
        area.auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            if lines.len() == 0 {
                ui.label(egui::RichText::new(ui.tr(when_empty)).small().color(MUTED));
            }
            lines.for_each(|line| drop(ui.add(egui::Label::new(line).wrap())));
        });
    });
}
