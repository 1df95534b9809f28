//! What attacks and defences are worth to a bot.

use super::evaluation::{Evaluation, forecast};
use super::{dice, scaled};
use crate::catalog::{Card, Defence, Strike};
use crate::game::attack::weakened;
use crate::{GoodId, Phase, Seat, TICKS_A_SECOND, UNIT, seconds};

/// Attacks are expected as they have come, as if the match had run this many seconds longer.
const DOUBT: i64 = 45;

impl Evaluation<'_> {
    /// What a loss of goods means to the bot, if it befalls `victim`. A gain is negative.
    fn loss(&self, victim: Seat, good: GoodId, parts: i64) -> i64 {
        let (held, of) = (self.held(victim, good), &self.catalog[good]);
        let parts = parts.min(held);
        if !of.is_resource() {
            // Buying it again costs more, and it makes nothing meanwhile.
            let progress = self.catalog.terms.goals.iter().any(|goal| goal.0 == good);
            self.worth(good, parts.max(0)) * if progress { 4 } else { 2 }
        } else if victim == self.seat {
            self.own_loss(good, parts)
        } else if good == self.catalog.power {
            scaled(
                self.worth(good, parts),
                100 + self.urgency(held - parts).max(self.urgency(of.max * UNIT - held)),
                100,
            )
        } else {
            scaled(parts / 600, of.worth() * 100, 100)
        }
    }

    /// All that an attack would cost its victim.
    fn harm(&self, victim: Seat, card: &Card, target: Option<GoodId>, blocked: i64) -> i64 {
        let losses = card
            .harm(target)
            .map(|change| self.loss(victim, change.0, -weakened(self.catalog, change, blocked)));
        let (mut harm, before): (i64, _) = (losses.sum(), self.game.side(victim).holdings());
        let lost_flow = |after, time: i64| {
            let (before, after) = (forecast(self.catalog, before), forecast(self.catalog, &after));
            let resources = self.catalog.all_goods().take_while(|good| good.1.is_resource());
            let parts = |good| {
                scaled(before.rate(good) - after.rate(good), time * TICKS_A_SECOND.cast_signed(), 1)
            };
            let worth = |(id, good): (GoodId, &crate::Good)| {
                if id == self.catalog.power {
                    self.loss(victim, id, parts(id))
                } else {
                    scaled(parts(id) / 600, good.worth() * 100, 100)
                }
            };
            resources.map(worth).sum::<i64>()
        };
        // A building or an upgrade that is forced on a town, or that it loses and cannot buy again, is worth
        // what it does there.
        let is_unpriced = |&(good, change): &(GoodId, i64)| {
            !self.catalog[good].is_resource() && (change > 0 || self.prices[good.0] == 0)
        };
        let mut unpriced = card.harm(target).filter(is_unpriced).peekable();
        if unpriced.peek().is_some() {
            let mut after = before.clone();
            for change in unpriced {
                after.change(self.catalog, change.0, weakened(self.catalog, change, blocked));
            }
            harm += lost_flow(after, self.horizon);
        }
        if card.harms_for_a_time() {
            let mut after = before.clone();
            Phase::Inflicted { strength: 100 - blocked, target }.add_to(&mut after.influence, card);
            after.add_up_boosts(self.catalog);
            harm += lost_flow(after, self.horizon.min(card.lasts.into()));
        }
        harm
    }

    pub fn attack(&self, card: &Card, target: Option<GoodId>) -> i64 {
        let rival = self.seat.other();
        let blocked = card.strike.map_or(0, |strike| {
            self.game.blocked_as_seen(
                rival,
                strike.kind,
                self.game.now + seconds(strike.delay),
                Some(self.seat),
            )
        });
        let (blocked, answer) = card
            .strike
            .and_then(|strike| self.likely_answer(strike))
            .map_or((blocked, 0), |(more, cost)| ((blocked + more).min(100), cost));
        let taken = card.opponent.iter().filter(|change| {
            self.catalog[change.0].is_resource() && card.strike.is_some_and(|strike| strike.plunder)
        });
        let kept = taken.map(|&change| {
            self.worth(
                change.0,
                (-weakened(self.catalog, change, blocked)).clamp(0, self.held(rival, change.0)),
            )
        });
        scaled(self.harm(rival, card, target, blocked) + answer, self.bot.style.attack, 100)
            + kept.sum::<i64>()
    }

    /// The best defence that the opponent could raise in time: what it blocks, and what it costs. Only a bot
    /// that looks ahead thinks of it.
    fn likely_answer(&self, strike: Strike) -> Option<(i64, i64)> {
        let (game, rival) = (self.game, self.seat.other());
        let cards = if self.bot.searches() { game.cards(rival) } else { &[] };
        let answers = cards.iter().filter_map(|&id| {
            let card = Some(&self.catalog[id]).filter(|card| !card.is_trap())?;
            let blocks =
                Some(card.defence.as_ref()?.against(strike.kind)).filter(|&blocks| blocks > 0)?;
            let is_ready = game.cooldown(rival, id) < seconds(strike.delay)
                && game.cost(rival, id).all(|(good, cost)| self.held(rival, good) >= cost * UNIT);
            is_ready.then(|| {
                (
                    blocks,
                    game.cost(rival, id)
                        .map(|(good, cost)| cost * self.catalog[good].worth() * 100)
                        .sum(),
                )
            })
        });
        answers.max()
    }

    /// The opponent's attacks of one kind so far: how many, and what they would cost now.
    fn threat(&self, kind: usize) -> (i64, i64) {
        let rival = self.game.side(self.seat.other());
        let cards = rival.cards.iter().map(|&id| (&self.catalog[id], rival.uses[id.0].0));
        let sent = cards.filter(|(card, uses)| {
            *uses > 0 && card.strike.is_some_and(|strike| strike.kind == kind)
        });
        sent.fold((0, 0), |(count, harm), (card, uses)| {
            (count + uses, harm + scaled(self.harm(self.seat, card, None, 0), uses, 1))
        })
    }

    /// What would be saved of the attacks that are to be expected in so many seconds.
    fn expected_savings(&self, blocks: &[(usize, i64)], time: i64, trap: Option<i64>) -> i64 {
        let past = (self.game.clock().0 / TICKS_A_SECOND).cast_signed() + DOUBT;
        let savings = blocks.iter().map(|&(kind, percent)| {
            let (count, harm) = self.threat(kind);
            let saved = scaled(
                harm,
                percent.min(100 - self.game.blocked(self.seat, kind, self.game.now + seconds(30))),
                100,
            );
            match trap {
                Some(revenge) => {
                    scaled(saved / count.max(1) + revenge, (count * time).min(past), past)
                }
                None => scaled(saved, time, past),
            }
        });
        if trap.is_some() { savings.max().unwrap_or(0) } else { savings.sum() }
    }

    /// What one building does by standing: it blocks, or it drains the opponent.
    pub fn standing_worth(&self, good: GoodId) -> i64 {
        let (of, style) = (&self.catalog[good], &self.bot.style);
        let drained = of.drains().iter().map(|&(resource, rate)| {
            self.loss(self.seat.other(), resource, scaled(rate * UNIT, self.horizon, 60))
        });
        scaled(drained.sum(), style.attack, 100)
            + scaled(self.expected_savings(of.blocks(), self.horizon * 2, None), style.defence, 100)
    }

    /// The worth of what would be saved from the attacks that the bot has noticed, or else from those that it expects.
    pub fn defence(&self, card: &Card) -> i64 {
        let Some(defence) = &card.defence else { return 0 };
        let revenge = card.is_trap().then(|| {
            defence
                .trap
                .iter()
                .map(|&(good, change)| self.loss(self.seat.other(), good, -change * UNIT))
                .sum()
        });
        let met = self.noticed_savings(defence, revenge);
        let savings = if met == 0 && card.is_trap() {
            self.expected_savings(&defence.blocks, defence.lasts.into(), revenge)
        } else {
            met
        };
        scaled(savings, self.bot.style.defence, 100)
    }

    fn noticed_savings(&self, defence: &Defence, trap: Option<i64>) -> i64 {
        let until = self.game.now + seconds(defence.lasts);
        let noticed =
            |number: u64| dice(self.game, self.seat, !number).percent(self.bot.strength.alert);
        let incoming = self.game.side(self.seat).incoming().iter();
        let met = incoming.filter(|attack| {
            attack.lands <= until
                && defence.against(attack.strike.kind) > 0
                && noticed(attack.number)
        });
        let savings = met.take(if trap.is_some() { 1 } else { usize::MAX }).map(|attack| {
            let before = self.game.blocked(self.seat, attack.strike.kind, attack.lands);
            let harm = |blocked: i64| {
                self.harm(self.seat, &self.catalog[attack.card], attack.target, blocked)
            };
            harm(before) - harm((before + defence.against(attack.strike.kind)).min(100))
                + trap.unwrap_or(0)
        });
        savings.fold(0, i64::saturating_add)
    }
}
