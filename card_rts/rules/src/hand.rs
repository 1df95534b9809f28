//! Whether a card can be played, and if not, what it waits for.

use gridkit::Tick;

use crate::{CardId, Forecast, GoodId, Match, Mode, Refusal, Seat, TICKS_A_SECOND};

/// A requirement or a cost that is not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// What is short.
    pub good: GoodId,
    /// How many it takes.
    pub need: i64,
    /// How many there are.
    pub have: i64,
}

/// What a card waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Availability {
    /// What is left of its cooldown.
    pub cooldown: Tick,
    /// What is short.
    pub lacks: Vec<Shortfall>,
    /// How long until it is playable at the present rates; `None` if waiting is not enough.
    pub ready_in: Option<Tick>,
}

impl Match {
    /// The one test of a play, for the server, the screens and the bots.
    ///
    /// # Errors
    /// Unless the card is offered and off cooldown, and each requirement and cost is met.
    pub fn check(&self, seat: Seat, card: CardId) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        if !self.offered.contains(&card) {
            return Err(Refusal::NotOffered);
        }
        if let Tick(left @ 1..) = self.cooldown(seat, card) {
            return Err(Refusal::Cooldown { seconds: left.div_ceil(TICKS_A_SECOND) });
        }
        self.lacks(seat, card).next().map_or(Ok(()), |Shortfall { good, need, have }| {
            Err(Refusal::Lacks { name: self.catalog[good].info.name.clone(), need, have })
        })
    }

    /// What a card costs this player now, as positive amounts.
    pub fn cost(&self, seat: Seat, id: CardId) -> impl Iterator<Item = (GoodId, i64)> {
        let card = &self.catalog[id];
        let percent = 100 + card.rise * self.side(seat).uses[id.0].0.min(100_000);
        let costs =
            card.own.iter().filter(move |&&(good, change)| change < 0 && !self.is_free(seat, good));
        costs.map(move |&(good, change)| {
            let rises = self.catalog[good].is_resource() && good != self.catalog.power;
            (good, if rises { (-change * percent + 99) / 100 } else { -change })
        })
    }

    /// What a card waits for, given the player's forecast.
    pub fn standing(&self, seat: Seat, card: CardId, forecast: &Forecast) -> Availability {
        let (cooldown, holdings) = (self.cooldown(seat, card), self.side(seat).holdings());
        let lacks: Vec<Shortfall> = self.lacks(seat, card).collect();
        let ready_in = lacks.iter().try_fold(cooldown, |longest, lack| {
            Some(longest.max(forecast.wait_for(&self.catalog, holdings, lack.good, lack.need)?))
        });
        Availability { cooldown, lacks, ready_in }
    }

    /// The kind of building that a demolition would take: the newest that idles, or else the
    /// newest that consumes anything, or else the newest.
    pub fn to_demolish(&self, seat: Seat) -> Option<GoodId> {
        let side = self.side(seat);
        let forecast = side.holdings.forecast(&self.catalog);
        let consumes = |kind: GoodId| self.catalog[kind].rates().iter().any(|rate| rate.1 < 0);
        let idle = side.town.newest(|kind| forecast.idle().any(|idle| idle.0 == kind));
        let standing =
            idle.or_else(|| side.town.newest(consumes)).or_else(|| side.town.newest(|_| true));
        standing.map(|building| building.2)
    }

    fn cooldown(&self, seat: Seat, card: CardId) -> Tick {
        self.side(seat).uses[card.0].1 - self.now
    }

    fn is_free(&self, seat: Seat, good: GoodId) -> bool {
        self.mode == Mode::Sandbox && seat == Seat::First && self.catalog[good].is_resource()
    }

    /// Requirements first. A good that is both required and paid counts once, at the larger amount.
    fn lacks(&self, seat: Seat, card: CardId) -> impl Iterator<Item = Shortfall> {
        let requires = &self.catalog[card].requires;
        let held = requires.iter().filter(move |need| !self.is_free(seat, need.0)).map(
            move |&(good, need)| {
                (
                    good,
                    self.cost(seat, card)
                        .find(|cost| cost.0 == good)
                        .map_or(need, |cost| need.max(cost.1)),
                )
            },
        );
        let paid =
            self.cost(seat, card).filter(|cost| requires.iter().all(|need| need.0 != cost.0));
        held.chain(paid).filter_map(move |(good, need)| {
            let have = self.side(seat).holdings.amount(good);
            (have < need).then_some(Shortfall { good, need, have })
        })
    }
}
