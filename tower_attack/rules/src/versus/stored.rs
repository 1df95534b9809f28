//! Versus matches as replays.

use gridkit::replay::Replayable;

use super::Versus;

impl Replayable for Versus {
    const KIND: &str = "tower attack versus replay";
    const RULES_VERSION: u32 = 1;
    const TICKS_PER_SECOND: u32 = crate::TICKS_PER_SECOND;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;

    /// Its sieges are vetted as they are read.
    type Start = Self;

    fn begin(start: &Self) -> Result<Self, String> {
        Ok(start.clone())
    }
}
