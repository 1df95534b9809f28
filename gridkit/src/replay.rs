//! Whole matches, as a start and the commands that followed.
//!
//! A game that is [`Replayable`] notes each command that it carries out in a [`Recorder`]. The
//! [`Recording`] is [stored](crate::save) like any save, and a [`Playback`] plays it again.
//!
//! ```
//! use gridkit::replay::{Playback, Recorder, Replayable};
//! use gridkit::{Simulation, Tick};
//!
//! #[derive(Clone, serde::Serialize)]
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

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::save::Stored;
use crate::{Simulation, Tick};

/// The most commands that are recorded. They then about fill a stored file.
pub const MAX_COMMANDS: usize = 1_000_000;
/// The longest recording, in seconds of the game: a day.
pub const MAX_SECONDS: u64 = 24 * 3600;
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
    /// Raise it when the same start and commands would give another match.
    const RULES_VERSION: u32;
    /// How fast it is played.
    const TICKS_PER_SECOND: u32;
    /// The content and the starting state: all that [`Replayable::begin`] needs.
    type Start: Clone + Serialize + DeserializeOwned + Send + Sync;

    /// The game at its start.
    ///
    /// # Errors
    /// What is wrong with `start`, which comes from a file and may have been edited.
    fn begin(start: &Self::Start) -> Result<Self, String>;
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
        self.commands.take_if(|commands| commands.len() == MAX_COMMANDS);
        if let Some(commands) = &mut self.commands {
            commands.push((game.now(), command));
        }
    }

    /// The recording of a match that went from `start` to `game`, or `None` if it had more than
    /// [`MAX_COMMANDS`]. `title` and `result` are for lists.
    pub fn finish(
        self,
        start: G::Start,
        game: &G,
        title: &str,
        result: &str,
    ) -> Option<Recording<G>> {
        Some(Recording {
            title: title.to_owned(),
            result: result.to_owned(),
            rules_version: G::RULES_VERSION,
            end: game.now(),
            hash: game.state_hash(),
            start,
            commands: self.commands?,
        })
    }
}

/// One whole match.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Recording<G: Replayable> {
    title: String,
    result: String,
    rules_version: u32,
    end: Tick,
    hash: u64,
    start: G::Start,
    commands: Vec<(Tick, G::Command)>,
}

impl<G: Replayable> Stored for Recording<G> {
    const KIND: &str = G::KIND;
    const VERSION: u32 = 1;
}

impl<G: Replayable> Recording<G> {
    /// What was played.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// How it ended, in words.
    pub fn result(&self) -> &str {
        &self.result
    }

    /// What it began with.
    pub fn start(&self) -> &G::Start {
        &self.start
    }

    /// Its last tick.
    pub fn end(&self) -> Tick {
        self.end
    }

    /// The commands, each with the tick after which it was carried out.
    pub fn commands(&self) -> &[(Tick, G::Command)] {
        &self.commands
    }
}

/// Why a recording cannot be played.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It names this version of the rules.
    #[error("it was played by version {0} of the rules, which this release does not have")]
    Rules(u32),
    /// It is past [`MAX_SECONDS`].
    #[error("it is longer than a day")]
    TooLong,
    /// [`Replayable::begin`] refused its start.
    #[error("its start is damaged: {0}")]
    Start(String),
}

/// A game, and how many of the commands it has had.
#[derive(Clone)]
struct Moment<G> {
    game: G,
    applied: usize,
}

/// A recording being played.
pub struct Playback<G: Replayable> {
    recording: Recording<G>,
    now: Moment<G>,
    /// In order, from the start.
    snapshots: Vec<Moment<G>>,
    /// The tick at which the game refused a command, or stood still before the end.
    astray: Option<Tick>,
}

impl<G: Replayable> Playback<G> {
    /// A playback at the start, after the commands of that tick.
    ///
    /// # Errors
    /// See [`ReplayError`].
    pub fn new(recording: Recording<G>) -> Result<Self, ReplayError> {
        if recording.rules_version != G::RULES_VERSION {
            return Err(ReplayError::Rules(recording.rules_version));
        }
        let game = G::begin(&recording.start).map_err(ReplayError::Start)?;
        let seconds = (recording.end - game.now()).0 / u64::from(G::TICKS_PER_SECOND);
        if seconds > MAX_SECONDS {
            return Err(ReplayError::TooLong);
        }
        let now = Moment { game, applied: 0 };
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
        self.game().now() >= self.astray.unwrap_or(self.recording.end)
    }

