//! What is asked of a game, and what happens in it. Types, waves and abilities go by their place
//! in the level, from 0.
#![allow(
    missing_docs,
    reason = "the variants are documented or have a message, and name their fields"
)]

use std::collections::BTreeMap;

use gridkit::{Phrase, Pos, phrase};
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Running,
    NotRunning,
    Unknown,
    Immobile,
    /// By this much gold.
    TooDear(u32),
    WaveFull,
    NobodyQueued,
    NoCharges,
    OffMap,
    NoTarget,
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Over => phrase!("tower-refusal-over"),
            Refusal::Running => phrase!("tower-refusal-running"),
            Refusal::NotRunning => phrase!("tower-refusal-not-running"),
            Refusal::Unknown => phrase!("tower-refusal-unknown"),
            Refusal::Immobile => phrase!("tower-refusal-immobile"),
            Refusal::TooDear(gold) => phrase!("tower-refusal-too-dear", gold = gold),
            Refusal::WaveFull => phrase!("tower-refusal-wave-full"),
            Refusal::NobodyQueued => phrase!("tower-refusal-nobody-queued"),
            Refusal::NoCharges => phrase!("tower-refusal-no-charges"),
            Refusal::OffMap => phrase!("tower-refusal-off-map"),
            Refusal::NoTarget => phrase!("tower-refusal-no-target"),
        }
    }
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
