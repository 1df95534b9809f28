//! The kinds of tile in one maze, with their traits in a form that is quick to ask.

use gridkit::Dir;
use serde::{Deserialize, Serialize};

use crate::tile::{BEATS, MAX_KINDS, Tile, TileKind, Trait};

/// A kind's [traits](Trait), one field for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its trait")]
#[expect(clippy::struct_excessive_bools, reason = "they combine freely")]
pub struct Traits {
    pub solid: bool,
    pub opaque: bool,
    pub finish: bool,
    /// Also set for what is personal, and for gems.
    pub item: bool,
    pub personal: bool,
    pub gem: bool,
    pub lock: Option<Tile>,
    pub leaves: Option<Tile>,
    pub teleport: Option<Tile>,
    pub one_way: Option<Dir>,
    pub slippery: bool,
    pub conveyor: Option<Dir>,
    /// A bit for each beat on which it kills.
    pub deadly: u8,
    pub safe_with: Option<Tile>,
    pub lever: bool,
    pub plate: bool,
    pub door: bool,
    pub starts_open: bool,
    pub needs_all_plates: bool,
    pub pushable: bool,
    pub fillable: bool,
    pub no_guards: bool,
    pub checkpoint: bool,
}

impl Traits {
    fn new(list: &[Trait], kinds: &[TileKind]) -> Self {
        // Nobody holds a wall, so a reference to a kind that could not be loaded does nothing.
        let find = |id: &String| {
            let found = (0..).zip(kinds).find(|(_, kind)| kind.id == *id);
            Some(found.map_or(Tile::WALL, |(index, _)| Tile::of_kind(index)))
        };
        let mut all = Self::default();
        for one in list {
            match one {
                Trait::Solid => all.solid = true,
                Trait::Opaque => all.opaque = true,
                Trait::Finish => all.finish = true,
                Trait::Item => all.item = true,
                Trait::Personal => (all.item, all.personal) = (true, true),
                Trait::Gem => (all.item, all.gem) = (true, true),
                Trait::Lock(id) => all.lock = find(id),
                Trait::Leaves(id) => all.leaves = find(id),
                Trait::Teleport(id) => all.teleport = find(id),
                Trait::OneWay(dir) => all.one_way = Some(*dir),
                Trait::Slippery => all.slippery = true,
                Trait::Conveyor(dir) => all.conveyor = Some(*dir),
                Trait::Deadly => all.deadly = u8::MAX,
                Trait::DeadlyOn(beats) => {
                    all.deadly =
                        beats.iter().fold(all.deadly, |bits, beat| bits | 1 << (beat % BEATS));
                }
                Trait::SafeWith(id) => all.safe_with = find(id),
                Trait::Lever => all.lever = true,
                Trait::Plate => all.plate = true,
                Trait::Door => all.door = true,
                Trait::StartsOpen => all.starts_open = true,
                Trait::NeedsAllPlates => all.needs_all_plates = true,
                Trait::Pushable => all.pushable = true,
                Trait::Fillable => all.fillable = true,
                Trait::NoGuards => all.no_guards = true,
                Trait::Checkpoint => all.checkpoint = true,
            }
        }
        all
    }

    /// What is left once it has been taken, unlocked or filled.
    pub fn remains(&self) -> Tile {
        self.leaves.unwrap_or(Tile::FLOOR)
    }

    /// Whether it stops a step, as long as it is what it is.
    pub(crate) fn blocks(&self) -> bool {
        self.solid || self.lever || self.lock.is_some()
    }

    /// Whether it can move or kill whoever is on it.
    pub(crate) fn is_unsteady(&self) -> bool {
        self.slippery || self.conveyor.is_some() || self.deadly != 0
    }

    /// Whether it kills on this beat of a game.
    pub fn is_deadly_on(&self, beat: u64) -> bool {
        self.deadly >> (beat % u64::from(BEATS)) & 1 == 1
    }

    /// Whether it is deadly on some beats and not on others.
    pub fn has_cycle(&self) -> bool {
        ![0, u8::MAX].contains(&self.deadly)
    }

