//! Which neighbours a tile has, and how far apart two tiles are.

use serde::{Deserialize, Serialize};

use super::Cost;
use super::frame::{LENGTHS, STRAIGHT, manhattan, octile};
use crate::{Pos, hex};

/// The steps that a walker may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Moves {
    /// North, east, south and west.
    Four,
    /// Also diagonally, where both tiles beside the step are open.
    Eight,
    /// To the six neighbours of a [hexagon](crate::hex). Each step costs [`Cost::STRAIGHT`].
    Six,
}

impl Moves {
    /// How many steps lie between two tiles if nothing is in the way.
    pub const fn steps_between(self, one: Pos, other: Pos) -> u32 {
        match self {
            Self::Four => one.manhattan(other),
            Self::Eight => one.chebyshev(other),
            Self::Six => hex::distance(one, other),
        }
    }

    /// What those steps cost on ground of weight 1.
    ///
    /// ```
    /// use gridkit::Pos;
    /// use gridkit::path::{Cost, Moves};
    ///
    /// let cost = Moves::Eight.cost_between(Pos::new(0, 0), Pos::new(1, 3));
    /// assert_eq!(cost, Cost::DIAGONAL + Cost::STRAIGHT * 2);
    /// ```
    #[inline]
    pub fn cost_between(self, one: Pos, other: Pos) -> Cost {
        Cost(match self {
            Self::Four => manhattan(one, other),
            Self::Eight => octile(one, other),
            Self::Six => u64::from(hex::distance(one, other)) * STRAIGHT,
        })
    }

    /// The cost of walking a way on ground of weight 1.
    pub(super) fn cost_of(self, way: &[Pos]) -> u64 {
        way.windows(2).map(|pair| self.cost_between(pair[0], pair[1]).0).sum()
    }

    /// The square of the distance by which one tile is nearer than another: in a straight line, or
    /// on hexagons in steps.
    pub(super) fn distance_squared(self, one: Pos, other: Pos) -> u64 {
        match self {
            Self::Six => u64::from(hex::distance(one, other)).pow(2),
            _ => one.distance_squared(other),
        }
    }

    /// Its directions, as bits.
    #[inline]
    pub(super) const fn directions(self) -> u8 {
        match self {
            Self::Four => 0b0000_1111,
            Self::Eight => 0b1111_1111,
            Self::Six => 0b0101_1111,
        }
    }

    /// By direction, the cost of a step.
    #[inline]
    pub(super) const fn lengths(self) -> &'static [u64; 8] {
        if matches!(self, Self::Six) { &[STRAIGHT; 8] } else { &LENGTHS }
    }
}
