//! Two players, each with a keep to defend and an army to send.
//!
//! A [`Versus`] is two sieges of one map. A seat is the defender in its own and the attacker in the
//! other, out of one purse, and gives the same [`Command`](crate::Command)s as in any siege.

mod bot;
mod state;
mod stored;
mod strength;
mod tournament;

pub use bot::{Bot, Style};
pub use state::{Order, Seat, Verdict, Versus, VersusEvent};
pub use strength::Strength;
pub use tournament::{Tournament, play_match};

pub use crate::terms::VersusTerms;
