//! A room's chat.

use bevy::prelude::*;
use card_rts_api::{self as api, MAX_MESSAGE};
use gridkit_shell::egui::TextFormat;
use gridkit_shell::egui::text::LayoutJob;
use gridkit_shell::prelude::*;

use super::source::{Request, Session};
use super::style::SIDES;

pub fn line(session: &Session, message: &api::Message) -> LayoutJob {
    let mut job = LayoutJob::default();
    let colour = SIDES[usize::from(message.user != session.name)];
    job.append(&message.user, 0.0, TextFormat::simple(ui::bold(15.0), colour));
    job.append(&message.text, 8.0, TextFormat::simple(ui::LABEL, TEXT));
    job
}

pub fn history(ui: &mut egui::Ui, session: &Session, height: f32) {
    let lines = session.chat.iter().map(|said| line(session, &said.0));
    ui::chat_log(ui, height, phrase!("card-chat-empty"), lines);
}

/// Shows the line that is typed. Says whether it has just been sent.
pub fn field(ui: &mut egui::Ui, line: &mut ChatLine, commands: &mut Commands) -> bool {
    let hint = if line.is_open() { phrase!("card-chat-open") } else { phrase!("card-chat-closed") };
    line.show(ui, hint, MAX_MESSAGE)
        .map(|text| commands.write_message(Request::Say(text)))
        .is_some()
}
