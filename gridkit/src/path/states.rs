//! A* over states of the caller's own.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Cost, Outcome, Way};

/// A search in which a tile is not enough: a heading, keys held, a whole puzzle. A cost is a
/// [`Cost`], or a number in your own unit. Keep one to use its memory again.
///
/// ```
/// use gridkit::path::{Cost, StateSearch};
/// use gridkit::{Dir, Pos};
///
/// // A cart pays 1 to roll on and 5 to turn, so its cheapest way has one bend.
/// let goal = Pos::new(3, 3);
/// let mut search = StateSearch::new();
/// let outcome = search.find(
///     [(Pos::new(0, 0), Dir::East)],
///     |&(pos, dir), link| {
///         link((pos.step(dir), dir), 1);
///         link((pos, dir.left()), 5);
///         link((pos, dir.right()), 5);
///     },
///     |&(pos, _)| u64::from(pos.manhattan(goal)),
///     |&(pos, _)| pos == goal,
/// );
/// assert_eq!(outcome.found().unwrap().cost, Cost(11));
/// ```
#[derive(Clone, Debug)]
pub struct StateSearch<S> {
    nodes: Vec<Node<S>>,
    numbers: FxHashMap<S, usize>,
    /// The least estimate first; then the one that has come farthest; then the latest.
    frontier: BinaryHeap<(Reverse<u64>, u64, usize)>,
    steps: Vec<S>,
    budget: Option<usize>,
}

#[derive(Clone, Debug)]
struct Node<S> {
    state: S,
    cost: u64,
    /// The node before it and the cost from there, unless it is a start.
    before: Option<(usize, u64)>,
}

impl<S> Default for StateSearch<S> {
    fn default() -> Self {
        Self {
            nodes: vec![],
            numbers: FxHashMap::default(),
            frontier: BinaryHeap::new(),
            steps: vec![],
            budget: None,
        }
    }
}

impl<S: Clone + Eq + Hash> StateSearch<S> {
    /// One with no budget. Set one if the states never run out.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits each search to going on from so many states.
    pub fn set_budget(&mut self, states: Option<usize>) {
        self.budget = states;
    }

    /// A cheapest way from any of `starts` to a state that `is_goal`.
    ///
    /// `links` is given a state, and a function to call with each state after it and the cost of
    /// getting there. `estimate` must never say more than the cost that is left; 0 is always safe.
    pub fn find<C: Into<Cost>>(
        &mut self,
        starts: impl IntoIterator<Item = S>,
        mut links: impl FnMut(&S, &mut dyn FnMut(S, C)),
        mut estimate: impl FnMut(&S) -> C,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Outcome<'_, S> {
        let mut estimate = |state: &S| estimate(state).into().0;
        self.nodes.clear();
        self.numbers.clear();
        self.frontier.clear();
        for state in starts {
            self.offer(Node { state, cost: 0, before: None }, &mut estimate);
        }
        let (mut budget, mut nearest) = (self.budget.unwrap_or(usize::MAX), (u64::MAX, 0));
        while let Some((Reverse(total), cost, number)) = self.frontier.pop() {
            if cost != self.nodes[number].cost {
                continue;
            }
            let state = self.nodes[number].state.clone();
            if is_goal(&state) {
                return Outcome::Found(self.way_to(number));
            }
            nearest = nearest.min((total - cost, number));
            if budget == 0 {
                return Outcome::OutOfBudget(self.way_to(nearest.1));
            }
            budget -= 1;
            links(&state, &mut |state, step| {
                let Cost(step) = step.into();
                self.offer(
                    Node { state, cost: cost.saturating_add(step), before: Some((number, step)) },
                    &mut estimate,
                );
            });
        }
        Outcome::NoPath
    }

    fn offer(&mut self, node: Node<S>, estimate: &mut impl FnMut(&S) -> u64) {
        let number = match self.numbers.entry(node.state.clone()) {
            Entry::Occupied(known) if self.nodes[*known.get()].cost <= node.cost => return,
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => *unknown.insert(self.nodes.len()),
        };
        self.frontier.push((
            Reverse(node.cost.saturating_add(estimate(&node.state))),
            node.cost,
            number,
        ));
        match self.nodes.get_mut(number) {
            Some(known) => *known = node,
            None => self.nodes.push(node),
        }
    }

    fn way_to(&mut self, end: usize) -> Way<'_, S> {
        self.steps.clear();
        let mut cost = 0_u64;
        for node in
            std::iter::successors(Some(&self.nodes[end]), |node| Some(&self.nodes[node.before?.0]))
        {
            self.steps.push(node.state.clone());
            cost = cost.saturating_add(node.before.map_or(0, |before| before.1));
        }
        self.steps.reverse();
        Way { steps: &self.steps, cost: Cost(cost) }
    }
}
