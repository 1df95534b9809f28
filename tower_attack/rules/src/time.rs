//! Ticks, speeds and durations.

use gridkit::{Phrase, Tick};
use serde::{Deserialize, Serialize};

/// How often the rules advance at normal speed.
pub const TICKS_PER_SECOND: u32 = 20;

/// The progress that one action takes. A tick adds a speed times a percentage, so that speed 100
/// at 100% acts five times a second.
pub(crate) const ACTION: u32 = 100 * 100 * TICKS_PER_SECOND / 5;

/// What a speed of 0 to 100 comes to.
pub fn actions_per_second(speed: u8) -> f64 {
    f64::from(speed) / 20.0
}

/// Adds one tick at `percent` of `speed`, and takes an action's worth off if there is one.
pub(crate) fn acts(progress: &mut u32, speed: u8, percent: u8) -> bool {
    *progress = progress.saturating_add(u32::from(speed) * u32::from(percent));
    let acts = *progress >= ACTION;
    *progress -= if acts { ACTION } else { 0 };
    acts
}

/// A duration that files give in seconds, from 0.05 to 600, and the rules count in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Seconds(u16);

impl Seconds {
    pub(crate) fn ticks(self) -> Tick {
        Tick(self.0.into())
    }
}

impl TryFrom<f64> for Seconds {
    type Error = String;

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "the range is checked"
    )]
    fn try_from(seconds: f64) -> Result<Self, String> {
        if (0.05..=600.0).contains(&seconds) {
            Ok(Self((seconds * f64::from(TICKS_PER_SECOND)).round() as u16))
        } else {
            Err(format!("a duration is from 0.05 to 600 seconds, not {seconds}"))
        }
    }
}

impl From<Seconds> for f64 {
    fn from(seconds: Seconds) -> Self {
        Self::from(seconds.0) / Self::from(TICKS_PER_SECOND)
    }
}

impl From<Seconds> for Phrase {
    fn from(seconds: Seconds) -> Self {
        f64::from(seconds).into()
    }
}
