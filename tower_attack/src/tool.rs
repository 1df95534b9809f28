//! What a player can aim at a tile, and the letter that picks each thing in the window and the terminal.

use gridkit::{Phrase, Pos, phrase};
use tower_attack_rules::{Ability, Catalog, Command, DisplayInfo, Game, Level, Side};

const ATTACKER_KEYS: &str = "ASDFGHJKLNBZXCO";
const TOWER_KEYS: &str = "ASDFGHJKLNB";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Ability(Side, usize),
    Waypoint,
    Tower(usize),
    Wall,
    Upgrade,
    Sell,
}

impl Tool {
    /// What the defender builds with, each with its key.
    pub fn for_building(level: &Level, catalog: &Catalog) -> Vec<(Self, Option<char>)> {
        let kinds = || level.towers.iter().enumerate().filter(|(_, of)| !of.boss);
        let keys = keys(
            TOWER_KEYS,
            catalog.towers().iter().map(|of| &of.info),
            kinds().map(|(_, of)| &of.info),
        );
        let has_walls = level.defence.wall_cost > 0 && !level.walls_only;
        let has_upgrades = level.towers.iter().any(|of| !of.upgrades.is_empty());
        let others = [
            (Self::Wall, 'Z', has_walls),
            (Self::Upgrade, 'X', has_upgrades),
            (Self::Sell, 'C', true),
        ];
        let others =
            others.into_iter().filter(|tool| tool.2).map(|(tool, key, _)| (tool, Some(key)));
        kinds().map(|(kind, _)| Self::Tower(kind)).zip(keys).chain(others).collect()
    }

    /// What a side aims while a release runs, each with its key.
    pub fn for_battle(level: &Level, side: Side) -> Vec<(Self, Option<char>)> {
        let mut keys = ability_keys(side).into_iter();
        let abilities = (0..level.abilities_of(side).len())
            .map(|index| (Self::Ability(side, index), keys.next()));
        abilities
            .chain(
                (side == Side::Attacker && level.waypoints > 0)
                    .then_some((Self::Waypoint, Some('G'))),
            )
            .collect()
    }

    pub fn command(self, at: Pos) -> Command {
        match self {
            Self::Ability(Side::Attacker, ability) => Command::Use { ability, at },
            Self::Ability(Side::Defender, ability) => Command::Counter { ability, at },
            Self::Waypoint => Command::Waypoint(at),
            Self::Tower(kind) => Command::Build { kind, at },
            Self::Wall => Command::LayWall(at),
            Self::Upgrade => Command::Upgrade(at),
            Self::Sell => Command::Sell(at),
        }
    }

    /// The tool and the tile of an ability's command.
    pub fn of_ability(command: &Command) -> Option<(Self, Pos)> {
        match *command {
            Command::Use { ability, at } | Command::Counter { ability, at } => {
                Some((Self::Ability(command.side(), ability), at))
            }
            _ => None,
        }
    }

    pub fn side(self) -> Side {
        self.command(Pos::default()).side()
    }

    /// Whether it is used between releases, and stays in hand after each use.
    pub fn builds(self) -> bool {
        !matches!(self, Self::Ability(..) | Self::Waypoint)
    }

    pub fn name(self, level: &Level) -> Phrase {
        match self {
            Self::Ability(side, index) => Phrase::content(&level.abilities_of(side)[index].0.name),
            Self::Waypoint => phrase!("tower-waypoint"),
            Self::Tower(kind) => level.towers[kind].info.shown_name(),
            Self::Wall => phrase!("tower-brush-wall"),
            Self::Upgrade => phrase!("tower-upgrade"),
            Self::Sell => phrase!("tower-sell"),
        }
    }

    /// What it does, in sentences.
    pub fn about(self, level: &Level) -> Vec<Phrase> {
        vec![match self {
            Self::Ability(side, index) => level.abilities_of(side)[index].0.sentence(),
            Self::Waypoint => phrase!("tower-waypoint-about"),
            Self::Tower(kind) => return level.towers[kind].notes(level.slow_floor_percent),
            Self::Wall => phrase!("tower-wall-about", health = level.defence.wall_health),
            Self::Upgrade => phrase!("tower-upgrade-about"),
            Self::Sell => phrase!("tower-sell-about", percent = level.defence.sell_percent),
        }]
    }

    /// What it costs on any tile.
    pub fn cost(self, level: &Level) -> Option<u32> {
        match self {
            Self::Tower(kind) => Some(level.towers[kind].cost),
            Self::Wall => Some(level.defence.wall_cost),
            _ => None,
        }
    }

    /// How often it can still be used, if that is counted.
    pub fn charges(self, game: &Game) -> Option<u8> {
        match self {
            Self::Ability(side, index) => game.charges_of(side).get(index).copied(),
            Self::Waypoint => Some(game.waypoints_left()),
            _ => None,
        }
    }

    /// How far it would reach from a tile.
    pub fn range(self, game: &Game, at: Pos) -> u8 {
        let level = game.level();
        match self {
            Self::Ability(side, index) => level.abilities_of(side)[index].0.range,
            Self::Tower(kind) => level.towers[kind].range,
            Self::Upgrade => game.tower_at(at).map_or(0, |tower| {
                level.towers[tower.kind].stats(tower.rank.saturating_add(1)).range
            }),
            _ => 0,
        }
    }

    /// Where aiming begins: amid the army, at a tower, or half way along the first route.
    pub fn first_aim(self, game: &Game) -> Pos {
        let (army, route) = (game.attackers(), game.shortest_route(game.entrances()[0].1));
        let tower =
            game.towers().iter().next().filter(|_| matches!(self, Self::Upgrade | Self::Sell));
        let middle = army
            .get(army.len() / 2)
            .map(|attacker| attacker.pos)
            .or(route.get(route.len() / 2).copied());
        tower.map(|tower| tower.1).or(middle).unwrap_or_default()
    }
}

fn ability_keys(side: Side) -> [char; Ability::KEYS] {
    match side {
        Side::Attacker => ['Z', 'X', 'C', 'B', 'N', 'L'],
        Side::Defender => ['A', 'S', 'D', 'F', 'H', 'J'],
    }
}

/// The key that buys each of a level's attackers.
pub fn buy_keys(level: &Level, catalog: &Catalog) -> Vec<Option<char>> {
    keys(
        ATTACKER_KEYS,
        catalog.attackers().iter().map(|of| &of.info),
        level.attackers.iter().map(|of| &of.info),
    )
}

/// A type has the key of its place in the catalog, on every level. Any other takes the first that is free.
fn keys<'a>(
    letters: &str,
    known: impl Iterator<Item = &'a DisplayInfo>,
    offered: impl Iterator<Item = &'a DisplayInfo>,
) -> Vec<Option<char>> {
    let known: Vec<_> = known.zip(letters.chars()).collect();
    let own: Vec<Option<char>> = offered
        .map(|info| known.iter().find(|known| known.0.id == info.id).map(|known| known.1))
        .collect();
    let mut free = letters.chars().filter(|&letter| !own.contains(&Some(letter)));
    own.iter().map(|key| key.or_else(|| free.next())).collect()
}
