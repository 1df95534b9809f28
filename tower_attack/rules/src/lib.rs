//! Tower attack's rules, file formats, defender and autopilot. No engine or clock.
//!
//! A [`Game`] is a [`gridkit::Simulation`] of one [`Level`], and carries that level whole, so a save
//! opens whatever has become of the content. `docs/tower-attack.md` states the rules.

mod ability;
mod attacker;
mod autopilot;
mod campaign;
mod catalog;
mod display_info;
mod forecast;
pub mod format;
mod game;
mod level;
mod routes;
mod skirmish;
mod time;
mod tower;

pub use ability::{Ability, Power};
pub use attacker::{Attacker, AttackerType, Route, Trait};
pub use autopilot::Autopilot;
pub use campaign::Campaign;
pub use catalog::Catalog;
pub use display_info::DisplayInfo;
pub use forecast::Forecast;
pub use game::{Cloud, Command, Difficulty, Event, Game, Outcome, Refusal, Tally};
pub use level::{Goal, Level, MAX_SIDE, Tile};
pub use time::{Seconds, TICKS_PER_SECOND, actions_per_second};
pub use tower::{Effect, Targeting, Tower, TowerType};

/// The largest figure of health, damage or price. Products of two stay far inside a `u64`.
const MAX_FIGURE: u32 = 1_000_000;
/// The farthest that anything reaches, in tiles.
const MAX_RANGE: u8 = 64;

/// `percent` of `amount`, rounded down.
fn share(amount: u32, percent: u32) -> u32 {
    u32::try_from(u64::from(amount) * u64::from(percent) / 100).unwrap_or(u32::MAX)
}
