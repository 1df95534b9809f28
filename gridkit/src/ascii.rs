//! Grids as text, one character a tile.

use std::fmt;

use crate::{Grid, Pos, Size, SizeError};

/// Which character stands for which tile.
///
/// Several characters may read as one tile; the first of them is the one written.
///
/// ```
/// use gridkit::{Grid, Legend};
///
/// let legend = Legend::new([('#', 1), ('X', 1), ('.', 0)]);
/// let grid = Grid::from_ascii("#.\n.X", &legend)?;
/// assert_eq!(grid.to_ascii(&legend).unwrap(), "#.\n.#\n");
/// # Ok::<(), gridkit::AsciiError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Legend<T>(Vec<(char, T)>);

impl<T> Legend<T> {
    /// A legend of these characters and tiles.
    pub fn new(entries: impl IntoIterator<Item = (char, T)>) -> Self {
        Self(entries.into_iter().collect())
    }

    /// The tile that `glyph` stands for.
    pub fn tile(&self, glyph: char) -> Option<&T> {
        self.0.iter().find(|entry| entry.0 == glyph).map(|entry| &entry.1)
    }

    /// The character written for `tile`.
    pub fn glyph(&self, tile: &T) -> Option<char>
    where
        T: PartialEq,
    {
        self.0.iter().find(|entry| entry.1 == *tile).map(|entry| entry.0)
    }
}

/// One thing wrong with a map in text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AsciiFault {
    /// The map is empty or too large.
    #[error(transparent)]
    Size(SizeError),
    /// A row is longer or shorter than the rest.
    #[error("this row has {found} tiles, but the others have {expected}")]
    Ragged {
        /// The most common length of a row.
        expected: usize,
        /// This row's length.
        found: usize,
    },
    /// A character is not in the legend. Only its first place is reported.
    #[error("{} is not a tile", Named(*.0))]
    Unknown(char),
}

/// A character in words where it could not be seen in quotes.
struct Named(char);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            '\t' => f.write_str("a tab"),
            ' ' => f.write_str("a space"),
            '\u{a0}' => f.write_str("a no-break space"),
            glyph => write!(f, "`{}`", glyph.escape_debug()),
        }
    }
}

/// What is wrong with a map in text, and where. Holds the first 100 faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AsciiError(Vec<(Pos, AsciiFault)>);

impl AsciiError {
    const MAX_FAULTS: usize = 100;

    /// The faults in reading order, each at its tile.
    pub fn faults(&self) -> &[(Pos, AsciiFault)] {
        &self.0
    }
}

impl fmt::Display for AsciiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.0.iter().map(|(pos, fault)| format!("{pos}: {fault}"));
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for AsciiError {}

impl<T> Grid<T> {
    /// Reads a map with one row a line. Empty lines before and after it are skipped.
    ///
    /// # Errors
    /// As [`Grid::from_rows`].
    pub fn from_ascii(text: &str, legend: &Legend<T>) -> Result<Self, AsciiError>
    where
        T: Clone,
    {
        let rows: Vec<&str> = text.trim_matches(['\r', '\n']).lines().collect();
        Self::from_rows(&rows, legend)
    }

    /// Reads a map from its rows.
    ///
    /// # Errors
    /// Lists the ragged rows and unknown characters, or says that the size is impossible.
    pub fn from_rows(rows: &[impl AsRef<str>], legend: &Legend<T>) -> Result<Self, AsciiError>
    where
        T: Clone,
    {
        let widths: Vec<usize> = rows.iter().map(|row| row.as_ref().chars().count()).collect();
        let expected = most_common(&widths);
        let size = Size::new(rows.len(), expected)
            .map_err(|error| AsciiError(vec![(Pos::default(), AsciiFault::Size(error))]))?;

        let mut tiles = Vec::new();
        let mut faults = Vec::new();
        for ((row, text), &found) in (0..).zip(rows).zip(&widths) {
            for (col, glyph) in (0..=i32::from(size.cols())).zip(text.as_ref().chars()) {
                match legend.tile(glyph) {
                    Some(tile) => tiles.push(tile.clone()),
                    None if faults
                        .iter()
                        .any(|fault: &(Pos, _)| fault.1 == AsciiFault::Unknown(glyph)) => {}
                    None => faults.push((Pos::new(row, col), AsciiFault::Unknown(glyph))),
                }
            }
            if found != expected {
                let col = i32::try_from(found.min(expected)).unwrap_or(0);
                faults.push((Pos::new(row, col), AsciiFault::Ragged { expected, found }));
            }
            faults.truncate(AsciiError::MAX_FAULTS);
        }
        if faults.is_empty() { Ok(Self::from_tiles(size, tiles)) } else { Err(AsciiError(faults)) }
    }

    /// Writes the map, each row ending in a newline. `None` if the legend lacks one of its tiles.
    pub fn to_ascii(&self, legend: &Legend<T>) -> Option<String>
    where
        T: PartialEq,
    {
        self.rows()
            .flat_map(|row| row.iter().map(|tile| legend.glyph(tile)).chain([Some('\n')]))
            .collect()
    }
}

/// The commonest width, so that a mistake in the first row is blamed on that row. The first wins ties.
fn most_common(widths: &[usize]) -> usize {
    let mut counts = std::collections::BTreeMap::<usize, usize>::new();
    for &width in widths {
        *counts.entry(width).or_default() += 1;
    }
    widths.iter().rev().copied().max_by_key(|width| counts[width]).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Grid<bool>, AsciiError> {
        Grid::from_ascii(text, &Legend::new([('#', true), ('.', false)]))
    }

    #[test]
    fn every_fault_is_reported_at_its_tile() {
        let error = read("..\n.?.\n...\n\t..").unwrap_err();
        assert_eq!(
            error.to_string(),
            "row 0, column 2: this row has 2 tiles, but the others have 3\n\
             row 1, column 1: `?` is not a tile\n\
             row 3, column 0: a tab is not a tile"
        );
    }

    #[test]
    fn an_empty_map_is_an_error() {
        assert!(matches!(read("").unwrap_err().faults(), [(_, AsciiFault::Size(_))]));
    }

    #[test]
    fn a_tile_that_the_legend_lacks_cannot_be_written() {
        assert_eq!(read("#.").unwrap().to_ascii(&Legend::new([('#', true)])), None);
    }
}
