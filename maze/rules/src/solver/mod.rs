//! Ways to the finish that mind keys and gates, and ignore guards and other players.
//!
//! With keys that fit any gate the problem is NP-hard, so every search here is bounded by a count
//! of work, never by time: the answer is the same on every machine.

mod junctions;
mod shortest;
mod winnability;

use gridkit::Pos;
pub(crate) use winnability::{Winnability, thorough_winnability, winnability};

use crate::{Maze, Tile};
pub(crate) use shortest::{Solver, WinDistances};

impl Maze {
    /// The tiles of a shortest way to the finish from each start, or else from the first floor
    /// tile. A start from which none is found is left out.
    pub fn routes(&self) -> Vec<Vec<Pos>> {
        let unmarked = self.tiles.find(Tile::Floor).take(usize::from(self.starts.is_empty()));
        let starts = self.starts.iter().map(|start| start.pos).chain(unmarked);
        starts.filter_map(|start| Solver::new(&self.tiles).route(start)).collect()
    }
}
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
            if tiles[pos] == Tile::Finish {
                return Some(steps);
            }
            if !seen.insert((pos, gone.clone())) {
                continue;
            }
            for next in pos.neighbours() {
                let without = || gone.iter().copied().chain([next]).collect();
                match tiles
                    .get(next)
                    .map(|&tile| if gone.contains(&next) { Tile::Floor } else { tile })
                {
                    Some(Tile::Key) => queue.push_front((steps, pos, keys + 1, without())),
                    Some(Tile::Gate) if keys > 0 => {
                        queue.push_front((steps, pos, keys - 1, without()));
                    }
                    Some(Tile::Floor | Tile::Finish) => {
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
            let odds = [(Tile::Floor, 26), (Tile::Wall, 12), (Tile::Key, 3), (Tile::Gate, 6)];
            let mut tiles = Grid::from_fn(Size::new(5, 7).unwrap(), |_| *rng.pick_weighted(&odds).unwrap());
            tiles[Pos::new(4, 6)] = Tile::Finish;

            let distances = WinDistances::new(&tiles);
            for start in tiles.find(Tile::Floor) {
                let expected = brute_force(&tiles, start);
                let solution = Solver::new(&tiles).solve(start);
                prop_assert_eq!(solution, expected.map_or(Solution::Unsolvable, Solution::Steps));
                prop_assert_eq!(distances.get(start), expected);
                let route = Solver::new(&tiles).route(start);
                prop_assert_eq!(route.as_ref().map(|route| route.len() - 1), expected.map(|steps| steps as usize));
                let is_a_step = |step: &[Pos]| step[0].manhattan(step[1]) == 1 && tiles[step[1]] != Tile::Wall;
                prop_assert!(route.unwrap_or_default().windows(2).all(is_a_step));
                prop_assert_eq!(winnability(&tiles, &[(start, 0)]).is_hopeless(), expected.is_none());
            }
        }
    }

    #[test]
    fn a_hall_of_keys_before_a_row_of_gates_ends_at_the_bound() {
        let tiles = Grid::from_fn(Size::new(50, 50).unwrap(), |pos| match (pos.row, pos.col) {
            (49, 49) => Tile::Finish,
            (49, 1..=40) => Tile::Gate,
            (48, 1..) => Tile::Wall,
            (row, col) if row % 5 == 2 && col % 5 == 2 => Tile::Key,
            _ => Tile::Floor,
        });
        assert_eq!(Solver::new(&tiles).solve(Pos::new(0, 0)), Solution::Unknown);
    }
}
