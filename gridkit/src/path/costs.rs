//! Least costs over any numbered states.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Cost;

/// The least cost of each of `count` states from the nearest of `sources`, which come with a cost
/// of their own.
///
/// `links` is called once for each state that is reached, with a function to call for every state
/// next to it and the cost of getting there: a [`Cost`], or a number in your own unit. Number the
/// states as you like: by tile for weighted ground, or by tile and heading for something that turns
/// slowly. Numbers from `count` up are ignored.
///
/// ```
/// use gridkit::path::{Cost, least_costs};
///
/// // A road of four tiles, the third of which is mud.
/// let effort = [1, 1, 5, 1];
/// let mut costs = least_costs(4, [(0, 0)], |tile, link| {
///     if let Some(&cost) = effort.get(tile + 1) {
///         link(tile + 1, cost);
///     }
/// });
/// assert_eq!((costs.get(3), costs.get(4)), (Some(Cost(7)), None));
///
/// // The mud has dried.
/// costs.lower([1], |tile, link| link(tile + 1, 1));
/// assert_eq!(costs.get(3), Some(Cost(3)));
/// ```
pub fn least_costs<C: Into<Cost>>(
    count: usize,
    sources: impl IntoIterator<Item = (usize, C)>,
    links: impl FnMut(usize, &mut dyn FnMut(usize, C)),
) -> LeastCosts {
    let (mut costs, mut reached) = (LeastCosts(vec![NO_WAY; count]), Vec::new());
    for (state, cost) in sources.into_iter().filter(|source| source.0 < count) {
        costs.0[state] = costs.0[state].min(cost.into().0).min(DEAREST);
        reached.push(state);
    }
    costs.lower(reached, links);
    costs
}

const NO_WAY: u64 = u64::MAX;
/// Sums stop here, so that the dearest way is still a way.
pub(super) const DEAREST: u64 = NO_WAY - 1;

/// What [`least_costs`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LeastCosts(Vec<u64>);

impl LeastCosts {
    /// The cost of a state, or `None` if there is no way to it.
    #[inline]
    pub fn get(&self, state: usize) -> Option<Cost> {
        self.0.get(state).filter(|&&cost| cost != NO_WAY).map(|&cost| Cost(cost))
    }

    /// The cost of every state, in order.
    pub fn iter(&self) -> impl Iterator<Item = Option<Cost>> {
        (0..self.0.len()).map(|state| self.get(state))
    }

    /// Brings the costs up to date after links were added or became cheaper, in time that follows
    /// the states that change. `from` must hold every state that such a link starts at.
    pub fn lower<C: Into<Cost>>(
        &mut self,
        from: impl IntoIterator<Item = usize>,
        mut links: impl FnMut(usize, &mut dyn FnMut(usize, C)),
    ) {
        // One number compares faster than a pair.
        let entry = |cost: u64, state: usize| Reverse(u128::from(cost) << 64 | state as u128);
        let mut frontier: BinaryHeap<_> =
            from.into_iter().filter_map(|state| Some(entry(self.get(state)?.0, state))).collect();
        while let Some(Reverse(least)) = frontier.pop() {
            let (cost, state) = ((least >> 64) as u64, least as usize);
            if cost != self.0[state] {
                continue;
            }
            links(state, &mut |next, step| {
                let cost = cost.saturating_add(step.into().0).min(DEAREST);
                if let Some(known) = self.0.get_mut(next).filter(|known| cost < **known) {
                    *known = cost;
                    frontier.push(entry(cost, next));
                }
            });
        }
    }
}
