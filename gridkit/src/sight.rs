//! What can be seen from a tile.

use crate::{Dir, Pos};

/// The tiles that can be seen from `eye`, up to `radius` away in a straight line, in reading order.
///
/// It is symmetric: of two clear tiles, each sees the other or neither does. A clear tile is seen
/// if its centre is, and an opaque one if any of its side is, so a room shows all its walls. Have
/// `opaque` say yes beyond the edge of your map; the first tiles there are then listed as walls.
///
/// This casts shadows, at the cost of the tiles seen. It treats walls as diamonds, so at a corner
/// it may differ from [`line_of_sight`].
///
/// ```
/// use gridkit::{Pos, field_of_view};
///
/// let seen = field_of_view(Pos::new(0, 0), 5, |pos| pos == Pos::new(0, 2));
/// assert!(seen.contains(&Pos::new(0, 2)) && seen.contains(&Pos::new(2, 4)));
/// assert!(!seen.contains(&Pos::new(0, 4)));
/// ```
pub fn field_of_view(eye: Pos, radius: u16, opaque: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut seen = vec![eye];
    for dir in Dir::ALL {
        let ((rows, cols), (side_rows, side_cols)) = (dir.delta(), dir.right().delta());
        // A quarter is swept line by line. Each entry is a line's depth and the slopes between which
        // light reaches it, as fractions.
        let mut lines: Vec<(i64, [i64; 2], [i64; 2])> = vec![(1, [-1, 1], [1, 1])];
        while let Some((depth, mut from, to)) = lines.pop() {
            if depth > radius.into() {
                continue;
            }
            let first = (2 * depth * from[0] + from[1]).div_euclid(2 * from[1]);
            let last = -(to[1] - 2 * depth * to[0]).div_euclid(2 * to[1]);
            let mut was_opaque = None;
            for aside in first..=last {
                let along = |ahead: i32, across: i32| {
                    i32::try_from(depth * i64::from(ahead) + aside * i64::from(across)).unwrap_or(0)
                };
                let pos = eye.offset(along(rows, side_rows), along(cols, side_cols));
                let (is_opaque, edge) = (opaque(pos), [2 * aside - 1, 2 * depth]);
                let is_lit = aside * from[1] >= depth * from[0] && aside * to[1] <= depth * to[0];
                if (is_opaque || is_lit) && eye.within(pos, radius.into()) {
                    seen.push(pos);
                }
                match (was_opaque.replace(is_opaque), is_opaque) {
                    (Some(true), false) => from = edge,
                    (Some(false), true) => lines.push((depth + 1, from, edge)),
                    _ => {}
                }
            }
            if was_opaque == Some(false) {
                lines.push((depth + 1, from, to));
            }
        }
    }
    seen.sort_unstable();
    seen.dedup();
    seen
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

    #[test]
    fn a_room_shows_all_its_walls_and_nothing_behind_them() {
        let reach = |pos: Pos| pos.row.abs().max(pos.col.abs());
        let seen = field_of_view(Pos::new(2, -1), 20, |pos| reach(pos) == 4);
        assert_eq!(seen, Pos::default().disc(9).filter(|&pos| reach(pos) <= 4).collect::<Vec<_>>());
        assert_eq!(
            field_of_view(Pos::default(), 6, |_| false),
            Pos::default().disc(6).collect::<Vec<_>>()
        );
    }

    proptest! {
        #[test]
        fn a_field_of_view_is_symmetric(seed: u64, walls in 0..50_u8, radius in 0..14_u16) {
            let mut rng = crate::Rng::new(seed);
            let clear = crate::Grid::from_fn(crate::Size::new(11, 11).unwrap(), |_| !rng.percent(walls));
            let views = crate::Grid::from_fn(clear.size(), |eye| field_of_view(eye, radius, |pos| clear.get(pos) != Some(&true)));
            for eye in clear.find(true) {
                for &pos in views[eye].iter().filter(|&&pos| clear.get(pos) == Some(&true)) {
                    prop_assert!(views[pos].binary_search(&eye).is_ok(), "{eye} sees {pos}");
                }
            }
        }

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
