//! Everything that a game starts from.

use gridkit::{Grid, Phrase, Pos, Size};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Ability, AttackerType, DefenceTerms, DisplayInfo, Movement, Side, Terrain, TowerType};

/// The most rows, and the most columns, of a map.
pub const MAX_SIDE: u16 = 256;
pub(crate) const MAX_MONEY: u32 = 1_000_000_000;
pub(crate) const MAX_CAPACITY: u16 = 200;
pub(crate) const MAX_WAVES: usize = 64;
pub(crate) const MAX_TYPES: usize = 128;
/// Under 100, so that money only ever falls and every game ends.
pub(crate) const MAX_REFUND_PERCENT: u8 = 90;

pub(crate) const STARS_IN_ORDER: &str = "the gold for two stars comes first, and is the smaller";

/// What a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    /// Attackers walk here, unless a tower stands on it.
    Floor,
    /// Only towers stand here.
    Wall,
    /// Attackers come in here. Numbered from 1 to 9.
    Entrance(u8),
    /// Attackers strike this, and leave.
    Gate,
    /// Attackers leave here.
    Exit,
    /// Ground of the kind with this place in the level's `terrains`.
    Terrain(u8),
}

impl Tile {
    /// Whether an attacker who reaches it has arrived.
    pub fn is_goal(self) -> bool {
        matches!(self, Self::Gate | Self::Exit)
    }
}

/// What wins a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Breaking a gate of this much health.
    Gate(u32),
    /// Getting this many attackers through.
    Arrivals(u32),
}

impl Goal {
    /// The damage, or the arrivals, that it takes.
    pub fn amount(self) -> u32 {
        let (Self::Gate(amount) | Self::Arrivals(amount)) = self;
        amount
    }
}

/// A map with its types and terms. It refers to nothing outside itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// What commands call it: its file's stem.
    pub name: String,
    /// What players call it.
    pub title: String,
    /// The idea that it brings.
    pub about: String,
    /// Whether the window leads the player through it.
    pub tutorial: bool,
    /// The map.
    #[serde(deserialize_with = "read_map")]
    pub tiles: Grid<Tile>,
    /// How many waves there are: at least one for each entrance.
    pub waves: usize,
    /// What wins it.
    pub goal: Goal,
    /// The damage that the gate has at the start.
    pub gate_damage: u32,
    /// The player's gold.
    pub money: u32,
    /// The most attackers in one wave.
    pub capacity: u16,
    /// How fast each wave is fed in, from 1 to 100.
    pub spawn_speed: u8,
    /// The share of its price that an arrival pays back.
    pub refund_percent: u8,
    /// The least share of its speed that a slowed attacker keeps; above 0.
    pub slow_floor_percent: u8,
    /// The gold left that earns two stars, and three.
    pub stars: Option<(u32, u32)>,
    /// What the player can buy.
    pub attackers: Vec<AttackerType>,
    /// What the defender can build.
    pub towers: Vec<TowerType>,
    /// The player's abilities, and how often each can be used.
    pub abilities: Vec<(Ability, u8)>,
    /// The towers that stand from the start, by their place in `towers`.
    pub placed: Vec<(usize, Pos)>,
    /// What the defender spends before the first release.
    pub budget: u32,
    /// What is added to that after each release.
    pub income: u32,
    /// The defender builds on walls alone.
    pub walls_only: bool,
    /// Seeds the defender when the player gives no seed, so that stars are earned on equal terms.
    pub seed: u64,
    /// The kinds of ground that the map may have.
    #[serde(default)]
    pub terrains: Vec<Terrain>,
    /// The pictures of its floor and walls have this before their names, unless it is empty.
    #[serde(default)]
    pub look: String,
    /// How often a waypoint can be set in a release.
    #[serde(default)]
    pub waypoints: u8,
    /// The defender's walls and abilities.
    #[serde(default)]
    pub defence: DefenceTerms,
    /// The gold that 100 damage to the gate pays. Only the endless siege has any.
    #[serde(default)]
    pub plunder_percent: u16,
}

impl Level {
    /// The entrances with their numbers, lowest first.
    pub fn entrances(&self) -> Vec<(u8, Pos)> {
        let numbered = |(pos, tile): (Pos, &Tile)| {
            if let Tile::Entrance(number) = *tile { Some((number, pos)) } else { None }
        };
        let mut entrances: Vec<_> = self.tiles.iter().filter_map(numbered).collect();
        entrances.sort_unstable();
        entrances
    }

    pub(crate) fn goals(&self) -> Vec<Pos> {
        self.tiles.iter().filter(|(_, tile)| tile.is_goal()).map(|(pos, _)| pos).collect()
    }

    /// Whether it is played for a score, against a gate that is not meant to fall.
    pub fn is_endless(&self) -> bool {
        self.plunder_percent > 0
    }

    /// The ground of a tile, unless that is plain.
    pub fn terrain(&self, pos: Pos) -> Option<&Terrain> {
        match self.tiles.get(pos)? {
            Tile::Terrain(kind) => self.terrains.get(usize::from(*kind)),
            _ => None,
        }
    }

    /// Whether a tile can be crossed like this, if nothing is built on it.
    pub fn is_open(&self, pos: Pos, movement: Movement) -> bool {
        match (self.tiles.get(pos), movement) {
            (None, _) | (Some(Tile::Wall), Movement::Walk | Movement::Swim) => false,
            (Some(Tile::Terrain(_)), Movement::Walk) => {
                self.terrain(pos).is_some_and(|terrain| !terrain.water)
            }
            _ => true,
        }
    }

    /// Whether a tile can bear a tower.
    pub(crate) fn is_plot(&self, pos: Pos) -> bool {
        matches!(self.tiles.get(pos), Some(Tile::Floor | Tile::Wall))
            || self.terrain(pos).is_some_and(|terrain| terrain.buildable)
    }