    /// Whether it has reached the end, in exactly the state that was recorded.
    pub fn is_verified(&self) -> bool {
        self.astray.is_none()
            && self.game().now() == self.recording.end
            && self.now.applied == self.recording.commands.len()
            && self.game().state_hash() == self.recording.hash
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
        let gap = Tick(((self.recording.end - self.first_tick()).0 / SNAPSHOTS).max(1));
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
        let Moment { game, applied } = &mut self.now;
        while let Some((_, command)) =
            self.recording.commands.get(*applied).filter(|next| next.0 <= game.now())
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
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Its state depends on every command and on when it came. It refuses 0, and stops at tick 200.
    #[derive(Clone, Debug, PartialEq, Serialize)]
    struct Mixer(Tick, u64);

    impl Simulation for Mixer {
        type Command = u8;
        type Event = ();
        type Refusal = ();

        fn now(&self) -> Tick {
            self.0
        }

        fn apply(&mut self, command: &u8) -> Result<Vec<()>, ()> {
            self.1 =
                self.1.wrapping_add(u64::from(std::num::NonZero::new(*command).ok_or(())?.get()));
            Ok(vec![])
        }

        fn tick(&mut self) -> Vec<()> {
            if self.0 < Tick(200) {
                *self = Self(self.0 + Tick(1), self.1.wrapping_mul(31));
            }
            vec![]
        }
    }

    impl Replayable for Mixer {
        const KIND: &str = "mixer";
        const RULES_VERSION: u32 = 1;
        const TICKS_PER_SECOND: u32 = 1;
        type Start = u64;

        fn begin(start: &u64) -> Result<Self, String> {
            Ok(Self(Tick(0), *start))
        }
    }

    /// The recording, and the state at each tick.
    fn play(turns: &[Vec<u8>]) -> (Recording<Mixer>, Vec<Mixer>) {
        let (mut game, mut recorder, mut states) = (Mixer(Tick(0), 7), Recorder::new(), vec![]);
        for commands in turns {
            if !states.is_empty() {
                game.tick();
            }
            for &command in commands {
                game.apply(&command).unwrap();
                recorder.note(&game, command);
            }
            states.push(game.clone());
        }
        (recorder.finish(7, &game, "", "").unwrap(), states)
    }

    proptest! {
        #[test]
        fn seeking_anywhere_gives_the_state_that_was_played(
            turns in prop::collection::vec(prop::collection::vec(1..=255_u8, 0..3), 1..150),
            seeks: Vec<u8>,
        ) {
            let (recording, states) = play(&turns);
            let mut playback = Playback::new(recording).unwrap();
            for tick in seeks {
                playback.seek(Tick(tick.into()));
                prop_assert_eq!(playback.game(), &states[usize::from(tick).min(states.len() - 1)]);
                prop_assert_eq!(playback.is_verified(), usize::from(tick) + 1 >= states.len());
            }
        }
    }

    #[test]
    fn an_edited_recording_ends_and_is_not_verified() {
        let edits: [fn(&mut Recording<Mixer>); 5] = [
            |recording| recording.commands[1].1 = 9,
            |recording| recording.commands[1].1 = 0,
            |recording| recording.commands.push((Tick(99), 1)),
            |recording| recording.start = 8,
            |recording| recording.end = Tick(5000),
        ];
        for edit in edits {
            let mut recording = play(&[vec![1], vec![2], vec![]]).0;
            edit(&mut recording);
            let mut playback = Playback::new(recording).unwrap();
            playback.seek(Tick(u64::MAX));
            assert!(playback.is_over() && !playback.is_verified());
        }
    }

    #[test]
    fn other_rules_and_endless_recordings_are_refused() {
        let recording = play(&[vec![]]).0;
        let newer = Recording { rules_version: 2, ..recording.clone() };
        assert_eq!(Playback::new(newer).err(), Some(ReplayError::Rules(2)));
        let endless = Recording { end: Tick(u64::MAX), ..recording };
        assert_eq!(Playback::new(endless).err(), Some(ReplayError::TooLong));
    }
}
