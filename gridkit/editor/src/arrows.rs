//! Links and routes: the fields of a level that are lists of tiles.

use gridkit::Pos;

use crate::Form;
use crate::draft::Draft;

type Written = Vec<Vec<(i32, i32)>>;

impl Draft {
    /// The tiles of each entry of a field. One that cannot be read has none.
    pub fn arrows(&self, field: &str) -> Vec<Vec<Pos>> {
        let tiles = |path: Vec<_>| path.into_iter().map(|(row, col)| Pos::new(row, col)).collect();
        self.get::<Written>(field).unwrap_or_default().into_iter().map(tiles).collect()
    }

    /// A field that cannot be read is left for its author to mend.
    fn change_arrows(&mut self, field: &str, change: impl FnOnce(&mut Vec<Vec<Pos>>)) {
        let (before, mut paths) = (self.arrows(field), self.arrows(field));
        change(&mut paths);
        if paths != before
            && (self.text_of(field).is_none() || self.get::<Written>(field).is_some())
        {
            let written: Written = paths
                .iter()
                .map(|path| path.iter().map(|pos| (pos.row, pos.col)).collect())
                .collect();
            self.set(field, format!("{written:?}"));
        }
    }

    /// Adds an arrow, or takes away the very same link. One that ends where it begins takes away
    /// those that begin or end there.
    pub fn draw_arrow(&mut self, (field, is_route): (&str, bool), from: Pos, to: Pos) {
        self.change_arrows(field, |paths| {
            let count = paths.len();
            if from == to {
                paths.retain(|path| path.first() != Some(&to) && path.last() != Some(&to));
            } else if let Some(route) =
                paths.iter_mut().find(|path| is_route && path.last() == Some(&from))
            {
                route.push(to);
            } else {
                paths.retain(|path| {
                    *path != [from, to] && !(is_route && path.first() == Some(&from))
                });
                paths.extend((is_route || paths.len() == count).then(|| vec![from, to]));
            }
        });
    }

    /// Takes away the arrows that depend on what was on a tile.
    pub fn detach(&mut self, pos: Pos, form: &Form) {
        for (field, is_route) in form.arrow_fields() {
            self.change_arrows(field, |paths| {
                paths.retain(|path| {
                    if is_route { path.first() != Some(&pos) } else { !path.contains(&pos) }
                });
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draft::tests::{draft, form};
    use crate::{Brush, Mark};

    fn after(is_route: bool, strokes: &[(i32, i32)]) -> Vec<Vec<i32>> {
        let mut draft = draft(r#"(map: ["....."])"#);
        for &(from, to) in strokes {
            draft.draw_arrow(("arrows", is_route), Pos::new(0, from), Pos::new(0, to));
        }
        draft.arrows("arrows").iter().map(|path| path.iter().map(|pos| pos.col).collect()).collect()
    }

    #[test]
    fn a_link_is_drawn_again_or_clicked_to_remove_it() {
        assert_eq!(after(false, &[(0, 1), (1, 2), (0, 3), (0, 1)]), [[1, 2], [0, 3]]);
        assert_eq!(after(false, &[(0, 1), (1, 2), (3, 4), (1, 1)]), [[3, 4]]);
    }

    #[test]
    fn a_route_grows_from_its_end_and_begins_anew_from_its_start() {
        assert_eq!(after(true, &[(0, 1), (1, 2), (2, 0)]), [[0, 1, 2, 0]]);
        assert_eq!(after(true, &[(0, 1), (1, 2), (0, 4)]), [[0, 4]]);
    }

    #[test]
    fn painting_over_an_end_removes_its_link_and_a_damaged_field_is_left_alone() {
        let form = Form { brushes: vec![Brush::new("", "", Mark::Link("links"))], ..form() };
        let mut linked = draft(r#"(links: [[(0, 0), (0, 1)], [(0, 0), (0, 2)]], map: ["LDD"])"#);
        linked.draw(&Mark::Tile('D'), Pos::new(0, 1), &form);
        linked.draw(&Mark::Tile('.'), Pos::new(0, 2), &form);
        assert_eq!(linked.arrows("links"), [[Pos::new(0, 0), Pos::new(0, 1)]]);

        let mut damaged = draft(r#"(links: [(0, 0)], map: ["LD"])"#);
        damaged.draw_arrow(("links", false), Pos::new(0, 0), Pos::new(0, 1));
        assert_eq!(damaged.text_of("links"), Some("[(0, 0)]"));
    }
}
