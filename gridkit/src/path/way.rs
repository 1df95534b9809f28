//! What a search gives back.

use super::Cost;
use crate::Pos;

/// A way, borrowed from the search that found it until its next question. `to_vec` keeps it.
///
/// It dereferences to its steps, so it can be indexed and iterated as a slice.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Way<'a, S = Pos> {
    /// Every tile or state of it, the start and the end included.
    pub steps: &'a [S],
    /// What it costs.
    pub cost: Cost,
}

impl<'a, S> Way<'a, S> {
    /// Where it begins.
    pub fn start(&self) -> &'a S {
        &self.steps[0]
    }

    /// Where it ends.
    pub fn end(&self) -> &'a S {
        &self.steps[self.steps.len() - 1]
    }
}

// Derived, these would ask for states that can be copied.
impl<S> Copy for Way<'_, S> {}

impl<S> Clone for Way<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> std::ops::Deref for Way<'_, S> {
    type Target = [S];

    fn deref(&self) -> &[S] {
        self.steps
    }
}

impl<'a, S> IntoIterator for Way<'a, S> {
    type Item = &'a S;
    type IntoIter = std::slice::Iter<'a, S>;

    fn into_iter(self) -> Self::IntoIter {
        self.steps.iter()
    }
}

/// What a search came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Outcome<'a, S = Pos> {
    /// A cheapest way.
    Found(Way<'a, S>),
    /// The budget ran out first. This leads to what seemed nearest the goal; there may be a way
    /// on from there, or none at all.
    OutOfBudget(Way<'a, S>),
    /// There is certainly no way.
    NoPath,
}

impl<'a, S> Outcome<'a, S> {
    /// The way, if it is a cheapest one to a goal.
    pub fn found(self) -> Option<Way<'a, S>> {
        if let Self::Found(way) = self { Some(way) } else { None }
    }
}
