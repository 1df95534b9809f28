//! The solver for mazes of only the basic tiles. It searches between keys and gates rather than
//! between tiles, and so copes with dozens of keys in the largest maze.

mod junctions;
mod shortest;
mod winnability;

pub(crate) use shortest::{Solver, WinDistances};
pub(crate) use winnability::{Winnability, thorough_winnability, winnability};

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, VecDeque};

    use gridkit::{Grid, Pos, Rng, Size};
    use proptest::prelude::*;

    use super::*;
    use crate::{Solution, Tile};

    /// Tries every take, opening and move, with the whole map as the state.
    fn brute_force(tiles: &Grid<Tile>, start: Pos) -> Option<u32> {
        let mut seen = BTreeSet::new();
        let mut queue = VecDeque::from([(0, start, 0, BTreeSet::<Pos>::new())]);
        while let Some((steps, pos, keys, gone)) = queue.pop_front() {
            if tiles[pos] == Tile::FINISH {
                return Some(steps);
            }
            if !seen.insert((pos, gone.clone())) {
                continue;
            }
            for next in pos.neighbours() {
                let without = || gone.iter().copied().chain([next]).collect();
                match tiles
                    .get(next)
                    .map(|&tile| if gone.contains(&next) { Tile::FLOOR } else { tile })
                {
                    Some(Tile::KEY) => queue.push_front((steps, pos, keys + 1, without())),
                    Some(Tile::GATE) if keys > 0 => {
                        queue.push_front((steps, pos, keys - 1, without()));
                    }
                    Some(Tile::FLOOR | Tile::FINISH) => {
                        queue.push_back((steps + 1, next, keys, gone.clone()));
                    }
                    _ => {}
                }
            }
        }
        None
    }

    proptest! {
        #[test]
        fn every_search_agrees_with_brute_force(seed: u64) {
            let mut rng = Rng::new(seed);
            let odds = [(Tile::FLOOR, 26), (Tile::WALL, 12), (Tile::KEY, 3), (Tile::GATE, 6)];
            let mut tiles = Grid::from_fn(Size::new(5, 7).unwrap(), |_| *rng.pick_weighted(&odds).unwrap());
            tiles[Pos::new(4, 6)] = Tile::FINISH;

            let distances = WinDistances::new(&tiles);
            for start in tiles.find(Tile::FLOOR) {
                let expected = brute_force(&tiles, start);
                let solution = Solver::new(&tiles).solve(start);
                prop_assert_eq!(solution, expected.map_or(Solution::Unsolvable, Solution::Steps));
                prop_assert_eq!(distances.get(start), expected);
                let route = Solver::new(&tiles).route(start);
                prop_assert_eq!(route.as_ref().map(|route| route.len() - 1), expected.map(|steps| steps as usize));
                let is_a_step = |step: &[Pos]| step[0].manhattan(step[1]) == 1 && tiles[step[1]] != Tile::WALL;
                prop_assert!(route.unwrap_or_default().windows(2).all(is_a_step));
                prop_assert_eq!(winnability(&tiles, &[(start, 0)]).is_hopeless(), expected.is_none());
            }
        }
    }

    #[test]
    fn a_hall_of_keys_before_a_row_of_gates_ends_at_the_bound() {
        let tiles = Grid::from_fn(Size::new(50, 50).unwrap(), |pos| match (pos.row, pos.col) {
            (49, 49) => Tile::FINISH,
            (49, 1..=40) => Tile::GATE,
            (48, 1..) => Tile::WALL,
            (row, col) if row % 5 == 2 && col % 5 == 2 => Tile::KEY,
            _ => Tile::FLOOR,
        });
        assert_eq!(Solver::new(&tiles).solve(Pos::new(0, 0)), Solution::Unknown);
    }
}
