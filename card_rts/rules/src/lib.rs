//! The rules of Card RTS: a real-time duel of two towns, steered only by cards.
//!
//! A [`Catalog`] holds what the content files say. A [`Match`] changes only by [`Command`]s and
//! ticks, ten a second. A [`Bot`] picks cards from what a player in its seat would see.
//!
//! Resources, buildings and upgrades are all [`Good`]s: things of which a town holds an amount.
//! Cards require goods, and change them.

mod attack;
mod bot;
pub mod catalog;
mod command;
mod facts;
mod game;
mod hand;
mod holdings;
mod lesson;
mod offer;
mod outcome;
mod production;
mod replay;
mod text;
pub mod tournament;
mod town;
mod trigger;

pub use attack::{Attack, Ward};
pub use bot::Bot;
pub use catalog::{CardId, Catalog, Good, GoodId};
pub use command::{Command, Event, Refusal, Seat};
pub use game::{Match, Mode, Side};
pub use hand::{Lack, Standing};
pub use holdings::{Holdings, UNIT};
pub use outcome::{Ending, Outcome};
pub use production::Outlook;
pub use replay::Opening;
pub use town::{Plan, Tile, Town};
pub use trigger::{Career, Condition};

use gridkit::Tick;

/// The version of stored matches. See [`gridkit::replay`] for when to raise it.
pub const RULES_VERSION: u32 = 1;

/// Ticks in a second.
pub const TICKS_A_SECOND: u64 = 10;

/// So many seconds, in ticks.
pub fn seconds(count: u32) -> Tick {
    Tick(u64::from(count) * TICKS_A_SECOND)
}
