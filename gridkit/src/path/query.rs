//! Questions with conditions of their own: a crowd, a large unit, a choice of goals.

use super::costs::DEAREST;
use super::explore::past_links;
use super::frame::unpack;
use super::unit::Unit;
use super::{Cost, Goal, MovementRange, Outcome, Searcher, Terrain};
use crate::Pos;

/// One question to a map, with conditions that leave the map as it is. It is answered by A* on
/// every kind of map.
///
/// ```
/// use gridkit::path::{Cost, Map, Moves, Searcher};
/// use gridkit::{Pos, Size};
///
/// let (map, mut searcher) = (Map::new(Size::new(3, 5)?, Moves::Four, |_| true), Searcher::new());
/// let (friend, trap) = (Pos::new(1, 2), Pos::new(0, 2));
/// let outcome = searcher
///     .query(&map)
///     .occupied(|pos| pos == friend)
///     .extra_cost(|pos| if pos == trap { Cost::steps(9) } else { Cost::ZERO })
///     .find(Pos::new(1, 0), Pos::new(1, 4));
/// assert!(outcome.found().unwrap().contains(&Pos::new(2, 2)));
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[must_use]
pub struct Query<'s, 'm, O = fn(Pos) -> bool, E = fn(Pos) -> Cost> {
    searcher: &'s mut Searcher,
    unit: Unit<'m, O, E>,
}

impl Searcher {
    /// Begins a question that has conditions of its own.
    pub fn query<'m>(&mut self, terrain: &'m impl Terrain) -> Query<'_, 'm> {
        let unit = Unit { map: terrain.map(), size: 1, occupied: None, extra_cost: None };
        Query { searcher: self, unit }
    }

    /// A cheapest way from any of `starts` to any of `goals`. See [`Query::find_any`].
    pub fn find_any(
        &mut self,
        terrain: &impl Terrain,
        starts: &[Pos],
        goals: &[Pos],
    ) -> Outcome<'_> {
        self.query(terrain).find_any(starts, goals)
    }

    /// A way to `goal`, or as near as can be. See [`Query::find_nearest`].
    pub fn find_nearest(&mut self, terrain: &impl Terrain, start: Pos, goal: Pos) -> Outcome<'_> {
        if terrain.map().links.is_empty() && terrain.map().connects(start, goal) {
            return self.find(terrain, start, goal);
        }
        self.query(terrain).find_nearest(start, goal)
    }

    /// The tiles that can be reached for at most `budget`. See [`Query::range`].
    pub fn range(&mut self, terrain: &impl Terrain, start: Pos, budget: Cost) -> MovementRange<'_> {
        self.query(terrain).range(start, budget)
    }
}

impl<'s, 'm, O: Fn(Pos) -> bool, E: Fn(Pos) -> Cost> Query<'s, 'm, O, E> {
    /// For a unit of `size` by `size` tiles, which on hexagons is a rhombus. Its place is that of its
    /// top left tile: in the start, in the way and for links. A step pays for the heaviest tile
    /// that the unit then covers, and for the highest extra cost. Size 0 counts as 1.
    pub fn size(mut self, size: u8) -> Self {
        self.unit.size = size.max(1);
        self
    }

    /// Keeps off the tiles for which `occupied` says yes. Unlike a wall, such a tile does not hinder
    /// a diagonal step past it. A way may start on one, so a unit of one tile need not leave itself
    /// out of the crowd. A larger one must.
    pub fn occupied<F: Fn(Pos) -> bool>(self, occupied: F) -> Query<'s, 'm, F, E> {
        let Unit { map, size, extra_cost, .. } = self.unit;
        Query {
            searcher: self.searcher,
            unit: Unit { map, size, occupied: Some(occupied), extra_cost },
        }
    }

    /// Adds to the cost of entering each tile.
    pub fn extra_cost<F: Fn(Pos) -> Cost>(self, extra: F) -> Query<'s, 'm, O, F> {
        let Unit { map, size, occupied, .. } = self.unit;
        Query {
            searcher: self.searcher,
            unit: Unit { map, size, occupied, extra_cost: Some(extra) },
        }
    }

