//! Checksums of a game's state that still hold when the game has gained more state.

use serde::{Deserialize, Serialize};

use crate::{Facts, Simulation};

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
        let mut all = Facts::default();
        game.facts(&mut all);
        let facts = all.names();
        Self { hash: all.hash(&facts).unwrap_or_default(), facts }
    }

    /// Whether the facts that it covers are in `game` as they were. Newer ones are not looked at.
    pub fn matches(&self, game: &impl Simulation) -> bool {
        let mut all = Facts::default();
        game.facts(&mut all);
        // An edited file could name nothing, or one large fact a million times.
        (1..=all.names().len()).contains(&self.facts.len())
            && all.hash(&self.facts) == Some(self.hash)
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
