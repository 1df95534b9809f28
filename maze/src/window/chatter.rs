//! The log with the line under it, in which commands and chat are typed.

use gridkit::text::did_you_mean;
use gridkit_bevy::egui::{self, Key, Modifiers};
use gridkit_bevy::ui::pressed;
use maze_net::{MAX_CHAT_CHARS, Request};
use maze_rules::Action;

use super::session::Session;

const MAX_HISTORY: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Chat,
    Commands,
}

#[derive(Default)]
pub struct Chatter {
    text: String,
    history: Vec<String>,
    /// How far back in the history the line is; 0 is a new line.
    recalled: usize,
}

impl Chatter {
    /// Fills the rest of `ui`.
    pub fn show(&mut self, ui: &mut egui::Ui, session: &mut Session, mode: Mode) {
        let frame = egui::Frame::new().inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO });
        let bottom =
            egui::Panel::bottom("line").frame(frame).resizable(false).show_separator_line(false);
        bottom.show(ui, |ui| self.line(ui, session, mode));
        session.log.show(
            ui,
            if mode == Mode::Chat {
                "Nobody has said anything yet."
            } else {
                "Arrow keys or WASD walk. What you do shows up here."
            },
        );
    }

    fn line(&mut self, ui: &mut egui::Ui, session: &mut Session, mode: Mode) {
        let id = egui::Id::new("chatter");
        let before = self.text.clone();
        if ui.memory(|memory| memory.has_focus(id)) {
            let taken =
                |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
            let (up, down) = (taken(Key::ArrowUp), taken(Key::ArrowDown));
            if up != down {
                self.recalled = (self.recalled + up).saturating_sub(down).min(self.history.len());
                self.text = self
                    .history
                    .get(self.history.len() - self.recalled)
                    .cloned()
                    .unwrap_or_default();
            }
        }
        if self.text != before {
            move_cursor_to_end(ui, id, &self.text);
        }
        let hint =
            if mode == Mode::Chat { "Press C to chat" } else { "Enter: type a command   C: chat" };
        let edit =
            egui::TextEdit::singleline(&mut self.text).id(id).hint_text(hint).return_key(None);
        let response = ui.add(
            edit.char_limit(MAX_CHAT_CHARS)
                .desired_width(f32::INFINITY)
                .margin(egui::vec2(8.0, 6.0)),
        );

        if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            (self.text, self.recalled) = (String::new(), 0);
        }
        if response.has_focus()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
        {
            if !self.submit(session, mode) {
                response.surrender_focus();
            }
        } else if pressed(ui, Key::C) {
            if mode == Mode::Commands && self.text.is_empty() {
                self.text.push_str("say ");
                move_cursor_to_end(ui, id, &self.text);
            }
            response.request_focus();
        } else if mode == Mode::Commands && pressed(ui, Key::Enter) {
            response.request_focus();
        }
    }

    /// Sends the line, and says whether to keep typing: after a command, but not after chat.
    fn submit(&mut self, session: &mut Session, mode: Mode) -> bool {
        let line = std::mem::take(&mut self.text).trim().to_owned();
        self.recalled = 0;
        if line.is_empty() {
            return false;
        }
        if self.history.last() != Some(&line) {
            self.history.push(line.clone());
            self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
        }
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let words = Action::ALL.map(Action::word);
        match (mode, word.to_lowercase().as_str(), Action::from_word(word)) {
            (Mode::Chat, ..) => session.send(Request::Say(line.clone())),
            (_, "say", _) => session.send(Request::Say(rest.to_owned())),
            (_, "help", _) => session
                .log
                .note(format!("Commands: {}, say TEXT. F1 lists the keys.", words.join(", "))),
            (_, _, Some(action)) if rest.is_empty() => session.act(action),
            (_, _, Some(_)) => session.log.failed(word, &"it takes nothing after it"),
            (_, _, None) => session
                .log
                .failed(word, &did_you_mean(word, words.into_iter().chain(["say", "help"]))),
        }
        mode == Mode::Commands && !word.eq_ignore_ascii_case("say")
    }
}

fn move_cursor_to_end(ui: &egui::Ui, id: egui::Id, text: &str) {
    let mut state = egui::TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let end = egui::text::CCursor::new(text.chars().count());
    state.cursor.set_char_range(Some(egui::text::CCursorRange::one(end)));
    state.store(ui.ctx(), id);
}
