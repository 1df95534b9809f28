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
    let area = egui::ScrollArea::vertical().id_salt("chat").max_height(height).auto_shrink(false);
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

/// A field that sends its text on Enter.
pub fn field(
    ui: &mut egui::Ui,
    session: &Session,
    draft: &mut String,
    hint: &str,
) -> egui::Response {
    let response = ui.add(
        egui::TextEdit::singleline(draft)
            .hint_text(hint)
            .char_limit(MAX_MESSAGE)
            .desired_width(f32::INFINITY),
    );
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        let text = std::mem::take(draft);
        if let Some(room) = session.room().map(|room| room.id).filter(|_| !text.trim().is_empty()) {
            session.tell(move |client| client.say(room, &text));
        }
    }
    response
}
