//! The computer in either seat. It only ever gives commands, as a player does.

mod autopilot;
mod counters;
mod coverage;
mod cuts;
mod defender;
mod expert;
mod opponent;

pub use autopilot::Autopilot;
pub(crate) use autopilot::rehearse;
pub(crate) use coverage::{ExpectedAttack, choose_type};
pub use defender::Defender;
pub(crate) use expert::plan as plan_by_search;
