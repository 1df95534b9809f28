//! A rectangle of tiles of any type.

use std::fmt;
use std::iter::Zip;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{Pos, Positions, Size, SizeError};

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
        self.into_iter()
    }

    /// Every tile to change, with its position, in reading order.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Pos, &mut T)> {
        self.into_iter()
    }

    /// The tiles without their positions, in reading order.
    pub fn tiles(&self) -> &[T] {
        &self.tiles
    }

    /// Makes every tile a copy of one.
    pub fn fill(&mut self, tile: T)
    where
        T: Clone,
    {
        self.tiles.fill(tile);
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
        self.tiles.chunks(self.size.cols().into())
    }

    /// A grid of the same size with every tile converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, tiles: self.tiles.iter().map(convert).collect() }
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = (Pos, T);
    type IntoIter = Zip<Positions, std::vec::IntoIter<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.size.positions().zip(self.tiles)
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = (Pos, &'a T);
    type IntoIter = Zip<Positions, std::slice::Iter<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.size.positions().zip(&self.tiles)
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = (Pos, &'a mut T);
    type IntoIter = Zip<Positions, std::slice::IterMut<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.size.positions().zip(&mut self.tiles)
    }
}

/// From rows of one length, from the top.
impl<T> TryFrom<Vec<Vec<T>>> for Grid<T> {
    type Error = RowsError;

    fn try_from(rows: Vec<Vec<T>>) -> Result<Self, RowsError> {
        let size = Size::new(rows.len(), rows.first().map_or(0, Vec::len))?;
        match rows.iter().position(|row| row.len() != usize::from(size.cols())) {
            Some(row) => Err(RowsError::Ragged(row)),
            None => Ok(Self { size, tiles: rows.into_iter().flatten().collect() }),
        }
    }
}

/// Why rows do not make a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowsError {
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// This row, counted from 0, has another length than the first.
    #[error("row {0} has another length than row 0")]
    Ragged(usize),
}

/// The rows, each on a line, with their tiles side by side.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            row.iter().try_for_each(|tile| tile.fmt(f))?;
            writeln!(f)
        })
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
    fn a_column_past_the_edge_does_not_wrap_to_the_next_row() {
        let grid = Grid::from_fn(Size::new(2, 2).unwrap(), |pos| pos);
        assert_eq!(grid.get(Pos::new(0, 2)), None);
        assert_eq!(grid.get(Pos::new(1, -1)), None);
        assert_eq!(grid[Pos::new(1, 0)], Pos::new(1, 0));
    }

    #[test]
    fn a_grid_is_made_from_rows_looped_over_and_shown() {
        let mut grid = Grid::try_from(vec![vec![1, 2, 3], vec![4, 5, 6]]).unwrap();
        for (pos, tile) in &mut grid {
            *tile += pos.row * 10;
        }
        assert_eq!(format!("{grid:3}"), "  1  2  3\n 14 15 16\n");
        assert_eq!(grid.into_iter().skip(4).len(), 2);
        assert_eq!(Grid::try_from(vec![vec![1, 2], vec![3]]), Err(RowsError::Ragged(1)));
        assert!(Grid::<u8>::try_from(Vec::<Vec<u8>>::new()).is_err());
    }

    #[test]
    fn a_stored_grid_with_the_wrong_tile_count_is_refused() {
        let error = ron::from_str::<Grid<u8>>("(size: (2, 2), tiles: [1, 2, 3])").unwrap_err();
        assert!(error.to_string().contains("expected 4 tiles, found 3"));
    }
}
