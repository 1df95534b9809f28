//! What a spectator has in place of a hand: the spectators' chat.

use bevy::prelude::{Commands, CommandsStatesExt};
use gridkit_shell::prelude::*;

use crate::window::chat;
use crate::window::screen::{Dialog, Screen};
use crate::window::source::{Request, Session};

pub fn show(ui: &mut egui::Ui, session: &Session, line: &mut ChatLine, commands: &mut Commands) {
    ui.horizontal(|ui| {
        ui::caption(ui, phrase!("card-spectators-chat"));
        ui::from_the_right(ui, |ui| {
            leave_button(ui, session, commands);
            if KeyButton::new(phrase!("card-mute"), Key::M).show(ui) {
                commands.set_state(Dialog::Mutes);
            }
        });
    });
    chat::history(ui, session, ui.available_height() - 44.0);
    if chat::field(ui, line, commands) || ui::pressed(ui, Key::Enter) {
        line.open("");
    }
}

pub fn leave_button(ui: &mut egui::Ui, session: &Session, commands: &mut Commands) {
    if KeyButton::new(phrase!("card-stop-watching"), Key::Escape).show(ui) {
        commands.write_message(Request::LeaveRoom);
        commands.set_state(Screen::lobby(session));
    }
}
