//! What a way costs.

use serde::{Deserialize, Serialize};

/// A cost on a grid, in 13,860ths of a straight step. Arithmetic saturates. It displays in steps.
///
/// 19,601 ÷ 13,860 is √2 to nine digits, so two ways compare as their true lengths do unless their
/// counts of diagonal steps differ by more than 13,000.
///
/// Searches over states of your own take any number as a cost, in a unit of your own.
///
/// ```
/// use gridkit::path::Cost;
///
/// let cost: Cost = [Cost::steps(1), Cost::DIAGONAL * 2].into_iter().sum();
/// assert_eq!(format!("{cost:.4}"), "3.8284");
/// assert_eq!(Cost::steps(3) - cost, Cost::ZERO);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Cost(pub u64);

impl Cost {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// A step north, east, south or west on to a tile of weight 1.
    pub const STRAIGHT: Self = Self(13_860);
    /// A diagonal one.
    pub const DIAGONAL: Self = Self(19_601);
    /// Where sums stop.
    pub const MAX: Self = Self(u64::MAX);

    /// So many straight steps.
    pub const fn steps(count: u32) -> Self {
        Self(count as u64 * Self::STRAIGHT.0)
    }

    /// In tiles, for showing. Let rules compare the costs themselves.
    #[expect(clippy::cast_precision_loss, reason = "it is only shown")]
    pub fn tiles(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }
}

crate::quantity::saturating_operators!(Cost);

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.tiles().fmt(f)
    }
}
