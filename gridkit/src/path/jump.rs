//! Jump point search, over either form of map.
//!
//! Of all equally short ways it looks only at those that go diagonally as early as they can. Such a
//! way turns off a straight line only just past a corner, so only those tiles are queued.
//!
//! A diagonal run is followed at once, with the straight runs off it, for as long as it looks
//! promising. Then the rest of it is queued, and is often never needed.

use super::frame::{DIAGONAL, STRAIGHT, moved, sides};
use super::queue::Queue;
use super::searcher::{End, Jump, Marks};
use super::{Searcher, Terrain};
use crate::Pos;

/// How far one can go in a direction.
#[derive(Clone, Copy)]
pub struct Run {
    pub steps: i32,
    /// Whether it ends at something of interest, rather than before a wall.
    pub is_hit: bool,
}

/// How a map answers the search's questions. Tiles come both as a position and as their number.
pub trait Jumps: Terrain {
    /// A diagonal run is put off once its estimate is this much worse than that of its start.
    const SLACK: u64;

    /// Up to the next tile where a way may turn.
    fn straight(&self, pos: Pos, index: usize, dir: usize) -> Run;
    /// Up to the next tile from which a straight run may hit.
    fn diagonal(&self, index: usize, dir: usize) -> Run;
    /// The directions in which a tile can be left.
    fn exits(&self, index: usize) -> u8;
    /// A function that gives no more than the cost from a tile to `goal`, within 32 bits.
    fn estimator(&self, goal: Pos) -> impl Fn(Pos, usize) -> u64;
}

/// The directions that a corner opens to one who arrives straight in `dir` at a tile with `exits`:
/// each side that is open here and was blocked a step ago, and the diagonal towards it.
#[inline]
pub const fn turns(exits: u8, dir: usize) -> u8 {
    let (right, back, left) = ((dir + 1) % 4, (dir + 2) % 4, (dir + 3) % 4);
    let to_right = exits >> right & !(exits >> (4 + right)) & 1;
    let to_left = exits >> left & !(exits >> (4 + back)) & 1;
    (to_right * (1 << right | 1 << (4 + dir))) | (to_left * (1 << left | 1 << (4 + left)))
}

/// In place of a direction of arrival.
pub const START: usize = 8;

/// By direction of arrival and a tile's exits, the directions to go on in.
pub static ONWARD: [[u8; 256]; 9] = {
    let (mut onward, mut case) = ([[0; 256]; 9], 0);
    while case < 9 * 256 {
        let (dir, exits) = (case / 256, case as u8);
        onward[dir][case % 256] = exits
            & match dir {
                0..4 => 1 << dir | turns(exits, dir),
                START => 0xff,
                _ => 1 << dir | 1 << sides(dir)[0] | 1 << sides(dir)[1],
            };
        case += 1;
    }
    onward
};

impl Jump {
    fn pos(self) -> Pos {
        Pos::new(self.row.into(), self.col.into())
    }
}

struct Search<'a, J, E> {
    terrain: &'a J,
    estimate: E,
    marks: &'a mut Marks,
    queue: &'a mut Queue,
    jumps: &'a mut Vec<Jump>,
    offsets: [usize; 8],
    goal: Pos,
    /// The jump that is being gone on from.
    from: u32,
    /// The estimate past which a run from it is put off.
    limit: u64,
    /// The cheapest way to the goal so far, and its last jump but one.
    best: (u64, u32),
}

pub fn search<J: Jumps>(terrain: &J, searcher: &mut Searcher, start: Pos, goal: Pos) -> End {
    let (map, estimate) = (terrain.map(), terrain.estimator(goal));
    let Searcher { marks, queue, jumps, steps, budget, .. } = searcher;
    queue.restart(estimate(start, map.frame.at(start)));
    let best = (if start == goal { 0 } else { u64::MAX }, 0);
    let mut search = Search {
        terrain,
        estimate,
        marks,
        queue,
        jumps,
        offsets: map.frame.offsets(),
        goal,
        from: 0,
        limit: 0,
        best,
    };
    search.offer(start, map.frame.at(start), 0, START);

    let (mut budget, mut is_complete) = (budget.unwrap_or(usize::MAX), true);
    while let Some(number) = search.queue.pop(search.best.0) {
        let jump = search.jumps[number as usize];
        let index = map.frame.at(jump.pos());
        if search.marks.words[index] != search.marks.word(jump.cost) {
            continue;
        }
        if budget == 0 {
            is_complete = false;
            break;
        }
        budget -= 1;
        (search.from, search.limit) = (number, jump.cost + u64::from(jump.left) + J::SLACK);
        search.expand(jump, index);
    }

    let Search { best, jumps, .. } = search;
    let (cost, mut number) = match best {
        (u64::MAX, _) if is_complete => return None,
        (u64::MAX, _) => jumps
            .iter()
            .enumerate()
            .min_by_key(|jump| jump.1.left)
            .map(|(number, jump)| (jump.cost, number))?,
        (cost, before) => {
            jumps.push(Jump {
                cost,
                left: 0,
                row: goal.row as u16,
                col: goal.col as u16,
                before,
                onward: 0,
            });
            (cost, jumps.len() - 1)
        }
    };
    // Turned round, the chain gives the tiles in order, with no pass to reverse them.
    let mut after = 0;
    while number != 0 {
        (number, after) =
            (std::mem::replace(&mut jumps[number].before, after) as usize, number as u32);
    }
    steps.push(start);
    let mut pos = start;
    while after != 0 {
        let jump = jumps[after as usize];
        walk(steps, pos, jump.pos());
        (pos, after) = (jump.pos(), jump.before);
    }
    Some((cost, is_complete))
}

