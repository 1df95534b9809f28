//! Whole matches, as a start and the commands that followed.
//!
//! A game that is [`Replayable`] notes each command that it carries out in a [`Recorder`]. The
//! [`Recording`] is [stored](crate::save) like any save, and a [`Playback`] plays it again.
//!
//! ```
//! use gridkit::replay::{Playback, Recorder, Replayable};
//! use gridkit::{Simulation, Tick};
//!
//! #[derive(Clone)]
//! struct Mine { now: Tick, gold: u32 }
//! # impl Simulation for Mine {
//! #     type Command = u32;
//! #     type Event = ();
//! #     type Refusal = &'static str;
//! #     fn now(&self) -> Tick { self.now }
//! #     fn apply(&mut self, price: &u32) -> Result<Vec<()>, &'static str> {
//! #         self.gold = self.gold.checked_sub(*price).ok_or("too dear")?;
//! #         Ok(vec![])
//! #     }
//! #     fn tick(&mut self) -> Vec<()> {
//! #         (self.now, self.gold) = (self.now + Tick(1), self.gold + 1);
//! #         vec![]
//! #     }
//! #     fn facts(&self, facts: &mut gridkit::Facts) { facts.add("gold", self.gold) }
//! # }
//!
//! impl Replayable for Mine {
//!     const KIND: &str = "mine replay";
//!     const RULES_VERSION: u32 = 1;
//!     const TICKS_PER_SECOND: u32 = 10;
//!     type Start = u32;
//!
//!     fn begin(gold: &u32) -> Result<Self, String> {
//!         Ok(Self { now: Tick(0), gold: *gold })
//!     }
//! }
//!
//! let (mut mine, mut recorder) = (Mine::begin(&5)?, Recorder::new());
//! mine.tick();
//! mine.apply(&6)?;
//! recorder.note(&mine, 6);
//! mine.tick();
//!
//! let recording = recorder.finish(5, &mine, "A short shift", "1 gold").ok_or("too long")?;
//! let mut playback = Playback::new(recording)?;
//! playback.seek(Tick(2));
//! assert!(playback.is_verified() && playback.game().gold == 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Changing a game that has recordings
//!
//! There is one copy of the rules, and it plays old matches too.
//!
//! - A new rule is a new field of the [start](Replayable::Start), whose default is the old
//!   behaviour. An old recording lacks the field, and so plays as it did.
//! - New state is a new [fact](crate::Facts), which an old recording's checksum does not name.
//! - A new command is a new variant.
//!
//! With any of these, raise [`Replayable::RULES_VERSION`], so that an older release says that it
//! cannot play the new recordings. If defaults are not enough to read an old start, convert it in
//! [`Replayable::migrate_start`].

use ron::value::RawValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::save::Stored;
use crate::text::{Fault, Span};
use crate::{Checksum, Phrase, Simulation, Tick};

/// The most commands that are recorded. They then about fill a stored file.
pub const MAX_COMMANDS: usize = 1_000_000;
/// A recording may last this many seconds of the game, a day, or [`MAX_TURNS`] ticks if those are more.
pub const MAX_SECONDS: u64 = 24 * 3600;
/// So many ticks are never too long.
pub const MAX_TURNS: u64 = 1_000_000;
/// How many states a playback keeps, so that seeking back does not start from the beginning.
const SNAPSHOTS: u64 = 32;

/// A [`Simulation`] whose matches can be recorded.
pub trait Replayable:
    Simulation<Command: Clone + Serialize + DeserializeOwned + Send + Sync>
    + Clone
    + Send
    + Sync
    + 'static
{
    /// Tells this game's recordings from other files.
    const KIND: &str;
    /// The version of its stored starts and commands. Recordings of every earlier one still play.
    const RULES_VERSION: u32;
    /// The facts that a recording covers if it does not name them: for a game that stored
    /// recordings before they had names, its whole state of that time, field by field.
    const FIRST_FACTS: &[&str] = &[];
    /// How fast it is played. A turn-based game says 0, and ticks once a turn.
    const TICKS_PER_SECOND: u32;
    /// The [largest file](Stored::MAX_BYTES) of a recording.
    const MAX_BYTES: u64 = crate::save::LARGE_FILE_BYTES;
    /// The content and the starting state: all that [`Replayable::begin`] needs.
    type Start: Clone + Serialize + DeserializeOwned + Send + Sync;

    /// The game at its start.
    ///
    /// # Errors
    /// What is wrong with `start`, which comes from a file and may have been edited.
    fn begin(start: &Self::Start) -> Result<Self, String>;

    /// Reads the start of an earlier version. By default it is read as a present one, whose new
    /// fields take their defaults.
    ///
    /// # Errors
    /// If it is damaged.
    fn migrate_start(_version: u32, start: &Span) -> Result<Self::Start, Fault> {
        start.parse_ron()
    }

    /// Converts the commands of an earlier version, whose match ended at the last argument. By
    /// default they stay as they are.
    fn migrate_commands(
        _version: u32,
        _start: &Self::Start,
        commands: Vec<(Tick, Self::Command)>,
        _end: Tick,
    ) -> Vec<(Tick, Self::Command)> {
        commands
    }
}

