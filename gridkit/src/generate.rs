//! Maps from a seed. In each, `true` is open, the edge is wall, and all open tiles are connected.
//!
//! ```
//! use gridkit::{Rng, Size, generate, path::Regions};
//!
//! let size = Size::new(21, 41)?;
//! for map in [generate::maze(size, &mut Rng::new(7)), generate::cave(size, &mut Rng::new(7))] {
//!     assert_eq!(Regions::new(size, |pos| map[pos]).areas().len(), 1);
//! }
//! # Ok::<(), gridkit::SizeError>(())
//! ```

use crate::path::Regions;
use crate::{Dir, Grid, Pos, Rng, Size};

fn is_inside(size: Size, pos: Pos) -> bool {
    size.contains(pos.offset(-1, -1)) && size.contains(pos.offset(1, 1))
}

/// A maze with exactly one way between any two tiles.
///
/// Its cells lie on odd rows and columns, so an even side has a double wall at its end, and a side
/// under 3 leaves nothing open.
pub fn maze(size: Size, rng: &mut Rng) -> Grid<bool> {
    let mut open = Grid::filled(size, false);
    let mut growing: Vec<Pos> =
        Some(Pos::new(1, 1)).filter(|&home| is_inside(size, home)).into_iter().collect();
    while !growing.is_empty() {
        // Mostly the newest cell, for long passages; sometimes any, for side branches.
        let index = if rng.percent(88) { growing.len() - 1 } else { rng.below(growing.len()) };
        let cell = growing[index];
        open[cell] = true;
        let beyond = |dir: Dir| cell.step(dir).step(dir);
        let ways: Vec<Dir> = Dir::ALL
            .into_iter()
            .filter(|&dir| is_inside(size, beyond(dir)) && !open[beyond(dir)])
            .collect();
        if let Some(&dir) = rng.pick(&ways) {
            (open[cell.step(dir)], open[beyond(dir)]) = (true, true);
            growing.push(beyond(dir));
        } else {
            growing.remove(index);
        }
    }
    open
}

/// A cave: noise, smoothed until it has round walls, with all but its largest hollow filled in. At
/// least one tile is open, unless a side is under 3.
pub fn cave(size: Size, rng: &mut Rng) -> Grid<bool> {
    let mut open = Grid::from_fn(size, |pos| is_inside(size, pos) && rng.percent(55));
    for _ in 0..4 {
        let is_roomy = |pos: Pos| {
            (-1..=1)
                .flat_map(|rows| (-1..=1).map(move |cols| pos.offset(rows, cols)))
                .filter(|&near| open[near])
                .count()
                >= 5
        };
        open = Grid::from_fn(size, |pos| is_inside(size, pos) && is_roomy(pos));
    }
    let middle = Pos::new(i32::from(size.rows() / 2), i32::from(size.cols() / 2));
    let regions = Regions::new(size, |pos| open[pos] || (pos == middle && is_inside(size, pos)));
    let largest = regions.largest();
    Grid::from_fn(size, |pos| largest.is_some() && regions.get(pos) == largest)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Rng;

    proptest! {
        #[test]
        fn maps_are_walled_and_connected_and_a_maze_has_no_loop(seed: u64, rows in 1..30_usize, cols in 1..30_usize) {
            let size = Size::new(rows, cols).unwrap();
            let (maze, cave) = (maze(size, &mut Rng::new(seed)), cave(size, &mut Rng::new(seed)));
            for map in [&maze, &cave] {
                prop_assert!(map.find(true).all(|pos| is_inside(size, pos)));
                prop_assert_eq!(Regions::new(size, |pos| map[pos]).areas().len(), usize::from(rows > 2 && cols > 2));
            }
            let cells = (rows - 1) / 2 * ((cols - 1) / 2);
            prop_assert_eq!(maze.find(true).count(), (cells * 2).saturating_sub(1));
        }
    }
}
