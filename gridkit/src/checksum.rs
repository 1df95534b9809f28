//! Checksums of a game's state that still hold when the game has gained more state.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use crate::Simulation;

/// The named parts of a game's state, which [`Simulation::facts`] fills in.
///
/// Once a match has been stored with a fact, that fact keeps its name and its shape for good. So
/// give it as numbers, text, tuples and lists, never as a struct that may gain a field. An enum
/// may gain variants at its end. New state is a new fact.
#[derive(Debug, Default)]
pub struct Facts(Vec<(&'static str, Vec<u8>)>);

impl Facts {
    fn of(game: &(impl Simulation + ?Sized)) -> Self {
        let mut facts = Self::default();
        game.facts(&mut facts);
        facts
    }

    /// Adds a fact.
    ///
    /// # Panics
    /// If `value` serialises a sequence or map of unknown length, as `serde(flatten)` does.
    pub fn add(&mut self, name: &'static str, value: impl Serialize) {
        self.0.push((name, postcard::to_stdvec(&value).expect("a fact can be serialised")));
    }

    /// `None` if one of the names is no fact's.
    fn hash(&self, names: &[String]) -> Option<u64> {
        let mut hasher = Xxh3Default::new();
        for name in names {
            hasher.update(&self.0.iter().find(|fact| fact.0 == name)?.1);
        }
        Some(hasher.digest())
    }
}

/// A hash of a game's [`Facts`], with the names of those that it covers. It is the same on every
/// machine, and in every later release of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum {
    /// In the order in which they were hashed.
    pub facts: Vec<String>,
    /// XXH3 of their values, each encoded by postcard.
    pub hash: u64,
}

impl Checksum {
    /// Covers all the facts that `game` has.
    pub fn of(game: &(impl Simulation + ?Sized)) -> Self {
        let all = Facts::of(game);
        let facts: Vec<String> = all.0.iter().map(|fact| fact.0.to_owned()).collect();
        Self { hash: all.hash(&facts).unwrap_or_default(), facts }
    }

    /// Whether the facts that it covers are in `game` as they were. Newer ones are not looked at.
    pub fn matches(&self, game: &impl Simulation) -> bool {
        let all = Facts::of(game);
        // An edited file could name nothing, or one large fact a million times.
        (1..=all.0.len()).contains(&self.facts.len()) && all.hash(&self.facts) == Some(self.hash)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tick;

    struct Listed(&'static [(&'static str, u8)]);

    impl Simulation for Listed {
        type Command = ();
        type Event = ();
        type Refusal = ();

        fn now(&self) -> Tick {
            Tick(0)
        }

        fn apply(&mut self, (): &()) -> Result<Vec<()>, ()> {
            Err(())
        }

        fn tick(&mut self) -> Vec<()> {
            vec![]
        }

        fn facts(&self, facts: &mut Facts) {
            self.0.iter().for_each(|&(name, value)| facts.add(name, value));
        }
    }

    #[test]
    fn new_facts_and_another_order_leave_a_checksum_true() {
        let old = Checksum::of(&Listed(&[("gold", 1), ("wood", 2)]));
        assert!(old.matches(&Listed(&[("wood", 2), ("gems", 9), ("gold", 1)])));
        assert!(!old.matches(&Listed(&[("gold", 2), ("wood", 1)])));
        assert!(!old.matches(&Listed(&[("gold", 1), ("gems", 2)])));
    }

    #[test]
    fn a_checksum_of_nothing_proves_nothing() {
        assert!(!Checksum::of(&Listed(&[])).matches(&Listed(&[("gold", 1)])));
    }
}
