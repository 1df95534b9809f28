//! What is asked of a game, and what happens in it.
#![allow(missing_docs, reason = "the variants are documented, and name their fields")]

use gridkit::{Dir, EntityId, Pos, Tick};
use serde::{Deserialize, Serialize};

use crate::{Action, Cause, Effect, Guard, Outcome, PlayerId, Refusal, Seat, Start};

/// Everything that reaches a game from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// A player takes a seat, before or after the start.
    Join(PlayerId, Seat),
    /// Guards are placed, and play begins after this countdown.
    Start(Tick),
    /// A player acts.
    Act(PlayerId, Action),
    /// A player's connection is lost.
    Disconnect(PlayerId),
    /// It is back.
    Reconnect(PlayerId),
    /// A player is gone for good.
    Leave(PlayerId),
}

/// One change to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A player is on the board.
    Joined { player: PlayerId, seat: Seat, start: Start },
    /// A player is off it.
    Left { player: PlayerId },
    /// A player lost their connection.
    Disconnected { player: PlayerId },
    /// A player is back, moved aside if their tile was taken.
    Reconnected { player: PlayerId, pos: Pos },
    /// Play will begin at this tick.
    Scheduled { at: Tick },
    /// The countdown is over.
    Began,
    /// A player turned.
    Turned { player: PlayerId, facing: Dir },
    /// A player set off on a `go`.
    SetOff { player: PlayerId },
    /// A `go` ended at an obstacle, or by the player's wish.
    Halted { player: PlayerId, by: Option<Refusal> },
    /// An early step waits.
    StepHeld { player: PlayerId, dir: Dir },
    /// The waiting step will not run.
    StepCancelled { player: PlayerId },
    /// The waiting step's time came. The events of its effect follow.
    StepReleased { player: PlayerId, result: Result<Effect, Refusal> },
    /// A player moved one tile.
    Moved { player: PlayerId, to: Pos },
    /// `other` was moved to `player`'s tile. The move of `player` follows.
    Swapped { player: PlayerId, other: PlayerId },
    /// A key went from the floor to a player.
    KeyTaken { player: PlayerId, pos: Pos },
    /// A player spent a key.
    GateOpened { player: PlayerId, pos: Pos },
    /// A player's keys fell, one on each tile.
    KeysDropped { player: PlayerId, tiles: Vec<Pos> },
    /// A player died. A killer gets their keys.
    Died { player: PlayerId, cause: Cause },
    /// A dead player is alive again.
    Respawned { player: PlayerId, start: Start },
    /// A guard is on the board.
    GuardPosted { pos: Pos, facing: Dir },
    /// A guard moved one tile.
    GuardMoved { guard: EntityId, to: Pos },
    /// A guard settled its next move.
    GuardDecided { guard: EntityId, intent: Guard, target: Option<Pos> },
    /// The game can no longer be won, or can be again.
    Stuck(bool),
    /// The game is over.
    Ended(Outcome),
}
