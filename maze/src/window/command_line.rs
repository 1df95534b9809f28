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
    /// Fills the rest of `ui`. Unless it `takes_commands`, every line is chat.
    pub fn show(&mut self, ui: &mut egui::Ui, session: &mut SessionHandle, takes_commands: bool) {
        let key = ui::key_name(ui.ctx(), Key::C);
        let (hint, when_empty, chat) = if takes_commands {
            (phrase!("maze-line-hint", key = key), phrase!("maze-log-empty"), "say ")
        } else {
            (phrase!("maze-chat-hint", key = key), phrase!("maze-chat-empty"), "")
        };
        ui::footer(ui, "line", |ui| {
            if ui::pressed(ui, Key::C) {
                self.line.open(chat);
            } else if takes_commands && ui::pressed(ui, Key::Enter) {
                self.line.open("");
            }
            match self.line.show(ui, hint, MAX_CHAT_CHARS) {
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
