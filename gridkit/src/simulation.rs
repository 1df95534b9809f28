//! What the rules of every game have in common.

use serde::{Deserialize, Serialize};

use crate::Facts;

/// A moment, or a span, in whole ticks of a game. Arithmetic saturates.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Tick(pub u64);

crate::quantity::saturating_operators!(Tick);

impl std::fmt::Display for Tick {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// A game that changes only by commands and ticks.
///
/// Given the same start and the same commands at the same ticks, an implementation reaches the
/// same state on every machine. So it uses integers, an [`Rng`](crate::Rng) of its own, and
/// collections with a fixed order; and everything from outside, joining and leaving included, is a
/// command.
///
/// ```
/// use gridkit::{Facts, Simulation, Tick};
///
/// #[derive(Clone, Default)]
/// struct Mine { now: Tick, gold: u32 }
///
/// impl Simulation for Mine {
///     type Command = u32; // Spend this much.
///     type Event = ();
///     type Refusal = &'static str;
///
///     fn now(&self) -> Tick { self.now }
///     fn apply(&mut self, price: &u32) -> Result<Vec<()>, &'static str> {
///         self.gold = self.gold.checked_sub(*price).ok_or("too dear")?;
///         Ok(vec![])
///     }
///     fn tick(&mut self) -> Vec<()> {
///         self.now += Tick(1);
///         self.gold += 1;
///         vec![]
///     }
///     fn facts(&self, facts: &mut Facts) {
///         facts.add("now", self.now);
///         facts.add("gold", self.gold);
///     }
/// }
///
/// let mut mine = Mine::default();
/// let before = mine.state_hash();
/// assert_eq!(mine.apply(&1), Err("too dear"));
/// assert_eq!(mine.state_hash(), before);
/// mine.tick();
/// assert_ne!(mine.state_hash(), before);
/// ```
pub trait Simulation {
    /// Something asked of the game.
    type Command;
    /// Something that happened, for views and logs.
    type Event;
    /// Why a command was not carried out.
    type Refusal;

    /// How many ticks have passed.
    fn now(&self) -> Tick;

    /// Carries out a command, between two ticks.
    ///
    /// # Errors
    /// If the rules forbid it, in which case nothing changes.
    fn apply(&mut self, command: &Self::Command) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Advances time by one tick.
    fn tick(&mut self) -> Vec<Self::Event>;

    /// Names the parts of the state that a [`Checksum`](crate::Checksum) covers. [`Facts`] says how to keep them
    /// the same from release to release.
    fn facts(&self, facts: &mut Facts);

    /// A hash of all the facts, to compare two states in one release. To store one, take a
    /// [`Checksum`](crate::Checksum).
    fn state_hash(&self) -> u64 {
        let mut facts = Facts::default();
        self.facts(&mut facts);
        facts.hash(&facts.names()).unwrap_or_default()
    }
}
