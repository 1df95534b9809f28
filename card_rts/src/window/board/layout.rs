//! Where things are on the board: the player's town, the river, and the rival's town mirrored.

use bevy::prelude::*;
use card_rts_api::{Attack, Mode};
use card_rts_rules::{Plan, Tile};
use gridkit::{Grid, Pos};
use gridkit_shell::prelude::*;

use crate::window::source::Battle;

/// Columns of water.
pub const RIVER: i32 = 3;

/// On the board of one match.
#[derive(Component)]
pub struct Layout {
    pub of_match: i64,
    /// One town.
    pub town: Grid<Tile>,
    is_tutorial: bool,
}

impl Layout {
    pub fn new(battle: &Battle) -> Self {
        let read = |rows: &[String]| {
            Grid::from_rows(rows, &Plan::legend())
                .ok()
                .filter(|town| town.size().rows().max(town.size().cols()) <= 64)
        };
        let town = read(&battle.catalog.town)
            .or_else(|| read(&["KG".to_owned()]))
            .expect("a keep and a gate are a town");
        Self { of_match: battle.game.id, town, is_tutorial: battle.game.mode == Mode::Tutorial }
    }

    pub fn rows(&self) -> i32 {
        self.town.size().rows().into()
    }

    /// The columns of one town.
    pub fn town_cols(&self) -> i32 {
        self.town.size().cols().into()
    }

    pub fn cols(&self) -> i32 {
        self.town_cols() * 2 + RIVER
    }

    /// A tile of a town on the board. Side 0 is the player's.
    pub fn place(&self, side: usize, [row, col]: [i32; 2]) -> Pos {
        Pos::new(row, if side == 0 { col } else { (self.cols() - 1).saturating_sub(col) })
    }

    /// The town's tile at a place on the board, and whose it is.
    pub fn tile(&self, pos: Pos) -> Option<(Tile, usize)> {
        (0..2).find_map(|side| Some((*self.town.get(self.place(side, [pos.row, pos.col]))?, side)))
    }

    fn find(&self, side: usize, tile: Tile) -> Pos {
        let pos = self.town.find(tile).next().unwrap_or_default();
        self.place(side, [pos.row, pos.col])
    }

    pub fn keep(&self, side: usize) -> Pos {
        self.find(side, Tile::Keep)
    }

    pub fn gate(&self, side: usize) -> Pos {
        self.find(side, Tile::Gate)
    }

    /// Seconds until an attack lands, `age` after it was last heard of.
    pub fn time_left(&self, attack: &Attack, age: f64) -> f64 {
        // A lesson's attack waits; guessing ahead would make it jump back every second.
        if self.is_tutorial && (attack.lands_in - 3.0).abs() < 0.05 {
            attack.lands_in
        } else {
            (attack.lands_in - age).max(0.0)
        }
    }

    /// Where a marcher is who keeps `behind` tiles after the first, and the way that they head.
    pub fn marcher(&self, attack: &Attack, target: usize, age: f64, behind: f32) -> (Vec2, Vec2) {
        let way = |side, tiles: &[[i32; 2]]| {
            tiles.iter().map(|&tile| centre_of(self.place(side, tile))).collect::<Vec<_>>()
        };
        let points = [way(1 - target, &attack.way_out), way(target, &attack.way_in)].concat();
        let legs = || points.windows(2).map(|leg| (leg[0], leg[1] - leg[0]));
        let done = 1.0 - (self.time_left(attack, age) / attack.delay.max(1.0)) as f32;
        // They stop at the edge of what they aim at.
        let mut left =
            ((legs().map(|leg| leg.1.length()).sum::<f32>() - 0.7) * done - behind).max(0.0);
        for (from, leg) in legs() {
            if left <= leg.length() {
                return (from + leg.normalize_or_zero() * left, leg);
            }
            left -= leg.length();
        }
        (centre_of(self.keep(target)), Vec2::X)
    }
}

/// A picture that stands on a point. Whatever its size, its foot is near the tile's lower edge.
pub fn stand<'a>(
    spawner: &'a mut BoardSpawner,
    name: &str,
    size: f32,
    point: Vec2,
) -> EntityCommands<'a> {
    let sprite = spawner.sprite(name, size);
    spawner.spawn((sprite, bevy::sprite::Anchor(Vec2::new(0.0, 0.5 / size - 0.5)), standing(point)))
}

/// What is lower on the screen is in front.
pub fn standing(point: Vec2) -> Transform {
    Transform::from_translation(point.extend(10.0 - point.y * 0.1))
}
