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
/// How many lines are shown over a board that fills the window, and for how many seconds.
const RECENT: (usize, f32) = (4, 6.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Log>().add_systems(Update, write_log);
}

fn write_log(
    mut events: MessageReader<GameEvent>,
    session: If<Res<Session>>,
    (line, time): (Res<ChatLine>, Res<Time<Real>>),
    mut log: ResMut<Log>,
) {
    log.now = time.elapsed_secs();
    // Without a command bar, only a command that is typed gets its line.
    let is_brief =
        !line.is_open() && session.view().is_some_and(|view| !view.setup.rules.command_bar);
    for event in events.read() {
        match event {
            GameEvent::Acted(..) if is_brief => {}
            GameEvent::ActionDenied(_, action, _)
                if is_brief && !matches!(action, Action::Give | Action::Use | Action::Retreat) => {}
            GameEvent::News(news) if is_brief && is_minor(*news) => {}
            GameEvent::Entered => *log = Log { now: log.now, ..Log::default() },
            GameEvent::News(news) => log.news(*news, &session.client),
            GameEvent::Acted(action, effect) => log.worked(*action, *effect),
            GameEvent::ActionDenied(_, action, denial) => log.failed(action.label(), denial),
            GameEvent::ChatDenied(denial) => log.failed(phrase!("maze-action-say"), denial),
            GameEvent::Chat(from, text) => log.chat(*from, text, &session.client),
            GameEvent::Presence(words) => {
                log.note(words.clone());
                // At one computer, everyone knows who has come.
                log.lines
                    .back_mut()
                    .into_iter()
                    .for_each(|line| _ = line.written_at.take_if(|_| session.is_private()));
            }
            GameEvent::Preview(..) | GameEvent::CatalogChanged => {}
        }
    }
}

/// Whether the board shows it well enough.
fn is_minor(news: News) -> bool {
    use News::{GateOpened, Halted, HeldStep, KeyTaken, Respawned, Swapped, Trapped, Used};
    matches!(
        news,
        HeldStep(_)
            | Halted(_)
            | KeyTaken(_)
            | GateOpened(_)
            | Swapped(..)
            | Respawned(_)
            | Used(..)
            | Trapped(_)
            | News::Died(..)
    )
}

#[derive(Resource, Default)]
pub struct Log {
    /// Seconds since the window opened.
    now: f32,
    lines: VecDeque<Line>,
    /// The moves and turns in the last line. One line each would sweep the rest out of sight.
    runs: Vec<(Action, u32)>,
}

struct Line {
    text: Phrase,
    colour: Color32,
    /// How often it came in a row.
    times: u32,
    /// When it last came, if it is worth showing over the board.
    written_at: Option<f32>,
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
            let title = room
                .playing
                .as_ref()
                .map(|listing| Phrase::from(&listing.title))
                .unwrap_or_default();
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
            News::Died(..) | News::Caught(_) => DANGER,
            News::Began | News::Stuck | News::Ended(_) => style::ACCENT,
            News::Halted(_) => MUTED,
            _ => TEXT,
        };
        self.push(news.phrase(|id| client.name_of(id)), colour);
        if news == News::Began {
            // The countdown has said so, and what came before it belongs to the lobby.
            self.lines.iter_mut().for_each(|line| line.written_at = None);
        }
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
            Some(last) if last.text == text => {
                (last.times, last.written_at) = (last.times + 1, Some(self.now));
            }
            _ => self.append(text, colour),
        }
    }

    fn append(&mut self, text: Phrase, colour: Color32) {
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(Line { text, colour, times: 1, written_at: Some(self.now) });
    }

    /// The last few lines, while they are new.
    pub fn recent(&self, language: &Translator) -> Vec<(String, Color32)> {
        let last = self.lines.range(self.lines.len().saturating_sub(RECENT.0)..);
        let new = last.filter(|line| line.written_at.is_some_and(|at| self.now < at + RECENT.1));
        new.map(|line| (line.words(language), line.colour)).collect()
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
