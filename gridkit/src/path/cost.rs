//! What a way costs.

use std::ops::{Add, Mul};

use serde::{Deserialize, Serialize};

/// A cost on a grid, in 13,860ths of a straight step. Arithmetic saturates.
///
/// 19,601 ÷ 13,860 is √2 to nine digits, so two ways compare as their true lengths do unless their
/// counts of diagonal steps differ by more than 13,000.
///
/// ```
/// use gridkit::path::Cost;
///
/// assert_eq!(format!("{:.4}", (Cost::STRAIGHT + Cost::DIAGONAL * 2).tiles()), "3.8284");
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Cost(pub u64);

impl Cost {
    /// A step north, east, south or west on to a tile of weight 1.
    pub const STRAIGHT: Self = Self(13_860);
    /// A diagonal one.
    pub const DIAGONAL: Self = Self(19_601);

    /// In tiles, for showing. Let rules compare the costs themselves.
    #[expect(clippy::cast_precision_loss, reason = "a way on a grid costs less than 2^47")]
    pub fn tiles(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Mul<u64> for Cost {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0.saturating_mul(times))
    }
}