    /// A cheapest way from `start` to a tile or a [`Goal`].
    pub fn find(self, start: Pos, goal: impl Into<Goal>) -> Outcome<'s> {
        self.find_any(&[start], &[goal.into()])
    }

    /// A cheapest way from any of `starts` to any of `goals`, with that goal's own cost counted in.
    /// Each goal slows it a little; for hundreds, use a [`FlowField`](super::FlowField).
    pub fn find_any(self, starts: &[Pos], goals: &[impl Into<Goal> + Copy]) -> Outcome<'s> {
        let Self { searcher, unit } = self;
        searcher.begin(unit.map);
        let goals = || goals.iter().map(|&goal| goal.into());
        let may_reach = |goal: Goal| {
            !goal.is_one_tile() || starts.iter().any(|&start| unit.may_end_at(start, goal.pos))
        };
        if !goals().any(may_reach) {
            return Outcome::NoPath;
        }
        let (moves, size) = (unit.map.moves(), unit.size);
        let end = searcher.explore(
            &unit,
            starts,
            DEAREST,
            past_links(unit.map, |pos| {
                goals().map(|goal| goal.estimate(moves, pos, size)).min().unwrap_or(0)
            }),
            |pos| {
                goals()
                    .filter(|goal| goal.is_reached(moves, pos, size))
                    .map(|goal| goal.cost.0)
                    .min()
            },
        );
        searcher.outcome(unit.map, end)
    }

    /// A way to `goal` or, if that is blocked, occupied, cut off or off the map, to the nearest tile
    /// that can be reached. Nearest is in a straight line, or on hexagons in steps; among equally
    /// near tiles it takes a cheapest. Only a blocked start has no way.
    ///
    /// ```
    /// use gridkit::path::{Map, Moves, Searcher};
    /// use gridkit::{Pos, Size};
    ///
    /// let map = Map::new(Size::new(5, 9)?, Moves::Eight, |pos| pos.col != 4);
    /// let mut searcher = Searcher::new();
    /// let way = searcher.find_nearest(&map, Pos::new(0, 0), Pos::new(3, 7)).found().unwrap();
    /// assert_eq!(*way.end(), Pos::new(3, 3));
    /// # Ok::<(), gridkit::SizeError>(())
    /// ```
    pub fn find_nearest(self, start: Pos, goal: Pos) -> Outcome<'s> {
        let Self { searcher, unit } = self;
        searcher.begin(unit.map);
        let (moves, frame) = (unit.map.moves(), unit.map.frame);
        let Some((least, likely)) = unit.nearest_likely(start, goal) else {
            return Outcome::NoPath;
        };
        let distance = |pos: Pos| moves.distance_squared(pos, goal);
        // Every tile that is as near lies within this cost of the likely one.
        let spread = if least == 0 { 0 } else { 2 * (least.isqrt() + 1) };
        let around = Goal::within(likely, u32::try_from(spread).unwrap_or(u32::MAX));
        let estimate = past_links(unit.map, |pos| around.estimate(moves, pos, 1));
        let is_goal = |pos: Pos| (distance(pos) == least).then_some(0);
        let end = searcher.explore(&unit, &[start], DEAREST, estimate, is_goal).or_else(|| {
            // None of them can be reached after all, and now every tile that can has its cost.
            unit.map.refresh_regions();
            let cost = |pos: Pos| searcher.labels.get(frame.at(pos)).map(|label| label.cost);
            let tiles = searcher.labelled.iter().copied().map(unpack);
            let end = tiles.min_by_key(|&pos| (distance(pos), cost(pos), pos))?;
            Some((searcher.trace_labels(unit.map, frame.at(end)), true))
        });
        searcher.outcome(unit.map, end)
    }

    /// The tiles that can be reached from `start` for at most `budget`, in time that follows their
    /// number and not the size of the map. The searcher's own budget does not apply.
    pub fn range(self, start: Pos, budget: Cost) -> MovementRange<'s> {
        let Self { searcher, unit } = self;
        searcher.begin(unit.map);
        let effort = searcher.effort.budget.take();
        searcher.explore(&unit, &[start], budget.0, |_| 0, |_| None);
        searcher.effort.budget = effort;
        MovementRange::new(unit.map.frame, &searcher.labels, &mut searcher.labelled)
    }
}
