//! The named parts of a game's state.

use serde::Serialize;
use xxhash_rust::xxh3::Xxh3Default;

/// The named parts of a game's state, which [`Simulation::facts`](crate::Simulation::facts) fills in.
///
/// Once a match has been stored with a fact, that fact keeps its name and its shape for good. So
/// give it as numbers, text, tuples and lists, never as a struct that may gain a field. An enum
/// may gain variants at its end. New state is a new fact.
#[derive(Debug, Default)]
pub struct Facts(Vec<(&'static str, Vec<u8>)>);

impl Facts {
    /// Adds a fact.
    ///
    /// # Panics
    /// If `value` serialises a sequence or map of unknown length, as `serde(flatten)` does.
    pub fn add(&mut self, name: &'static str, value: impl Serialize) {
        self.0.push((name, postcard::to_stdvec(&value).expect("a fact can be serialised")));
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.0.iter().map(|fact| fact.0.to_owned()).collect()
    }

    /// `None` if one of the names is no fact's.
    pub(crate) fn hash(&self, names: &[String]) -> Option<u64> {
        let mut hasher = Xxh3Default::new();
        for name in names {
            hasher.update(&self.0.iter().find(|fact| fact.0 == name)?.1);
        }
        Some(hasher.digest())
    }
}
