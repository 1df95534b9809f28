//! The map that agents walk, and where its tiles are in the world.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use gridkit::Pos;
use gridkit::path::Map;

/// The map that agents walk. It dereferences to the [`Map`], for questions of your own.
#[derive(Resource, Clone, Debug, Deref)]
pub struct NavMap {
    #[deref]
    map: Map,
    /// Where its tiles are.
    pub layout: TileLayout,
    pub(super) changes: Changes,
}

/// Since the agents last looked.
#[derive(Clone, Debug, Default)]
pub(super) enum Changes {
    #[default]
    None,
    /// A way over one of these tiles may be blocked, or dearer.
    Near(HashSet<Pos>),
    Anywhere,
}

impl NavMap {
    /// One that lies where a [`Board`](crate::Board) does.
    pub fn new(map: Map) -> Self {
        Self::with_layout(map, TileLayout::default())
    }

    /// One that lies anywhere in the world.
    pub fn with_layout(map: Map, layout: TileLayout) -> Self {
        Self { map, layout, changes: Changes::Anywhere }
    }

    /// [Changes a tile](Map::set). The ways that pass it are found again.
    pub fn set(&mut self, pos: Pos, weight: impl Into<u8>) {
        let weight = weight.into();
        if self.map.weight(pos) == weight {
            return;
        }
        self.map.set(pos, weight);
        // A diagonal step between two of its neighbours passes it too.
        let near = pos.neighbours().into_iter().chain([pos]);
        match &mut self.changes {
            Changes::None => self.changes = Changes::Near(near.collect()),
            Changes::Near(tiles) => tiles.extend(near),
            Changes::Anywhere => {}
        }
    }

    /// The map, for any other edit, such as a link. All ways are found again.
    pub fn edit(&mut self) -> &mut Map {
        self.changes = Changes::Anywhere;
        &mut self.map
    }
}

/// Where tiles are in the world, in 2D or 3D. The default is that of [`centre_of`](crate::centre_of).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileLayout {
    /// The centre of the tile in row 0 and column 0.
    pub origin: Vec3,
    /// From one row to the next.
    pub row: Vec3,
    /// From one column to the next.
    pub col: Vec3,
}

impl Default for TileLayout {
    fn default() -> Self {
        Self::squares(1.0)
    }
}

impl TileLayout {
    /// Squares of a side in the x-y plane, with the map's top left corner at the world's origin.
    pub fn squares(side: f32) -> Self {
        Self {
            origin: Vec3::new(0.5, -0.5, 0.0) * side,
            row: Vec3::NEG_Y * side,
            col: Vec3::X * side,
        }
    }

    /// [Hexagons](gridkit::hex) in the x-y plane, with their centres `width` apart.
    pub fn hexagons(width: f32) -> Self {
        Self { row: Vec3::new(0.5, -0.75_f32.sqrt(), 0.0) * width, ..Self::squares(width) }
    }

    /// The centre of a tile.
    pub fn centre_of(&self, pos: Pos) -> Vec3 {
        self.origin + self.row * pos.row as f32 + self.col * pos.col as f32
    }

    /// The tile whose centre is nearest to a point.
    pub fn tile_at(&self, point: Vec3) -> Pos {
        let tiles =
            Mat3::from_cols(self.row, self.col, self.normal()).inverse() * (point - self.origin);
        let corner = Pos::new(tiles.x.floor() as i32, tiles.y.floor() as i32);
        let distance = |pos: &Pos| self.centre_of(*pos).distance_squared(point);
        let around = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(|offset| corner + offset);
        around.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(corner)
    }

    /// Of length 1, and square to the map.
    pub(super) fn normal(&self) -> Vec3 {
        // Unlike `normalize`, dividing leaves an axis exact, so that heights do not drift.
        let across = self.row.cross(self.col);
        across / across.length()
    }
}
