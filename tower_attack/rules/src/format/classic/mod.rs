//! The classic `.map` and `.sav` format. `docs/formats.md` describes it.

mod line;
mod read;
mod types;
mod write;

pub(super) use line::section;
pub(super) use read::read;
pub use write::{Unrepresentable, write};

use crate::time::ACTION;

/// What an `A` type's shield stops, and for how many steps.
const SHIELD: (u8, u8) = (80, 3);

/// A counter counts up to 100 ÷ speed, so each count is this much of the next action.
fn per_count(speed: u8) -> u32 {
    u32::from(speed) * (ACTION / 100)
}

fn progress_of(counter: u32, speed: u8) -> u32 {
    counter.saturating_mul(per_count(speed)).min(ACTION)
}

fn counter_of(progress: u32, speed: u8) -> u32 {
    let per_count = per_count(speed).max(1);
    if progress >= ACTION { ACTION.div_ceil(per_count) } else { progress / per_count }
}
