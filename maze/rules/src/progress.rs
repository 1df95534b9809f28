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
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// When the countdown ends, once it has been set off.
    pub starts_at: Option<Tick>,
    /// The keys that are left can no longer win.
    pub stuck: bool,
    /// How it ended. The game's clock stops then.
    pub outcome: Option<Outcome>,
}

impl Progress {
    /// Whether the countdown is over at `now`.
    pub fn has_started(&self, now: Tick) -> bool {
        self.starts_at.is_some_and(|start| now >= start)
    }
}
