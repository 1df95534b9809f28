//! What playing a card would be worth to a bot.

use gridkit::Tick;

use super::prices::prices;
use super::{Bot, scaled};
use crate::catalog::Card;
use crate::{
    CardId, Catalog, Forecast, GoodId, Holdings, Match, Phase, Seat, TICKS_A_SECOND, UNIT,
};

/// The most seconds of production that a purchase is credited with.
const HORIZON: i64 = 200;
/// Stores are taken to be used up over a minute.
const STORE_TICKS: i64 = 600;

/// One look at a match. Values are in hundredths of the catalogue's `worth`.
pub(super) struct Evaluation<'a> {
    pub bot: &'a Bot,
    pub game: &'a Match,
    pub catalog: &'a Catalog,
    pub seat: Seat,
    pub prices: Vec<i64>,
    forecast: Forecast,
    /// Seconds for which production is expected to be of use.
    pub horizon: i64,
}

pub(super) fn forecast(catalog: &Catalog, holdings: &Holdings) -> Forecast {
    holdings.forecast_with(catalog, |good| holdings.free(good) / STORE_TICKS)
}

impl<'a> Evaluation<'a> {
    pub fn new(bot: &'a Bot, game: &'a Match, seat: Seat) -> Self {
        let catalog = &**game.catalog();
        let forecast = forecast(catalog, game.side(seat).holdings());
        let mut prices = prices(game, seat, &bot.style, &forecast);
        let (power, max) = (catalog.power, catalog[catalog.power].max);
        let held = Seat::BOTH.map(|seat| game.side(seat).holdings().amount(power));
        // The nearer either town is to an end, or the clock, the less is left to invest for.
        let nearness = held.map(|held| {
            let start = catalog[power].start;
            scaled(held - start, 100, max - start).max(scaled(start - held, 100, start))
        });
        let lateness =
            i64::try_from(game.clock().0 * 100 / (game.deadline() - game.began).0.max(1))
                .unwrap_or(100);
        let progress = nearness[0].max(nearness[1]).max(lateness).min(100);
        prices[power.0] = scaled(prices[power.0], 100 + lateness * 2 + progress, 100);
        Self {
            bot,
            game,
            catalog,
            seat,
            prices,
            forecast,
            horizon: HORIZON * (110 - progress) / 110,
        }
    }

    pub fn cost(&self, card: CardId) -> i64 {
        self.game
            .cost(self.seat, card)
            .map(|(good, amount)| self.own_loss(good, amount * UNIT))
            .sum()
    }

    /// A share of what the town makes in the meantime.
    pub fn cost_of_waiting(&self, wait: Tick) -> i64 {
        let goods = self.catalog.all_goods().take_while(|good| good.1.is_resource());
        let income: i64 =
            goods.map(|(id, good)| scaled(self.forecast.rate(id).max(0), good.worth(), 1)).sum();
        scaled(income, wait.0.cast_signed(), STORE_TICKS * 4)
    }

    /// With the best target, if it takes one.
    pub fn value(&self, id: CardId) -> (i64, Option<GoodId>) {
        let card = &self.catalog[id];
        let gained: i64 =
            self.game.gains(self.seat, id).map(|(good, amount)| self.gain(good, amount)).sum();
        let aimed = self
            .game
            .targets(self.seat, id)
            .map(|target| (self.attack(card, Some(target)), Some(target)))
            .max();
        let (harm, target) = aimed.unwrap_or_else(|| (self.attack(card, None), None));
        (gained + self.production(card) + self.lasting(card) + harm + self.defence(card), target)
    }

    /// The worth of what it does in the bot's own town after the play.
    fn lasting(&self, card: &Card) -> i64 {
        let influence = (!card.own_influence.is_empty()).then(|| {
            let mut holdings = self.game.side(self.seat).holdings().clone();
            Phase::Own.add_to(&mut holdings.influence, card);
            holdings.add_up_boosts(self.catalog);
            self.flow(&holdings, self.horizon.min(card.lasts.into()))
        });
        let later = card.later.iter().flat_map(|later| {
            later.changes.iter().map(move |change| (i64::from(later.after), change))
        });
        let later = later.map(|(after, &(good, change))| {
            // What comes later is worth less, since there is less time to use it.
            let patience =
                if good == self.catalog.power { 4 * self.horizon } else { 2 * self.horizon };
            scaled(
                if change > 0 {
                    self.gain(good, change)
                } else {
                    -self.own_loss(good, -change * UNIT)
                },
                patience,
                patience + after,
            )
        });
        influence.unwrap_or(0) + later.sum::<i64>()
    }

