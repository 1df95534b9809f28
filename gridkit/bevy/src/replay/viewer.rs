//! Playing, pausing and seeking one replay.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};
use gridkit::Tick;
use gridkit::replay::{Playback, Recording, Replayable};

use super::clock;
use crate::ui::{self, KeyButton};

/// The rates that the viewer offers.
pub const SPEEDS: [u8; 5] = [1, 2, 4, 8, 16];
/// Seconds that an arrow key jumps.
const JUMP: u64 = 5;
/// A long seek takes this much of each frame.
const SEEK_TIME: Duration = Duration::from_millis(40);

/// The replay that is being watched.
#[derive(Resource)]
pub struct Viewer<G: Replayable<Event: Send + Sync>> {
    playback: Playback<G>,
    events: Vec<G::Event>,
    cuts: u32,
    speed: usize,
    is_paused: bool,
    /// Part of a tick that has passed.
    owed: f32,
    sought: Option<Tick>,
    pub(super) is_closed: bool,
}

impl<G: Replayable<Event: Send + Sync>> Viewer<G> {
    pub(super) fn new(playback: Playback<G>) -> Self {
        Self {
            playback,
            events: Vec::new(),
            cuts: 0,
            speed: 0,
            is_paused: false,
            owed: 0.0,
            sought: None,
            is_closed: false,
        }
    }

    /// What is being played.
    pub fn recording(&self) -> &Recording<G> {
        self.playback.recording()
    }

    /// The game as it is now.
    pub fn game(&self) -> &G {
        self.playback.game()
    }

    /// What has happened since the last call, or the last cut.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

    /// How often time has jumped. When this changes, set the stage anew.
    pub fn cuts(&self) -> u32 {
        self.cuts
    }

    /// How many seconds of the game pass in one of the player's: 0 while it stands still.
    pub fn rate(&self) -> u8 {
        if self.is_paused || self.playback.is_over() { 0 } else { SPEEDS[self.speed] }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        if let Some(tick) = self.sought {
            let began = Instant::now();
            while self.sought.is_some() && began.elapsed() < SEEK_TIME {
                self.playback.seek(tick.min(self.game().now() + Tick(50)));
                self.sought =
                    self.sought.filter(|_| self.game().now() < tick && !self.playback.is_over());
            }
            (self.cuts, self.events) = (self.cuts + 1, Vec::new());
            return;
        }
        self.owed += seconds * f32::from(self.rate()) * G::TICKS_PER_SECOND as f32;
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.events.extend(self.playback.step());
        }
    }

    /// Adds the controls along the bottom of `screen`. Call it first, so that they get their keys.
    pub fn show(&mut self, screen: &mut egui::Ui) {
        let frame = ui::panel().inner_margin(egui::Margin::symmetric(10, 7));
        egui::Panel::bottom("replay")
            .frame(frame)
            .resizable(false)
            .show(screen, |ui| ui.horizontal(|ui| self.show_controls(ui)));
    }

    fn show_controls(&mut self, ui: &mut egui::Ui) {
        let (first, end, is_over) =
            (self.playback.first_tick(), self.recording().end(), self.playback.is_over());
        let label = if is_over {
            "Again"
        } else if self.is_paused {
            "Play"
        } else {
            "Pause"
        };
        if KeyButton::new(label, Key::Space).primary(true).min_size(128.0, 34.0).show(ui) {
            (self.is_paused, self.sought) = (!self.is_paused && !is_over, is_over.then_some(first));
        }
        if KeyButton::new(&format!("Speed {}×", SPEEDS[self.speed]), Key::S)
            .min_size(124.0, 34.0)
            .show(ui)
        {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        let (mut now, jump) =
            (self.sought.unwrap_or(self.game().now()), Tick(JUMP * u64::from(G::TICKS_PER_SECOND)));
        let before = now;
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            self.is_closed |= KeyButton::new("Leave", Key::Escape).show(ui);
            if is_over && !self.playback.is_verified() {
                ui.colored_label(ui::DANGER, "Differs from the recording");
            }
            ui.add_sized(
                [104.0, 34.0],
                egui::Label::new(format!("{} / {}", clock::<G>(now), clock::<G>(end))),
            );
            if KeyButton::new(&format!("+{JUMP} s"), Key::ArrowRight).show(ui) {
                now = (now + jump).min(end);
            }
            ui.spacing_mut().slider_width = ui.available_width() - 96.0;
            ui.add(
                egui::Slider::new(&mut now.0, first.0..=end.0.max(first.0))
                    .show_value(false)
                    .smart_aim(false),
            );
            if KeyButton::new(&format!("−{JUMP} s"), Key::ArrowLeft).show(ui) {
                now = (now - jump).max(first);
            }
        });
        if now != before {
            self.sought = Some(now);
        }
    }
}
