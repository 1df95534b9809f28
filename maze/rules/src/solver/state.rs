//! What a search knows of a maze that is being solved, and the moves that change it.

use gridkit::{Dir, Pos};

use crate::{Items, Player, Tile};

/// Every half-beat of the cycle. A slide takes half a beat a tile, so time is counted in those.
pub(super) const ANY_TIME: u16 = u16::MAX;

/// Where one player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Walker {
    pub pos: Pos,
    /// The way in which they came onto ice.
    pub heading: Option<Dir>,
    /// A bit for each half-beat on which they can have arrived alive. Waiting is free, so on
    /// steady ground that is any.
    pub arrivals: u16,
    /// Caught, until a friend comes.
    pub is_held: bool,
}

impl Walker {
    pub const fn at(pos: Pos) -> Self {
        Self { pos, heading: None, arrivals: ANY_TIME, is_held: false }
    }
}

/// A player as a search begins with them.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(super) walker: Walker,
    pub(super) items: Items,
    /// Whether a plan should rather have others act: a person does not follow it.
    pub is_person: bool,
}

impl Entrant {
    pub fn new(pos: Pos) -> Self {
        Self { walker: Walker::at(pos), items: Items::default(), is_person: false }
    }

    pub fn at(pos: Pos, player: &Player) -> Self {
        let walker = Walker { heading: player.carried, ..Walker::at(pos) };
        Self { walker, items: player.items.clone(), is_person: false }
    }

    pub fn pos(&self) -> Pos {
        self.walker.pos
    }

    pub fn held(pos: Pos, player: &Player) -> Self {
        Self { walker: Walker { is_held: true, ..Walker::at(pos) }, ..Self::at(pos, player) }
    }
}

/// All that can differ from the start, but for where the players are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct World {
    /// In reading order.
    pub changes: Vec<(Pos, Tile)>,
    /// By player.
    pub items: Vec<Items>,
    /// The gems that a team has found.
    pub gems: u16,
}

/// What a player does at the end of a [`Leg`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Being there is all: on an item, a plate or the finish, or beside a friend who is held.
    Stand,
    /// A step that takes, unlocks, pulls or pushes.
    Step(Dir),
    /// Of this player and a friend next to them, the first hands the second a key.
    Give(usize, usize),
}

/// One player's walk to a tile, over ground that stays as it is, and what they do there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    /// Their place among the entrants.
    pub who: usize,
    pub to: Pos,
    pub task: Task,
}

impl Leg {
    pub(super) fn is_done_by(self, other: Self) -> bool {
        other == self || matches!(self.task, Task::Give(..)) && other.task == self.task
    }
}

/// A leg, as a flood has found it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub leg: Leg,
    /// The player after it.
    pub walker: Walker,
    pub steps: u32,
    /// The flood's node at the end of the walk.
    pub node: usize,
}
