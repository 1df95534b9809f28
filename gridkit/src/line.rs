//! Straight lines between the centres of tiles.

use crate::Pos;

/// The tiles of the straight line from `from` to `to`, both included, each an eight-way step from
/// the last. Where the line runs exactly between two tiles it takes the first in reading order, so
/// it has the same tiles from both ends.
///
/// ```
/// use gridkit::{Pos, line};
///
/// let tiles = line(Pos::new(0, 0), Pos::new(1, 3));
/// assert!(tiles.eq([(0, 0), (0, 1), (1, 2), (1, 3)].map(Pos::from)));
/// ```
pub fn line(from: Pos, to: Pos) -> impl DoubleEndedIterator<Item = Pos> {
    crossings(from, to).map(|[first, _]| first)
}

/// As [`line()`], but where it runs exactly between two tiles it takes a clear one if it can. There
/// is a [`line_of_sight`] exactly if none of these tiles between the ends is opaque, so an arrow
/// that flies along them hits what the archer sees.
///
/// ```
/// use gridkit::{Pos, sight_line};
///
/// let pillar = |pos| pos == Pos::new(0, 1);
/// assert_eq!(sight_line(Pos::new(0, 0), Pos::new(1, 2), pillar).nth(1), Some(Pos::new(1, 1)));
/// ```
pub fn sight_line(
    from: Pos,
    to: Pos,
    opaque: impl Fn(Pos) -> bool,
) -> impl DoubleEndedIterator<Item = Pos> {
    crossings(from, to).map(move |[first, second]| {
        if first != second && opaque(first) && !opaque(second) { second } else { first }
    })
}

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
    let mut between = crossings(from, to);
    between.next();
    between.next_back();
    between.all(|[first, second]| !opaque(first) || !opaque(second))
}

/// For each step of a line, the nearest tile twice, or the two that are equally near.
fn crossings(from: Pos, to: Pos) -> impl DoubleEndedIterator<Item = [Pos; 2]> {
    let rows = i128::from(to.row) - i128::from(from.row);
    let cols = i128::from(to.col) - i128::from(from.col);
    let length = rows.abs().max(cols.abs());
    (0..=length).map(move |step| {
        // The nearest whole coordinate, rounding halves down (bias 1) or up (bias 0).
        let nearest = |start: i32, span: i128, bias: i128| {
            let moved = (2 * span * step + length.max(1) - bias).div_euclid(2 * length.max(1));
            i32::try_from(i128::from(start) + moved).unwrap_or(start)
        };
        [1, 0].map(|bias| Pos::new(nearest(from.row, rows, bias), nearest(from.col, cols, bias)))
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
        fn a_line_is_straight_the_same_from_both_ends_and_agrees_with_sight(
            walls in prop::collection::btree_set((-6..6, -6..6), 0..40),
            one in (-6..6, -6..6),
            other in (-6..6, -6..6),
        ) {
            let opaque = |pos: Pos| walls.contains(&pos.into());
            let (one, other) = (Pos::from(one), Pos::from(other));
            prop_assert!(line(one, other).eq(line(other, one).rev()));
            prop_assert_eq!(line_of_sight(one, other, opaque), line_of_sight(other, one, opaque));

            let seen: Vec<Pos> = sight_line(one, other, opaque).collect();
            let is_clear = seen.iter().all(|&pos| pos == one || pos == other || !opaque(pos));
            prop_assert_eq!(line_of_sight(one, other, opaque), is_clear);
            for tiles in [line(one, other).collect(), seen] {
                prop_assert_eq!((tiles[0], tiles[tiles.len() - 1]), (one, other));
                prop_assert_eq!(tiles.len(), one.chebyshev(other) as usize + 1);
                prop_assert!(tiles.windows(2).all(|pair| pair[0].chebyshev(pair[1]) == 1));
                let across = |pos: Pos| ((pos - one).row * (other - one).col - (pos - one).col * (other - one).row).unsigned_abs();
                prop_assert!(tiles.iter().all(|&pos| 2 * across(pos) <= one.chebyshev(other)));
            }
        }
    }
}