    /// A side's abilities and their uses: in the level for the attacker, in a release for the defender.
    pub fn abilities_of(&self, side: Side) -> &[(Ability, u8)] {
        match side {
            Side::Attacker => &self.abilities,
            Side::Defender => &self.defence.abilities,
        }
    }

    /// The name and the picture of what killed an attacker. Causes are numbered through the tower
    /// types, and then through the defender's abilities.
    pub fn cause(&self, by: usize) -> Option<(Phrase, &str)> {
        match self.towers.get(by) {
            Some(of) => Some((of.info.shown_name(), &of.info.art)),
            None => self
                .defence
                .abilities
                .get(by - self.towers.len())
                .map(|(of, _)| (Phrase::content(&of.name), &*of.art)),
        }
    }

    /// Takes from `newer` all that no rule reads.
    pub(crate) fn restyle(&mut self, newer: &Self) {
        (self.title, self.about) = (newer.title.clone(), newer.about.clone());
        let restyle_one =
            |info: &mut DisplayInfo, infos: &mut dyn Iterator<Item = &DisplayInfo>| {
                if let Some(new) = infos.filter(|new| new.id == info.id).last() {
                    info.clone_from(new);
                }
            };
        for of in &mut self.attackers {
            restyle_one(&mut of.info, &mut newer.attackers.iter().map(|of| &of.info));
        }
        self.look.clone_from(&newer.look);
        for of in &mut self.terrains {
            if let Some(new) = newer.terrains.iter().find(|new| new.id == of.id) {
                (of.name, of.art) = (new.name.clone(), new.art.clone());
            }
        }
        for of in &mut self.towers {
            restyle_one(&mut of.info, &mut newer.towers.iter().map(|of| &of.info));
        }
        for (of, _) in self.abilities.iter_mut().chain(&mut self.defence.abilities) {
            if let Some((new, _)) =
                newer.abilities.iter().chain(&newer.defence.abilities).find(|new| new.0.id == of.id)
            {
                (of.name, of.art) = (new.name.clone(), new.art.clone());
            }
        }
    }

    /// Each wave's entrance: the one with its number, or else the entrances in turn.
    pub(crate) fn wave_entrances(&self) -> Vec<(u8, Pos)> {
        let entrances = self.entrances();
        // With a gap in the numbers, going by number could leave the last entrance without a wave.
        let by_number = entrances.iter().all(|entrance| usize::from(entrance.0) <= self.waves);
        let own = |wave: usize| {
            entrances.iter().find(|entrance| by_number && usize::from(entrance.0) == wave + 1)
        };
        (0..self.waves)
            .filter_map(|wave| own(wave).or(entrances.get(wave % entrances.len().max(1))).copied())
            .collect()
    }

    /// The most that one attacker can do towards the goal, whole or in pieces.
    fn best_worth(&self, of: &AttackerType) -> u64 {
        let (count, percent) = of.split().unwrap_or((1, 100));
        match self.goal {
            Goal::Gate(_) => u64::from(of.attack)
                .max(u64::from(count) * u64::from(crate::share(of.attack, percent.into()))),
            Goal::Arrivals(_) => count.into(),
        }
    }

    /// No more than the gold that a win costs, after refunds and with no losses.
    pub(crate) fn least_spending(&self) -> u64 {
        let needed = u64::from(self.goal.amount().saturating_sub(self.gate_damage));
        let spending = |kind: &AttackerType| {
            let worth = self.best_worth(kind);
            let net_price = kind.price - crate::share(kind.price, self.refund_percent.into());
            (needed * u64::from(net_price)).checked_div(worth)
        };
        self.attackers.iter().filter(|kind| kind.speed > 0).filter_map(spending).min().unwrap_or(0)
    }

    /// The most that `money` could ever achieve towards the goal, with no losses.
    pub(crate) fn best_case(&self, money: u32) -> u64 {
        const EXACT_UP_TO: u32 = 100_000;
        let worth = |kind: &AttackerType| self.best_worth(kind);
        let for_sale = || self.attackers.iter().filter(|kind| kind.speed > 0);
        let net_price = |kind: &AttackerType| {
            (kind.price - crate::share(kind.price, self.refund_percent.into())).max(1)
        };
        if money > EXACT_UP_TO {
            return for_sale()
                .map(|kind| u64::from(money) * worth(kind) / u64::from(net_price(kind)))
                .max()
                .unwrap_or(0);
        }
        let mut best = vec![0; money as usize + 1];
        for gold in 1..=money {
            let affordable = for_sale().filter(|kind| kind.price <= gold);
            best[gold as usize] = affordable
                .map(|kind| worth(kind) + best[(gold - net_price(kind)) as usize])
                .max()
                .unwrap_or(0);
        }
        best[money as usize]
    }
}

/// A level's tiles. A map that is too large is refused at its size, before they are read.
fn read_map<'de, D: Deserializer<'de>>(from: D) -> Result<Grid<Tile>, D::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "Grid")]
    struct Map {
        #[serde(deserialize_with = "read_size")]
        size: Size,
        tiles: Vec<Tile>,
    }

    let Map { size, tiles } = Map::deserialize(from)?;
    if tiles.len() != size.area() {
        return Err(Error::custom("the tiles do not fill the map"));
    }
    Ok(Grid::from_fn(size, |pos| size.index(pos).map_or(Tile::Wall, |index| tiles[index])))
}

fn read_size<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
    let size = Size::deserialize(from)?;
    if size.rows().max(size.cols()) > MAX_SIDE {
        return Err(Error::custom(format!("a map has at most {MAX_SIDE} rows and columns")));
    }
    Ok(size)
}