fn longest<G: Replayable>() -> Tick {
    Tick(MAX_TURNS.max(MAX_SECONDS * u64::from(G::TICKS_PER_SECOND)))
}

/// The commands of a match that is being played.
#[derive(Clone)]
pub struct Recorder<G: Replayable> {
    /// `None` once there have been too many.
    commands: Option<Vec<(Tick, G::Command)>>,
}

impl<G: Replayable> Default for Recorder<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Replayable> Recorder<G> {
    /// A recorder with nothing in it.
    pub fn new() -> Self {
        Self { commands: Some(Vec::new()) }
    }

    /// Notes a command that `game` has just carried out.
    pub fn note(&mut self, game: &G, command: G::Command) {
        self.note_at(game.now(), command);
    }

    /// Notes a command that was carried out after this tick.
    pub fn note_at(&mut self, tick: Tick, command: G::Command) {
        self.commands.take_if(|commands| commands.len() == MAX_COMMANDS);
        if let Some(commands) = &mut self.commands {
            commands.push((tick, command));
        }
    }

    /// The recording of a match that went from `start` to `game`, or `None` if it had more than
    /// [`MAX_COMMANDS`] or lasted [too long](MAX_SECONDS) to be played again. `title` and `result` are for lists.
    pub fn finish(
        self,
        start: G::Start,
        game: &G,
        title: &str,
        result: &str,
    ) -> Option<Recording<G>> {
        if game.now() > longest::<G>() && game.now() - G::begin(&start).ok()?.now() > longest::<G>()
        {
            return None;
        }
        let Checksum { facts, hash } = Checksum::of(game);
        Some(Recording(Fields {
            title: title.to_owned(),
            result: result.to_owned(),
            phrases: None,
            rules_version: G::RULES_VERSION,
            end: game.now(),
            facts: Some(facts),
            hash,
            start,
            commands: self.commands?,
        }))
    }
}

/// One whole match.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "", transparent)]
pub struct Recording<G: Replayable>(Fields<G::Start, G::Command>);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename = "Recording")]
struct Fields<S, C> {
    title: String,
    result: String,
    /// The same two for any language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    phrases: Option<[Phrase; 2]>,
    /// What it was played by.
    rules_version: u32,
    end: Tick,
    facts: Option<Vec<String>>,
    hash: u64,
    start: S,
    commands: Vec<(Tick, C)>,
}

impl<G: Replayable> Stored for Recording<G> {
    const KIND: &str = G::KIND;
    const VERSION: u32 = G::RULES_VERSION;
    const MAX_BYTES: u64 = G::MAX_BYTES;

    fn migrate(version: u32, data: &Span) -> Result<Self, Fault> {
        let Fields { title, result, phrases, rules_version, end, facts, hash, start, commands } =
            data.parse_ron::<Fields<&RawValue, G::Command>>()?;
        let start = G::migrate_start(version, &data.of_raw(start))?;
        let commands = G::migrate_commands(version, &start, commands, end);
        Ok(Self(Fields {
            title,
            result,
            phrases,
            rules_version,
            end,
            facts,
            hash,
            start,
            commands,
        }))
    }
}

impl<G: Replayable> Recording<G> {
    /// What was played.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// How it ended, in words.
    pub fn result(&self) -> &str {
        &self.0.result
    }

    /// Adds the title and the result for any language.
    pub fn with_phrases(mut self, title: Phrase, result: Phrase) -> Self {
        self.0.phrases = Some([title, result]);
        self
    }

    /// The title and the result for any language. Without phrases, they are the words that it has.
    pub fn phrases(&self) -> [Phrase; 2] {
        let words = || [self.title(), self.result()].map(Phrase::content);
        self.0.phrases.clone().unwrap_or_else(words)
    }

    /// What it began with.
    pub fn start(&self) -> &G::Start {
        &self.0.start
    }

    /// Its last tick.
    pub fn end(&self) -> Tick {
        self.0.end
    }

    /// The commands, each with the tick after which it was carried out.
    pub fn commands(&self) -> &[(Tick, G::Command)] {
        &self.0.commands
    }

