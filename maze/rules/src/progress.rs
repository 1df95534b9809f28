//! How far a race has come.

use gridkit::Tick;
use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// This player reached the finish.
    Won(PlayerId),
    /// Nobody is left alive.
    AllDead,
    /// In co-op, everyone reached the finish.
    Escaped,
    /// The host ended it before anyone had finished.
    Stopped,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// When the countdown ends, once it has been set off.
    pub starts_at: Option<Tick>,
    /// It can no longer be won.
    pub stuck: bool,
    /// How it ended. The game's clock stops then.
    pub outcome: Option<Outcome>,
    /// Once someone has finished: who that was, and when the others' time is up.
    pub leader: Option<(PlayerId, Tick)>,
    /// In co-op, the gems that the team has found.
    pub gems: u16,
}

impl Progress {
    /// How many whole delays have passed since the countdown.
    pub fn beat(&self, now: Tick, delay: Tick) -> u64 {
        (now - self.starts_at.unwrap_or(now)).0 / delay.0.max(1)
    }

    /// Whether the countdown is over at `now`.
    pub fn has_started(&self, now: Tick) -> bool {
        self.starts_at.is_some_and(|start| now >= start)
    }
}
