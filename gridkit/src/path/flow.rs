//! The way to the nearest goal from every tile, kept up to date as the map changes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::flood::{self, stored_cost};
use super::frame::{Frame, STRAIGHT, moved};
use super::{Cost, Map, Moves};
use crate::Pos;

const NO_WAY: u64 = u64::MAX;
/// With the dearest way added, this still fits 64 bits.
const DEAREST_GOAL: u64 = 1 << 62;

/// Every tile's cost to the nearest goal, and its next step there. One field serves any number of
/// walkers, and any number of fields may share a [`Map`].
///
/// ```
/// use gridkit::path::{FlowField, Map, Moves};
/// use gridkit::{Pos, Size};
///
/// let mut map = Map::new(Size::new(2, 3)?, Moves::Four, |_| true);
/// let (walker, wall) = (Pos::new(0, 0), Pos::new(0, 1));
/// let mut field = FlowField::new(&map, [Pos::new(0, 2)]);
/// assert_eq!((field.distance(walker), field.next(&map, walker)), (Some(2), Some(wall)));
///
/// map.set(wall, false);
/// field.repair(&map, [wall]);
/// assert_eq!((field.distance(walker), field.next(&map, walker)), (Some(4), Some(Pos::new(1, 0))));
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct FlowField {
    frame: Frame,
    moves: Moves,
    /// Sorted, each with its own cost. They count while they are open.
    goals: Vec<(usize, u64)>,
    costs: Costs,
    /// Kept between repairs for their room.
    doubtful: Vec<usize>,
    lost: Vec<usize>,
    frontier: BinaryHeap<Reverse<(u64, usize)>>,
}

#[derive(Clone, Debug)]
enum Costs {
    /// With four-way moves, no links and no costs of goals: as [`flood::four_ways`] leaves them.
    Steps(Vec<u32>),
    Any(Vec<u64>),
}

impl FlowField {
    /// Spreads from `goals` over the whole map. A blocked goal counts once it is opened.
    pub fn new(map: &Map, goals: impl IntoIterator<Item = Pos>) -> Self {
        Self::with_costs(map, goals.into_iter().map(|goal| (goal, Cost::ZERO)))
    }

    /// The same for goals that each add a cost of their own, so that walkers pass a poor goal if a
    /// better one is near enough.
    pub fn with_costs(map: &Map, goals: impl IntoIterator<Item = (Pos, Cost)>) -> Self {
        let placed =
            |(goal, cost): (Pos, Cost)| Some((map.frame.index(goal)?, cost.0.min(DEAREST_GOAL)));
        let mut goals: Vec<(usize, u64)> = goals.into_iter().filter_map(placed).collect();
        goals.sort_unstable();
        goals.dedup_by_key(|goal| goal.0);
        let mut field = Self {
            frame: map.frame,
            moves: map.moves(),
            goals,
            costs: Costs::Any(vec![]),
            doubtful: vec![],
            lost: vec![],
            frontier: BinaryHeap::new(),
        };
        field.flood(map);
        field
    }

    fn flood(&mut self, map: &Map) {
        let open: Vec<usize> =
            self.goals.iter().map(|goal| goal.0).filter(|&goal| map.weights[goal] != 0).collect();
        if !map.links.is_empty() || self.goals.iter().any(|goal| goal.1 != 0) {
            (self.costs, self.lost) = (Costs::Any(vec![NO_WAY; map.frame.len()]), open);
            self.fill_in(map);
        } else if map.moves() == Moves::Four {
            self.costs = Costs::Steps(flood::four_ways(map, &open));
        } else {
            self.costs = Costs::Any(flood::any_ways(map, &open));
        }
    }

    /// By the number of a tile.
    pub(super) fn into_costs(self) -> Vec<u64> {
        match self.costs {
            Costs::Steps(_) => (0..self.frame.len()).map(|index| self.get(index)).collect(),
            Costs::Any(costs) => costs,
        }
    }

    /// The cost from `pos` to the nearest goal, or `None` if there is no way.
    #[inline]
    pub fn cost(&self, pos: Pos) -> Option<Cost> {
        Some(self.get(self.frame.index(pos)?)).filter(|&cost| cost != NO_WAY).map(Cost)
    }

