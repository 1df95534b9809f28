//! What is asked of a game, and what happens in it. Types, waves and abilities go by their place
//! in the level, from 0.
#![allow(missing_docs, reason = "the variants are documented, and name their fields")]

use std::collections::BTreeMap;

use gridkit::Pos;
use serde::{Deserialize, Serialize};

/// An order from the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Buys an attacker for the back of a wave.
    Enlist { wave: usize, kind: usize },
    /// Takes one out, for its full price.
    Dismiss { wave: usize, slot: usize },
    /// Moves one within its wave.
    Reorder { wave: usize, from: usize, to: usize },
    /// Sends all waves in.
    Release,
    /// Aims an ability.
    Use { ability: usize, at: Pos },
    /// Ends the game as lost.
    GiveUp,
}

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("wait until this release is over")]
    Running,
    #[error("that works only while a release runs")]
    NotRunning,
    #[error("there is no such wave, type, place or ability")]
    Unknown,
    #[error("it cannot walk, so it is not for sale")]
    Immobile,
    #[error("you need {0} more gold")]
    TooDear(u32),
    #[error("this wave is full")]
    WaveFull,
    #[error("buy an attacker first")]
    NobodyQueued,
    #[error("it is used up")]
    NoCharges,
    #[error("that is off the map")]
    OffMap,
    #[error("there is nothing there for it to work on")]
    NoTarget,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The goal is reached.
    Won,
    /// Nobody is left and nothing can be bought, or the player gave up.
    Lost,
}

/// Something to show. Steps are not events: there are thousands, and the state has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The waves are on their way.
    Released,
    /// A tower fired. `at` holds its target and then each jump of a chain; nothing if it hit all
    /// around it.
    Fired { kind: usize, from: Pos, at: Vec<u64> },
    /// An attacker fell to this type of tower.
    Died { id: u64, kind: usize, pos: Pos, by: usize },
    /// An attacker got through.
    Arrived { id: u64, pos: Pos, damage: u32, refund: u32 },
    /// An attacker struck a tower.
    Struck { id: u64, tower: Pos, damage: u32 },
    /// A tower is destroyed.
    Fell { kind: usize, pos: Pos },
    /// An ability was used.
    Used { ability: usize, at: Pos },
    /// Nobody is left on the map, and the game goes on.
    ReleaseOver,
    /// The defender built a tower.
    Built { kind: usize, pos: Pos },
    /// The game is over.
    Ended(Outcome),
}

/// How one release went. It is also all that the defender knows of the player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many were sent, by wave and attacker type.
    pub sent: BTreeMap<(usize, usize), u32>,
    /// How many got through, by attacker type.
    pub arrived: BTreeMap<usize, u32>,
    /// How many died, by attacker type and the type of the tower that killed them.
    pub killed: BTreeMap<(usize, usize), u32>,
    /// Where the first hundred of those died.
    pub graves: Vec<Pos>,
    pub gate_damage: u32,
    pub refunded: u32,
    pub towers_felled: u32,
}

pub(super) fn count<K: Ord>(counts: &mut BTreeMap<K, u32>, key: K) {
    let count = counts.entry(key).or_default();
    *count = count.saturating_add(1);
}
