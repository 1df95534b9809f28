//! The log: how each command went, what happened, and what was said.

use std::collections::VecDeque;

use gridkit_bevy::egui::{self, Color32, RichText};
use gridkit_bevy::ui::{DANGER, GOOD, INK, MUTED, TEXT};
use maze_net::Client;
use maze_rules::{Action, Effect, News, PlayerId};

use super::look;

const MAX_LINES: usize = 400;
/// How many runs of moves and turns share a line.
const MAX_RUNS: usize = 8;

#[derive(Default)]
pub struct Log {
    /// Each with its colour, and how often it came in a row.
    lines: VecDeque<(String, Color32, u32)>,
    /// The moves and turns in the last line. One line each would sweep the rest out of sight.
    runs: Vec<(Action, u32)>,
}

impl Log {
    pub fn worked(&mut self, action: Action, effect: Effect) {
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

    pub fn chat(&mut self, from: PlayerId, text: &str, client: &Client) {
        let seat = client.room().and_then(|room| room.member(from)?.seat);
        self.push(format!("{}: {text}", client.name_of(from)), seat.map_or(TEXT, look::colour));
    }

    pub fn news(&mut self, news: News, client: &Client) {
        if let (News::Began, Some(room)) = (news, client.room()) {
            self.push(
                format!("Round {}: {}", room.round, room.playing.as_deref().unwrap_or_default()),
                look::ACCENT,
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
            News::Began | News::Stuck | News::Ended(_) => look::ACCENT,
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
        egui::Frame::new().fill(INK).corner_radius(8).inner_margin(8).show(ui, |ui| {
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .min_scrolled_height(0.0)
                .stick_to_bottom(true)
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    if self.lines.is_empty() {
                        ui.label(RichText::new(when_empty).small().color(MUTED));
                    }
                    for (text, colour, times) in &self.lines {
                        ui.label(RichText::new(repeated(text, *times)).small().color(*colour));
                    }
                });
        });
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
