//! What players are told.

use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::{Cause, Effect, Event, Outcome, PlayerId, Refusal};

/// An event worth a line in the log. It names no tile, so it gives nothing away in fog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// The countdown is over.
    Began,
    /// Your `go` ended at this obstacle.
    Halted(Refusal),
    /// Your held step ran, or found its way blocked.
    HeldStep(Result<Effect, Refusal>),
    /// The first player changed places with the second.
    Swapped(PlayerId, PlayerId),
    /// A player took a key.
    KeyTaken(PlayerId),
    /// A player opened a gate.
    GateOpened(PlayerId),
    /// This many of a player's keys fell to the floor.
    KeysDropped(PlayerId, usize),
    /// A player died.
    Died(PlayerId, Cause),
    /// A player is alive again.
    Respawned(PlayerId),
    /// The keys that are left can no longer win.
    Stuck,
    /// The game is over.
    Ended(Outcome),
}

impl News {
    /// The news in an event, if any, and the one player it is for if it is private.
    pub fn of(event: &Event) -> Option<(Self, Option<PlayerId>)> {
        let public = match *event {
            Event::Halted { player, by: Some(by) } => {
                return Some((Self::Halted(by), Some(player)));
            }
            Event::StepReleased { player, result } => {
                return Some((Self::HeldStep(result), Some(player)));
            }
            Event::Began => Self::Began,
            Event::Swapped { player, other } => Self::Swapped(player, other),
            Event::KeyTaken { player, .. } => Self::KeyTaken(player),
            Event::GateOpened { player, .. } => Self::GateOpened(player),
            Event::KeysDropped { player, ref tiles } => Self::KeysDropped(player, tiles.len()),
            Event::Died { player, cause } => Self::Died(player, cause),
            Event::Respawned { player, .. } => Self::Respawned(player),
            Event::Stuck(true) => Self::Stuck,
            Event::Ended(outcome) => Self::Ended(outcome),
            _ => return None,
        };
        Some((public, None))
    }

    /// The news as a sentence. `name` says what each player is called.
    pub fn phrase(self, name: impl Fn(PlayerId) -> Phrase) -> Phrase {
        match self {
            Self::Began => phrase!("maze-news-began"),
            Self::Halted(by) => phrase!("maze-news-halted", cause = by),
            Self::HeldStep(Ok(effect)) => phrase!("maze-news-step-ran", effect = effect),
            Self::HeldStep(Err(refusal)) => phrase!("maze-news-step-failed", cause = refusal),
            Self::Swapped(one, other) => {
                phrase!("maze-news-swapped", player = name(one), other = name(other))
            }
            Self::KeyTaken(player) => phrase!("maze-news-key-taken", player = name(player)),
            Self::GateOpened(player) => phrase!("maze-news-gate-opened", player = name(player)),
            Self::KeysDropped(player, keys) => {
                phrase!("maze-news-keys-dropped", player = name(player), count = keys)
            }
            Self::Died(player, Cause::Guard) => {
                phrase!("maze-news-killed-by-guard", player = name(player))
            }
            Self::Died(player, Cause::Player(by)) => {
                phrase!("maze-news-killed", player = name(player), killer = name(by))
            }
            Self::Respawned(player) => phrase!("maze-news-respawned", player = name(player)),
            Self::Stuck => phrase!("maze-news-stuck"),
            Self::Ended(Outcome::Won(player)) => phrase!("maze-news-won", player = name(player)),
            Self::Ended(Outcome::AllDead) => phrase!("maze-news-all-dead"),
        }
    }
}
