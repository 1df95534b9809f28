//! The log with the line under it, in which commands and chat are typed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::{Hint, MAX_CHAT_CHARS, Request};
use maze_rules::Action;

use super::log::Log;
use super::source::SessionHandle;

#[derive(SystemParam)]
pub struct CommandLine<'w> {
    pub log: ResMut<'w, Log>,
    line: ResMut<'w, ChatLine>,
}

impl CommandLine<'_> {
    pub fn is_open(&self) -> bool {
        self.line.is_open()
    }

    /// Fills the rest of `ui`. Unless it `takes_commands`, every line is chat.
    pub fn show(&mut self, ui: &mut egui::Ui, session: &mut SessionHandle, takes_commands: bool) {
        ui::footer(ui, "line", |ui| {
            if takes_commands {
                self.is_open_after_keys(ui);
            } else if ui::pressed(ui, Key::C) {
                self.line.open("");
            }
            self.show_field(ui, session, takes_commands);
        });
        self.log.show(
            ui,
            if takes_commands { phrase!("maze-log-empty") } else { phrase!("maze-chat-empty") },
        );
    }

    /// Lets C open it for chat, and Enter for a command.
    pub fn is_open_after_keys(&mut self, ui: &egui::Ui) -> bool {
        if ui::pressed(ui, Key::C) {
            self.line.open("say ");
        } else if ui::pressed(ui, Key::Enter) {
            self.line.open("");
        }
        self.is_open()
    }

    /// The line alone.
    pub fn show_field(
        &mut self,
        ui: &mut egui::Ui,
        session: &mut SessionHandle,
        takes_commands: bool,
    ) {
        let key = ui::key_name(ui.ctx(), Key::C);
        let hint = if takes_commands {
            phrase!("maze-line-hint", key = key)
        } else {
            phrase!("maze-chat-hint", key = key)
        };
        match self.line.show(ui, hint, MAX_CHAT_CHARS) {
            Some(line) if takes_commands => self.run(&line, session),
            Some(line) => session.send(Request::Say(line)),
            None => {}
        }
    }

    /// The line stays open after a command, but not after chat.
    fn run(&mut self, line: &str, session: &mut SessionHandle) {
        let ((word, rest), words) =
            (line.split_once(' ').unwrap_or((line, "")), Action::ALL.map(Action::word));
        match (word.to_lowercase().as_str(), Action::from_word(word)) {
            ("say", _) => return session.send(Request::Say(rest.to_owned())),
            ("help", _) => self.log.note(phrase!("maze-line-help")),
            (_, Some(action)) if rest.is_empty() => session.send(Request::Act(action)),
            (_, Some(_)) => self.log.failed(word, phrase!("maze-line-nothing-after")),
            (_, None) => {
                self.log.failed(word, &Hint::new(word, words.into_iter().chain(["say", "help"])));
            }
        }
        self.line.open("");
    }
}
