//! Seconds, as people write them, and the ticks that the rules count.

use gridkit::Tick;

/// A tick is a hundredth of a second, so that any delay of two decimals is exact.
pub const TICKS_PER_SECOND: u32 = 100;

/// The nearest whole number of ticks; 0 for a negative time or NaN.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
pub fn ticks(seconds: f64) -> Tick {
    Tick((seconds * f64::from(TICKS_PER_SECOND)).round() as u64)
}

/// Ticks in seconds, for display.
#[expect(clippy::cast_precision_loss, reason = "exact for a million years")]
pub fn seconds(ticks: Tick) -> f64 {
    ticks.0 as f64 / f64::from(TICKS_PER_SECOND)
}
