//! Straightening a way for units that move freely between tiles.

use super::{Map, Moves};
use crate::Pos;

impl Map {
    /// The tiles of `way` at which a unit must turn if it may walk in straight lines from the centre
    /// of one tile to that of another. The first and the last tile are among them.
    ///
    /// No line touches a blocked tile, not even at a corner. None crosses a tile that is heavier
    /// than the lightest on the stretch that it replaces, so a way round a swamp stays round it.
    /// None crosses a tile that a link or a forbidden step starts from, and links stay as they are.
    /// For a large unit, ask the map that [`Map::for_size`] gives.
    ///
    /// ```
    /// use gridkit::path::{Map, Moves, Searcher};
    /// use gridkit::{Pos, Size};
    ///
    /// let map = Map::new(Size::new(4, 9)?, Moves::Four, |_| true);
    /// let (mut searcher, start, goal) = (Searcher::new(), Pos::new(0, 0), Pos::new(3, 8));
    /// let way = searcher.find(&map, start, goal).found().unwrap();
    /// assert_eq!(map.smooth(&way), [start, goal]);
    /// # Ok::<(), gridkit::SizeError>(())
    /// ```
    pub fn smooth(&self, way: &[Pos]) -> Vec<Pos> {
        let mut turns = Vec::from_iter(way.first().copied());
        let mut from = 0;
        while from + 1 < way.len() {
            let (mut to, mut lightest) = (from + 1, self.weight(way[from + 1]));
            while let Some(&next) = way.get(to + 1) {
                lightest = lightest.min(self.weight(next));
                let is_walked = |at: usize| self.moves().steps_between(way[at], way[at + 1]) == 1;
                if !(is_walked(from) && is_walked(to) && self.is_clear(way[from], next, lightest)) {
                    break;
                }
                to += 1;
            }
            turns.push(way[to]);
            from = to;
        }
        turns
    }

    fn is_clear(&self, from: Pos, to: Pos, heaviest: u8) -> bool {
        self.is_open(from)
            && self.is_open(to)
            && touched(self.moves(), from, to).all(|pos| {
                (pos == from || (1..=heaviest).contains(&self.weight(pos)))
                    && (pos == to || self.links.out_of(self.frame.at(pos)).is_empty())
            })
    }
}

/// The tiles that the line between the centres of two tiles of a map touches.
fn touched(moves: Moves, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (to.row - from.row, to.col - from.col);
    let is_between = |at: i32, end: i32| (end.min(0)..=end.max(0)).contains(&at);
    // A tile is touched if its centre is no farther from the line than its farthest corner is from
    // its centre, both measured across the line.
    let is_touched = move |&(row, col): &(i32, i32)| {
        let across = (row * cols - col * rows).abs();
        is_between(row, rows)
            && is_between(col, cols)
            && if moves == Moves::Six {
                let corners = [rows - cols, 2 * rows + cols, rows + 2 * cols].map(i32::abs);
                is_between(row + col, rows + cols)
                    && corners.iter().any(|&corner| 3 * across <= corner)
            } else {
                2 * across <= rows.abs() + cols.abs()
            }
    };
    let length = rows.abs().max(cols.abs());
    let near =
        (0..=length).flat_map(move |step| {
            let (row, col) = (rows * step / length.max(1), cols * step / length.max(1));
            (-1..=1).map(move |aside| {
                if rows.abs() > cols.abs() { (row, col + aside) } else { (row + aside, col) }
            })
        });
    near.filter(is_touched).map(move |(rows, cols)| from.offset(rows, cols))
}
