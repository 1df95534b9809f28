//! One shortest way between two tiles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Grid, Pos, Size};

/// A shortest way from `start` to `goal`, both included, or `None` if there is none.
///
/// `open` says which tiles may be entered. The start need not be open.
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
    if !size.contains(start) || !size.contains(goal) {
        return None;
    }
    let mut best = Grid::filled(size, (u32::MAX, start));
    best[start].0 = 0;
    // Among equal estimates the tile nearest the goal goes first, which skips most of a plain.
    let mut frontier = BinaryHeap::from([(Reverse(start.manhattan(goal)), 0, start)]);
    while let Some((_, steps, pos)) = frontier.pop() {
        if pos == goal {
            let back = |&pos: &Pos| (pos != start).then(|| best[pos].1);
            let mut way: Vec<Pos> = std::iter::successors(Some(goal), back).collect();
            way.reverse();
            return Some(way);
        }
        if steps > best[pos].0 {
            continue;
        }
        for next in pos.neighbours() {
            if best.get(next).is_some_and(|known| steps + 1 < known.0) && open(next) {
                best[next] = (steps + 1, pos);
                frontier.push((Reverse(steps + 1 + next.manhattan(goal)), steps + 1, next));
            }
        }
    }
    None
}
