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
    links: impl FnMut(usize, &mut dyn FnMut(usize, u32)),
) -> Vec<u32> {
    let (mut costs, mut reached) = (vec![u32::MAX; count], Vec::new());
    for (state, cost) in sources.into_iter().filter(|source| source.0 < count) {
        costs[state] = costs[state].min(cost);
        reached.push(state);
    }
    lower_costs(&mut costs, reached, links);
    costs
}

/// Brings the result of [`least_costs`] up to date after links were added or became cheaper, at
/// the cost of the states that change. `from` must hold every state that such a link starts at.
///
/// ```
/// use gridkit::path::lower_costs;
///
/// // The mud on the third tile has dried.
/// let mut costs = [0, 1, 6, 7];
/// lower_costs(&mut costs, [1], |tile, link| link(tile + 1, 1));
/// assert_eq!(costs, [0, 1, 2, 3]);
/// ```
pub fn lower_costs(
    costs: &mut [u32],
    from: impl IntoIterator<Item = usize>,
    mut links: impl FnMut(usize, &mut dyn FnMut(usize, u32)),
) {
    let reached =
        |state: usize| Some(Reverse((*costs.get(state).filter(|&&cost| cost != u32::MAX)?, state)));
    let mut frontier: BinaryHeap<_> = from.into_iter().filter_map(reached).collect();
    while let Some(Reverse((cost, state))) = frontier.pop() {
        if cost != costs[state] {
            continue;
        }
        links(state, &mut |next, step| {
            let cost = cost.saturating_add(step);
            if let Some(known) = costs.get_mut(next).filter(|known| cost < **known) {
                *known = cost;
                frontier.push(Reverse((cost, next)));
            }
        });
    }
}
