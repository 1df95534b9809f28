//! Tiles, and the kinds that `assets/maze/tiles.ron` defines.

use std::num::NonZeroU16;

use gridkit::Dir;
use serde::{Deserialize, Serialize};

/// The most kinds of tile that one maze can choose from.
pub const MAX_KINDS: usize = 127;
/// The beats of the cycle that [`Trait::DeadlyOn`] follows. A beat lasts one delay.
pub const BEATS: u8 = 8;

/// What is on a tile: a kind, whether it is switched on, and the crate that stands on it.
///
/// A [`TileSet`](crate::TileSet) says what the kind is. The six constants mean the same in every set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile(NonZeroU16);

const KIND_BITS: u16 = 0x7f;
const ON_BIT: u16 = 0x80;

impl Tile {
    /// Free to walk on.
    pub const FLOOR: Self = Self::of_kind(0);
    /// Blocks for good.
    pub const WALL: Self = Self::of_kind(1);
    /// Blocks until a key is spent on it.
    pub const GATE: Self = Self::of_kind(2);
    /// A gate that has been opened, and stays so.
    pub const OPEN_GATE: Self = Self::of_kind(3);
    /// Blocks until it is taken, and leaves floor.
    pub const KEY: Self = Self::of_kind(4);
    /// Where a race ends.
    pub const FINISH: Self = Self::of_kind(5);

    pub(crate) const fn of_kind(index: u8) -> Self {
        Self(NonZeroU16::MIN.saturating_add(index as u16))
    }

    fn from_bits(bits: u16) -> Self {
        NonZeroU16::new(bits).map_or(Self::WALL, Self)
    }

    /// Its kind's place in the tile set.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0.get() & KIND_BITS).wrapping_sub(1)
    }

    /// The same kind, switched off and with nothing on it.
    pub fn kind(self) -> Self {
        Self::from_bits(self.0.get() & KIND_BITS)
    }

    /// Whether a lever is pulled, a plate pressed, or a door open.
    pub fn is_on(self) -> bool {
        self.0.get() & ON_BIT != 0
    }

    pub(crate) fn switched(self, on: bool) -> Self {
        Self::from_bits(self.0.get() & !ON_BIT | if on { ON_BIT } else { 0 })
    }

    /// The crate on it.
    pub fn load(self) -> Option<Self> {
        NonZeroU16::new(self.0.get() >> 8).map(Self)
    }

    pub(crate) fn with_load(self, load: Option<Self>) -> Self {
        Self::from_bits(self.0.get() & 0xff | load.map_or(0, |load| load.kind().0.get() << 8))
    }

    /// Whether it is one of the six constants.
    pub fn is_basic(self) -> bool {
        self <= Self::FINISH
    }

    /// Of the basic tiles, those that one can stand on, on the way to somewhere else.
    pub(crate) fn is_ground(self) -> bool {
        matches!(self, Self::FLOOR | Self::OPEN_GATE)
    }

    /// Of the basic tiles, those that a player gets past without spending a key.
    pub(crate) fn is_free(self) -> bool {
        self.is_ground() || self == Self::KEY
    }
}

/// Something that a kind of tile does. A text is the id of a kind. `docs/modding.md` explains each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the modding guide has a line for each")]
pub enum Trait {
    Solid,
    Opaque,
    Finish,
    Item,
    Personal,
    Gem,
    Lock(String),
    Leaves(String),
    Teleport(String),
    OneWay(Dir),
    Slippery,
    Conveyor(Dir),
    Deadly,
    DeadlyOn(Vec<u8>),
    SafeWith(String),
    Lever,
    Plate,
    Door,
    StartsOpen,
    NeedsAllPlates,
    Pushable,
    Fillable,
    NoGuards,
    Checkpoint,
}

/// How a kind's picture moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    /// Not at all.
    #[default]
    Still,
    /// It floats up and down.
    Bob,
    /// It turns round.
    Spin,
    /// A glint passes over it.
    Shimmer,
    /// It glows.
    Glow,
    /// It runs the way that it points.
    Scroll,
    /// It is a door in a frame, which swings open.
    Swing,
}

/// One kind of tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileKind {
    /// What files call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A sentence for its tooltip.
    pub about: String,
    /// Its character in a map.
    pub glyph: Option<char>,
    /// Its picture. Without one, it is drawn as the maze's wall or floor.
    pub art: Option<String>,
    /// Its picture while it is switched on or deadly.
    pub art_on: Option<String>,
    /// How its picture moves.
    pub motion: Motion,
    /// What is heard when it is used.
    pub sound: Option<String>,
    /// What it does.
    pub traits: Vec<Trait>,
}

/// The sounds of `common/sounds.ron` that a tile or a pick-up can have. Guests have these too.
pub const SOUNDS: [&str; 19] = [
    "key", "gate", "gem", "boots", "teleport", "flap", "slide", "belt", "lever", "plate", "door",
    "push", "fill", "spikes", "hum", "flag", "dash", "snap", "lure",
];

impl TileKind {
    /// The kinds that the constants of [`Tile`] name, in their order. Classic files and stored races
    /// depend on their glyphs and traits.
    pub(crate) fn basic() -> Vec<Self> {
        use Trait::{Checkpoint, Finish, Item, Leaves, Lock, Opaque, Solid};
        let kind = |id: &str, glyph, art: Option<&str>, motion, traits| Self {
            id: id.to_owned(),
            name: String::new(),
            about: String::new(),
            glyph,
            art: art.map(str::to_owned),
            art_on: None,
            motion,
            sound: SOUNDS.contains(&id).then(|| id.to_owned()),
            traits,
        };
        let gate = vec![Lock("key".to_owned()), Leaves("open_gate".to_owned()), Opaque];
        vec![
            kind("floor", Some('.'), None, Motion::Still, vec![]),
            kind("wall", Some('#'), None, Motion::Still, vec![Solid, Opaque]),
            kind("gate", Some('G'), Some("gate"), Motion::Swing, gate),
            kind("open_gate", None, Some("gate"), Motion::Swing, vec![Checkpoint]),
            kind("key", Some('k'), Some("key"), Motion::Bob, vec![Item, Solid]),
            kind("finish", Some('F'), Some("finish"), Motion::Glow, vec![Finish]),
        ]
    }
}
