//! Estimates from landmarks: two tiles are at least as far apart as their costs from any third differ.

use super::frame::{DIAGONAL, STRAIGHT, directions, sides};
use super::jump::{ONWARD, START};
use super::queue::Queue;
use super::{Map, Regions};

const LANDMARKS: usize = 8;
/// Costs stop here, which keeps the estimates true and lets a tile's fit 32 bytes.
const FARTHEST: u32 = i32::MAX as u32 - 1;
const UNREACHED: u32 = FARTHEST + 1;

/// A tile's cost from each landmark.
#[derive(Clone, Copy, Debug)]
pub struct LandmarkCosts([i32; LANDMARKS]);

impl LandmarkCosts {
    #[inline]
    pub fn least_cost_to(&self, other: &Self) -> u64 {
        self.0.iter().zip(other.0).map(|(here, there)| (here - there).abs()).fold(0, i32::max)
            as u64
    }
}

/// Puts each landmark as far from the others as the largest region allows.
pub fn measure(map: &Map) -> impl Iterator<Item = LandmarkCosts> {
    let regions = Regions::new(map.size(), |pos| map.is_open(pos));
    let largest = regions.largest();
    let any = map.size().positions().find(|&pos| regions.get(pos) == largest).unwrap_or_default();
    let mut flood =
        Flood { map, offsets: map.frame.offsets(), costs: vec![], queue: Queue::default() };
    let (mut landmark, mut from_all) = (map.frame.at(any), vec![UNREACHED; map.frame.len()]);
    let all: [Vec<u32>; LANDMARKS] = std::array::from_fn(|_| {
        let costs = flood.from(landmark);
        from_all.iter_mut().zip(&costs).for_each(|(least, &cost)| *least = cost.min(*least));
        let farthest = from_all.iter().map(|&cost| cost % UNREACHED).fold(0, u32::max);
        landmark = from_all.iter().position(|&cost| cost == farthest).unwrap_or(landmark);
        costs
    });
    (0..map.frame.len()).map(move |index| {
        LandmarkCosts(all.each_ref().map(|costs| costs[index].min(FARTHEST) as i32))
    })
}

/// Dijkstra along the lines of jump point search: runs are filled in at once, and only their
/// corners are queued.
struct Flood<'a> {
    map: &'a Map,
    offsets: [usize; 8],
    costs: Vec<u32>,
    /// Of tiles' numbers, each with the direction of arrival in its low two bits.
    queue: Queue,
}

impl Flood<'_> {
    fn from(&mut self, landmark: usize) -> Vec<u32> {
        self.costs = vec![UNREACHED; self.map.frame.len()];
        self.costs[landmark] = 0;
        self.queue.restart(0);
        self.expand(landmark, START);
        while let Some(item) = self.queue.pop(u64::MAX) {
            let (index, dir) = (item as usize / 4, item as usize % 4);
            // A corner that has been reached for less since is no longer this direction's to turn at.
            if self.queue.is_current(self.costs[index].into()) {
                self.expand(index, dir);
            }
        }
        std::mem::take(&mut self.costs)
    }

    fn expand(&mut self, index: usize, arrival: usize) {
        for dir in directions(ONWARD[arrival][usize::from(self.map.exits[index])]) {
            if dir < 4 {
                self.fill_straight(index, dir);
                continue;
            }
            let mut index = index;
            while let Some(next) = self.step(index, dir, DIAGONAL) {
                index = next;
                for side in sides(dir) {
                    self.fill_straight(index, side);
                }
            }
        }
    }

    #[inline]
    fn fill_straight(&mut self, mut index: usize, dir: usize) {
        while let Some(next) = self.step(index, dir, STRAIGHT) {
            index = next;
            if ONWARD[dir][usize::from(self.map.exits[index])] & !(1 << dir) != 0 {
                return self.queue.push(self.costs[index].into(), (index * 4 + dir) as u32);
            }
        }
    }

    /// The next tile, if this step gives it a lower cost.
    #[inline]
    fn step(&mut self, index: usize, dir: usize, length: u64) -> Option<usize> {
        let (next, cost) =
            (index.wrapping_add(self.offsets[dir]), self.costs[index] + length as u32);
        (self.map.exits[index] >> dir & 1 != 0 && cost < self.costs[next]).then(|| {
            self.costs[next] = cost;
            next
        })
    }
}
