//! What is asked of a game, and what happens in it. Types, waves and abilities go by their place
//! in the level, from 0.
#![allow(
    missing_docs,
    reason = "the variants are documented or have a message, and name their fields"
)]

use std::collections::BTreeMap;

use gridkit::{Phrase, Pos, Rng, phrase};
use serde::{Deserialize, Serialize};

use crate::Side;

/// An order from either side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Sends everyone in this release by way of a tile.
    Waypoint(Pos),
    /// In versus, takes back a [`Command::Release`] that waits for the rival's.
    Recall,
    /// Builds a tower.
    Build { kind: usize, at: Pos },
    /// Lays a tile of wall.
    LayWall(Pos),
    /// Buys a tower's next upgrade.
    Upgrade(Pos),
    /// Sells a tower or a wall.
    Sell(Pos),
    /// Ends the defender's turn. The computer leaves its generator here, so that a save has it.
    EndTurn(Option<Rng>),
    /// Aims one of the defender's abilities.
    Counter { ability: usize, at: Pos },
    /// Ends the game as the attacker's win.
    Surrender,
}

impl Command {
    /// Who gives it.
    pub fn side(&self) -> Side {
        match self {
            Self::Enlist { .. }
            | Self::Dismiss { .. }
            | Self::Reorder { .. }
            | Self::Release
            | Self::Use { .. }
            | Self::GiveUp
            | Self::Waypoint(_)
            | Self::Recall => Side::Attacker,
            Self::Build { .. }
            | Self::LayWall(_)
            | Self::Upgrade(_)
            | Self::Sell(_)
            | Self::EndTurn(_)
            | Self::Counter { .. }
            | Self::Surrender => Side::Defender,
        }
    }

    /// Whether it changes what is queued.
    pub fn edits_the_queue(&self) -> bool {
        matches!(self, Self::Enlist { .. } | Self::Dismiss { .. } | Self::Reorder { .. })
    }
}

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    OneBoss,
    Unreachable,
    DefendersTurn,
    AttackersTurn,
    BadGround,
    Occupied,
    WallsOnly,
    CutsOff,
    NotForSale,
    NothingThere,
    FullyUpgraded,
    Ready,
    NotReady,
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
            Refusal::OneBoss => phrase!("tower-refusal-one-boss"),
            Refusal::Unreachable => phrase!("tower-refusal-unreachable"),
            Refusal::DefendersTurn => phrase!("tower-refusal-defenders-turn"),
            Refusal::AttackersTurn => phrase!("tower-refusal-attackers-turn"),
            Refusal::BadGround => phrase!("tower-refusal-bad-ground"),
            Refusal::Occupied => phrase!("tower-refusal-occupied"),
            Refusal::WallsOnly => phrase!("tower-refusal-walls-only"),
            Refusal::CutsOff => phrase!("tower-refusal-cuts-off"),
            Refusal::NotForSale => phrase!("tower-refusal-not-for-sale"),
            Refusal::NothingThere => phrase!("tower-refusal-nothing-there"),
            Refusal::FullyUpgraded => phrase!("tower-refusal-fully-upgraded"),
            Refusal::Ready => phrase!("tower-refusal-ready"),
            Refusal::NotReady => phrase!("tower-refusal-not-ready"),
        }
    }
}

/// How a game ended, for the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The goal is reached.
    Won,
    /// Nobody is left and nothing can be bought, or the attacker gave up.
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
    /// An attacker fell to this [cause](crate::Level::cause).
    Died { id: u64, kind: usize, pos: Pos, by: usize },
    /// An attacker got through.
    Arrived { id: u64, pos: Pos, damage: u32, refund: u32 },
    /// An attacker struck a tower or a wall.
    Struck { id: u64, tower: Pos, damage: u32 },
    /// A tower is destroyed.
    Fell { kind: usize, pos: Pos },
    /// An ability was used.
    Used { side: Side, ability: usize, at: Pos },
    /// A laid wall is destroyed.
    WallFell(Pos),
    /// A dying attacker burst.
    Burst { pos: Pos, range: u8 },
    /// The waypoint was set.
    WaypointSet(Pos),
    /// The defender laid wall.
    WallLaid(Pos),
    /// The defender upgraded a tower.
    Upgraded(Pos),
    /// The defender sold something.
    Sold { pos: Pos, refund: u32 },
    /// The defender has built, and the attacker may release.
    TurnOver,
    /// Nobody is left on the map, and it is the defender's turn.
    ReleaseOver,
    /// The defender built a tower.
    Built { kind: usize, pos: Pos },
    /// The game is over.
    Ended(Outcome),
}

/// How one release went. It is also all that the defender knows of the attacker.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many were sent, by wave and attacker type.
    pub sent: BTreeMap<(usize, usize), u32>,
    /// How many got through, by attacker type.
    pub arrived: BTreeMap<usize, u32>,
    /// How many died, by attacker type and [cause](crate::Level::cause).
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

pub(crate) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