    /// Of the state at its end.
    pub fn checksum(&self) -> Checksum {
        let first = || G::FIRST_FACTS.iter().map(|&name| name.to_owned()).collect();
        Checksum { facts: self.0.facts.clone().unwrap_or_else(first), hash: self.0.hash }
    }
}

/// Why a recording cannot be played.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It names this version of the rules, which is a later one.
    #[error("it was played by version {0} of the rules, which this release does not have")]
    Rules(u32),
    /// It is past [`MAX_SECONDS`].
    #[error("it is longer than a day, and than a million ticks")]
    TooLong,
    /// [`Replayable::begin`] refused its start.
    #[error("its start is damaged: {0}")]
    Start(String),
}

impl From<ReplayError> for Phrase {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Rules(version) => crate::phrase!("replay-newer-rules", version = version),
            ReplayError::TooLong => crate::phrase!("replay-too-long"),
            ReplayError::Start(cause) => crate::phrase!("replay-damaged-start", cause = cause),
        }
    }
}

/// A game, and how many of the commands it has had.
#[derive(Clone)]
struct Snapshot<G> {
    game: G,
    applied: usize,
}

/// A recording being played.
pub struct Playback<G: Replayable> {
    recording: Recording<G>,
    now: Snapshot<G>,
    /// In order, from the start.
    snapshots: Vec<Snapshot<G>>,
    /// The tick at which the game refused a command, or stood still before the end.
    astray: Option<Tick>,
}

impl<G: Replayable> Playback<G> {
    /// A playback at the start, after the commands of that tick.
    ///
    /// # Errors
    /// See [`ReplayError`].
    pub fn new(recording: Recording<G>) -> Result<Self, ReplayError> {
        if recording.0.rules_version > G::RULES_VERSION {
            return Err(ReplayError::Rules(recording.0.rules_version));
        }
        let game = G::begin(&recording.0.start).map_err(ReplayError::Start)?;
        if recording.0.end - game.now() > longest::<G>() {
            return Err(ReplayError::TooLong);
        }
        let now = Snapshot { game, applied: 0 };
        let mut playback = Self { recording, now, snapshots: Vec::new(), astray: None };
        playback.apply_commands(&mut Vec::new());
        playback.snapshots.push(playback.now.clone());
        Ok(playback)
    }

    /// What is being played.
    pub fn recording(&self) -> &Recording<G> {
        &self.recording
    }

    /// The game as it is now.
    pub fn game(&self) -> &G {
        &self.now.game
    }

    /// The first tick, which is not 0 if the match went on from a save.
    pub fn first_tick(&self) -> Tick {
        self.snapshots[0].game.now()
    }

    /// Whether there is nothing more to play.
    pub fn is_over(&self) -> bool {
        self.game().now() >= self.astray.unwrap_or(self.recording.0.end)
    }

    /// Whether it has reached the end, in exactly the state that was recorded.
    pub fn is_verified(&self) -> bool {
        self.astray.is_none()
            && self.game().now() == self.recording.0.end
            && self.now.applied == self.recording.0.commands.len()
            && self.recording.checksum().matches(self.game())
    }

    /// Plays one tick and its commands, unless it is over.
    pub fn step(&mut self) -> Vec<G::Event> {
        if self.is_over() {
            return Vec::new();
        }
        let before = self.game().now();
        let mut events = self.now.game.tick();
        if self.game().now() <= before {
            self.astray = Some(self.game().now());
            return events;
        }
        self.apply_commands(&mut events);
        let gap = Tick(((self.recording.0.end - self.first_tick()).0 / SNAPSHOTS).max(1));
        if self.snapshots.last().is_some_and(|last| self.game().now() >= last.game.now() + gap) {
            self.snapshots.push(self.now.clone());
        }
        events
    }

    /// Goes to a tick, or to the end that is nearest to it.
    pub fn seek(&mut self, tick: Tick) {
        let before = self.snapshots.partition_point(|snapshot| snapshot.game.now() <= tick);
        let nearest = &self.snapshots[before.saturating_sub(1)];
        if !(nearest.game.now()..=tick).contains(&self.game().now()) {
            self.now = nearest.clone();
        }
        while self.game().now() < tick && !self.is_over() {
            self.step();
        }
    }

    fn apply_commands(&mut self, events: &mut Vec<G::Event>) {
        let Snapshot { game, applied } = &mut self.now;
        while let Some((_, command)) =
            self.recording.0.commands.get(*applied).filter(|next| next.0 <= game.now())
        {
            let Ok(caused) = game.apply(command) else {
                self.astray = Some(game.now());
                return;
            };
            events.extend(caused);
            *applied += 1;
        }
    }
}

#[cfg(test)]
mod tests;
