//! A town's ground, and the buildings that stand on it.

use gridkit::{Entities, EntityId, Pos};

use crate::{Catalog, GoodId, Holdings};

/// The buildings that have a plot. Any more work as usual, out of sight, until one is free.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Town(pub(crate) Entities<GoodId>);

impl Town {
    /// Every building with its tile and kind, oldest first.
    pub fn buildings(&self) -> impl Iterator<Item = (EntityId, Pos, GoodId)> {
        self.0.iter().map(|(id, pos, &kind)| (id, pos, kind))
    }

    /// The last one built of those whose kind is `wanted`.
    pub(crate) fn newest(
        &self,
        wanted: impl Fn(GoodId) -> bool,
    ) -> Option<(EntityId, Pos, GoodId)> {
        self.buildings().filter(|building| wanted(building.2)).last()
    }

    /// Makes the buildings match the holdings. The newest of a kind go first.
    pub(crate) fn settle(&mut self, catalog: &Catalog, holdings: &Holdings) {
        let mut unplaced: Vec<i64> = catalog
            .all_goods()
            .map(|(id, good)| if good.is_building() { holdings.amount(id) } else { 0 })
            .collect();
        for id in self.0.ids() {
            match &mut unplaced[self.0[id].0] {
                0 => drop(self.0.remove(id)),
                left => *left -= 1,
            }
        }
        let mut waiting =
            (0..).zip(unplaced).flat_map(|(index, count)| (0..count).map(move |_| GoodId(index)));
        for &plot in &catalog.terms.town.plots {
            if self.0.at(plot).next().is_none() {
                let Some(kind) = waiting.next() else { return };
                self.0.spawn(plot, kind);
            }
        }
    }
}
