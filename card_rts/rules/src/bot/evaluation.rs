//! What playing a card would be worth to a bot.

use gridkit::Tick;

use super::prices::prices;
use super::{Bot, dice, scaled};
use crate::catalog::{Card, Defence};
use crate::game::attack::weakened;
use crate::{
    CardId, Catalog, Forecast, GoodId, Holdings, Match, Seat, TICKS_A_SECOND, UNIT, seconds,
};

/// The most seconds of production that a purchase is credited with.
const HORIZON: i64 = 200;
/// Stores are taken to be used up over a minute.
const STORE_TICKS: i64 = 600;

/// One look at a match. Values are in hundredths of the catalogue's `worth`.
pub(super) struct Evaluation<'a> {
    bot: &'a Bot,
    game: &'a Match,
    catalog: &'a Catalog,
    seat: Seat,
    prices: Vec<i64>,
    forecast: Forecast,
    /// Seconds for which production is expected to be of use.
    horizon: i64,
}

fn forecast(catalog: &Catalog, holdings: &Holdings) -> Forecast {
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
        let lateness = i64::try_from(game.now.0 * 100 / game.deadline().0.max(1)).unwrap_or(100);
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

    pub fn value(&self, id: CardId) -> i64 {
        let card = &self.catalog[id];
        let gains = card.own.iter().filter(|change| change.1 > 0);
        let gained: i64 = gains.map(|&(good, amount)| self.gain(good, amount)).sum();
        let defended = card.defence.as_ref().map_or(0, |defence| self.defence(defence));
        gained + self.production(card) + self.attack(card) + defended
    }

    fn held(&self, seat: Seat, good: GoodId) -> i64 {
        self.game.side(seat).holdings().parts(good)
    }

    fn worth(&self, good: GoodId, parts: i64) -> i64 {
        scaled(parts / 600, self.prices[good.0], 100)
    }

    /// Percent more that Power matters to a town which is `parts` away from an end.
    fn urgency(&self, parts: i64) -> i64 {
        let near = self.catalog[self.catalog.power].max * UNIT / 5;
        if parts < UNIT { 2000 } else { scaled((near - parts).max(0), 150, near) }
    }

    fn gain(&self, good: GoodId, amount: i64) -> i64 {
        let (held, max) = (self.held(self.seat, good), self.catalog[good].max * UNIT);
        let parts = (amount * UNIT).min(max - held);
        if good == self.catalog.power {
            let weight =
                self.bot.style.power + self.urgency(max - held - parts).max(self.urgency(held));
            scaled(self.worth(good, parts), weight, 100)
        } else if self.catalog[good].is_resource() {
            self.worth(good, parts)
        } else if held < UNIT {
            // The first of a kind opens up the cards that need it.
            let needs =
                |card: &&CardId| self.catalog[**card].requires.iter().any(|need| need.0 == good);
            let opened = self.game.offered().iter().filter(needs).take(3).count();
            scaled(self.prices[good.0], i64::try_from(opened).unwrap_or(0), 4)
        } else {
            0
        }
    }

    fn own_loss(&self, good: GoodId, parts: i64) -> i64 {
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
        let own = card.own.iter().copied().filter(|change| !self.catalog[change.0].is_resource());
        let mut changes = own.chain(demolished).peekable();
        if changes.peek().is_none() {
            return 0;
        }
        let mut holdings = self.game.side(self.seat).holdings().clone();
        for (good, amount) in changes {
            holdings.change(self.catalog, good, amount * UNIT);
        }
        let (after, style) = (forecast(self.catalog, &holdings), &self.bot.style);
        let resources = self.catalog.all_goods().take_while(|good| good.1.is_resource());
        let flows = resources.map(|(good, _)| {
            let change = after.rate(good) - self.forecast.rate(good);
            let worth =
                self.worth(good, scaled(change, self.horizon * TICKS_A_SECOND.cast_signed(), 1));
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
        // A building that idles now may have work later.
        flows.sum::<i64>() - demolished.map_or(0, |(good, _)| self.prices[good.0] / 2)
    }

    fn attack(&self, card: &Card) -> i64 {
        let rival = self.seat.other();
        let blocked = card.strike.map_or(0, |strike| {
            self.game.blocked(rival, strike.kind, self.game.now + seconds(strike.delay))
        });
        let harms = card.opponent.iter().map(|&(good, change)| {
            let held = self.held(rival, good);
            let parts = (-weakened(self.catalog, (good, change), blocked)).min(held);
            let plain = self.catalog[good].worth() * 100;
            let harm = if good == self.catalog.power {
                let urgency = self
                    .urgency(held - parts)
                    .max(self.urgency(self.catalog[good].max * UNIT - held));
                scaled(self.worth(good, parts), 100 + urgency, 100)
            } else if self.catalog[good].is_resource() {
                scaled(parts / 600, plain, 100)
            } else {
                // Buying it again costs more, and it makes nothing meanwhile.
                self.worth(good, parts) * 2
            };
            let is_kept = self.catalog[good].is_resource()
                && card.strike.is_some_and(|strike| strike.plunder);
            scaled(harm, self.bot.style.attack, 100)
                + if is_kept { self.worth(good, parts.max(0)) } else { 0 }
        });
        harms.sum()
    }

    /// The worth of what would be saved from the attacks that the bot has noticed.
    fn defence(&self, defence: &Defence) -> i64 {
        let until = self.game.now + seconds(defence.lasts);
        let noticed =
            |number: u64| dice(self.game, self.seat, !number).percent(self.bot.strength.alert);
        let incoming = self.game.side(self.seat).incoming().iter();
        let savings = incoming
            .filter(|attack| attack.lands <= until && noticed(attack.number))
            .map(|attack| {
                let before = self.game.blocked(self.seat, attack.strike.kind, attack.lands);
                let harm = |blocked: i64| {
                    let losses =
                        self.catalog[attack.card].opponent.iter().map(|&(good, change)| {
                            let parts = (-weakened(self.catalog, (good, change), blocked))
                                .min(self.held(self.seat, good));
                            self.own_loss(good, parts)
                                * if self.catalog[good].is_resource() { 1 } else { 2 }
                        });
                    losses.sum::<i64>()
                };
                scaled(
                    harm(before) - harm((before + defence.against(attack.strike.kind)).min(100)),
                    self.bot.style.defence,
                    100,
                )
            });
        savings.fold(0, i64::saturating_add).min(i64::MAX / 4)
    }
}
