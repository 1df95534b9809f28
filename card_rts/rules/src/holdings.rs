//! What a town holds.

use crate::{Catalog, GoodId};

/// The parts of one. A minute has 600 ticks and percentages have 100 parts, so a rate of `r` a
/// minute at `p` percent is exactly `r * p` parts a tick.
pub const UNIT: i64 = 60_000;

/// The most that upgrades add to an output, in percent. It keeps every sum within 64 bits.
const MAX_BOOST: i64 = 10_000;

/// An amount of every good, each from zero to its maximum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holdings {
    /// In parts of a [`UNIT`].
    pub(crate) parts: Vec<i64>,
    /// Of `parts`, the base income that has not been spent: buildings leave it alone.
    pub(crate) reserved: Vec<i64>,
    /// Each building's output in percent. It follows from the upgrades.
    pub(crate) output: Vec<i64>,
    /// What lasting effects and the opponent's buildings add: to a resource, parts a tick; and to a
    /// building, percent of output.
    pub(crate) influence: Vec<i64>,
}

impl Holdings {
    pub(crate) fn new(catalog: &Catalog) -> Self {
        let parts: Vec<i64> = catalog.goods.iter().map(|good| good.start * UNIT).collect();
        let mut holdings = Self {
            reserved: vec![0; parts.len()],
            output: vec![],
            influence: vec![0; parts.len()],
            parts,
        };
        holdings.add_up_boosts(catalog);
        holdings
    }

    /// How many whole ones there are.
    pub fn amount(&self, good: GoodId) -> i64 {
        self.parts[good.0] / UNIT
    }

    /// The exact amount, in parts of a [`UNIT`].
    pub fn parts(&self, good: GoodId) -> i64 {
        self.parts[good.0]
    }

    /// A building's output, in percent of what it is without upgrades.
    pub fn output(&self, building: GoodId) -> i64 {
        self.output[building.0]
    }

    /// What one building makes of each resource, in parts a tick: negative for what it consumes.
    pub fn rates<'a>(
        &self,
        catalog: &'a Catalog,
        building: GoodId,
    ) -> impl Iterator<Item = (GoodId, i64)> + Clone + use<'a> {
        let output = self.output(building);
        let scaled =
            move |&(good, rate): &(GoodId, i64)| (good, rate * if rate > 0 { output } else { 100 });
        catalog[building].rates().iter().map(scaled)
    }

    /// The parts that buildings may consume.
    pub(crate) fn free(&self, good: GoodId) -> i64 {
        self.parts[good.0] - self.reserved[good.0]
    }

    /// Adds `parts`, stopping at zero and at the maximum. Returns the change that was made.
    pub(crate) fn change(&mut self, catalog: &Catalog, good: GoodId, parts: i64) -> i64 {
        let before = self.parts[good.0];
        self.parts[good.0] = before.saturating_add(parts).clamp(0, catalog[good].max * UNIT);
        let change = self.parts[good.0] - before;
        // Base income goes first, which leaves the most for the buildings.
        self.reserved[good.0] = (self.reserved[good.0] + change.min(0)).max(0);
        if !catalog[good].boosts().is_empty() {
            self.add_up_boosts(catalog);
        }
        change
    }

    /// The worth of all resources but Power, in parts.
    pub(crate) fn wealth(&self, catalog: &Catalog) -> i64 {
        let goods = catalog.all_goods().filter(|good| good.0 != catalog.power);
        goods.map(|(id, good)| self.parts(id) * good.worth()).sum()
    }

    /// How many buildings there are in all.
    pub fn buildings(&self, catalog: &Catalog) -> i64 {
        catalog
            .all_goods()
            .filter(|good| good.1.is_building())
            .map(|good| self.amount(good.0))
            .sum()
    }

    pub(crate) fn add_up_boosts(&mut self, catalog: &Catalog) {
        let mut boosts: Vec<i64> = catalog
            .goods
            .iter()
            .zip(&self.influence)
            .map(|(good, &more)| if good.is_building() { more } else { 0 })
            .collect();
        for (upgrade, good) in catalog.all_goods() {
            for (building, percent) in good.boosts() {
                boosts[building.0] += percent * self.amount(upgrade);
            }
        }
        self.output =
            boosts.into_iter().map(|boost: i64| 100 + boost.clamp(-100, MAX_BOOST)).collect();
    }
}
