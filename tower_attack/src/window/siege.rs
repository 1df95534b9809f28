//! The game being played, its clock, and what the player has selected.

use std::sync::Arc;

use bevy::prelude::*;
use gridkit::replay::Recorder;
use gridkit::{Pos, Simulation};
use gridkit_bevy::shell::SettingsDialog;
use gridkit_bevy::ui::sentence;
use tower_attack_rules::{Command, Event, Forecast, Game, Level, Outcome, TICKS_PER_SECOND};

use super::autosave::Autosaver;
use super::dialogs::Asked;
use super::home::{Home, Origin};

pub const SPEEDS: [u8; 5] = gridkit_bevy::replay::SPEEDS;
/// Seconds for which a message is shown.
const MESSAGE_TIME: f32 = 4.0;
/// Seconds between drafts, which are for an end that leaves no time to save, such as a power cut.
const DRAFT_TIME: f32 = 5.0;

#[derive(Resource)]
pub struct Siege {
    pub game: Game,
    /// The game as it was taken up, and the orders since, until they are stored.
    recording: Option<(Game, Recorder<Game>)>,
    /// None for a replay, or a trial from the editor.
    autosaver: Option<Autosaver>,
    /// Seconds since the last draft.
    unsaved_for: f32,
    /// Whether it began as a level of the campaign, so that a win counts.
    pub is_in_campaign: bool,
    /// Its level as the content has it now, if that plays differently.
    pub newer: Option<Arc<Level>>,
    /// The last order given in this frame, and whether it was taken.
    pub last_order: Option<(Command, bool)>,
    /// Tells one siege's stage from the next.
    pub number: u32,
    /// What has happened since the stage last looked.
    pub events: Vec<Event>,
    pub speed: usize,
    pub paused: bool,
    /// Part of a tick that has passed.
    owed: f32,
    pub wave: usize,
    pub kind: usize,
    pub slot: Option<usize>,
    /// The ability being aimed, and the tile.
    pub aiming: Option<(usize, Pos)>,
    pub shows_ranges: bool,
    /// The autopilot's orders, while they are on offer.
    pub hint: Option<Vec<Command>>,
    /// Words over the board, and the seconds that they have left.
    pub message: Option<(String, f32)>,
    /// Seconds since the end.
    pub ended_for: f32,
    /// For the wave, type and release that it names.
    forecast: Option<((usize, usize, u32), Forecast)>,
}

impl Siege {
    pub fn new(game: Game, number: u32, autosaver: Option<Autosaver>) -> Self {
        Self {
            autosaver,
            unsaved_for: 0.0,
            // A save in mid-release waits for its player.
            paused: game.is_running(),
            recording: game.outcome().is_none().then(|| (game.clone(), Recorder::new())),
            is_in_campaign: false,
            newer: None,
            last_order: None,
            game,
            number,
            events: Vec::new(),
            speed: 0,
            owed: 0.0,
            wave: 0,
            kind: 0,
            slot: None,
            aiming: None,
            shows_ranges: false,
            hint: None,
            message: None,
            ended_for: 0.0,
            forecast: None,
        }
    }

    /// Takes the looks of the level's newest version at once, and keeps its rules for a restart.
    pub fn renew(&mut self, newest: Option<Arc<Level>>) {
        if let Some(level) = &newest {
            self.game.restyle(level);
            self.recording.iter_mut().for_each(|(start, _)| start.restyle(level));
        }
        self.newer = newest.filter(|level| level != self.game.level());
    }

    /// Gives an order, and says whether it was taken. If not, the player is told why.
    pub fn order(&mut self, command: Command) -> bool {
        let result = self.game.apply(&command);
        self.last_order = Some((command, result.is_ok()));
        match result {
            Ok(events) => {
                self.recording
                    .iter_mut()
                    .for_each(|(_, recorder)| recorder.note(&self.game, command));
                self.events.extend(events);
                (self.hint, self.message) = (None, None);
                true
            }
            Err(refusal) => {
                self.say(sentence(refusal));
                false
            }
        }
    }

