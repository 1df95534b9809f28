//! The log: how each command went, what happened, and what was said.

use std::collections::VecDeque;

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::Client;
use maze_rules::{Action, Effect, News, PlayerId};

use super::source::{GameEvent, Session};
use super::style;

const MAX_LINES: usize = 400;
/// How many runs of moves and turns share a line.
const MAX_RUNS: usize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Log>().add_systems(Update, write_log);
}

fn write_log(
    mut events: MessageReader<GameEvent>,
    session: If<Res<Session>>,
    mut log: ResMut<Log>,
) {
    for event in events.read() {
        match event {
            GameEvent::Entered => *log = Log::default(),
            GameEvent::News(news) => log.news(*news, &session.client),
            GameEvent::Acted(action, effect) => log.worked(*action, *effect),
            GameEvent::ActionDenied(action, denial) => log.failed(action.word(), denial),
            GameEvent::ChatDenied(denial) => log.failed("say", denial),
            GameEvent::Chat(from, text) => log.chat(*from, text, &session.client),
            GameEvent::Presence(words) => log.note(words),
            GameEvent::Preview(..) | GameEvent::CatalogChanged => {}
        }
    }
}

#[derive(Resource, Default)]
pub struct Log {
    /// Each with its colour, and how often it came in a row.
    lines: VecDeque<(String, Color32, u32)>,
    /// The moves and turns in the last line. One line each would sweep the rest out of sight.
    runs: Vec<(Action, u32)>,
}

impl Log {
    fn worked(&mut self, action: Action, effect: Effect) {
        match effect {
            Effect::Move(_) | Effect::Face(_) => self.walked(action),
            // Its own line comes when it runs, fails, or is stopped.
            Effect::Hold(_) => {}
            _ => self.push(format!("✔ {}: {effect}", action.word()), GOOD),
        }
    }

    pub fn failed(&mut self, command: &str, reason: &impl std::fmt::Display) {
        self.push(format!("✖ {command}: {reason}").replace('`', "\""), DANGER);
    }

    pub fn note(&mut self, text: impl Into<String>) {
        self.push(text.into(), MUTED);
    }

    fn chat(&mut self, from: PlayerId, text: &str, client: &Client) {
        let seat = client.room().and_then(|room| room.member(from)?.seat);
        self.push(format!("{}: {text}", client.name_of(from)), seat.map_or(TEXT, style::colour));
    }

    fn news(&mut self, news: News, client: &Client) {
        if let (News::Began, Some(room)) = (news, client.room()) {
            self.push(
                format!("Round {}: {}", room.round, room.playing.as_deref().unwrap_or_default()),
                style::ACCENT,
            );
        }
        let colour = match news {
            News::HeldStep(Ok(effect)) => return self.worked(Action::Step, effect),
            News::HeldStep(Err(refusal)) => return self.failed("step", &refusal),
            News::KeyTaken(id) | News::GateOpened(id) | News::Swapped(id, _)
                if Some(id) == client.id() =>
            {
                return;
            }
            News::Died(..) => DANGER,
            News::Began | News::Stuck | News::Ended(_) => style::ACCENT,
            News::Halted(_) => MUTED,
            _ => TEXT,
        };
        self.push(news.sentence(|id| client.name_of(id)), colour);
    }

    fn walked(&mut self, action: Action) {
        let mut runs = std::mem::take(&mut self.runs);
        if runs.len() == MAX_RUNS && runs.last().is_some_and(|run| run.0 != action) {
            runs.clear();
        }
        if !runs.is_empty() {
            self.lines.pop_back();
        }
        match runs.last_mut() {
            Some(run) if run.0 == action => run.1 += 1,
            _ => runs.push((action, 1)),
        }
        let words: Vec<String> =
            runs.iter().map(|&(action, times)| repeated(action.word(), times)).collect();
        self.append(format!("✔ {}", words.join(", ")), GOOD);
        self.runs = runs;
    }

    fn push(&mut self, text: String, colour: Color32) {
        self.runs.clear();
        match self.lines.back_mut() {
            Some(last) if last.0 == text => last.2 += 1,
            _ => self.append(text, colour),
        }
    }

    fn append(&mut self, text: String, colour: Color32) {
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((text, colour, 1));
    }

    /// Fills the rest of `ui`.
    pub fn show(&self, ui: &mut egui::Ui, when_empty: &str) {
        let line = |(text, colour, times): &(String, _, _)| {
            RichText::new(repeated(text, *times)).small().color(*colour)
        };
        ui::chat_log(ui, ui.available_height(), when_empty, self.lines.iter().map(line));
    }
}

fn repeated(text: &str, times: u32) -> String {
    if times == 1 { text.to_owned() } else { format!("{text}\u{a0}×{times}") }
}

#[cfg(test)]
mod tests {
    use gridkit::Dir;

    use super::*;

    #[test]
    fn moves_share_a_line_until_something_else_happens() {
        let mut log = Log::default();
        let step = |log: &mut Log| log.worked(Action::Step, Effect::Move(Dir::East));
        step(&mut log);
        step(&mut log);
        log.worked(Action::Left, Effect::Face(Dir::North));
        log.failed("step", &"a wall");
        log.failed("step", &"a wall");
        step(&mut log);
        let lines: Vec<String> =
            log.lines.iter().map(|line| repeated(&line.0, line.2).replace('\u{a0}', " ")).collect();
        assert_eq!(lines, ["✔ step ×2, left", "✖ step: a wall ×2", "✔ step"]);
    }
}
