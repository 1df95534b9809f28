//! A rectangle of tiles of any type.

use std::ops::{Index, IndexMut};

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
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..i32::from(self.rows))
            .flat_map(move |row| (0..i32::from(self.cols)).map(move |col| Pos::new(row, col)))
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

/// A rectangle of tiles. Indexing with a [`Pos`] outside it panics; [`Grid::get`] does not.
///
/// ```
/// use gridkit::{Grid, Pos, Size};
///
/// let mut heights = Grid::filled(Size::new(2, 3)?, 0);
/// heights[Pos::new(1, 2)] = 9;
/// assert_eq!(heights.get(Pos::new(1, 2)), Some(&9));
/// assert_eq!(heights.get(Pos::new(2, 0)), None);
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked<T>")]
pub struct Grid<T> {
    size: Size,
    tiles: Vec<T>,
}

#[derive(Deserialize)]
#[serde(rename = "Grid")]
struct Unchecked<T> {
    size: Size,
    tiles: Vec<T>,
}

impl<T> TryFrom<Unchecked<T>> for Grid<T> {
    type Error = String;

    fn try_from(Unchecked { size, tiles }: Unchecked<T>) -> Result<Self, String> {
        if tiles.len() == size.area() {
            Ok(Self { size, tiles })
        } else {
            Err(format!("expected {} tiles, found {}", size.area(), tiles.len()))
        }
    }
}

impl<T> Grid<T> {
    /// A grid of copies of one tile.
    pub fn filled(size: Size, tile: T) -> Self
    where
        T: Clone,
    {
        Self { size, tiles: vec![tile; size.area()] }
    }

    /// A grid whose tiles `make` returns, called in reading order.
    pub fn from_fn(size: Size, make: impl FnMut(Pos) -> T) -> Self {
        Self { size, tiles: size.positions().map(make).collect() }
    }

    pub(crate) fn from_tiles(size: Size, tiles: Vec<T>) -> Self {
        debug_assert_eq!(tiles.len(), size.area());
        Self { size, tiles }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile at `pos`, or `None` outside the grid.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.index(pos).map(|index| &self.tiles[index])
    }

    /// The tile at `pos` to change, or `None` outside the grid.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.size.index(pos).map(|index| &mut self.tiles[index])
    }

    /// Every tile with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.tiles)
    }

    /// The positions of the tiles equal to `tile`, in reading order.
    pub fn find(&self, tile: T) -> impl Iterator<Item = Pos>
    where
        T: PartialEq,
    {
        self.iter().filter_map(move |(pos, other)| (*other == tile).then_some(pos))
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.tiles.chunks(self.size.cols.into())
    }

    /// A grid of the same size with every tile converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, tiles: self.tiles.iter().map(convert).collect() }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        self.get(pos).expect("an indexed position is inside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        self.get_mut(pos).expect("an indexed position is inside the grid")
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

    #[test]
    fn a_column_past_the_edge_does_not_wrap_to_the_next_row() {
        let grid = Grid::from_fn(Size::new(2, 2).unwrap(), |pos| pos);
        assert_eq!(grid.get(Pos::new(0, 2)), None);
        assert_eq!(grid.get(Pos::new(1, -1)), None);
        assert_eq!(grid[Pos::new(1, 0)], Pos::new(1, 0));
    }

    #[test]
    fn a_stored_grid_with_the_wrong_tile_count_is_refused() {
        let error = ron::from_str::<Grid<u8>>("(size: (2, 2), tiles: [1, 2, 3])").unwrap_err();
        assert!(error.to_string().contains("expected 4 tiles, found 3"));
    }
}
