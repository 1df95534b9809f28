//! A room's chat.

use card_rts_api::{MAX_MESSAGE, Message};
use gridkit_bevy::egui::text::LayoutJob;
use gridkit_bevy::egui::{self, FontId, Key, TextFormat};
use gridkit_bevy::ui;

use super::look::SIDES;
use super::session::Session;

pub fn line(ui: &mut egui::Ui, session: &Session, message: &Message) {
    let mut job = LayoutJob::default();
    let colour = SIDES[usize::from(message.user != session.name)];
    job.append(&message.user, 0.0, TextFormat::simple(ui::bold(15.0), colour));
    job.append(&message.text, 8.0, TextFormat::simple(FontId::proportional(15.0), ui::TEXT));
    ui.add(egui::Label::new(job).wrap());
}

pub fn history(ui: &mut egui::Ui, session: &Session, height: f32) {
    let area = egui::ScrollArea::vertical()
        .id_salt("chat")
        .max_height(height)
        .min_scrolled_height(0.0)
        .auto_shrink(false);
    area.stick_to_bottom(true).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        if session.chat.is_empty() {
            ui.colored_label(ui::MUTED, "Nobody has said anything yet.");
        }
        for (message, _) in &session.chat {
            line(ui, session, message);
        }
    });
}

/// What is being typed. It outlives a screen, so that a match which starts in mid-sentence does not
/// take the rest for card keys.
#[derive(bevy::prelude::Resource, Default)]
pub struct Draft {
    text: String,
    pub is_open: bool,
}

impl Draft {
    /// A field that sends its text on Enter. Says whether it has just done so.
    pub fn show(&mut self, ui: &mut egui::Ui, session: &Session, hint: &str) -> bool {
        let field = egui::TextEdit::singleline(&mut self.text).id("chat".into()).hint_text(hint);
        let response = ui.add(field.char_limit(MAX_MESSAGE).desired_width(f32::INFINITY));
        // The field also loses the focus for a frame when it moves to another screen.
        let is_left = ui.input(|input| {
            input.key_pressed(Key::Enter)
                || input.key_pressed(Key::Escape)
                || input.pointer.any_pressed()
                || input.pointer.any_released()
        });
        self.is_open =
            (self.is_open || response.has_focus()) && !(response.lost_focus() && is_left);
        if self.is_open && !response.has_focus() {
            response.request_focus();
        }
        let is_entered = ui::was_entered(&response);
        let Some(room) = session
            .room()
            .map(|room| room.id)
            .filter(|_| is_entered && !self.text.trim().is_empty())
        else {
            return false;
        };
        let text = std::mem::take(&mut self.text);
        session.tell(move |client| client.say(room, &text));
        true
    }
}
