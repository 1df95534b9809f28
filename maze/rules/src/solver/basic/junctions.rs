//! The maze shrunk to the tiles where something can happen.

use std::cell::OnceCell;

use gridkit::path::DistanceField;
use gridkit::{Grid, Pos};

use crate::Tile;

/// A key, a gate, the finish, or a tile from which a key can be taken.
pub(super) struct Junction {
    pub pos: Pos,
    pub tile: Tile,
    /// The junctions of the keys within reach.
    pub keys: Vec<usize>,
    links: OnceCell<Vec<(usize, u32)>>,
}

pub(super) struct Junctions<'a> {
    tiles: &'a Grid<Tile>,
    index: Grid<Option<usize>>,
    pub all: Vec<Junction>,
}

impl<'a> Junctions<'a> {
    pub fn new(tiles: &'a Grid<Tile>) -> Self {
        let keys_beside = |pos: Pos| {
            pos.neighbours().into_iter().filter(|&next| tiles.get(next) == Some(&Tile::KEY))
        };
        let mut places = Vec::new();
        let index = Grid::from_fn(tiles.size(), |pos| {
            let tile = tiles[pos];
            let matters =
                tile != Tile::WALL && (!tile.is_ground() || keys_beside(pos).next().is_some());
            matters.then(|| {
                places.push(pos);
                places.len() - 1
            })
        });
        let junction = |pos: Pos| Junction {
            pos,
            tile: tiles[pos],
            keys: keys_beside(pos).filter_map(|key| index[key]).collect(),
            links: OnceCell::new(),
        };
        let all = places.into_iter().map(junction).collect();
        Self { tiles, index, all }
    }

    pub fn at(&self, pos: Pos) -> Option<usize> {
        *self.index.get(pos)?
    }

    /// The junctions next along from one, with the steps to each.
    pub fn links(&self, junction: usize) -> &[(usize, u32)] {
        let junction = &self.all[junction];
        junction.links.get_or_init(|| self.links_from(junction.pos))
    }

    /// The junctions that can be walked to from `pos` without crossing another.
    pub fn links_from(&self, pos: Pos) -> Vec<(usize, u32)> {
        let plain = |at: Pos| at == pos || (self.tiles[at].is_ground() && self.index[at].is_none());
        let field = DistanceField::new(self.tiles.size(), [pos], plain);
        let mut links: Vec<(usize, u32)> = field
            .iter()
            .flat_map(|(tile, steps)| tile.neighbours().map(|next| (next, steps + 1)))
            .filter(|&(next, _)| next != pos)
            .filter_map(|(next, steps)| Some((self.at(next)?, steps)))
            .collect();
        links.sort_unstable();
        links.dedup_by_key(|link| link.0);
        links
    }
}
