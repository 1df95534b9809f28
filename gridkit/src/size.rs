//! The rows and columns of a grid.

use serde::{Deserialize, Serialize};

use crate::Pos;

/// A grid's rows and columns, each from 1 to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(usize, usize)", into = "(usize, usize)")]
pub struct Size {
    rows: u16,
    cols: u16,
}

/// A size that no grid can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid has 1 to {max} rows and columns, not {rows}x{cols}", max = Size::MAX)]
pub struct SizeError {
    rows: usize,
    cols: usize,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX: u16 = 4096;

    /// A size of `rows` by `cols`.
    ///
    /// # Errors
    /// If either is 0 or over [`Size::MAX`].
    pub fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        let side = |length: usize| {
            u16::try_from(length)
                .ok()
                .filter(|length| (1..=Self::MAX).contains(length))
                .ok_or(SizeError { rows, cols })
        };
        Ok(Self { rows: side(rows)?, cols: side(cols)? })
    }

    /// The number of rows.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u16 {
        self.cols
    }

    /// The number of tiles.
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// Whether `pos` is inside.
    pub fn contains(self, pos: Pos) -> bool {
        self.index(pos).is_some()
    }

    /// Every position, in reading order.
    pub fn positions(self) -> Positions {
        Positions { size: self, next: Pos::default() }
    }

    /// The position with this number in reading order.
    #[inline]
    pub fn pos(self, index: usize) -> Option<Pos> {
        let (index, cols) = (i32::try_from(index).ok()?, i32::from(self.cols));
        Some(Pos::new(index / cols, index % cols)).filter(|pos| pos.row < self.rows.into())
    }

    /// The number of a position in reading order, from 0, or `None` outside the grid.
    #[inline]
    pub fn index(self, pos: Pos) -> Option<usize> {
        // A negative coordinate becomes a huge one, so one comparison covers both ends.
        let (row, col) = (pos.row.cast_unsigned() as usize, pos.col.cast_unsigned() as usize);
        let (rows, cols) = (usize::from(self.rows), usize::from(self.cols));
        (row < rows && col < cols).then(|| row * cols + col)
    }
}

/// Every position of a [`Size`], in reading order.
#[derive(Clone, Debug)]
pub struct Positions {
    size: Size,
    next: Pos,
}

impl Iterator for Positions {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let pos = Some(self.next).filter(|pos| pos.row < self.size.rows.into())?;
        let is_last = pos.col + 1 == self.size.cols.into();
        self.next = if is_last { Pos::new(pos.row + 1, 0) } else { Pos::new(pos.row, pos.col + 1) };
        Some(pos)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.size.index(self.next).map_or(0, |done| self.size.area() - done);
        (left, Some(left))
    }
}

impl ExactSizeIterator for Positions {}

impl TryFrom<(usize, usize)> for Size {
    type Error = SizeError;

    fn try_from((rows, cols): (usize, usize)) -> Result<Self, SizeError> {
        Self::new(rows, cols)
    }
}

impl From<Size> for (usize, usize) {
    fn from(size: Size) -> Self {
        (size.rows.into(), size.cols.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_outside_the_limits_are_refused() {
        assert!(Size::new(4096, 1).is_ok());
        for (rows, cols) in [(0, 5), (5, 0), (4097, 1), (1, 65_537)] {
            assert_eq!(Size::new(rows, cols), Err(SizeError { rows, cols }));
        }
    }
}