/// Adds the tiles after `from`, up to `to`.
#[inline]
fn walk(steps: &mut Vec<Pos>, from: Pos, to: Pos) {
    let (rows, cols) = (to.row - from.row, to.col - from.col);
    let (down, right) = (rows.signum(), cols.signum());
    let (rows, cols) = (rows.abs(), cols.abs());
    steps.extend(
        (0..rows.max(cols)).map(|step| step + 1).map(|step| {
            Pos::new(from.row + step.min(rows) * down, from.col + step.min(cols) * right)
        }),
    );
}

#[expect(
    clippy::inline_always,
    reason = "with its direction a constant, each run is a few instructions"
)]
impl<J: Jumps, E: Fn(Pos, usize) -> u64> Search<'_, J, E> {
    #[inline(always)]
    fn expand(&mut self, jump: Jump, index: usize) {
        let (pos, cost) = (jump.pos(), jump.cost);
        macro_rules! go {
            ($how:ident: $($dir:literal)*) => {$(
                if jump.onward & 1 << $dir != 0 {
                    self.$how(pos, index, cost, $dir);
                }
            )*};
        }
        go!(go_straight: 0 1 2 3);
        go!(go_diagonally: 4 5 6 7);
    }

    #[inline(always)]
    fn go_straight(&mut self, pos: Pos, index: usize, cost: u64, dir: usize) {
        let run = self.terrain.straight(pos, index, dir);
        let (rows, cols) = (self.goal.row - pos.row, self.goal.col - pos.col);
        let (ahead, aside) = [(-rows, cols), (cols, rows), (rows, cols), (-cols, rows)][dir];
        if aside == 0 && (0..=run.steps).contains(&ahead) {
            self.best = self.best.min((cost + ahead as u64 * STRAIGHT, self.from));
        } else if run.is_hit {
            let end = index.wrapping_add(self.offsets[dir].wrapping_mul(run.steps as usize));
            self.offer(moved(pos, dir, run.steps), end, cost + run.steps as u64 * STRAIGHT, dir);
        }
    }

    #[inline(always)]
    fn go_diagonally(&mut self, mut pos: Pos, mut index: usize, mut cost: u64, dir: usize) {
        // The tables know nothing of the goal, so the run also stops in its row or column.
        let towards = moved(Pos::default(), dir, 1);
        let mut level =
            ((self.goal.row - pos.row) * towards.row).min((self.goal.col - pos.col) * towards.col);
        loop {
            let run = self.terrain.diagonal(index, dir);
            let steps = match (1..=run.steps).contains(&level) {
                true => level,
                false if run.is_hit => run.steps,
                false => return,
            };
            level -= steps;
            (pos, cost) = (moved(pos, dir, steps), cost + steps as u64 * DIAGONAL);
            index = index.wrapping_add(self.offsets[dir].wrapping_mul(steps as usize));
            let [one, other] = sides(dir);
            if cost + (self.estimate)(pos, index) > self.limit {
                return self.offer(pos, index, cost, dir);
            }
            // Another way has been here for less, and goes on from here itself.
            if self.marks.words[index] > self.marks.word(cost) {
                return;
            }
            self.go_straight(pos, index, cost, one);
            self.go_straight(pos, index, cost, other);
        }
    }

    #[inline]
    fn offer(&mut self, pos: Pos, index: usize, cost: u64, arrival: usize) {
        let word = self.marks.word(cost);
        if word > self.marks.words[index] {
            self.marks.words[index] = word;
            let (exits, left) = (self.terrain.exits(index), (self.estimate)(pos, index));
            if cost + left < self.best.0 || self.jumps.is_empty() {
                self.queue.push(cost + left, self.jumps.len() as u32);
                self.jumps.push(Jump {
                    cost,
                    left: left as u32,
                    row: pos.row as u16,
                    col: pos.col as u16,
                    before: self.from,
                    onward: ONWARD[arrival][usize::from(exits)],
                });
            }
        }
    }
}