    fn autosave(&mut self) -> Result<(), String> {
        self.autosaver.as_mut().map_or(Ok(()), |autosaver| autosaver.save(&self.game))
    }

    pub fn save_if_unfinished(&mut self) -> Result<(), String> {
        if self.game.outcome().is_none() { self.autosave() } else { Ok(()) }
    }

    /// Whether leaving it would leave a game that is kept for Continue.
    pub fn can_be_continued(&self) -> bool {
        self.autosaver.is_some() && self.game.outcome().is_none()
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.message = Some((text.into(), MESSAGE_TIME));
    }

    /// How many seconds of the game pass in one of the player's.
    pub fn rate(&self) -> f32 {
        SPEEDS[self.speed].into()
    }

    /// What awaits the selected type in the selected wave, between releases.
    pub fn forecast(&mut self) -> Option<&Forecast> {
        let key = (self.wave, self.kind, self.game.releases());
        self.forecast.take_if(|cached| {
            cached.0 != key || self.game.is_running() || self.game.outcome().is_some()
        });
        if self.forecast.is_none() && !self.game.is_running() {
            self.forecast =
                self.game.forecast(self.wave, self.kind).map(|forecast| (key, forecast));
        }
        self.forecast.as_ref().map(|cached| &cached.1)
    }
}

/// This runs unless the program is ended from outside, as when its display is lost.
impl Drop for Siege {
    fn drop(&mut self) {
        if let Err(problem) = self.save_if_unfinished() {
            gridkit_host::print_warning(format!("the siege is not saved: {problem}"));
        }
    }
}

/// Speed and pauses decide only how many ticks a frame has, so they never change the outcome.
pub fn advance(
    mut siege: If<ResMut<Siege>>,
    mut home: ResMut<Home>,
    asked: Res<Asked>,
    (time, settings): (Res<Time>, Res<SettingsDialog>),
) {
    if home.origin == Origin::Replay {
        return;
    }
    let siege = &mut **siege;
    siege.message.take_if(|message| {
        message.1 -= time.delta_secs();
        message.1 <= 0.0
    });
    siege.ended_for += if siege.game.outcome().is_some() { time.delta_secs() } else { 0.0 };
    let is_held = siege.paused
        || siege.aiming.is_some()
        || *asked != Asked::Nothing
        || settings.is_open()
        || !home.alerts.is_empty();
    if siege.game.is_running() && !is_held {
        siege.owed += time.delta_secs() * siege.rate() * TICKS_PER_SECOND as f32;
        while siege.owed >= 1.0 {
            siege.owed -= 1.0;
            siege.events.extend(siege.game.tick());
        }
    }
    if siege.unsaved_for > DRAFT_TIME && siege.game.outcome().is_none() {
        // The next autosave tells of a failure.
        siege.unsaved_for = 0.0;
        let _ = siege.autosaver.as_mut().map(|autosaver| autosaver.save_draft(&siege.game));
    }
    siege.unsaved_for += time.delta_secs();
    if let Some(outcome) = siege.game.outcome()
        && let Some((start, recorder)) = siege.recording.take()
    {
        let result = format!(
            "{} against the {} defender",
            if outcome == Outcome::Won { "Won" } else { "Lost" },
            siege.game.difficulty()
        );
        if let Some(recording) =
            recorder.finish(start, &siege.game, &siege.game.level().title, &result)
        {
            home.archive.record(recording);
        }
    }
    if siege.is_in_campaign && siege.events.contains(&Event::Ended(Outcome::Won)) {
        home.record_win(&siege.game);
    }
    if siege
        .events
        .iter()
        .any(|event| matches!(event, Event::ReleaseOver | Event::Ended(Outcome::Won)))
    {
        (siege.slot, siege.paused) = (None, false);
        if let Err(problem) = siege.autosave() {
            siege.say(sentence(format!("autosave failed: {problem}")));
        }
    }
}
