//! What players are told, in words.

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
    pub fn sentence(self, name: impl Fn(PlayerId) -> String) -> String {
        match self {
            Self::Began => "The race is on.".to_owned(),
            Self::Halted(by) => format!("Halted: {by}."),
            Self::HeldStep(Ok(effect)) => format!("The waiting step ran: {effect}."),
            Self::HeldStep(Err(refusal)) => format!("The waiting step failed: {refusal}."),
            Self::Swapped(one, other) => format!("{} slipped past {}.", name(one), name(other)),
            Self::KeyTaken(player) => format!("{} took a key.", name(player)),
            Self::GateOpened(player) => format!("{} opened a gate.", name(player)),
            Self::KeysDropped(player, 1) => format!("{} dropped a key.", name(player)),
            Self::KeysDropped(player, keys) => format!("{} dropped {keys} keys.", name(player)),
            Self::Died(player, Cause::Guard) => format!("{} was killed by a guard.", name(player)),
            Self::Died(player, Cause::Player(by)) => {
                format!("{} was killed by {}.", name(player), name(by))
            }
            Self::Respawned(player) => format!("{} is back on their feet.", name(player)),
            Self::Stuck => "The keys that are left can no longer win. Try a rematch.".to_owned(),
            Self::Ended(Outcome::Won(player)) => {
                format!("{} reached the finish and wins!", name(player))
            }
            Self::Ended(Outcome::AllDead) => "Everyone is dead. The maze wins.".to_owned(),
        }
    }
}