    pub fn held(&self, seat: Seat, good: GoodId) -> i64 {
        self.game.side(seat).holdings().parts(good)
    }

    pub fn worth(&self, good: GoodId, parts: i64) -> i64 {
        scaled(parts / 600, self.prices[good.0], 100)
    }

    /// Percent more that Power matters to a town which is `parts` away from an end.
    pub fn urgency(&self, parts: i64) -> i64 {
        let near = self.catalog[self.catalog.power].max * UNIT / 5;
        if parts < UNIT { 2000 } else { scaled((near - parts).max(0), 150, near) }
    }

    fn gain(&self, good: GoodId, amount: i64) -> i64 {
        let (held, max) = (self.held(self.seat, good), self.catalog[good].max * UNIT);
        let parts = amount.saturating_mul(UNIT).min(max - held);
        if let Some(&(_, goal)) = self.catalog.terms.goals.iter().find(|goal| goal.0 == good) {
            // A goal is as good as all the Power that is yet to gain.
            let to_gain = self.catalog[self.catalog.power].max * UNIT
                - self.held(self.seat, self.catalog.power);
            let share = scaled(
                self.worth(self.catalog.power, to_gain),
                parts / 600,
                (goal * UNIT - held) / 600,
            );
            scaled(share, self.bot.style.power, 100).max(self.worth(good, parts))
        } else if good == self.catalog.power {
            let weight =
                self.bot.style.power + self.urgency(max - held - parts).max(self.urgency(held));
            scaled(self.worth(good, parts), weight, 100)
        } else if self.catalog[good].is_resource() {
            self.worth(good, parts)
        } else if held < UNIT {
            // The first of a kind opens up the cards that need it.
            let needs =
                |card: &&CardId| self.catalog[**card].requires.iter().any(|need| need.0 == good);
            let opened = self.game.cards(self.seat).iter().filter(needs).take(3).count();
            scaled(self.prices[good.0], i64::try_from(opened).unwrap_or(0), 4)
        } else {
            0
        }
    }

    pub fn own_loss(&self, good: GoodId, parts: i64) -> i64 {
        let held = self.held(self.seat, good);
        let weight =
            if good == self.catalog.power { 100 + self.urgency(held - parts) } else { 100 };
        scaled(self.worth(good, parts), weight, 100)
    }

    /// The worth of how the town's flow would change.
    fn production(&self, card: &Card) -> i64 {
        let demolished = card
            .demolish
            .then(|| self.game.to_demolish(self.seat))
            .flatten()
            .map(|good| (good, -1));
        let own =
            card.own_changes().copied().filter(|change| !self.catalog[change.0].is_resource());
        let mut changes = own.chain(demolished).peekable();
        if changes.peek().is_none() {
            return 0;
        }
        let mut holdings = self.game.side(self.seat).holdings().clone();
        let mut standing = 0;
        for (good, amount) in changes {
            holdings.change(self.catalog, good, amount * UNIT);
            standing += amount * self.standing_worth(good);
        }
        // A building that idles now may have work later.
        standing + self.flow(&holdings, self.horizon)
            - demolished.map_or(0, |(good, _)| self.prices[good.0] / 2)
    }

    /// What the town would make more in so many seconds, if it had these holdings.
    fn flow(&self, holdings: &Holdings, time: i64) -> i64 {
        let (after, style) = (forecast(self.catalog, holdings), &self.bot.style);
        let resources = self.catalog.all_goods().take_while(|good| good.1.is_resource());
        let flows = resources.map(|(good, _)| {
            let change = after.rate(good) - self.forecast.rate(good);
            let worth = self.worth(good, scaled(change, time * TICKS_A_SECOND.cast_signed(), 1));
            scaled(
                worth,
                if good == self.catalog.power {
                    style.power * style.economy / 100
                } else {
                    style.economy
                },
                100,
            )
        });
        flows.sum()
    }
}
