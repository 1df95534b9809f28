//! Hexagons, for maps with [`Moves::Six`](crate::path::Moves::Six).
//!
//! A hexagon is a [`Pos`] in axial coordinates: each row lies half a tile to the right of the one
//! above. They are the coordinates of the `hexx` crate, whose `Hex::new(x, y)` is `Pos::new(y, x)`.
//!
//! ```text
//!       -1,0   -1,1
//!    0,-1   0,0   0,1       row,col
//!        1,-1   1,0
//! ```
//!
//! So a [`Grid`](crate::Grid) of hexagons is a rhombus. For a rectangle, use a [`Rectangle`].

use crate::{Pos, Size, SizeError};

/// The six neighbours, clockwise from the upper right.
pub fn neighbours(pos: Pos) -> [Pos; 6] {
    [(-1, 1), (0, 1), (1, 0), (1, -1), (0, -1), (-1, 0)].map(|offset| pos + offset)
}

/// The steps between two hexagons over open ground.
#[inline]
pub const fn distance(one: Pos, other: Pos) -> u32 {
    // A step to the upper right or the lower left changes both the row and the column.
    if (one.row < other.row) == (one.col < other.col) {
        one.manhattan(other)
    } else {
        one.chebyshev(other)
    }
}

/// Every hexagon at most `radius` steps from `centre`, in reading order.
pub fn disc(centre: Pos, radius: u32) -> impl Iterator<Item = Pos> {
    let rows =
        centre.row.saturating_sub_unsigned(radius)..=centre.row.saturating_add_unsigned(radius);
    rows.flat_map(move |row| {
        let short = radius - row.abs_diff(centre.row);
        let (left, right) = if row < centre.row { (short, radius) } else { (radius, short) };
        let cols =
            centre.col.saturating_sub_unsigned(left)..=centre.col.saturating_add_unsigned(right);
        cols.map(move |col| Pos::new(row, col))
    })
}

/// A rectangle of hexagons whose odd rows lie half a tile to the right, as text and most editors
/// draw them. It converts between those *offset* coordinates and axial ones.
///
/// ```
/// use gridkit::path::{Map, Moves};
/// use gridkit::{Pos, Size, hex};
///
/// let board = hex::Rectangle::new(Size::new(6, 8)?)?;
/// let map = Map::new(board.axial_size(), Moves::Six, |pos| board.to_offset(pos).is_some());
/// let (top, bottom) = (board.to_axial(Pos::new(0, 0)), board.to_axial(Pos::new(5, 0)));
/// assert!(map.connects(top, bottom) && hex::distance(top, bottom) == 5);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rectangle {
    offset: Size,
    axial: Size,
}

impl Rectangle {
    /// One of so many rows and columns.
    ///
    /// # Errors
    /// If the rhombus around it, which has half a column more for each row, is too wide for a grid.
    pub fn new(size: Size) -> Result<Self, SizeError> {
        let (rows, cols) = size.into();
        Ok(Self { offset: size, axial: Size::new(rows, cols + (rows - 1) / 2)? })
    }

    /// The size of a grid in axial coordinates that holds it.
    pub fn axial_size(self) -> Size {
        self.axial
    }

    /// The axial coordinates of a tile.
    pub fn to_axial(self, pos: Pos) -> Pos {
        pos.offset(0, self.shift(pos.row))
    }

    /// The offset coordinates of a hexagon, or `None` if it is outside the rectangle.
    pub fn to_offset(self, pos: Pos) -> Option<Pos> {
        Some(pos.offset(0, -self.shift(pos.row))).filter(|&pos| self.offset.contains(pos))
    }

    fn shift(self, row: i32) -> i32 {
        i32::from(self.axial.cols() - self.offset.cols()) - row.div_euclid(2)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_disc_is_what_so_many_steps_reach() {
        let centre = Pos::new(2, -3);
        let mut reached = BTreeSet::from([centre]);
        for radius in 0..6 {
            assert!(disc(centre, radius).eq(reached.iter().copied()));
            assert!(
                centre
                    .disc(20)
                    .all(|pos| reached.contains(&pos) == (distance(centre, pos) <= radius))
            );
            reached.extend(reached.clone().into_iter().flat_map(neighbours));
        }
    }

    #[test]
    fn a_rectangle_fits_its_rhombus_and_its_odd_rows_lie_to_the_right() {
        for rows in 2..7 {
            let size = Size::new(rows, 4).unwrap();
            let board = Rectangle::new(size).unwrap();
            assert!(
                board
                    .axial_size()
                    .positions()
                    .filter_map(|pos| board.to_offset(pos))
                    .eq(size.positions())
            );
            let above = neighbours(board.to_axial(Pos::new(1, 1))).map(|pos| board.to_offset(pos));
            assert_eq!([above[5], above[0]], [Some(Pos::new(0, 1)), Some(Pos::new(0, 2))]);
        }
    }
}
