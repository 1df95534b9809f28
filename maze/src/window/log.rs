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
            GameEvent::ActionDenied(action, denial) => log.failed(action.label(), denial),
            GameEvent::ChatDenied(denial) => log.failed(phrase!("maze-action-say"), denial),
            GameEvent::Chat(from, text) => log.chat(*from, text, &session.client),
            GameEvent::Presence(words) => log.note(words.clone()),
            GameEvent::Preview(..) | GameEvent::CatalogChanged => {}
        }
    }
}

#[derive(Resource, Default)]
pub struct Log {
    lines: VecDeque<Line>,
    /// The moves and turns in the last line. One line each would sweep the rest out of sight.
    runs: Vec<(Action, u32)>,
}

struct Line {
    text: Phrase,
    colour: Color32,
    /// How often it came in a row.
    times: u32,
}

impl Line {
    fn words(&self, language: &Translator) -> String {
        let words = language.tr(repeated(self.text.clone(), self.times));
        // Failures share their words with the console, which quotes with backticks.
        if self.text.code() == Some("maze-log-failed") { words.replace('`', "\"") } else { words }
    }
}

impl Log {
    fn worked(&mut self, action: Action, effect: Effect) {
        match effect {
            Effect::Move(_) | Effect::Face(_) => self.walked(action),
            // Its own line comes when it runs, fails, or is stopped.
            Effect::Hold(_) => {}
            _ => self
                .push(phrase!("maze-log-worked", command = action.label(), effect = effect), GOOD),
        }
    }

    pub fn failed(&mut self, command: impl Into<Phrase>, cause: impl Into<Phrase>) {
        self.push(
            phrase!("maze-log-failed", command = command.into(), cause = cause.into()),
            DANGER,
        );
    }

    pub fn note(&mut self, text: Phrase) {
        self.push(text, MUTED);
    }

    fn chat(&mut self, from: PlayerId, text: &str, client: &Client) {
        let seat = client.room().and_then(|room| room.member(from)?.seat);
        self.push(
            phrase!("maze-log-chat", player = client.name_of(from), text = text),
            seat.map_or(TEXT, style::colour),
        );
    }

    fn news(&mut self, news: News, client: &Client) {
        if let (News::Began, Some(room)) = (news, client.room()) {
            let title = room.playing.as_ref().map(Phrase::from).unwrap_or_default();
            self.push(phrase!("maze-log-round", round = room.round, title = title), style::ACCENT);
        }
        let colour = match news {
            News::HeldStep(Ok(effect)) => return self.worked(Action::Step, effect),
            News::HeldStep(Err(refusal)) => return self.failed(Action::Step.label(), refusal),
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
        self.push(news.phrase(|id| client.name_of(id)), colour);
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
        let commands = runs.iter().map(|&(action, times)| repeated(action.label(), times));
        self.append(phrase!("maze-log-walked", commands = Phrase::join(", ", commands)), GOOD);
        self.runs = runs;
    }

    fn push(&mut self, text: Phrase, colour: Color32) {
        self.runs.clear();
        match self.lines.back_mut() {
            Some(last) if last.text == text => last.times += 1,
            _ => self.append(text, colour),
        }
    }

    fn append(&mut self, text: Phrase, colour: Color32) {
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(Line { text, colour, times: 1 });
    }

    /// Fills the rest of `ui`.
    pub fn show(&self, ui: &mut egui::Ui, when_empty: Phrase) {
        let language = ui.translator();
        let line = |line: &Line| RichText::new(line.words(&language)).small().color(line.colour);
        ui::chat_log(ui, ui.available_height(), when_empty, self.lines.iter().map(line));
    }
}

fn repeated(text: Phrase, times: u32) -> Phrase {
    if times == 1 { text } else { Phrase::join("\u{a0}×", [text, times.into()]) }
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
        log.failed("step", "a wall");
        log.failed("step", "a wall");
        step(&mut log);
        let lines: Vec<String> = log
            .lines
            .iter()
            .map(|line| {
                maze_net::in_english(repeated(line.text.clone(), line.times)).replace('\u{a0}', " ")
            })
            .collect();
        assert_eq!(lines, ["✔ step ×2, left", "✖ step: a wall ×2", "✔ step"]);
    }
}
