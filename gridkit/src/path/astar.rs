//! A*, with weights and any number of starts and goals.

use super::frame::{COLS, DIAGONAL, LENGTHS, ROWS, STRAIGHT, directions, moved, octile};
use super::jump::{ONWARD, START};
use super::searcher::End;
use super::{Map, Moves, Searcher};
use crate::{Pos, Size};

/// A shortest four-way path from `start` to `goal`, both included, or `None` if there is none.
///
/// `open` says which tiles may be entered. The start need not be open. This makes a [`Map`] and a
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
    let map = Map::for_one_question(size, Moves::Four, |pos| pos == start || open(pos));
    Searcher::new().find(&map, start, goal).found().map(|way| way.steps.to_vec())
}

/// In a mark, beside the direction of arrival: the tile waits in the queue.
const WAITING: u64 = 8;

/// A tile in the queue. It is kept as row and column, which spares a division for the estimate.
#[inline]
fn pack(pos: Pos) -> u32 {
    (pos.row as u32) << 16 | pos.col as u32
}

#[inline]
fn unpack(item: u32) -> Pos {
    Pos::new((item >> 16) as i32, (item & 0xffff) as i32)
}

/// By direction, what a step adds to a packed tile.
const PACKED_STEPS: [u32; 8] = {
    let (mut steps, mut dir) = ([0; 8], 0);
    while dir < 8 {
        steps[dir] = (ROWS[dir] * 65536 + COLS[dir]) as u32;
        dir += 1;
    }
    steps
};

impl Searcher {
    pub(super) fn astar(&mut self, map: &Map, starts: &[Pos], goals: &[Pos]) -> End {
        let manhattan = |pos: Pos, goal: Pos| {
            u64::from(pos.row.abs_diff(goal.row) + pos.col.abs_diff(goal.col)) * STRAIGHT
        };
        match (map.moves(), goals) {
            (Moves::Four, &[goal]) => {
                self.astar_by::<4, true>(map, starts, |pos| manhattan(pos, goal))
            }
            (Moves::Eight, &[goal]) if map.is_uniform() => {
                self.astar_by::<8, false>(map, starts, |pos| octile(pos, goal))
            }
            (Moves::Eight, &[goal]) => {
                self.astar_by::<8, true>(map, starts, |pos| octile(pos, goal))
            }
            (moves, _) => self.astar_by::<8, true>(map, starts, |pos| {
                let goals = goals.iter().filter(|&&goal| map.is_open(goal));
                goals
                    .map(|&goal| {
                        if moves == Moves::Four { manhattan(pos, goal) } else { octile(pos, goal) }
                    })
                    .min()
                    .unwrap_or(0)
            }),
        }
    }

    /// `estimate` is 0 at the goals, and nowhere else.
    fn astar_by<const DIRECTIONS: usize, const WEIGHTED: bool>(
        &mut self,
        map: &Map,
        starts: &[Pos],
        estimate: impl Fn(Pos) -> u64,
    ) -> End {
        let Self { marks, queue, .. } = self;
        let (frame, offsets) = (map.frame, map.frame.offsets());
        let starts = || starts.iter().copied().filter(|&start| map.is_open(start));
        queue.restart(starts().map(&estimate).min()?);
        for start in starts().rev() {
            marks.words[frame.at(start)] = marks.zero | WAITING;
            queue.push(estimate(start), pack(start));
        }

        let (mut budget, mut best) = (self.budget.unwrap_or(usize::MAX), u64::MAX);
        let (mut nearest, mut is_complete) = ((u64::MAX, Pos::default()), true);
        let (zero, words) = (marks.zero, &mut marks.words[..frame.len()]);
        while let Some(item) = queue.pop(best) {
            let (pos, index) = (unpack(item), frame.at(unpack(item)));
            if words[index] & WAITING == 0 {
                continue;
            }
            words[index] -= WAITING;
            let here = words[index] & !0xf;
            let (cost, left) = ((zero - here) >> 4, estimate(pos));
            if cost + left >= best {
                continue;
            }
            if left < nearest.0 || left == 0 {
                nearest = (left, pos);
                if left == 0 {
                    best = cost;
                    continue;
                }
            }
            if budget == 0 {
                is_complete = false;
                break;
            }
            budget -= 1;

            // Which neighbours improve is hard to predict, so all are compared without a branch.
            let corner = index - frame.stride - 1;
            let block = |row: usize| corner + row * frame.stride..corner + row * frame.stride + 3;
            let (marked, weights) = (
                [0, 1, 2].map(|row| &words[block(row)]),
                [0, 1, 2].map(|row| if WEIGHTED { &map.weights[block(row)] } else { &[1; 3] }),
            );
            let mut improved = 0;
            for dir in 0..DIRECTIONS {
                let (row, col) = ((ROWS[dir] + 1) as usize, (COLS[dir] + 1) as usize);
                let step = if dir < 4 { STRAIGHT << 4 } else { DIAGONAL << 4 }
                    * u64::from(weights[row][col]);
                improved |= u8::from(here - step > marked[row][col]) << dir;
            }
            // Without weights, most equally short ways can be left out, as in jump point search.
            let arrival = if WEIGHTED || cost == 0 { START } else { words[index] as usize % 8 };
            for dir in directions(improved & ONWARD[arrival][usize::from(map.exits[index])]) {
                let (next, item) =
                    (index.wrapping_add(offsets[dir]), item.wrapping_add(PACKED_STEPS[dir]));
                let step = LENGTHS[dir] * if WEIGHTED { u64::from(map.weights[next]) } else { 1 };
                words[next] = (here - (step << 4)) | WAITING | dir as u64;
                queue.push(cost + step + estimate(unpack(item)), item);
            }
        }
        (!is_complete || nearest.0 == 0).then(|| (self.trace_back(map, nearest.1), is_complete))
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
            cost += LENGTHS[word as usize % 8] * u64::from(map.weights[index]);
            pos = moved(pos, word as usize % 8, -1);
        }
    }
}
