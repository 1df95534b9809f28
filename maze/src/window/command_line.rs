//! The log with the line under it, in which commands and chat are typed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::text::did_you_mean;
use gridkit_shell::prelude::*;
use maze_net::{MAX_CHAT_CHARS, Request};
use maze_rules::Action;

use super::log::Log;
use super::source::SessionHandle;

#[derive(SystemParam)]
pub struct CommandLine<'w> {
    pub log: ResMut<'w, Log>,
    line: ResMut<'w, ChatLine>,
}

impl CommandLine<'_> {
    /// Fills the rest of `ui`. Unless it `takes_commands`, every line is chat.
    pub fn show(&mut self, ui: &mut egui::Ui, session: &mut SessionHandle, takes_commands: bool) {
        let key = ui::key_name(ui.ctx(), Key::C);
        let (hint, when_empty, chat) = if takes_commands {
            (
                format!("Enter: type a command   {key}: chat"),
                "The arrow keys walk. What you do shows up here.",
                "say ",
            )
        } else {
            (format!("Press {key} to chat"), "Nobody has said anything yet.", "")
        };
        ui::footer(ui, "line", |ui| {
            if ui::pressed(ui, Key::C) {
                self.line.open(chat);
            } else if takes_commands && ui::pressed(ui, Key::Enter) {
                self.line.open("");
            }
            match self.line.show(ui, &hint, MAX_CHAT_CHARS) {
                Some(line) if takes_commands => self.run(&line, session),
                Some(line) => session.send(Request::Say(line)),
                None => {}
            }
        });
        self.log.show(ui, when_empty);
    }

    /// The line stays open after a command, but not after chat.
    fn run(&mut self, line: &str, session: &mut SessionHandle) {
        let ((word, rest), words) =
            (line.split_once(' ').unwrap_or((line, "")), Action::ALL.map(Action::word));
        match (word.to_lowercase().as_str(), Action::from_word(word)) {
            ("say", _) => return session.send(Request::Say(rest.to_owned())),
            ("help", _) => self
                .log
                .note(format!("Commands: {}, say TEXT. F1 lists the keys.", words.join(", "))),
            (_, Some(action)) if rest.is_empty() => session.send(Request::Act(action)),
            (_, Some(_)) => self.log.failed(word, &"it takes nothing after it"),
            (_, None) => {
                self.log
                    .failed(word, &did_you_mean(word, words.into_iter().chain(["say", "help"])));
            }
        }
        self.line.open("");
    }
}
