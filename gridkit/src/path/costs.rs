//! Least costs over any numbered states.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The least cost of each of `count` states from the nearest of `sources`, which come with a cost
/// of their own; `u32::MAX` where there is no way. Sums saturate.
///
/// `links` is called once for each state that is reached, with a function to call for every state
/// next to it and the cost of getting there. Number the states as you like: by tile for weighted
/// ground, or by tile and heading for something that turns slowly. Numbers from `count` up are
/// ignored.
///
/// ```
/// // A road of four tiles, the third of which is mud.
/// let effort = [1, 1, 5, 1];
/// let costs = gridkit::path::least_costs(4, [(0, 0)], |tile, link| {
///     if let Some(&cost) = effort.get(tile + 1) {
///         link(tile + 1, cost);
///     }
/// });
/// assert_eq!(costs, [0, 1, 6, 7]);
/// ```
pub fn least_costs(
    count: usize,
    sources: impl IntoIterator<Item = (usize, u32)>,
    mut links: impl FnMut(usize, &mut dyn FnMut(usize, u32)),
) -> Vec<u32> {
    let mut costs = vec![u32::MAX; count];
    let mut frontier = BinaryHeap::new();
    let offer = |costs: &mut [u32], frontier: &mut BinaryHeap<_>, state: usize, cost: u32| {
        if let Some(known) = costs.get_mut(state).filter(|known| cost < **known) {
            *known = cost;
            frontier.push(Reverse((cost, state)));
        }
    };
    for (state, cost) in sources {
        offer(&mut costs, &mut frontier, state, cost);
    }
    while let Some(Reverse((cost, state))) = frontier.pop() {
        if cost == costs[state] {
            links(state, &mut |next, step| {
                offer(&mut costs, &mut frontier, next, cost.saturating_add(step));
            });
        }
    }
    costs
}
