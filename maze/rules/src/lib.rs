//! The maze's rules, file formats, solver, generator and bots. No engine, clock or socket.
//!
//! A [`Game`] is a [`gridkit::Simulation`]: a [`Command`] is checked, becomes [`Event`]s, and only
//! those change the board. Clients and bots see a [`View`] of it. `docs/maze.md` states the rules.

mod action;
mod bot;
mod check;
pub mod format;
mod game;
mod generate;
mod guard;
mod label;
mod library;
mod maze;
mod name;
mod news;
mod player;
mod progress;
mod replay;
mod rule_set;
mod setup;
mod solver;
mod time;
mod view;

pub use action::{Action, Effect, Refusal};
pub use bot::{Bot, Skill};
pub use game::{Command, Event, Game};
pub use generate::generate;
pub use guard::{Guard, MAX_GUARDS};
pub use label::Label;
pub use library::Library;
pub use maze::{Maze, SIDES, Solution, Start, Tile};
pub use name::Name;
pub use news::News;
pub use player::{Cause, Life, MAX_PLAYERS, Player, PlayerId, Seat};
pub use progress::{Outcome, Progress};
pub use replay::MatchStart;
pub use rule_set::RuleSet;
pub use setup::{Contact, Options, Setup, SetupError, Spawn};
pub use time::{TICKS_PER_SECOND, seconds, ticks};
pub use view::{SeenGuard, SeenPlayer, View, ViewChange};
