//! Shortest four-way paths.
//!
//! | To find | Use |
//! |---|---|
//! | one way between two tiles | [`astar`] |
//! | how far every tile is from some goals, and the way there | [`DistanceField`] |
//! | the same with weights, or over states of your own | [`least_costs`] |
//!
//! In the first two every step costs 1, and the map is a closure, which is asked only about tiles inside the given size. Ties
//! between equally short ways always break the same way.

mod astar;
mod costs;
mod field;

pub use astar::astar;
pub use costs::{least_costs, lower_costs};
pub use field::DistanceField;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Grid, Pos, Rng, Size};

    /// Relaxes every tile until nothing changes: slow, and plainly right.
    fn reference(open: &Grid<bool>, source: Pos) -> Grid<Option<u32>> {
        let mut steps = Grid::from_fn(open.size(), |pos| (pos == source).then_some(0));
        for _ in 0..open.size().area() {
            for pos in open.find(true) {
                let via = pos.neighbours().into_iter().filter_map(|next| *steps.get(next)?);
                steps[pos] = via.map(|steps| steps + 1).chain(steps[pos]).min();
            }
        }
        steps
    }

    proptest! {
        #[test]
        fn searches_agree_with_brute_force(seed: u64, rows in 1..10_usize, cols in 1..10_usize) {
            let mut rng = Rng::new(seed);
            let size = Size::new(rows, cols).unwrap();
            let open = Grid::from_fn(size, |_| rng.percent(70));
            let start = size.positions().nth(rng.below(size.area())).unwrap();
            let expected = reference(&open, start);
            let field = DistanceField::new(size, [start], |pos| open[pos]);

            for goal in size.positions() {
                prop_assert_eq!(field.get(goal), expected[goal]);
                let back = field.path_from(goal).map(|way| way.into_iter().rev().collect());
                for way in [astar(size, start, goal, |pos| open[pos]), back] {
                    prop_assert_eq!(way.as_ref().map(|way| way.len() - 1), expected[goal].map(|n| n as usize));
                    let Some(way) = way else { continue };
                    prop_assert_eq!((way[0], way[way.len() - 1]), (start, goal));
                    prop_assert!(way.windows(2).all(|w| w[0].manhattan(w[1]) == 1 && open[w[1]]));
                }
            }
        }
    }

    #[test]
    fn ends_outside_the_grid_have_no_way() {
        let (size, outside) = (Size::new(2, 2).unwrap(), Pos::new(-1, 0));
        assert_eq!(astar(size, outside, Pos::default(), |_| true), None);
        assert_eq!(astar(size, Pos::default(), outside, |_| true), None);
        assert_eq!(DistanceField::new(size, [outside], |_| true).get(Pos::default()), None);
    }
}
