//! What a player carries.

use gridkit::Pos;
use serde::{Deserialize, Serialize};

use crate::{Tile, TileSet};

/// Keys, boots and gems.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Items {
    /// By kind, in order. No count is 0.
    counts: Vec<(Tile, u16)>,
    /// The tiles from which their holder has taken what stays there for the others, in order.
    collected: Vec<Pos>,
}

impl Items {
    /// Each kind that is held, and how many of it.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, u16)> {
        self.counts.iter().copied()
    }

    /// How many of a kind are held.
    pub fn count(&self, kind: Tile) -> u16 {
        self.iter().find(|held| held.0 == kind).map_or(0, |held| held.1)
    }

    /// How many gems are held.
    pub fn gems(&self, set: &TileSet) -> u16 {
        let gems = self.iter().filter(|held| set.traits(held.0).gem);
        gems.fold(0, |sum, held| sum.saturating_add(held.1))
    }

    /// One entry for each key that is held, of any colour.
    pub fn keys(&self, set: &TileSet) -> impl Iterator<Item = Tile> {
        let keys = self.iter().filter(|held| set.traits(held.0).is_key());
        keys.flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()))
    }

    /// Whether the holder has had their share of what lies on a tile.
    pub fn has_collected(&self, pos: Pos) -> bool {
        self.collected.binary_search(&pos).is_ok()
    }

    pub(crate) fn add(&mut self, kind: Tile) {
        match self.counts.binary_search_by_key(&kind, |held| held.0) {
            Ok(index) => self.counts[index].1 = self.counts[index].1.saturating_add(1),
            Err(index) => self.counts.insert(index, (kind, 1)),
        }
    }

    pub(crate) fn remove(&mut self, kind: Tile) {
        self.counts.retain_mut(|held| {
            held.1 -= u16::from(held.0 == kind);
            held.1 > 0
        });
    }

    pub(crate) fn collect(&mut self, pos: Pos) {
        if let Err(index) = self.collected.binary_search(&pos) {
            self.collected.insert(index, pos);
        }
    }

    pub(crate) fn without_places(&self) -> Self {
        Self { counts: self.counts.clone(), collected: Vec::new() }
    }

    /// For checksums.
    pub(crate) fn facts(&self) -> impl Serialize {
        (&self.counts, &self.collected)
    }
}
