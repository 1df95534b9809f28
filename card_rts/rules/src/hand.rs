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
        if self.draft.is_some() {
            return Err(Refusal::Drafting);
        }
        if !self.cards(seat).contains(&card) {
            return Err(Refusal::NotOffered);
        }
        if let Tick(left @ 1..) = self.cooldown(seat, card) {
            return Err(Refusal::Cooldown { seconds: left.div_ceil(TICKS_A_SECOND) });
        }
        if let Some(Shortfall { good, need, have }) = self.lacks(seat, card).next() {
            return Err(Refusal::Lacks { name: self.catalog[good].info.name.clone(), need, have });
        }
        if let Some(unmet) = self.catalog[card]
            .when
            .iter()
            .find(|&one| !self.meets(seat, std::slice::from_ref(one), None))
        {
            return Err(Refusal::Unmet(self.catalog.condition_text(unmet)));
        }
        if self.has_its_occasion(seat, card) { Ok(()) } else { Err(Refusal::NoTarget) }
    }

    /// Whether its conditions hold, and it has a target if it takes one.
    pub(crate) fn has_its_occasion(&self, seat: Seat, id: CardId) -> bool {
        let card = &self.catalog[id];
        self.meets(seat, &card.when, None)
            && (card.targeting.is_none() || self.targets(seat, id).next().is_some())
    }

    /// The kinds of the opponent's buildings that a card can be aimed at.
    pub fn targets(&self, seat: Seat, card: CardId) -> impl Iterator<Item = GoodId> {
        let goods = self.catalog[card].targeting.into_iter().flat_map(|_| self.catalog.all_goods());
        goods
            .filter(move |(id, good)| {
                good.is_building() && self.side(seat.other()).holdings.amount(*id) > 0
            })
            .map(|good| good.0)
    }

    /// What a card is aimed at if its player does not say: the kind of the opponent's newest building.
    pub fn usual_target(&self, seat: Seat, card: CardId) -> Option<GoodId> {
        let any = self.targets(seat, card).next()?;
        Some(self.side(seat.other()).town.newest(|_| true).map_or(any, |building| building.2))
    }

    /// What a card gives this player at once.
    pub fn gains(&self, seat: Seat, id: CardId) -> impl Iterator<Item = (GoodId, i64)> {
        let card = &self.catalog[id];
        let times = card.per.map_or(1, |good| self.side(seat).holdings.amount(good));
        card.own.iter().filter(|change| change.1 > 0).map(move |&(good, amount)| {
            (good, amount * if self.catalog[good].is_resource() { times } else { 1 })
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
        Availability {
            cooldown,
            lacks,
            ready_in: ready_in.filter(|_| self.has_its_occasion(seat, card)),
        }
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

    pub(crate) fn cooldown(&self, seat: Seat, card: CardId) -> Tick {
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
