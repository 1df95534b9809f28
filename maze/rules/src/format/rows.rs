//! A map as its file has it, so that a fault can point at a tile.

use std::ops::RangeInclusive;

use gridkit::text::{Report, Span};
use gridkit::{AsciiFault, Grid, Legend, Pos};

/// A map's rows, each with its place in the file.
pub(super) struct Rows {
    pub texts: Vec<(String, Span)>,
    /// What is blamed for a fault of the whole map.
    pub whole: Span,
    /// How many rows, and how many columns, the format allows.
    pub sides: RangeInclusive<u16>,
}

impl Rows {
    pub fn span(&self, pos: Pos) -> Span {
        let row = usize::try_from(pos.row).ok().and_then(|row| self.texts.get(row));
        row.map_or(self.whole.clone(), |row| row.1.char_at(usize::try_from(pos.col).unwrap_or(0)))
    }

    /// Says whether the format allows a size, and reports it if not.
    pub fn check_size(&self, (rows, cols): (usize, usize), report: &mut Report) -> bool {
        let (least, most) = self.sides.clone().into_inner();
        let fits = [rows, cols].iter().all(|side| (least.into()..=most.into()).contains(side));
        if !fits {
            let message =
                format!("a maze has {least} to {most} rows and columns, not {rows}x{cols}");
            report.push(self.whole.error(message));
        }
        fits
    }

    /// Reads the map, and checks that it has one finish. `key` explains the legend.
    pub fn grid<T: Clone + PartialEq>(
        &self,
        legend: &Legend<T>,
        finish: &T,
        key: &str,
        report: &mut Report,
    ) -> Option<Grid<T>> {
        let texts: Vec<&str> = self.texts.iter().map(|row| row.0.as_str()).collect();
        let grid = Grid::from_rows(&texts, legend);
        for (pos, fault) in grid.as_ref().err().into_iter().flat_map(gridkit::AsciiError::faults) {
            report.push(match fault {
                AsciiFault::Unknown(_) => self.span(*pos).error(fault.to_string()).with_help(key),
                AsciiFault::Ragged { .. } => self.span(*pos).error(fault.to_string()),
                _ => {
                    let width = texts.first().map_or(0, |row| row.chars().count());
                    self.check_size((texts.len(), width), report);
                    return None;
                }
            });
        }
        let mut finishes = (0..).zip(&texts).flat_map(|(row, text)| {
            let is_finish = move |(col, glyph)| {
                (legend.tile(glyph) == Some(finish)).then(|| Pos::new(row, col))
            };
            (0..).zip(text.chars()).filter_map(is_finish)
        });
        if finishes.next().is_none() {
            report.push(self.whole.error("the maze has no finish").with_help(key));
        }
        for pos in finishes.take(20) {
            report.push(self.span(pos).error("a second finish: a maze has exactly one"));
        }
        grid.ok()
    }
}
