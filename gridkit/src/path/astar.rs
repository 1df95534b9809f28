//! A* from one tile to another, tuned for speed.

use super::frame::{COLS, ROWS, directions, manhattan, moved, octile, pack, sides, turns, unpack};
use super::searcher::End;
use super::{Map, Moves, Searcher};
use crate::{Pos, Size};

/// A shortest four-way path from `start` to `goal`, both included, or `None` if there is none.
///
/// `open` says which tiles may be entered. This makes a [`Map`] and a
/// [`Searcher`] for one question; to ask many, keep your own.
///
/// ```
/// use gridkit::{Pos, Size, path::astar};
///
/// let size = Size::new(3, 3)?;
/// let way = astar(size, Pos::new(1, 0), Pos::new(1, 2), |pos| pos != Pos::new(1, 1));
/// assert_eq!(way.unwrap().len(), 5);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
pub fn astar(size: Size, start: Pos, goal: Pos, open: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
    let map = Map::for_one_question(size, Moves::Four, open);
    Searcher::new().find(&map, start, goal).found().map(|way| way.steps.to_vec())
}

/// In a mark, beside the direction of arrival: the tile waits in the queue.
const WAITING: u64 = 8;

/// By direction of arrival and a tile's exits, the directions that a way goes on in if it goes
/// diagonally as early as it can.
static ONWARD: [[u8; 256]; 8] = {
    let (mut onward, mut case) = ([[0; 256]; 8], 0);
    while case < 8 * 256 {
        let (dir, exits) = (case / 256, case as u8);
        onward[dir][case % 256] = exits
            & match dir {
                0..4 => 1 << dir | turns(exits, dir),

                _ => 1 << dir | 1 << sides(dir)[0] | 1 << sides(dir)[1],
            };
        case += 1;
    }
    onward
};

/// By direction, what a step adds to a packed tile. The queue holds those, which spares the
/// estimate a division.
const PACKED_STEPS: [u32; 8] = {
    let (mut steps, mut dir) = ([0; 8], 0);
    while dir < 8 {
        steps[dir] = (ROWS[dir] * 65536 + COLS[dir]) as u32;
        dir += 1;
    }
    steps
};

impl Searcher {
    /// On a map without links. `bound` is given a tile's number, and says no more than its cost to the goal.
    pub(super) fn astar(
        &mut self,
        map: &Map,
        start: Pos,
        goal: Pos,
        bound: impl Fn(usize) -> u64,
    ) -> End {
        match map.moves() {
            Moves::Four => self.astar_by::<4, true>(map, start, goal, |pos, index| {
                manhattan(pos, goal).max(bound(index))
            }),
            Moves::Six => self.astar_by::<6, true>(map, start, goal, |pos, index| {
                Moves::Six.cost_between(pos, goal).0.max(bound(index))
            }),
            Moves::Eight if map.is_uniform() => {
                self.astar_by::<8, false>(map, start, goal, |pos, index| {
                    octile(pos, goal).max(bound(index))
                })
            }
            Moves::Eight => self.astar_by::<8, true>(map, start, goal, |pos, index| {
                octile(pos, goal).max(bound(index))
            }),
        }
    }
    fn astar_by<const DIRECTIONS: usize, const WEIGHTED: bool>(
        &mut self,
        map: &Map,
        start: Pos,
        goal: Pos,
        estimate: impl Fn(Pos, usize) -> u64,
    ) -> End {
        map.may_connect(start, goal).then_some(())?;
        let Self { marks, queue, effort, .. } = self;
        let (frame, offsets) = (map.frame, map.frame.offsets());
        let lengths = if DIRECTIONS == 6 { Moves::Six } else { Moves::Eight }.lengths();
        queue.restart(estimate(start, frame.at(start)));
        marks.words[frame.at(start)] = marks.zero | WAITING;
        queue.push(0, pack(start));

        let mut best = u64::MAX;
        let (mut nearest, mut is_complete) = (u64::MAX, true);
        let (zero, words) = (marks.zero, &mut marks.words[..frame.len()]);
        let weights = &map.weights[..frame.len()];
        while let Some(item) = queue.pop(best) {
            let (pos, index) = (unpack(item), frame.at(unpack(item)));
            if words[index] & WAITING == 0 {
                continue;
            }
            words[index] -= WAITING;
            let here = words[index] & !0xf;
            let cost = (zero - here) >> 4;
            if best != u64::MAX && cost + estimate(pos, index) >= best {
                continue;
            }
            if effort.budget.is_some() {
                nearest = nearest.min(u64::from(pos.manhattan(goal)) << 32 | u64::from(item));
            }
            if pos == goal {
                best = cost;
                continue;
            }
            if !effort.spend() {
                is_complete = false;
                break;
            }

            // Which neighbours improve is hard to predict, so all are compared without a branch.
            // The arrays are written out, because `array::map` is not reliably inlined.
            let (above, beside, below) =
                (index - frame.stride - 1, index - 1, index + frame.stride - 1);
            let marked =
                [&words[above..above + 3], &words[beside..beside + 3], &words[below..below + 3]];
            let weights = if WEIGHTED {
                [
                    &weights[above..above + 3],
                    &weights[beside..beside + 3],
                    &weights[below..below + 3],
                ]
            } else {
                [&[1; 3][..]; 3]
            };
            let (mut improved, mut is_mixed) = (0, false);
            for dir in 0..DIRECTIONS.next_power_of_two() {
                let (row, col) = ((ROWS[dir] + 1) as usize, (COLS[dir] + 1) as usize);
                let step = (lengths[dir] << 4) * u64::from(weights[row][col]);
                is_mixed |= (weights[row][col] != weights[1][1]) & (weights[row][col] != 0);
                improved |= u8::from(here - step > marked[row][col]) << dir;
            }
            // Among tiles of one weight, most equally short ways can be left out, as in jump point search.
            let exits = map.exits[index];
            let onward = std::hint::select_unpredictable(
                DIRECTIONS < 8 || is_mixed | (cost == 0),
                exits,
                ONWARD[words[index] as usize % 8][usize::from(exits)],
            );
            for dir in directions(improved & onward) {
                let (next, item) =
                    (index.wrapping_add(offsets[dir]), item.wrapping_add(PACKED_STEPS[dir]));
                let step = lengths[dir] * if WEIGHTED { u64::from(map.weights[next]) } else { 1 };
                words[next] = (here - (step << 4)) | WAITING | dir as u64;
                queue.push(cost + step + estimate(unpack(item), next), item);
            }
        }
        let end = if is_complete { goal } else { unpack(nearest as u32) };
        (!is_complete || best != u64::MAX).then(|| (self.trace_back(map, end), is_complete))
    }

    /// Follows the marks from `end` to a start. Returns the cost of those steps.
    fn trace_back(&mut self, map: &Map, end: Pos) -> u64 {
        let (mut pos, mut cost) = (end, 0);
        loop {
            self.steps.push(pos);
            let (index, word) = (map.frame.at(pos), self.marks.words[map.frame.at(pos)]);
            if self.marks.cost(word) == 0 {
                self.steps.reverse();
                return cost;
            }
            cost += map.moves().lengths()[word as usize % 8] * u64::from(map.weights[index]);
            pos = moved(pos, word as usize % 8, -1);
        }
    }
}
