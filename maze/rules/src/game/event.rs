//! What is asked of a game, and what happens in it.
#![allow(missing_docs, reason = "the variants are documented, and name their fields")]

use gridkit::{Dir, EntityId, Pos, Tick};
use serde::{Deserialize, Serialize};

use crate::{Action, Cause, Effect, Guard, Marker, Outcome, PlayerId, Refusal, Seat, Start, Tile};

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
    /// The host ends the round as it stands.
    End,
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
    /// A key, boots or a gem went to a player.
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
    GuardPosted { pos: Pos, facing: Dir, post: Option<(u8, u8)> },
    /// A guard moved one tile.
    GuardMoved { guard: EntityId, to: Pos },
    /// A guard settled its next move.
    GuardDecided { guard: EntityId, intent: Guard, target: Option<Pos> },
    /// The game can no longer be won, or can be again.
    Stuck(bool),
    /// The game is over.
    Ended(Outcome),
    /// A tile became another: a crate moved, or a lever, a plate or a door switched.
    TileChanged { pos: Pos, tile: Tile },
    /// A player pulled a lever. Its change follows.
    Pulled { player: PlayerId },
    /// A teleporter moved a player.
    Teleported { player: PlayerId, to: Pos },
    /// Ice or a conveyor carries a player this way next, or has let them go.
    Carried { player: PlayerId, dir: Option<Dir> },
    /// A player will come back here.
    CheckpointReached { player: PlayerId, pos: Pos },
    /// A player is through the finish, behind so many others.
    Finished { player: PlayerId, place: u8 },
    /// In co-op, a player is held on this tile.
    Caught { player: PlayerId, cause: Cause, pos: Pos },
    /// A friend has reached a player who was held.
    Freed { player: PlayerId, by: PlayerId },
    /// A key changed hands.
    Gave { player: PlayerId, to: PlayerId, key: Tile },
    /// A marker is on the board.
    Marked(Marker),
    /// It is off it.
    Unmarked(Marker),
    /// A box gave a player this pick-up.
    PickupFound { player: PlayerId, pickup: u8, pos: Pos },
    /// A player used it. The events of its effect follow.
    PickupUsed { player: PlayerId, pickup: u8 },
    /// A player walks at twice the pace.
    Dashed { player: PlayerId, until: Tick },
    /// A trap holds a player.
    Trapped { player: PlayerId, until: Tick },
    /// Two players changed places from afar.
    Exchanged { player: PlayerId, other: PlayerId },
}