    /// The same in whole straight steps, rounded down. With four or six directions and no links it is exact.
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        match &self.costs {
            Costs::Steps(costs) => stored_cost(costs[self.frame.index(pos)?]),
            Costs::Any(_) => {
                self.cost(pos).map(|cost| u32::try_from(cost.0 / STRAIGHT).unwrap_or(u32::MAX))
            }
        }
    }

    /// The tile to step to from `pos`. `None` at a goal, or with no way.
    #[inline]
    pub fn next(&self, map: &Map, pos: Pos) -> Option<Pos> {
        let index = self.frame.index(pos).filter(|_| map.frame == self.frame)?;
        match &self.costs {
            // Thousands of walkers ask this every tick, so it stays in the stored numbers.
            Costs::Steps(costs) => {
                let (cost, stride) = (costs[index], self.frame.stride);
                let leads_on = |&next: &usize| {
                    stored_cost(costs[next]).is_some()
                        && costs[next] < cost
                        && cost - costs[next] == map.weights[next].into()
                };
                let nexts = [index - stride, index + 1, index + stride, index - 1];
                Some(moved(pos, nexts.iter().position(leads_on)?, 1))
            }
            Costs::Any(_) => self.next_best(map, pos, |_| true),
        }
    }

    /// The best step from `pos` to a tile that `is_free`, for a walker in a crowd. It is what
    /// [`FlowField::next`] gives, if that is free. Only a step to a tile of lower cost counts, so no
    /// walker goes in circles: with `None`, let it wait.
    ///
    /// ```
    /// use gridkit::path::{FlowField, Map, Moves};
    /// use gridkit::{Pos, Size};
    ///
    /// let map = Map::new(Size::new(3, 3)?, Moves::Four, |_| true);
    /// let (field, walker) = (FlowField::new(&map, [Pos::new(2, 2)]), Pos::new(0, 0));
    /// assert_eq!(field.next(&map, walker), Some(Pos::new(0, 1)));
    /// assert_eq!(field.next_best(&map, walker, |pos| pos != Pos::new(0, 1)), Some(Pos::new(1, 0)));
    /// # Ok::<(), gridkit::SizeError>(())
    /// ```
    pub fn next_best(&self, map: &Map, pos: Pos, is_free: impl Fn(Pos) -> bool) -> Option<Pos> {
        let index = self.frame.index(pos).filter(|_| map.frame == self.frame)?;
        let cost = Some(self.get(index))
            .filter(|&cost| cost != NO_WAY && Some(cost) != self.goal_cost(index))?;
        let nearer = map
            .steps_from(index)
            .filter(|&(next, _)| self.get(next) < cost && is_free(self.frame.pos(next)));
        nearer.min_by_key(|&(next, step)| self.get(next) + step).map(|step| self.frame.pos(step.0))
    }

    /// A cheapest way from `pos` to a goal, both included. It is empty if there is none.
    pub fn path_from(&self, map: &Map, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(self.cost(pos).map(|_| pos), |&pos| self.next(map, pos))
    }

    /// Brings the field up to date after the tiles in `changed` were [set](Map::set), at the cost of
    /// the tiles whose cost changes. It comes out just as a new one would. After a link or a forbidden step has
    /// changed, give the tile that it starts from.
    ///
    /// Given a map of another size or other moves, it starts afresh on that map.
    pub fn repair(&mut self, map: &Map, changed: impl IntoIterator<Item = Pos>) {
        let is_outgrown = matches!(self.costs, Costs::Steps(_)) && !map.links.is_empty();
        if (map.frame, map.moves()) != (self.frame, self.moves) || is_outgrown {
            let goals = self.goals.iter().map(|&(goal, cost)| (self.frame.pos(goal), Cost(cost)));
            *self = Self::with_costs(map, goals);
            return;
        }
        // A tile bears on the steps of its whole block: diagonal ones pass beside it.
        self.lost.clear();
        for pos in changed {
            self.lost.extend(map.frame.around(pos).map(|pos| map.frame.at(pos)));
            let linked = map.frame.index(pos).map(|index| map.links.leading_to(index));
            self.lost.extend(linked.unwrap_or_default().iter().map(|link| link.0));
        }
        self.doubtful.clone_from(&self.lost);
        if self.forget_unsupported(map) { self.fill_in(map) } else { self.flood(map) }
    }

    /// Takes away each cost that no neighbour offers any more. Gives up once starting afresh would
    /// be quicker.
    fn forget_unsupported(&mut self, map: &Map) -> bool {
        while let Some(index) = self.doubtful.pop() {
            let cost = self.get(index);
            if cost != NO_WAY && self.best_offer(map, index) > cost {
                self.set(index, NO_WAY);
                self.lost.push(index);
                for (next, _) in map.steps_to(index) {
                    if (cost + 1..NO_WAY).contains(&self.get(next)) {
                        self.doubtful.push(next);
                    }
                }
                if self.lost.len() > 64 + self.frame.len() / 64 {
                    return false;
                }
            }
        }
        true
    }

    /// Dijkstra, from the edge of what was lost.
    fn fill_in(&mut self, map: &Map) {
        while let Some(index) = self.lost.pop() {
            let offer = self.best_offer(map, index);
            if offer < self.get(index) {
                self.frontier.push(Reverse((offer, index)));
            }
            self.set(index, offer.min(self.get(index)));
        }
        while let Some(Reverse((cost, index))) = self.frontier.pop() {
            if cost != self.get(index) {
                continue;
            }
            for (next, step) in map.steps_to(index) {
                let offer = cost + step;
                if offer < self.get(next) {
                    self.set(next, offer);
                    self.frontier.push(Reverse((offer, next)));
                }
            }
        }
    }

    #[inline]
    fn goal_cost(&self, index: usize) -> Option<u64> {
        self.goals.binary_search_by_key(&index, |goal| goal.0).ok().map(|at| self.goals[at].1)
    }

    fn best_offer(&self, map: &Map, index: usize) -> u64 {
        let own = self.goal_cost(index).filter(|_| map.weights[index] != 0);
        let offers = map.steps_from(index).map(|(next, step)| self.get(next).saturating_add(step));
        offers.fold(own.unwrap_or(NO_WAY), u64::min)
    }

    #[inline]
    fn get(&self, index: usize) -> u64 {
        match &self.costs {
            Costs::Steps(costs) => {
                stored_cost(costs[index]).map_or(NO_WAY, |steps| u64::from(steps) * STRAIGHT)
            }
            Costs::Any(costs) => costs[index],
        }
    }

    fn set(&mut self, index: usize, cost: u64) {
        match &mut self.costs {
            Costs::Steps(costs) => {
                costs[index] = u32::try_from(cost / STRAIGHT + 1).unwrap_or(0);
            }
            Costs::Any(costs) => costs[index] = cost,
        }
    }
}
