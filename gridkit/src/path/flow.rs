//! The way to the nearest goal from every tile, kept up to date as the map changes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::flood::{self, stored_cost};
use super::frame::{Frame, LENGTHS, STRAIGHT, directions, moved};
use super::{Cost, Map, Moves};
use crate::Pos;

const NO_WAY: u64 = u64::MAX;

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
    /// Sorted. They count while they are open.
    goals: Vec<usize>,
    costs: Costs,
    /// Kept between repairs for their room.
    doubtful: Vec<usize>,
    lost: Vec<usize>,
    frontier: BinaryHeap<Reverse<(u64, usize)>>,
}

#[derive(Clone, Debug)]
enum Costs {
    /// As [`flood::four_ways`] leaves them.
    Four(Vec<u32>),
    Eight(Vec<u64>),
}

impl FlowField {
    /// Spreads from `goals` over the whole map. A blocked goal counts once it is opened.
    pub fn new(map: &Map, goals: impl IntoIterator<Item = Pos>) -> Self {
        let mut goals: Vec<usize> =
            goals.into_iter().filter_map(|goal| map.frame.index(goal)).collect();
        goals.sort_unstable();
        goals.dedup();
        let costs =
            if map.moves() == Moves::Four { Costs::Four(vec![]) } else { Costs::Eight(vec![]) };
        let mut field = Self {
            frame: map.frame,
            goals,
            costs,
            doubtful: vec![],
            lost: vec![],
            frontier: BinaryHeap::new(),
        };
        field.flood(map);
        field
    }

    fn flood(&mut self, map: &Map) {
        let open: Vec<usize> =
            self.goals.iter().copied().filter(|&goal| map.weights[goal] != 0).collect();
        match &mut self.costs {
            Costs::Four(costs) => *costs = flood::four_ways(map, &open),
            Costs::Eight(costs) => flood::eight_ways(map, &open, costs),
        }
    }

    /// The cost from `pos` to the nearest goal, or `None` if there is no way.
    #[inline]
    pub fn cost(&self, pos: Pos) -> Option<Cost> {
        Some(self.get(self.frame.index(pos)?)).filter(|&cost| cost != NO_WAY).map(Cost)
    }

    /// The same in whole straight steps, rounded down. With four directions it is exact.
    #[inline]
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        match &self.costs {
            Costs::Four(costs) => stored_cost(costs[self.frame.index(pos)?]),
            Costs::Eight(_) => {
                self.cost(pos).map(|cost| u32::try_from(cost.0 / STRAIGHT).unwrap_or(u32::MAX))
            }
        }
    }

    /// The tile to step to from `pos`. `None` at a goal, or with no way.
    #[inline]
    pub fn next(&self, map: &Map, pos: Pos) -> Option<Pos> {
        let index = self.frame.index(pos).filter(|_| map.frame == self.frame)?;
        let dir = match &self.costs {
            // Thousands of walkers ask this every tick, so it stays in the stored numbers.
            Costs::Four(costs) => {
                let (cost, stride) = (costs[index], self.frame.stride);
                let leads_on = |&next: &usize| {
                    stored_cost(costs[next]).is_some()
                        && costs[next] < cost
                        && cost - costs[next] == map.weights[next].into()
                };
                [index - stride, index + 1, index + stride, index - 1].iter().position(leads_on)?
            }
            Costs::Eight(costs) => {
                self.offers(map, index)
                    .find(|offer| offer.1 == costs[index] && offer.1 != NO_WAY)?
                    .0
            }
        };
        Some(moved(pos, dir, 1))
    }

    /// A cheapest way from `pos` to a goal, both included. It is empty if there is none.
    pub fn path_from(&self, map: &Map, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(self.cost(pos).map(|_| pos), |&pos| self.next(map, pos))
    }

    /// Brings the field up to date after the tiles in `changed` were [set](Map::set), at the cost of
    /// the tiles whose cost changes. It comes out just as a new one would.
    ///
    /// Given a map of another size or other moves, it starts afresh on that map.
    pub fn repair(&mut self, map: &Map, changed: impl IntoIterator<Item = Pos>) {
        if map.frame != self.frame
            || (map.moves() == Moves::Four) != matches!(self.costs, Costs::Four(..))
        {
            *self = Self::new(map, self.goals.iter().map(|&goal| self.frame.pos(goal)));
            return;
        }
        // A tile bears on the steps of its whole block: diagonal ones pass beside it.
        self.lost.clear();
        self.lost.extend(
            changed.into_iter().flat_map(|pos| map.frame.around(pos)).map(|pos| map.frame.at(pos)),
        );
        self.doubtful.clone_from(&self.lost);
        if self.forget_unsupported(map) { self.fill_in(map) } else { self.flood(map) }
    }

    /// Takes away each cost that no neighbour offers any more. Gives up once starting afresh would
    /// be quicker.
    fn forget_unsupported(&mut self, map: &Map) -> bool {
        let offsets = self.frame.offsets();
        while let Some(index) = self.doubtful.pop() {
            let cost = self.get(index);
            if cost != NO_WAY && self.best_offer(map, index) > cost {
                self.set(index, NO_WAY);
                self.lost.push(index);
                for next in directions(map.exits[index]).map(|dir| index.wrapping_add(offsets[dir]))
                {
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
        let offsets = self.frame.offsets();
        while let Some(index) = self.lost.pop() {
            let offer = self.best_offer(map, index);
            if offer < self.get(index) {
                self.frontier.push(Reverse((offer, index)));
            }
            self.set(index, offer.min(self.get(index)));
        }
        while let Some(Reverse((cost, index))) = self.frontier.pop() {
            for dir in directions(if cost == self.get(index) { map.exits[index] } else { 0 }) {
                let (next, offer) = (
                    index.wrapping_add(offsets[dir]),
                    cost + LENGTHS[dir] * u64::from(map.weights[index]),
                );
                if offer < self.get(next) {
                    self.set(next, offer);
                    self.frontier.push(Reverse((offer, next)));
                }
            }
        }
    }

    /// Each direction from a tile, with the cost of going that way.
    #[inline]
    fn offers(&self, map: &Map, index: usize) -> impl Iterator<Item = (usize, u64)> {
        let offsets = self.frame.offsets();
        directions(map.exits[index]).map(move |dir| {
            let next = index.wrapping_add(offsets[dir]);
            (dir, self.get(next).saturating_add(LENGTHS[dir] * u64::from(map.weights[next])))
        })
    }

    fn best_offer(&self, map: &Map, index: usize) -> u64 {
        if map.weights[index] != 0 && self.goals.binary_search(&index).is_ok() {
            return 0;
        }
        self.offers(map, index).map(|offer| offer.1).min().unwrap_or(NO_WAY)
    }

    #[inline]
    fn get(&self, index: usize) -> u64 {
        match &self.costs {
            Costs::Four(costs) => {
                stored_cost(costs[index]).map_or(NO_WAY, |steps| u64::from(steps) * STRAIGHT)
            }
            Costs::Eight(costs) => costs[index],
        }
    }

    fn set(&mut self, index: usize, cost: u64) {
        match &mut self.costs {
            Costs::Four(costs) => {
                costs[index] = u32::try_from(cost / STRAIGHT + 1).unwrap_or(0);
            }
            Costs::Eight(costs) => costs[index] = cost,
        }
    }
}
