//! Which tiles hang together.

use super::connectivity::UnionFind;
use super::frame::Frame;
use super::links::Links;
use super::{Map, Moves};
use crate::{Grid, Pos, Size};

/// The connected stretches of open ground, numbered from 0 in reading order.
///
/// ```
/// use gridkit::{Pos, Size, path::Regions};
///
/// let regions = Regions::new(Size::new(2, 4)?, |pos| pos.col != 1);
/// assert_eq!(regions.areas(), [2, 4]);
/// assert_eq!(regions.get(Pos::new(1, 3)), Some(1));
/// assert_eq!(regions.get(Pos::new(1, 1)), None);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    numbers: Grid<u32>,
    areas: Vec<usize>,
}

impl Regions {
    const BLOCKED: u32 = u32::MAX;

    /// The regions of the tiles that are `open`, by four-way or eight-way moves.
    pub fn new(size: Size, mut open: impl FnMut(Pos) -> bool) -> Self {
        let frame = Frame::new(size);
        let mut weights = vec![0; frame.len()];
        size.positions().for_each(|pos| weights[frame.at(pos)] = open(pos).into());
        let sets = UnionFind::new(frame, &weights, Moves::Four, &Links::default());
        Self::number(frame, &weights, &sets.parents)
    }

    /// The regions of a map, with its moves and links. Two tiles are in one region if each has a
    /// way to the other, so a one-way link alone does not join two regions.
    pub fn of(map: &Map) -> Self {
        let leaders = if map.links.are_two_way() {
            UnionFind::new(map.frame, &map.weights, map.moves(), &map.links).parents
        } else {
            strong_components(map)
        };
        Self::number(map.frame, &map.weights, &leaders)
    }

    /// `leaders` names, for each tile, one tile that stands for its whole region.
    fn number(frame: Frame, weights: &[u8], leaders: &[u32]) -> Self {
        let (mut by_leader, mut areas) = (vec![Self::BLOCKED; frame.len()], Vec::new());
        let number = |pos: Pos| {
            if weights[frame.at(pos)] == 0 {
                return Self::BLOCKED;
            }
            let number = &mut by_leader[leaders[frame.at(pos)] as usize];
            if *number == Self::BLOCKED {
                *number = areas.len() as u32;
                areas.push(0);
            }
            areas[*number as usize] += 1;
            *number
        };
        Self { numbers: Grid::from_fn(frame.size, number), areas }
    }

    /// The number of a tile's region, or `None` if it is not open.
    pub fn get(&self, pos: Pos) -> Option<usize> {
        self.numbers
            .get(pos)
            .filter(|&&number| number != Self::BLOCKED)
            .map(|&number| number as usize)
    }

    /// How many tiles each region has.
    pub fn areas(&self) -> &[usize] {
        &self.areas
    }

    /// The region with the most tiles; of equals, the first.
    pub fn largest(&self) -> Option<usize> {
        (0..self.areas.len()).rev().max_by_key(|&region| self.areas[region])
    }
}

/// Each tile's leader, by Kosaraju's two searches.
fn strong_components(map: &Map) -> Vec<u32> {
    const NONE: u32 = u32::MAX;
    let tiles = map.frame.len();
    let (mut is_seen, mut finished, mut stack) = (vec![false; tiles], Vec::new(), Vec::new());
    for root in 0..tiles {
        stack.push((root, false));
        while let Some((index, is_done)) = stack.pop() {
            if is_done {
                finished.push(index);
            } else if !std::mem::replace(&mut is_seen[index], true) {
                stack.push((index, true));
                let unseen = map.steps_from(index).filter(|step| !is_seen[step.0]);
                stack.extend(unseen.map(|step| (step.0, false)));
            }
        }
    }
    let (mut leaders, mut waiting) = (vec![NONE; tiles], Vec::new());
    for leader in finished.into_iter().rev() {
        waiting.push(leader);
        while let Some(index) = waiting.pop() {
            if leaders[index] == NONE {
                leaders[index] = leader as u32;
                waiting.extend(map.steps_to(index).map(|step| step.0));
            }
        }
    }
    leaders
}
