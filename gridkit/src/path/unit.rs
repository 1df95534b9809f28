//! The steps of one unit: its size, and the crowd that it meets.

use super::frame::{directions, sides};
use super::{Cost, Map, Moves};
use crate::Pos;

/// How one unit may move.
pub struct Unit<'m, O, E> {
    pub map: &'m Map,
    pub size: u8,
    pub occupied: Option<O>,
    pub extra_cost: Option<E>,
}

impl<O: Fn(Pos) -> bool, E: Fn(Pos) -> Cost> Unit<'_, O, E> {
    fn tiles_under(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let size = i32::from(self.size);
        (0..size).flat_map(move |rows| (0..size).map(move |cols| pos.offset(rows, cols)))
    }

    /// What the crowd adds to the cost of stepping to a place, or `None` if it is taken.
    #[inline]
    pub fn toll(&self, pos: Pos) -> Option<u64> {
        let of_tile = |pos: Pos| {
            let is_free = self.occupied.as_ref().is_none_or(|occupied| !occupied(pos));
            is_free.then(|| self.extra_cost.as_ref().map_or(0, |extra| extra(pos).0))
        };
        if self.size == 1 {
            return of_tile(pos);
        }
        self.tiles_under(pos).try_fold(0, |most, pos| Some(of_tile(pos)?.max(most)))
    }

    /// A no is certain.
    pub fn may_end_at(&self, start: Pos, end: Pos) -> bool {
        self.map.may_connect(start, end)
            && self.map.fits(end, self.size)
            && (start == end || self.toll(end).is_some())
    }

    /// The tile nearest to `goal` where a way [may end](Unit::may_end_at), with its squared distance.
    pub fn nearest_likely(&self, start: Pos, goal: Pos) -> Option<(u64, Pos)> {
        self.map.fits(start, self.size).then_some(())?;
        let (moves, size) = (self.map.moves(), self.map.size());
        let last = Pos::new(i32::from(size.rows()) - 1, i32::from(size.cols()) - 1);
        let centre = Pos::new(goal.row.clamp(0, last.row), goal.col.clamp(0, last.col));
        let mut nearest = (moves.distance_squared(start, goal), start);
        for ring in 0..=last.row.max(last.col) {
            if (ring as u64).pow(2) > nearest.0 {
                break;
            }
            for row in (centre.row - ring).max(0)..=(centre.row + ring).min(last.row) {
                let gap = if (row - centre.row).abs() == ring { 1 } else { 2 * ring as usize };
                for pos in (-ring..=ring).step_by(gap).map(|cols| Pos::new(row, centre.col + cols))
                {
                    let distance = moves.distance_squared(pos, goal);
                    if distance < nearest.0 && self.may_end_at(start, pos) {
                        nearest = (distance, pos);
                    }
                }
            }
        }
        Some(nearest)
    }

    pub fn cost_of(&self, way: &[Pos]) -> u64 {
        let mut total = Cost::ZERO;
        for pair in way.windows(2) {
            self.each_step(self.map.frame.at(pair[0]), |next, cost| {
                if next == self.map.frame.at(pair[1]) {
                    total += Cost(cost) + Cost(self.toll(pair[1]).unwrap_or(0));
                }
            });
        }
        total.0
    }

    /// Calls `step` with each place that the unit fits in next, and the cost before the toll.
    #[inline]
    pub fn each_step(&self, index: usize, mut step: impl FnMut(usize, u64)) {
        let (map, links) = (self.map, self.map.links.out_of(index));
        let next = |dir: usize| index.wrapping_add(map.frame.offset(dir));
        let fits = |index: usize| self.size == 1 || map.fits_at(index, self.size);
        for dir in directions(map.exits_at(index)) {
            let passes = dir < 4
                || map.moves() == Moves::Six
                || sides(dir).into_iter().all(|side| fits(next(side)));
            if passes && fits(next(dir)) && links.iter().all(|link| link.0 != next(dir)) {
                let weight = match self.size {
                    1 => map.weights[next(dir)],
                    size => map.heaviest_under(next(dir), size),
                };
                step(next(dir), map.moves().lengths()[dir] * u64::from(weight));
            }
        }
        map.open_links(index, links)
            .filter(|link| fits(link.0))
            .for_each(|link| step(link.0, link.1));
    }
}
