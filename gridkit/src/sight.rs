//! Whether one tile can see another.

use crate::Pos;

/// Whether the straight line between the centres of two tiles passes no opaque tile.
///
/// The two ends are not asked about, so a wall can be seen. Where the line runs exactly between
/// two tiles, it passes if either is clear. The answer is the same from both ends.
///
/// ```
/// use gridkit::{Pos, line_of_sight};
///
/// let pillar = |pos| pos == Pos::new(0, 2);
/// assert!(line_of_sight(Pos::new(0, 0), Pos::new(0, 2), pillar));
/// assert!(!line_of_sight(Pos::new(0, 0), Pos::new(0, 4), pillar));
/// ```
pub fn line_of_sight(from: Pos, to: Pos, opaque: impl Fn(Pos) -> bool) -> bool {
    let rows = i128::from(to.row) - i128::from(from.row);
    let cols = i128::from(to.col) - i128::from(from.col);
    let length = rows.abs().max(cols.abs());
    (1..length).all(|step| {
        // The nearest whole coordinate, rounding halves up (bias 0) or down (bias 1).
        let nearest = |start: i32, span: i128, bias: i128| {
            let moved = (2 * span * step + length - bias).div_euclid(2 * length);
            i32::try_from(i128::from(start) + moved).unwrap_or(start)
        };
        let tile = |bias| Pos::new(nearest(from.row, rows, bias), nearest(from.col, cols, bias));
        !opaque(tile(0)) || !opaque(tile(1))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_line_between_two_tiles_needs_only_one_of_them_clear() {
        let (from, to) = (Pos::new(0, 0), Pos::new(1, 2));
        assert!(line_of_sight(from, to, |pos| pos == Pos::new(0, 1)));
        assert!(line_of_sight(from, to, |pos| pos == Pos::new(1, 1)));
        assert!(!line_of_sight(from, to, |pos| pos.col == 1));
    }

    proptest! {
        #[test]
        fn sight_is_mutual(
            walls in prop::collection::btree_set((-6..6, -6..6), 0..40),
            ends in (-6..6, -6..6, -6..6, -6..6),
        ) {
            let opaque = |pos: Pos| walls.contains(&(pos.row, pos.col));
            let (one, other) = (Pos::new(ends.0, ends.1), Pos::new(ends.2, ends.3));
            prop_assert_eq!(line_of_sight(one, other, opaque), line_of_sight(other, one, opaque));
        }
    }
}
