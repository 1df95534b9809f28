//! The tiles that a route cannot do without.

use super::{FlowField, Map, Moves};
use crate::Pos;

/// The number in the search of a root that every goal hangs from.
const ROOT: u32 = 1;

struct Visit {
    index: usize,
    /// The directions still to try.
    exits: u8,
    /// The earliest tile that this one's branch touches.
    earliest: u32,
    holds_a_start: bool,
}

impl Map {
    /// The tiles of which any one, if blocked, would leave one of `starts` with no way to any of
    /// `goals`; in reading order, and found in one pass over the map. The starts are among them,
    /// and so is a goal that some start depends on. A start that has no way now is ignored.
    ///
    /// On a map with links it takes a field's repair for each tile of each start's way instead.
    ///
    /// ```
    /// use gridkit::path::{Map, Moves};
    /// use gridkit::{Pos, Size};
    ///
    /// // Two rooms, and a door in the middle of the wall between them.
    /// let map = Map::new(Size::new(3, 5)?, Moves::Four, |pos| pos.col != 2 || pos.row == 1);
    /// let tiles = map.chokepoints(&[Pos::new(0, 0)], &[Pos::new(0, 4), Pos::new(2, 4)]);
    /// assert_eq!(tiles, [(0, 0), (1, 1), (1, 2), (1, 3)].map(|(row, col)| Pos::new(row, col)));
    /// # Ok::<(), gridkit::SizeError>(())
    /// ```
    pub fn chokepoints(&self, starts: &[Pos], goals: &[Pos]) -> Vec<Pos> {
        if !self.links.is_empty() {
            return self.chokepoints_by_trial(starts, goals);
        }
        // A diagonal step needs both tiles beside it, so it never gets round a blocked tile.
        let directions = if self.moves() == Moves::Six { 0xff } else { 0xf };
        let open = |tiles: &[Pos]| {
            let mut tiles: Vec<usize> = tiles
                .iter()
                .filter(|&&pos| self.is_open(pos))
                .map(|&pos| self.frame.at(pos))
                .collect();
            tiles.sort_unstable();
            tiles
        };
        let (starts, goals, offsets) = (open(starts), open(goals), self.frame.offsets());
        // Tarjan's search for cut vertices, with a stack of its own, since a maze is deep.
        let (mut numbers, mut count) = (vec![0; self.frame.len()], ROOT);
        let (mut stack, mut cuts) = (Vec::<Visit>::new(), Vec::new());
        for &goal in &goals {
            let mut next = Some(goal).filter(|&goal| numbers[goal] == 0);
            loop {
                if let Some(index) = next.take() {
                    count += 1;
                    numbers[index] = count;
                    let holds_a_start = starts.binary_search(&index).is_ok();
                    cuts.extend(holds_a_start.then_some(index));
                    let earliest = if goals.binary_search(&index).is_ok() { ROOT } else { count };
                    stack.push(Visit {
                        index,
                        exits: self.exits[index] & directions,
                        earliest,
                        holds_a_start,
                    });
                }
                let Some(visit) = stack.last_mut() else { break };
                if visit.exits != 0 {
                    let near =
                        visit.index.wrapping_add(offsets[visit.exits.trailing_zeros() as usize]);
                    visit.exits &= visit.exits - 1;
                    match numbers[near] {
                        0 => next = Some(near),
                        number => visit.earliest = visit.earliest.min(number),
                    }
                } else if let Some((done, parent)) = stack.pop().zip(stack.last_mut()) {
                    cuts.extend(
                        (done.holds_a_start && done.earliest >= numbers[parent.index])
                            .then_some(parent.index),
                    );
                    parent.earliest = parent.earliest.min(done.earliest);
                    parent.holds_a_start |= done.holds_a_start;
                }
            }
        }
        cuts.sort_unstable();
        cuts.dedup();
        cuts.into_iter().map(|index| self.frame.pos(index)).collect()
    }

    /// Only a tile of a way, or one that a diagonal step of it passes, can cut that way.
    fn chokepoints_by_trial(&self, starts: &[Pos], goals: &[Pos]) -> Vec<Pos> {
        let (mut map, mut field) = (self.clone(), FlowField::new(self, goals.iter().copied()));
        let served =
            |field: &FlowField| starts.iter().filter_map(|&start| field.cost(start)).count();
        let ways = starts.iter().flat_map(|&start| field.path_from(self, start));
        let mut tiles: Vec<Pos> = ways.flat_map(|pos| self.frame.around(pos)).collect();
        tiles.sort_unstable();
        tiles.dedup();

        tiles.retain(|&pos| {
            let mut served_with = |weight: u8| {
                map.set(pos, weight);
                field.repair(&map, [pos]);
                served(&field)
            };
            served_with(0) < served_with(self.weight(pos))
        });
        tiles
    }
}
