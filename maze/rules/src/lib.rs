//! The maze's rules, file formats, solver, generator and bots. No engine, clock or socket.
//!
//! A [`Game`] is a [`gridkit::Simulation`]: a [`Command`] is checked, becomes [`Event`]s, and only
//! those change the board. Clients and bots see a [`View`] of it. `docs/maze.md` states the rules.

mod action;
mod bot;
mod campaign;
mod check;
mod fields;
pub mod format;
mod game;
mod generate;
mod guard;
mod items;
mod kinds;
mod label;
mod layout;
mod library;
mod maze;
mod movement;
mod news;
mod pickup;
mod pictures;
mod player;
mod progress;
mod replay;
mod rule_set;
mod setup;
mod solver;
mod tile;
mod tile_set;
mod time;
mod view;

pub use action::{Action, Effect, Refusal};
pub use bot::{Bots, Skill};
pub use campaign::{Campaign, Medal};
pub use game::{Command, Event, Game};
pub use generate::{furnish, generate};
pub use gridkit::PlayerId;
pub use guard::{Guard, GuardKind, MAX_GUARDS, Movement, Post};
pub use items::Items;
pub use kinds::Kinds;
pub use label::Label;
pub use layout::{Layout, Look, MAX_LINKS, Wiring};
pub use library::Library;
pub use maze::{CLASSIC_SIDES, Maze, SIDES, Solution, Start};
pub use news::News;
pub use pickup::{Marker, MarkerKind, Pickup, PickupEffect};
pub use pictures::check_pictures;
pub use player::{Cause, Life, MAX_PLAYERS, Player, Seat};
pub use progress::{Outcome, Progress};
pub use replay::MatchStart;
pub use rule_set::RuleSet;
pub use setup::{Contact, Options, Setup, SetupError, Spawn};
pub use tile::{BEATS, Motion, SOUNDS, Tile, TileKind, Trait};
pub use tile_set::{TileSet, Traits};
pub use time::{TICKS_PER_SECOND, seconds, ticks};
pub use view::{SeenGuard, SeenPlayer, View, ViewChange};

/// A player's name.
pub type Name = gridkit::PlayerName<Skill>;
