//! Estimates from landmarks. If a tile is so much farther from a landmark than the goal is, then it
//! is at least that far from the goal. The estimate is best if the landmark lies beyond the goal.

use super::{FlowField, Map, Regions};
use crate::Pos;

/// A map gets as many landmarks as keep their costs within this many, but 8 to 64.
const MOST_COSTS: usize = 14 << 20;

/// Every node's cost to each of some landmarks, in units of a power of two, rounded down. A cost
/// that is too great for the type stops at its top, which keeps the estimates true.
#[derive(Clone, Debug)]
pub struct Landmarks {
    /// By landmark, then by node.
    pub costs: Vec<Vec<i16>>,
    /// The power of two.
    pub unit: u32,
}

impl Landmarks {
    /// Places `count` landmarks in the region of `centre`: the first `around` of them at the
    /// farthest node in each direction from there, and the others each as far from the rest as can be.
    ///
    /// `costs_to` gives the cost from every node to one of them, or `u64::MAX`.
    pub fn new(
        [count, around]: [usize; 2],
        centre: usize,
        tile_of: impl Fn(usize) -> Pos,
        mut costs_to: impl FnMut(usize) -> Vec<u64>,
    ) -> Self {
        let to_centre = costs_to(centre);
        let reached = || (0..to_centre.len()).filter(|&node| to_centre[node] != u64::MAX);
        let radius = reached().map(|node| to_centre[node]).max().unwrap_or(0);
        let unit = (2 * radius / i16::MAX as u64 + 1).next_power_of_two().ilog2();
        let mut by_direction = vec![None; around];
        for node in reached().filter(|_| around > 0) {
            let sector = &mut by_direction[sector(tile_of(node) - tile_of(centre), around)];
            *sector = Some((to_centre[node], node)).max(*sector);
        }
        let mut planned = by_direction.into_iter().flatten().map(|farthest| farthest.1);
        // Nodes of other regions count as near, so that none is chosen.
        let narrow = |cost: u64| (cost >> unit).min(i16::MAX as u64) as i16;
        let mut to_nearest: Vec<i16> =
            to_centre.iter().map(|&cost| if cost == u64::MAX { 0 } else { i16::MAX }).collect();
        let next = |_| {
            let landmark = planned.next().or_else(|| {
                let farthest = to_nearest.iter().copied().max();
                to_nearest.iter().position(|&cost| Some(cost) == farthest)
            });
            let costs: Vec<i16> =
                costs_to(landmark.unwrap_or(centre)).iter().map(|&cost| narrow(cost)).collect();
            to_nearest
                .iter_mut()
                .zip(&costs)
                .for_each(|(nearest, &cost)| *nearest = cost.min(*nearest));
            costs
        };
        Self { costs: (0..count).map(next).collect(), unit }
    }

    /// For the tiles of a map.
    pub fn of_tiles(map: &Map) -> Self {
        let centre = map.frame.at(centre(map, &Regions::of(map), map.size().positions())
            .map_or(Pos::default(), |centre| centre.1));
        let costs_to = |tile: usize| FlowField::new(map, [map.frame.pos(tile)]).into_costs();
        let count = (MOST_COSTS / map.size().area()).clamp(8, 64);
        Self::new([count, count / 3], centre, |tile| map.frame.pos(tile), costs_to)
    }

    /// A function that gives no more than the cost from a node to `goal`. It asks only the landmarks
    /// that say most about `start`, since each one is another read from memory.
    #[inline]
    pub fn bound(&self, start: usize, goal: usize) -> impl Fn(usize) -> u64 {
        const ACTIVE: usize = 4;
        let mut active = [(i32::MIN, &self.costs[0][..], self.costs[0][goal]); ACTIVE];
        for costs in &self.costs {
            let gap = i32::from(costs[start] - costs[goal]);
            if gap > active[0].0 {
                active[0] = (gap, costs, costs[goal]);
                active.sort_by_key(|landmark| landmark.0);
            }
        }
        // Cut to one length, they need one check of a node's number between them.
        let (unit, length) = (self.unit, active[0].1.len());
        let active = active.map(|(_, costs, of_goal)| (&costs[..length], of_goal));
        move |node| {
            // Rounding may have widened a gap by one.
            let gaps = active.iter().map(|&(costs, of_goal)| costs[node] - of_goal);
            ((gaps.fold(1, i16::max) - 1) as u64) << unit
        }
    }
}

/// Of `tiles`, that in the map's largest region which is nearest to the middle, with its number.
pub fn centre(
    map: &Map,
    regions: &Regions,
    tiles: impl Iterator<Item = Pos>,
) -> Option<(usize, Pos)> {
    let largest = regions.largest();
    let middle = Pos::new(i32::from(map.size().rows() / 2), i32::from(map.size().cols() / 2));
    tiles
        .enumerate()
        .filter(|tile| regions.get(tile.1) == largest)
        .min_by_key(|tile| tile.1.distance_squared(middle))
}

/// Which of `count` equal parts of a square's outline an offset from its middle points to.
fn sector(Pos { row, col }: Pos, count: usize) -> usize {
    let reach = row.abs().max(col.abs()).max(1);
    let along = if row < col { 2 * reach + row + col } else { 6 * reach - row - col };
    along as usize * count / (8 * reach as usize) % count
}

/// A tile that has no costs of its own, as its neighbours in a graph tell of it. Every edge of the
/// graph costs the same in both directions.
#[derive(Clone, Copy, Debug)]
pub struct Target<const N: usize> {
    /// For each landmark: the least of a neighbour's cost plus its distance, and the greatest of its
    /// cost less its distance.
    beyond: [i16; N],
    before: [i16; N],
}

impl<const N: usize> Target<N> {
    pub const NO_NEIGHBOURS: Self = Self { beyond: [i16::MAX; N], before: [i16::MIN; N] };

    /// Adds a neighbour that is so many units away.
    #[inline]
    pub fn add(&mut self, neighbour: &[i16; N], units: u64) {
        let units = units.min(i16::MAX as u64) as i16;
        for (beyond, cost) in self.beyond.iter_mut().zip(neighbour) {
            *beyond = cost.saturating_add(units).min(*beyond);
        }
        for (before, cost) in self.before.iter_mut().zip(neighbour) {
            *before = cost.wrapping_sub(units).max(*before);
        }
    }

    /// In units, no more than the cost to it from a node.
    #[inline]
    pub fn least_from(&self, node: &[i16; N]) -> u64 {
        let lanes = self.beyond.iter().zip(&self.before).zip(node);
        let gaps = lanes.map(|((beyond, before), cost)| {
            beyond.wrapping_sub(*cost).max(cost.saturating_sub(*before))
        });
        (gaps.fold(1, i16::max) - 1) as u64
    }
}
