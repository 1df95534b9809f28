//! Where a way may end.

use super::frame::STRAIGHT;
use super::{Cost, Moves};
use crate::Pos;

/// Where a way may end, and what ending there adds to its cost. A [`Pos`] converts into one.
///
/// ```
/// use gridkit::path::{Cost, Goal, Map, Moves, Searcher};
/// use gridkit::{Pos, Size};
///
/// let (map, mut searcher) = (Map::new(Size::new(1, 20)?, Moves::Four, |_| true), Searcher::new());
/// let (archer, wolf, bear) = (Pos::new(0, 9), Pos::new(0, 0), Pos::new(0, 15));
/// // The bear is nearer, but is worth ten steps to avoid.
/// let targets = [Goal::within(wolf, 3), Goal::within(bear, 3).with_cost(Cost::steps(10))];
/// let way = searcher.query(&map).find_any(&[archer], &targets).found().unwrap();
/// assert_eq!(*way.end(), Pos::new(0, 3));
/// # Ok::<(), gridkit::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub(super) pos: Pos,
    reach: Reach,
    pub(super) cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reach {
    At,
    Beside,
    Within(u32),
}

impl From<Pos> for Goal {
    fn from(pos: Pos) -> Self {
        Self::at(pos)
    }
}

impl Goal {
    /// One tile. A large unit ends with its top left tile there.
    pub const fn at(pos: Pos) -> Self {
        Self { pos, reach: Reach::At, cost: Cost::ZERO }
    }

    /// A tile or any of its four, six or eight neighbours, by the map's moves. The tile may be
    /// blocked or occupied. Of a large unit, any tile counts.
    pub const fn beside(pos: Pos) -> Self {
        Self { reach: Reach::Beside, ..Self::at(pos) }
    }

    /// Any tile [within](Pos::within) `radius` of `pos`, whatever lies between. On hexagons the
    /// radius counts steps. Of a large unit, any tile counts.
    pub const fn within(pos: Pos, radius: u32) -> Self {
        Self { reach: Reach::Within(radius), ..Self::at(pos) }
    }

    /// Adds to the cost of a way that ends here, so that another goal wins unless it is that much
    /// farther.
    pub const fn with_cost(self, cost: Cost) -> Self {
        Self { cost, ..self }
    }

    pub(super) fn is_one_tile(self) -> bool {
        self.reach == Reach::At
    }

    /// Whether a unit of `size` at `pos` has arrived.
    pub(super) fn is_reached(self, moves: Moves, pos: Pos, size: u8) -> bool {
        let last = pos.offset((size - 1).into(), (size - 1).into());
        let nearest =
            Pos::new(self.pos.row.clamp(pos.row, last.row), self.pos.col.clamp(pos.col, last.col));
        match self.reach {
            Reach::At => pos == self.pos,
            Reach::Beside => moves.steps_between(nearest, self.pos) <= 1,
            Reach::Within(radius) => {
                moves.distance_squared(nearest, self.pos) <= u64::from(radius).pow(2)
            }
        }
    }

    /// No more than the cost from `pos` to the end of a way here, on a map without links.
    #[inline]
    pub(super) fn estimate(self, moves: Moves, pos: Pos, size: u8) -> u64 {
        // The most that a straight line of length 1 costs: √2 steps, 1.0824 steps, and one.
        let line = match moves {
            Moves::Four => 19_602,
            Moves::Eight => 15_003,
            Moves::Six => STRAIGHT,
        };
        let body = 2 * STRAIGHT * u64::from(size - 1);
        let slack = match self.reach {
            Reach::At => 0,
            Reach::Beside => body + Cost::DIAGONAL.0,
            Reach::Within(radius) => body + line * u64::from(radius),
        };
        moves.cost_between(pos, self.pos).0.saturating_sub(slack).saturating_add(self.cost.0)
    }
}
