//! What buildings make and consume: tick by tick, and as a steady flow.

use gridkit::Tick;

use crate::{Catalog, GoodId, Holdings, UNIT};

/// The parts of one building's time.
const SHARES: i64 = 1000;
/// Enough for a shortage to travel down any real production chain.
const MAX_PASSES: usize = 8;

impl Holdings {
    /// So many ticks of work at once: one, except in a bot's rough look ahead. Buildings take their inputs in the catalogue's order; one that finds too
    /// little of any input takes and makes nothing.
    pub(crate) fn produce(&mut self, catalog: &Catalog, ticks: i64) {
        for (id, good) in catalog.all_goods().filter(|good| good.1.is_building()) {
            if self.parts(id) == 0 {
                continue;
            }
            let inputs = good.rates().iter().filter(|rate| rate.1 < 0);
            let working = inputs.fold(self.amount(id), |working, &(input, rate)| {
                let (free, need) = (self.free(input), rate * -100 * ticks);
                if free >= working * need { working } else { free / need }
            });
            for (resource, rate) in self.rates(catalog, id) {
                self.parts[resource.0] += rate * working * ticks;
            }
        }
        for (id, good) in catalog.all_goods().take_while(|good| good.1.is_resource()) {
            self.parts[id.0] = self.parts[id.0].min(good.max * UNIT);
            let income = (good.income() * 100 * ticks).min(good.max * UNIT - self.parts[id.0]);
            self.parts[id.0] += income;
            self.reserved[id.0] += income;
            if self.influence[id.0] != 0 {
                self.change(catalog, id, self.influence[id.0] * ticks);
            }
        }
    }

    /// How things are going now.
    pub fn forecast(&self, catalog: &Catalog) -> Forecast {
        // A starved building keeps a store under one, and works in fits; this shows their average.
        self.forecast_with(
            catalog,
            |good| if self.free(good) >= UNIT { i64::MAX / SHARES / 2 } else { 0 },
        )
    }

    /// The steady flow, if buildings may draw `spare` parts a tick from each store.
    pub(crate) fn forecast_with(
        &self,
        catalog: &Catalog,
        spare: impl Fn(GoodId) -> i64,
    ) -> Forecast {
        let resources = catalog.goods.partition_point(crate::Good::is_resource);
        let mut shifts = Vec::with_capacity(catalog.goods.len() / 2);
        for (building, good) in catalog.all_goods().skip(resources) {
            if self.parts(building) > 0 && good.is_building() {
                let count = self.amount(building);
                shifts.push(ProductionStep {
                    building,
                    count,
                    shares: count * SHARES,
                    lacks: None,
                });
            }
        }
        let mut left = vec![0; resources];
        for _ in 0..MAX_PASSES {
            for (index, left) in left.iter_mut().enumerate() {
                *left = (spare(GoodId(index)) + self.influence[index]).max(0);
            }
            for shift in &shifts {
                for (output, rate) in self.rates(catalog, shift.building).filter(|rate| rate.1 > 0)
                {
                    left[output.0] += rate * shift.shares / SHARES;
                }
            }
            let mut settled = true;
            for shift in &mut shifts {
                let inputs = self.rates(catalog, shift.building).filter(|rate| rate.1 < 0);
                let short =
                    inputs.clone().filter(|&(input, rate)| left[input.0] < shift.count * -rate);
                let limit =
                    short.map(|(input, rate)| (left[input.0] * SHARES / -rate, input)).min();
                let shares = limit.map_or(shift.count * SHARES, |limit| limit.0);
                settled &= shares == shift.shares;
                (shift.shares, shift.lacks) = (shares, limit.map(|limit| limit.1));
                inputs.for_each(|(input, rate)| left[input.0] += rate * shares / SHARES);
            }
            if settled {
                break;
            }
        }
        let mut net: Vec<i64> = catalog.goods[..resources]
            .iter()
            .zip(&self.influence)
            .map(|(good, flow)| good.income() * 100 + flow)
            .collect();
        for shift in &shifts {
            for (resource, rate) in self.rates(catalog, shift.building) {
                net[resource.0] += rate * shift.shares / SHARES;
            }
        }
        Forecast { net, shifts }
    }
}

/// The work of one kind of building.
#[derive(Clone, Debug)]
struct ProductionStep {
    building: GoodId,
    count: i64,
    shares: i64,
    lacks: Option<GoodId>,
}

/// A town's steady flow. It informs players and bots; the amounts come from the ticks alone.
#[derive(Clone, Debug)]
pub struct Forecast {
    net: Vec<i64>,
    shifts: Vec<ProductionStep>,
}

impl Forecast {
    /// The change of a good in parts a tick, which is also hundredths a minute.
    pub fn rate(&self, good: GoodId) -> i64 {
        self.net.get(good.0).copied().unwrap_or(0)
    }

    /// Each kind of building of which some idle, always or at times: the kind, how many, and the
    /// input that they lack.
    pub fn idle(&self) -> impl Iterator<Item = (GoodId, i64, GoodId)> {
        self.shifts.iter().filter_map(|shift| {
            Some((shift.building, shift.count - shift.shares / SHARES, shift.lacks?))
        })
    }

    /// How long until `holdings` has `amount` of `good`, or `None` if it is not on its way there.
    pub fn wait_for(
        &self,
        catalog: &Catalog,
        holdings: &Holdings,
        good: GoodId,
        amount: i64,
    ) -> Option<Tick> {
        let wanted = (amount <= catalog[good].max).then(|| amount * UNIT)?;
        let ticks = |have: i64, rate: i64| {
            (rate > 0)
                .then(|| Tick((wanted - have).max(0).unsigned_abs().div_ceil(rate.unsigned_abs())))
        };
        // Even while buildings drain a store, the base income in it grows.
        let by_income = ticks(holdings.reserved[good.0], catalog[good].income() * 100);
        ticks(holdings.parts(good), self.rate(good)).into_iter().chain(by_income).min()
    }
}
