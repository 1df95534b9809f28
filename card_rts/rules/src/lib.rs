//! The rules of Card RTS: a real-time duel of two towns, steered only by cards.
//!
//! A [`Catalog`] holds what the content files say. A [`Match`] changes only by [`Command`]s and
//! ticks, ten a second. A [`Bot`] picks cards from what a player in its seat would see.
//!
//! Resources, buildings and upgrades are all [`Good`]s: things of which a town holds an amount.
//! Cards require goods, and change them.

mod bot;
pub mod catalog;
mod command;
pub mod cup;
mod draft;
mod game;
mod hand;
mod holdings;
mod lesson;
mod offer;
mod outcome;
mod production;
mod replay;
mod seat;
mod text;
pub mod tournament;
mod town;
mod town_plan;
mod trigger;

pub use bot::Bot;
pub use catalog::{CardId, Catalog, Condition, Good, GoodId};
pub use command::{Command, Event, Refusal};
pub use draft::Draft;
pub use game::attack::{ActiveDefence, Attack};
pub use game::effects::{Effect, Phase};
pub use game::{Match, Mode, Setup, Side};
pub use hand::{Availability, Shortfall};
pub use holdings::{Holdings, UNIT};
pub use outcome::{Ending, Outcome};
pub use production::Forecast;
pub use replay::MatchStart;
pub use seat::Seat;
pub use town::Town;
pub use town_plan::{Plan, Tile};
pub use trigger::Career;

use gridkit::Tick;

/// The version of stored matches. See [`gridkit::replay`] for when to raise it.
pub const RULES_VERSION: u32 = 2;

/// Ticks in a second.
pub const TICKS_A_SECOND: u64 = 10;

/// So many seconds, in ticks.
pub fn seconds(count: u32) -> Tick {
    Tick(u64::from(count) * TICKS_A_SECOND)
}
