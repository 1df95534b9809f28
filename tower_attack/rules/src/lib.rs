//! Tower attack's rules, file formats, defender and autopilot. No engine or clock.
//!
//! A [`Game`] is a [`gridkit::Simulation`] of one [`Level`], and carries that level whole, so a save
//! opens whatever has become of the content. Both of its seats play by commands. [`versus`] joins two
//! games into a match. `docs/tower-attack.md` states the rules.

mod ability;
mod attacker;
mod campaign;
mod catalog;
mod computer;
mod display_info;
mod forecast;
pub mod format;
mod game;
mod level;
mod replay;
mod routes;
mod side;
mod skirmish;
mod terms;
mod terrain;
mod time;
mod tower;
pub mod versus;

pub use ability::{Ability, Power};
pub use attacker::{Attacker, AttackerType, Route, Trait};

pub use campaign::Campaign;
pub use catalog::Catalog;
pub use computer::{Autopilot, Defender};
pub use display_info::DisplayInfo;
pub use forecast::Forecast;
pub use game::{Cloud, Command, Event, Game, Outcome, Refusal, Tally, Wall};
pub use level::{Goal, Level, MAX_SIDE, Tile};
pub use side::{Difficulty, Side};
pub use terms::DefenceTerms;
pub use terrain::{Movement, Terrain};
pub use time::{Seconds, TICKS_PER_SECOND, actions_per_second};
pub use tower::{Effect, Hits, Stats, Targeting, Tower, TowerType, Upgrade};

/// The largest figure of health, damage or price. Products of two stay far inside a `u64`.
const MAX_FIGURE: u32 = 1_000_000;
/// The farthest that anything reaches, in tiles.
const MAX_RANGE: u8 = 64;

/// `percent` of `amount`, rounded down.
fn share(amount: u32, percent: u32) -> u32 {
    u32::try_from(u64::from(amount) * u64::from(percent) / 100).unwrap_or(u32::MAX)
}
