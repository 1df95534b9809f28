//! How a [`Map`] is stored.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cost, Map, Moves};
use crate::{Grid, Pos};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Map")]
struct StoredMap {
    moves: Moves,
    weights: Grid<u8>,
    links: Vec<(Pos, Pos, Option<Cost>)>,
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let weights = Grid::from_fn(self.size(), |pos| self.weight(pos));
        StoredMap { moves: self.moves(), weights, links: self.links() }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let StoredMap { moves, weights, links } = StoredMap::deserialize(from)?;
        let mut map = Self::new(weights.size(), moves, |pos| weights[pos]);
        for (from, to, cost) in links {
            if let Some(end) = [from, to].into_iter().find(|&end| !map.size().contains(end)) {
                return Err(D::Error::custom(format!("a link ends outside the map, at {end}")));
            }
            map.set_link(from, to, cost);
        }
        Ok(map)
    }
}
