//! Positions, and the distances between them.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::{Dir, Dir8};

/// A tile's place. Positions may lie outside a grid, and sort in reading order.
///
/// A position also serves as the offset from one tile to another. Arithmetic saturates.
///
/// ```
/// use gridkit::{Dir, Pos};
///
/// let pos = Pos::new(2, 5);
/// assert_eq!(pos.step(Dir::North), Pos::new(1, 5));
/// assert_eq!(pos.manhattan(Pos::new(0, 0)), 7);
/// assert_eq!((pos + Dir::East - Pos::new(1, 1)) * 2, Pos::from((2, 10)));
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

    /// The eight neighbours, in the order of [`Dir8::ALL`].
    pub fn neighbours8(self) -> [Self; 8] {
        Dir8::ALL.map(|dir| self + dir)
    }

    /// The direction in which `other` lies, if it is one of the eight neighbours.
    pub fn dir8_to(self, other: Self) -> Option<Dir8> {
        Dir8::ALL.into_iter().find(|&dir| self + dir == other)
    }

    /// Eight-way steps to `other` over open ground. For their cost, see
    /// [`Moves::cost_between`](crate::path::Moves::cost_between).
    pub const fn chebyshev(self, other: Self) -> u32 {
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        if rows > cols { rows } else { cols }
    }

    /// The square of the straight line to `other`.
    #[inline]
    pub fn distance_squared(self, other: Self) -> u64 {
        let square = |length: u32| u64::from(length).pow(2);
        square(self.row.abs_diff(other.row)).saturating_add(square(self.col.abs_diff(other.col)))
    }

    /// Four-way steps to `other` over open ground.
    pub const fn manhattan(self, other: Self) -> u32 {
        (self.row.abs_diff(other.row)).saturating_add(self.col.abs_diff(other.col))
    }

    /// Every position that is [within](Pos::within) `radius` of this one, in reading order.
    pub fn disc(self, radius: u32) -> impl Iterator<Item = Self> {
        let around = |centre: i32, reach: u32| {
            centre.saturating_sub_unsigned(reach)..=centre.saturating_add_unsigned(reach)
        };
        around(self.row, radius).flat_map(move |row| {
            let rows = row.abs_diff(self.row);
            let half = (u64::from(radius).pow(2) - u64::from(rows).pow(2)).isqrt();
            around(self.col, u32::try_from(half).unwrap_or(radius))
                .map(move |col| Self::new(row, col))
        })
    }

    /// Whether the straight line to `other` is at most `radius` tiles long.
    #[inline]
    pub fn within(self, other: Self, radius: u32) -> bool {
        self.distance_squared(other) <= u64::from(radius).pow(2)
    }
}

/// From a row and a column.
impl From<(i32, i32)> for Pos {
    fn from((row, col): (i32, i32)) -> Self {
        Self::new(row, col)
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

/// The offset of one step.
impl From<Dir> for Pos {
    fn from(dir: Dir) -> Self {
        dir.delta().into()
    }
}

/// The offset of one step.
impl From<Dir8> for Pos {
    fn from(dir: Dir8) -> Self {
        dir.delta().into()
    }
}

/// Moves it by an offset, or by a step in a direction.
impl<T: Into<Self>> Add<T> for Pos {
    type Output = Self;

    fn add(self, offset: T) -> Self {
        let Self { row, col } = offset.into();
        self.offset(row, col)
    }
}

impl<T: Into<Self>> Sub<T> for Pos {
    type Output = Self;

    fn sub(self, offset: T) -> Self {
        let Self { row, col } = offset.into();
        Self::new(self.row.saturating_sub(row), self.col.saturating_sub(col))
    }
}

impl<T: Into<Self>> AddAssign<T> for Pos {
    fn add_assign(&mut self, offset: T) {
        *self = *self + offset;
    }
}

impl<T: Into<Self>> SubAssign<T> for Pos {
    fn sub_assign(&mut self, offset: T) {
        *self = *self - offset;
    }
}

impl Mul<i32> for Pos {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.row.saturating_mul(times), self.col.saturating_mul(times))
    }
}

impl Neg for Pos {
    type Output = Self;

    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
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
        let names = Dir8::ALL.map(|dir| dir.to_string()).join(" ");
        assert_eq!(names, "north north-east east south-east south south-west west north-west");
        for dir in Dir8::ALL {
            assert_eq!((dir.left().right(), Pos::from(dir.opposite())), (dir, -Pos::from(dir)));
            assert_eq!(Pos::new(3, 4).dir8_to(Pos::new(3, 4) + dir), Some(dir));
            assert_eq!(
                dir.straight().map(Pos::from),
                Some(dir.into()).filter(|_| !dir.is_diagonal())
            );
        }
    }

    #[test]
    fn a_disc_is_the_tiles_within_its_radius() {
        let centre = Pos::new(9, 9);
        for radius in 0..9 {
            let square = crate::Size::new(19, 19).unwrap().positions();
            assert!(centre.disc(radius).eq(square.filter(|&pos| centre.within(pos, radius))));
        }
    }

    #[test]
    fn extreme_positions_do_not_overflow() {
        let (low, high) = (Pos::new(i32::MIN, i32::MIN), Pos::new(i32::MAX, i32::MAX));
        assert_eq!(high.step(Dir::South), high);
        assert_eq!(low.manhattan(high), u32::MAX);
        assert!(!low.within(high, u32::MAX));
        assert_eq!([high - low, -low, low * -2, high + high], [high; 4]);
        assert_eq!((low.chebyshev(high), high.disc(1).count()), (u32::MAX, 3));
        assert_eq!(high.disc(u32::MAX).next(), Some(Pos::new(i32::MIN, i32::MAX)));
    }
}
