//! Positions and the four directions.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A tile's place. Positions may lie outside a grid, and sort in reading order.
///
/// ```
/// use gridkit::{Dir, Pos};
///
/// let pos = Pos::new(2, 5);
/// assert_eq!(pos.step(Dir::North), Pos::new(1, 5));
/// assert_eq!(pos.manhattan(Pos::new(0, 0)), 7);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Pos {
    /// Rows down from the top.
    pub row: i32,
    /// Columns right from the left.
    pub col: i32,
}

impl Pos {
    /// The position at `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// This position moved down by `rows` and right by `cols`, saturating.
    pub const fn offset(self, rows: i32, cols: i32) -> Self {
        Self::new(self.row.saturating_add(rows), self.col.saturating_add(cols))
    }

    /// The neighbour in a direction.
    pub const fn step(self, dir: Dir) -> Self {
        let (rows, cols) = dir.delta();
        self.offset(rows, cols)
    }

    /// The four neighbours, in the order of [`Dir::ALL`].
    pub fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The direction in which `other` lies, if it is a neighbour.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }

    /// Four-way steps to `other` over open ground.
    pub const fn manhattan(self, other: Self) -> u32 {
        (self.row.abs_diff(other.row)).saturating_add(self.col.abs_diff(other.col))
    }

    /// Every position that is [within](Pos::within) `radius` of this one, in reading order.
    pub fn disc(self, radius: u8) -> impl Iterator<Item = Self> {
        let radius = i32::from(radius);
        (-radius..=radius).flat_map(move |rows| {
            let half = (radius * radius - rows * rows).isqrt();
            (-half..=half).map(move |cols| self.offset(rows, cols))
        })
    }

    /// Whether the straight line to `other` is at most `radius` tiles long.
    #[inline]
    pub fn within(self, other: Self, radius: u32) -> bool {
        let square = |length: u32| u64::from(length).pow(2);
        square(self.row.abs_diff(other.row)).saturating_add(square(self.col.abs_diff(other.col)))
            <= square(radius)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

/// One of the four ways to face or move. Displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Dir {
    /// Up: towards row 0.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left: towards column 0.
    West,
}

impl Dir {
    /// All four, clockwise from north. Searches break ties in this order.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// A quarter turn clockwise.
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.right().right()
    }

    /// A quarter turn anticlockwise.
    pub const fn left(self) -> Self {
        self.opposite().right()
    }

    /// The change of row and of column that one step makes.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::North => (-1, 0),
            Self::East => (0, 1),
            Self::South => (1, 0),
            Self::West => (0, -1),
        }
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_follow_the_compass() {
        assert_eq!(Dir::North.right(), Dir::East);
        assert_eq!(Dir::North.left(), Dir::West);
        assert_eq!(Dir::West.right(), Dir::North);
        assert_eq!(Dir::East.opposite(), Dir::West);
    }

    #[test]
    fn a_disc_is_the_tiles_within_its_radius() {
        let centre = Pos::new(9, 9);
        for radius in 0..9 {
            let square = crate::Size::new(19, 19).unwrap().positions();
            assert!(
                centre.disc(radius).eq(square.filter(|&pos| centre.within(pos, radius.into())))
            );
        }
    }

    #[test]
    fn extreme_positions_do_not_overflow() {
        let (low, high) = (Pos::new(i32::MIN, i32::MIN), Pos::new(i32::MAX, i32::MAX));
        assert_eq!(high.step(Dir::South), high);
        assert_eq!(low.manhattan(high), u32::MAX);
        assert!(!low.within(high, u32::MAX));
    }
}
