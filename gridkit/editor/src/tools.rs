//! Which tiles a stroke covers, and what a brush leaves on them.

use std::collections::BTreeSet;

use gridkit::{Grid, Pos};

use crate::draft::Draft;
use crate::{Form, Mark};

/// With more, a level could outgrow what a reader takes.
const MAX_PIECES: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Paint,
    Line,
    Rectangle,
    /// A rectangle's border alone.
    Frame,
    Fill,
}

impl Tool {
    /// The tiles of a stroke between two tiles of `map`.
    pub fn tiles(self, map: &Grid<char>, from: Pos, to: Pos) -> Vec<Pos> {
        let (rows, cols) = (
            from.row.min(to.row)..=from.row.max(to.row),
            from.col.min(to.col)..=from.col.max(to.col),
        );
        let inside = rows.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
        match self {
            Self::Paint | Self::Line => line(from, to),
            Self::Rectangle => inside.collect(),
            Self::Frame => inside
                .filter(|pos| {
                    [from.row, to.row].contains(&pos.row) || [from.col, to.col].contains(&pos.col)
                })
                .collect(),
            Self::Fill => {
                let (mut found, mut open) = (BTreeSet::from([to]), vec![to]);
                while let Some(pos) = open.pop() {
                    open.extend(
                        pos.neighbours()
                            .into_iter()
                            .filter(|&next| map.get(next) == map.get(to) && found.insert(next)),
                    );
                }
                found.into_iter().collect()
            }
        }
    }
}

/// With no diagonal step, so that a line of floor can be walked.
fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let (rise, run) = (to.row - from.row, to.col - from.col);
    let error = |pos: &Pos| ((pos.row - from.row) * run - (pos.col - from.col) * rise).abs();
    let onward = |pos: &Pos| {
        let steps = [
            pos.offset(0, (to.col - pos.col).signum()),
            pos.offset((to.row - pos.row).signum(), 0),
        ];
        steps.into_iter().filter(|next| next != pos).min_by_key(error)
    };
    std::iter::successors(Some(from), onward).collect()
}

impl Mark {
    /// Whether it goes on one tile at a time, whatever the tool.
    pub(crate) fn is_single(&self) -> bool {
        matches!(self, Self::Only(_) | Self::Numbered(_))
    }
}

impl Draft {
    /// Marks a tile of the map. A glyph takes the place of any piece there.
    pub fn draw(&mut self, mark: &Mark, pos: Pos, form: &Form) {
        let glyph = match *mark {
            Mark::Piece(_)
                if self.pieces.len() >= MAX_PIECES && !self.pieces.contains_key(&pos) =>
            {
                return;
            }
            Mark::Piece(ref id) => return drop(self.pieces.insert(pos, id.clone())),
            Mark::Link(_) | Mark::Route(_) => return,
            Mark::Tile(glyph) | Mark::Only(glyph) => glyph,
            Mark::Numbered(last) => {
                let distance = |digit: &char| {
                    self.map
                        .find(*digit)
                        .map(|at| at.row.abs_diff(pos.row) + at.col.abs_diff(pos.col))
                        .min()
                };
                let here = Some(self.map[pos]).filter(|glyph| ('1'..=last).contains(glyph));
                // A digit that is not on the map has no distance, which is the least.
                here.or(('1'..=last).min_by_key(distance)).unwrap_or(last)
            }
        };
        if mark.is_single() {
            for old in self.map.find(glyph).collect::<Vec<_>>() {
                let is_inside = old.neighbours().iter().all(|&next| self.map.size().contains(next));
                self.map[old] = if is_inside { form.floor } else { form.wall };
            }
        }
        let had_piece = self.pieces.remove(&pos).is_some();
        if std::mem::replace(&mut self.map[pos], glyph) != glyph || had_piece {
            self.detach(pos, form);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draft::tests::{draft, form};

    type At = (i32, i32);

    fn after(strokes: &[(Tool, Mark, At, At)]) -> String {
        let mut draft = draft(r#"(map: ["....", "....", "...."])"#);
        for (tool, mark, from, to) in strokes {
            for pos in tool.tiles(&draft.map, Pos::new(from.0, from.1), Pos::new(to.0, to.1)) {
                draft.draw(mark, pos, &form());
            }
        }
        draft.map.rows().map(|row| row.iter().collect::<String>()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_tool_covers_its_tiles() {
        let wall = |tool, from, to| (tool, Mark::Tile('#'), from, to);
        assert_eq!(after(&[wall(Tool::Line, (2, 3), (0, 0))]), "##.. .##. ..##");
        assert_eq!(after(&[wall(Tool::Rectangle, (1, 3), (0, 2))]), "..## ..## ....");
        assert_eq!(after(&[wall(Tool::Frame, (0, 0), (2, 3))]), "#### #..# ####");
        assert_eq!(
            after(&[
                wall(Tool::Line, (0, 1), (2, 1)),
                (Tool::Fill, Mark::Tile('k'), (0, 0), (1, 3))
            ]),
            ".#kk .#kk .#kk"
        );
    }

    #[test]
    fn the_largest_map_filled_with_pieces_can_be_read_again() {
        let form = Form { sides: 1..=256, ..form() };
        let mut draft =
            draft(r#"(map: ["."])"#).resized(gridkit::Size::new(256, 256).unwrap(), '.');
        for pos in draft.map.size().positions() {
            draft.draw(&Mark::Piece("a long name for a tower".to_owned()), pos, &form);
        }
        assert_eq!(
            Draft::parse("test", &draft.source(&form), &form).unwrap().pieces.len(),
            MAX_PIECES
        );
    }

    #[test]
    fn what_a_map_has_once_is_moved() {
        let dab = |mark, at| (Tool::Paint, mark, at, at);
        assert_eq!(
            after(&[
                dab(Mark::Only('F'), (0, 0)),
                dab(Mark::Only('F'), (1, 1)),
                dab(Mark::Only('F'), (1, 2))
            ]),
            "#... ..F. ...."
        );
        assert_eq!(
            after(&[(0, 0), (0, 0), (2, 3), (2, 2)].map(|at| dab(Mark::Numbered('2'), at))),
            "1... .... ..2#"
        );
    }
}
