//! What an agent is made of.

use std::collections::VecDeque;

use bevy::prelude::*;
use gridkit::Pos;

/// Where an entity is to go. If that tile cannot be reached, it goes as near as it can. The
/// component is removed on arrival, and removing it earlier stops the agent.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Agent)]
pub struct Destination(pub Pos);

/// An agent has come to its [`Destination`], or as near as walls and those who came first allow.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrived {
    /// The agent.
    pub entity: Entity,
    /// The tile that it stands on.
    pub pos: Pos,
}

/// An entity that takes up a tile of the [`NavMap`](super::NavMap).
///
/// It begins on the free tile nearest to its `Transform`, and so it does again if its tile is
/// blocked. From then on the plugin owns the translation, but for its height above the map.
#[derive(Component, Clone, Debug)]
#[require(Transform)]
pub struct Agent {
    /// Tiles a second on ground of weight 1, though at most one a frame.
    pub speed: f32,
    pub(super) tile: Option<Pos>,
    pub(super) step: Option<Step>,
    /// What was left of this frame when its last step ended, in seconds.
    pub(super) spare_time: f32,
    /// Its place in the order of going first. Lower is earlier.
    pub(super) ticket: u64,
    /// Seconds for which it has found no step to take or to wait for.
    pub(super) stuck_for: f32,
    /// The destination that it last arrived for, until it gets another.
    pub(super) arrived_for: Option<Pos>,
}

/// A step on to [`Agent::tile`] that is under way.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub from: Pos,
    /// Its cost, and how much of it is done, in tiles.
    pub length: f32,
    pub done: f32,
}

impl Default for Agent {
    fn default() -> Self {
        Self::with_speed(4.0)
    }
}

impl Agent {
    /// One that walks so many tiles a second.
    pub fn with_speed(speed: f32) -> Self {
        Self {
            speed,
            tile: None,
            step: None,
            spare_time: 0.0,
            ticket: 0,
            stuck_for: 0.0,
            arrived_for: None,
        }
    }

    /// The tile that it stands on or steps to. `None` before its first frame, or if no tile is free.
    pub fn tile(&self) -> Option<Pos> {
        self.tile
    }

    /// Whether it is between two tiles.
    pub fn is_moving(&self) -> bool {
        self.step.is_some()
    }

    /// Makes it begin again from its `Transform`. Call this after moving that by hand.
    pub fn relocate(&mut self) {
        (self.tile, self.step) = (None, None);
    }

    /// The tiles that it keeps others off.
    pub(super) fn held_tiles(&self) -> impl Iterator<Item = Pos> + use<> {
        self.tile.into_iter().chain(self.step.map(|step| step.from))
    }
}

/// The tiles that an agent has yet to walk. The plugin adds it, keeps it up to date, and removes it.
#[derive(Component, Clone, Debug)]
pub struct Path {
    pub(super) tiles: VecDeque<Pos>,
    /// The destination that it was found for.
    pub(super) destination: Pos,
    /// Why it is to be found again. It is walked until then, as far as it can be.
    pub(super) outdated: Option<Outdated>,
}

/// In the order in which they are seen to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outdated {
    MapChanged,
    /// Agents that are going nowhere stand in the way, and have no room to move to.
    BlockedByIdle,
    Jammed,
}

impl Path {
    /// The tiles, from the next to the last.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Pos> + DoubleEndedIterator {
        self.tiles.iter().copied()
    }
}

/// Gives out [`Agent::ticket`]s.
#[derive(Resource, Default)]
pub(super) struct Tickets(u64);

impl Tickets {
    pub fn take(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}
