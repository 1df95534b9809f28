//! What stays the same in a maze while it is played.

use gridkit::Pos;
use serde::{Deserialize, Serialize};

use crate::guard::{GuardKind, Post};
use crate::tile_set::TileSet;

/// The most links in a maze.
pub const MAX_LINKS: usize = 256;

/// The pictures and the light of a maze's floors and walls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    /// What a maze's `look` calls it.
    pub id: String,
    /// What the editor calls it.
    pub name: String,
    /// What the names of its pictures begin with.
    pub prefix: String,
    /// How dark it is where no light falls.
    pub gloom_percent: u8,
    /// The colour of that darkness.
    pub shadow: (u8, u8, u8),
    /// The colour of its lamps.
    pub light: (u8, u8, u8),
    /// The colours of floor and wall on the minimap.
    pub floor: (u8, u8, u8),
    /// See `floor`.
    pub wall: (u8, u8, u8),
}

impl Default for Look {
    /// That of races that were stored before mazes had looks.
    fn default() -> Self {
        Self {
            id: "dungeon".to_owned(),
            name: String::new(),
            prefix: String::new(),
            gloom_percent: 66,
            shadow: (23, 20, 56),
            light: (255, 153, 61),
            floor: (185, 160, 126),
            wall: (51, 45, 77),
        }
    }
}

/// What anyone may know of a maze, even in fog.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// What its tiles mean.
    pub tiles: TileSet,
    /// The kinds that its posted guards are of.
    pub guards: Vec<GuardKind>,
    /// How it is drawn.
    pub look: Look,
    /// How many gems open the finish.
    pub gems: u16,
    /// How many players it is made for, if one is not enough.
    pub team: Option<u8>,
    /// Whether it has any but the basic tiles. Without them, a faster solver serves.
    pub has_special_tiles: bool,
}

/// What a maze has besides its tiles. Fog hides it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wiring {
    /// From a lever or a plate to a door, or from a teleporter to where it leads.
    pub links: Vec<(Pos, Pos)>,
    /// The guards that have a place of their own.
    pub posts: Vec<Post>,
}

impl Wiring {
    /// The tiles that are linked to from `pos`.
    pub fn targets(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.links.iter().filter(move |link| link.0 == pos).map(|link| link.1)
    }

    /// The tiles that link to `pos`.
    pub fn sources(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.links.iter().filter(move |link| link.1 == pos).map(|link| link.0)
    }
}
