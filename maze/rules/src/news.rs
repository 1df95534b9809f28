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
    /// The game can no longer be won.
    Stuck,
    /// The game is over.
    Ended(Outcome),
    /// A player reached the finish behind so many others, and the race goes on.
    Finished(PlayerId, u8),
    /// In co-op, a player is held until a friend comes.
    Caught(PlayerId),
    /// The second player has freed the first.
    Freed(PlayerId, PlayerId),
    /// The first player handed the second a key.
    Gave(PlayerId, PlayerId),
    /// A player used the pick-up with this place in the rule set.
    Used(PlayerId, u8),
    /// A trap holds a player.
    Trapped(PlayerId),
    /// The first player's pick-up made them change places with the second.
    Exchanged(PlayerId, PlayerId),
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
            Event::Caught { player, .. } => Self::Caught(player),
            Event::Freed { player, by } => Self::Freed(player, by),
            Event::Finished { player, place } => Self::Finished(player, place),
            Event::Gave { player, to, .. } => Self::Gave(player, to),
            Event::PickupUsed { player, pickup } => Self::Used(player, pickup),
            Event::Trapped { player, .. } => Self::Trapped(player),
            Event::Exchanged { player, other } => Self::Exchanged(player, other),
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
            Self::Died(player, Cause::Hazard) => phrase!("maze-news-hazard", player = name(player)),
            Self::Died(player, Cause::Retreat) => {
                phrase!("maze-news-retreated", player = name(player))
            }
            Self::Finished(player, place) => phrase!(
                "maze-news-finished",
                player = name(player),
                place = place.saturating_add(1)
            ),
            Self::Caught(player) => phrase!("maze-news-caught", player = name(player)),
            Self::Freed(player, by) => {
                phrase!("maze-news-freed", player = name(player), friend = name(by))
            }
            Self::Gave(player, to) => {
                phrase!("maze-news-gave", player = name(player), friend = name(to))
            }
            Self::Used(player, _) => phrase!("maze-news-used", player = name(player)),
            Self::Trapped(player) => phrase!("maze-news-trapped", player = name(player)),
            Self::Exchanged(one, other) => {
                phrase!("maze-news-exchanged", player = name(one), other = name(other))
            }
            Self::Ended(Outcome::Escaped) => phrase!("maze-news-escaped"),
            Self::Ended(Outcome::Stopped) => phrase!("maze-news-stopped"),
            Self::Respawned(player) => phrase!("maze-news-respawned", player = name(player)),
            Self::Stuck => phrase!("maze-news-stuck"),
            Self::Ended(Outcome::Won(player)) => phrase!("maze-news-won", player = name(player)),
            Self::Ended(Outcome::AllDead) => phrase!("maze-news-all-dead"),
        }
    }
}