    /// Whether it can be dropped and handed over.
    pub fn is_key(&self) -> bool {
        self.item && !self.personal && !self.gem
    }

    /// The way that its picture points.
    pub fn direction(&self) -> Option<Dir> {
        self.conveyor.or(self.one_way)
    }
}

/// The kinds of tile that a maze is made of. The [basic](Tile::is_basic) ones come first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<TileKind>", into = "Vec<TileKind>")]
pub struct TileSet {
    kinds: Vec<TileKind>,
    traits: Vec<Traits>,
}

impl Default for TileSet {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl From<Vec<TileKind>> for TileSet {
    /// Whatever `listed` says, the basic kinds are there, with their own traits.
    fn from(listed: Vec<TileKind>) -> Self {
        let mut kinds = TileKind::basic();
        let basic = kinds.len();
        for kind in listed {
            match kinds[..basic].iter_mut().find(|known| known.id == kind.id) {
                Some(known) => *known = TileKind { traits: known.traits.clone(), ..kind },
                None => kinds.push(kind),
            }
        }
        kinds.truncate(MAX_KINDS);
        let traits = kinds.iter().map(|kind| Traits::new(&kind.traits, &kinds)).collect();
        Self { kinds, traits }
    }
}

impl From<TileSet> for Vec<TileKind> {
    fn from(set: TileSet) -> Self {
        set.kinds
    }
}

impl TileSet {
    /// Every kind, with a tile of it.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, &TileKind)> {
        (0..).map(Tile::of_kind).zip(&self.kinds)
    }

    /// A tile of the kind with this id.
    pub fn named(&self, id: &str) -> Option<Tile> {
        self.iter().find(|(_, kind)| kind.id == id).map(|found| found.0)
    }

    /// A tile's kind. One that the set lacks is a wall.
    pub fn kind(&self, tile: Tile) -> &TileKind {
        self.kinds.get(tile.index()).unwrap_or(&self.kinds[Tile::WALL.index()])
    }

    /// What a tile does, apart from any crate on it.
    pub fn traits(&self, tile: Tile) -> &Traits {
        self.traits.get(tile.index()).unwrap_or_else(|| &self.traits[Tile::WALL.index()])
    }

    /// A tile of this kind as a map has it at the start.
    pub fn placed(&self, kind: Tile) -> Tile {
        let traits = self.traits(kind);
        if traits.pushable {
            traits.remains().with_load(Some(kind))
        } else {
            kind.switched(traits.starts_open)
        }
    }

    /// The character of the topmost thing on a tile.
    pub fn glyph(&self, tile: Tile) -> Option<char> {
        self.kind(tile.load().unwrap_or(tile)).glyph
    }

    /// Whether it blocks sight.
    pub fn is_opaque(&self, tile: Tile) -> bool {
        let traits = self.traits(tile);
        match tile.load() {
            Some(load) => self.traits(load).opaque,
            None => traits.opaque && !(traits.door && tile.is_on()),
        }
    }

    /// Whether nobody ever gets onto it.
    pub fn is_wall(&self, tile: Tile) -> bool {
        let traits = self.traits(tile);
        traits.lever
            || traits.solid && !traits.item && !traits.fillable && traits.safe_with.is_none()
    }

    /// Whether anyone can walk on and off it, and nothing comes of that.
    pub fn is_calm(&self, tile: Tile) -> bool {
        let traits = self.traits(tile);
        let acts = traits.item || traits.finish || traits.door || traits.plate;
        let leads = traits.teleport.is_some() || traits.one_way.is_some();
        !(traits.blocks() || traits.is_unsteady() || acts || leads || tile.load().is_some())
    }

    /// Whether it is [calm](Self::is_calm), or only has something to take.
    pub(crate) fn is_free(&self, tile: Tile) -> bool {
        self.is_calm(tile) || self.traits(tile).item
    }

    /// Whether a guard can walk on it.
    pub(crate) fn admits_guards(&self, tile: Tile) -> bool {
        let traits = self.traits(tile);
        let is_shut = traits.blocks() || traits.door && !tile.is_on();
        !(is_shut || traits.item || traits.finish || traits.no_guards || tile.load().is_some())
    }
}
