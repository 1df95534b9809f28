//! What can be seen from a tile.

use crate::{Dir, Dir8, Pos};

/// The tiles that can be seen from `eye`, up to `radius` away in a straight line, in reading order.
///
/// It is symmetric: of two clear tiles, each sees the other or neither does. A clear tile is seen
/// if its centre is, and an opaque one if any of its side is, so a room shows all its walls. Have
/// `opaque` say yes beyond the edge of your map; the first tiles there are then listed as walls.
///
/// This casts shadows, at the cost of the tiles seen. It treats walls as diamonds, so at a corner
/// it may differ from [`line_of_sight`](crate::line_of_sight).
///
/// ```
/// use gridkit::{Pos, field_of_view};
///
/// let seen = field_of_view(Pos::new(0, 0), 5, |pos| pos == Pos::new(0, 2));
/// assert!(seen.contains(&Pos::new(0, 2)) && seen.contains(&Pos::new(2, 4)));
/// assert!(!seen.contains(&Pos::new(0, 4)));
/// ```
pub fn field_of_view(eye: Pos, radius: u32, opaque: impl Fn(Pos) -> bool) -> Vec<Pos> {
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
                if (is_opaque || is_lit) && eye.within(pos, radius) {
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

/// The part of a [field of view](field_of_view) that lies in a cone `degrees` wide around the
/// direction `facing`. A tile is in the cone if its centre is, edges included. So is the eye.
///
/// ```
/// use gridkit::{Dir, Pos, cone_of_sight};
///
/// let seen = cone_of_sight(Pos::new(0, 0), Dir::East, 90, 4, |_| false);
/// assert!(seen.contains(&Pos::new(-2, 2)) && !seen.contains(&Pos::new(-2, 1)));
/// ```
pub fn cone_of_sight(
    eye: Pos,
    facing: impl Into<Dir8>,
    degrees: u16,
    radius: u32,
    opaque: impl Fn(Pos) -> bool,
) -> Vec<Pos> {
    let (facing, edge) = (Pos::from(facing.into()), cosine_of_half(degrees.min(360)));
    let length_squared = |offset: Pos| i128::from(offset.distance_squared(Pos::default()));
    let mut seen = field_of_view(eye, radius, opaque);
    seen.retain(|&pos| {
        // The cosine of the angle is this over both lengths. Squares that keep their sign compare
        // as the numbers do, and need no root.
        let offset = pos - eye;
        let dot = i128::from(offset.row) * i128::from(facing.row)
            + i128::from(offset.col) * i128::from(facing.col);
        let least = edge * edge.abs() / ONE - ROUNDING;
        dot * dot.abs() * ONE >= least * length_squared(offset) * length_squared(facing)
    });
    seen
}

/// In the fixed-point numbers of a cone's edge.
const ONE: i128 = 1 << 56;
/// More than their error, so that a tile exactly on the edge is inside.
const ROUNDING: i128 = 1 << 8;

/// By its power series, since a float's cosine may differ between machines.
fn cosine_of_half(degrees: u16) -> i128 {
    const PI: i128 = 226_375_608_064_910_089;
    let square = (PI * i128::from(degrees) / 360).pow(2) / ONE;
    let terms = (1..20).scan(ONE, |term, power| {
        *term = -*term * square / ONE / (2 * power * (2 * power - 1));
        Some(*term)
    });
    ONE + terms.sum::<i128>()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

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
        fn a_field_of_view_is_symmetric(seed: u64, walls in 0..50_u8, radius in 0..14_u32) {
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
        fn a_cone_has_the_tiles_whose_angle_is_within_half_its_width(facing in 0..8_usize, degrees in 0..400_u16) {
            let (eye, facing) = (Pos::new(3, -2), Dir8::ALL[facing]);
            let angle = |offset: Pos| f64::from(offset.row).atan2(offset.col.into()).to_degrees();
            let opaque = |pos: Pos| (pos.row * 7 + pos.col * 3) % 23 == 0;
            for degrees in [degrees, degrees / 90 * 90] {
                let mut expected = field_of_view(eye, 12, opaque);
                expected.retain(|&pos| {
                    let turn = (angle(pos - eye) - angle(facing.into())).abs();
                    pos == eye || turn.min(360.0 - turn) <= f64::from(degrees) / 2.0 + 1e-9
                });
                prop_assert_eq!(cone_of_sight(eye, facing, degrees, 12, opaque), expected);
            }
        }
    }
}
