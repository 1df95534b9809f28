//! Rules text, made from the data so that it is never out of date.

use gridkit::{Phrase, phrase};

use crate::catalog::{Card, Influence, Kind};
use crate::{CardId, Catalog, Condition, GoodId};

/// `None` if there are no items.
fn list(items: impl Iterator<Item = Phrase>) -> Option<Phrase> {
    let items: Vec<Phrase> = items.collect();
    (!items.is_empty()).then_some(Phrase::List(items))
}

impl Catalog {
    /// What a card does, a sentence a line. Costs are those of its first play.
    pub fn card_text(&self, id: CardId) -> Vec<Phrase> {
        let card = &self[id];
        let mut lines = Vec::new();
        let needs = self.amounts(&card.requires, 1);
        lines.extend(needs.map(|goods| phrase!("card-rule-needs", goods = goods)));
        lines.extend(
            list(card.when.iter().map(|one| self.condition_text(one)))
                .map(|conditions| phrase!("card-rule-only-if", conditions = conditions)),
        );
        lines.push(match (self.amounts(&card.own, -1), card.rise) {
            (None, _) => phrase!("card-rule-free"),
            (Some(goods), rise @ 1..)
                if card.own.iter().any(|&(good, change)| {
                    change < 0 && self[good].is_resource() && good != self.power
                }) =>
            {
                phrase!("card-rule-costs-rising", goods = goods, percent = rise)
            }
            (Some(goods), _) => phrase!("card-rule-costs", goods = goods),
        });
        let gains = self.amounts(&card.own, 1);
        lines.extend(gains.map(|goods| match card.per {
            Some(good) => {
                phrase!("card-rule-gives-per", goods = goods, name = self.good_name(good))
            }
            None => phrase!("card-rule-gives", goods = goods),
        }));
        let gained = card.own.iter().filter(|change| change.1 > 0 && !self[change.0].is_resource());
        lines.extend(gained.map(|change| self.good_text(change.0)));
        if card.demolish {
            lines.push(phrase!("card-rule-demolishes"));
        }
        if let Some(strike) = card.strike {
            let kind = self.kind_name(strike.kind);
            lines.push(phrase!("card-rule-attacks", kind = kind, seconds = strike.delay));
        }
        lines.extend(self.amounts(&card.opponent, -1).map(|goods| {
            if card.strike.is_some_and(|strike| strike.plunder) {
                phrase!("card-rule-plunders", goods = goods)
            } else {
                phrase!("card-rule-rival-loses", goods = goods)
            }
        }));
        let gifts = self.amounts(&card.opponent, 1);
        lines.extend(gifts.map(|goods| phrase!("card-rule-rival-gets", goods = goods)));
        lines.extend(self.effect_texts(card));
        if let Some(defence) = &card.defence {
            lines.extend(self.blocks(&defence.blocks).map(|blocks| {
                if card.is_trap() {
                    phrase!("card-rule-trap", seconds = defence.lasts, blocks = blocks)
                } else {
                    phrase!("card-rule-defends", seconds = defence.lasts, blocks = blocks)
                }
            }));
            lines.extend(
                self.amounts(&defence.trap, -1)
                    .map(|goods| phrase!("card-rule-attacker-loses", goods = goods)),
            );
            lines.extend(
                self.amounts(&defence.trap, 1)
                    .map(|goods| phrase!("card-rule-attacker-gets", goods = goods)),
            );
        }
        if card.cooldown > 0 {
            lines.push(phrase!("card-rule-ready-again", seconds = card.cooldown));
        }
        lines
    }

    /// The lines for what has a target, lasts, or comes later.
    fn effect_texts(&self, card: &Card) -> Vec<Phrase> {
        let (seconds, mut lines) = (card.lasts, Vec::new());
        if let Some(aim) = card.targeting {
            lines.extend((aim.razes > 0).then(|| phrase!("card-rule-razes", count = aim.razes)));
            lines.extend(
                (aim.halts > 0)
                    .then(|| phrase!("card-rule-halts", percent = aim.halts, seconds = seconds)),
            );
        }
        lines.extend(self.influence_text(&card.own_influence).map(|changes| {
            phrase!("card-rule-own-influence", seconds = seconds, changes = changes)
        }));
        lines.extend(self.influence_text(&card.rival_influence).map(|changes| {
            phrase!("card-rule-rival-influence", seconds = seconds, changes = changes)
        }));
        if let Some(later) = &card.later {
            let (seconds, power) = (later.after, self.good_name(self.power));
            lines.extend(
                self.amounts(&later.changes, 1).map(|goods| {
                    phrase!("card-rule-later-gives", seconds = seconds, goods = goods)
                }),
            );
            lines.extend(self.amounts(&later.changes, -1).map(|goods| {
                phrase!("card-rule-later-costs", seconds = seconds, goods = goods, power = power)
            }));
        }
        lines
    }

    fn influence_text(&self, influence: &Influence) -> Option<Phrase> {
        let flows = influence.flows.iter().map(|&(good, rate)| {
            phrase!("card-rule-flow", rate = format!("{rate:+}"), name = self.good_name(good))
        });
        list(flows.chain(self.boosts(&influence.boosts)))
    }

    fn boosts(&self, boosts: &[(GoodId, i64)]) -> impl Iterator<Item = Phrase> {
        boosts.iter().map(|&(building, percent)| {
            phrase!(
                "card-rule-boost",
                building = self.good_name(building),
                percent = format!("{percent:+}")
            )
        })
    }

    fn blocks(&self, blocks: &[(usize, i64)]) -> Option<Phrase> {
        list(blocks.iter().map(|&(kind, percent)| {
            phrase!("card-rule-block", percent = percent, kind = self.kind_name(kind))
        }))
    }

    /// A card's condition, as a clause. Those on a match's result, which no card has, have no words.
    pub fn condition_text(&self, condition: &Condition) -> Phrase {
        let name = |good| self.good_name(good);
        match *condition {
            Condition::AtLeast(good, count) => {
                phrase!("card-rule-if-at-least", name = name(good), count = count)
            }
            Condition::AtMost(good, count) => {
                phrase!("card-rule-if-at-most", name = name(good), count = count)
            }
            Condition::RivalAtLeast(good, count) => {
                phrase!("card-rule-if-rival-at-least", name = name(good), count = count)
            }
            Condition::RivalAtMost(good, count) => {
                phrase!("card-rule-if-rival-at-most", name = name(good), count = count)
            }
            Condition::Within(seconds) => phrase!("card-rule-if-within", seconds = seconds),
            Condition::After(seconds) => phrase!("card-rule-if-after", seconds = seconds),
            Condition::Ahead(good) => phrase!("card-rule-if-ahead", name = name(good)),
            Condition::Behind(good) => phrase!("card-rule-if-behind", name = name(good)),
            Condition::UnderAttack => phrase!("card-rule-if-under-attack"),
            _ => Phrase::default(),
        }
    }

    /// The ways to win, in sentences.
    pub fn aim_text(&self) -> Phrase {
        let goals = self.terms.goals.iter().map(|&(good, count)| {
            phrase!("card-rule-goal", name = self.good_name(good), count = count)
        });
        Phrase::join(" ", [self.output_text(self.power)].into_iter().chain(goals))
    }

    /// What a good does, in a sentence or two.
    pub fn good_text(&self, id: GoodId) -> Phrase {
        let (good, name) = (&self[id], || self.good_name(id));

        let blocks = self
            .blocks(good.blocks())
            .map(|blocks| phrase!("card-rule-building-blocks", name = name(), blocks = blocks));
        let drains = self
            .amounts(good.drains(), 1)
            .map(|goods| phrase!("card-rule-drains", name = name(), goods = goods));
        let mut lines: Vec<Phrase> = [blocks, drains].into_iter().flatten().collect();
        if lines.is_empty() {
            return self.output_text(id);
        }
        lines.extend(
            (!good.is_building() || !good.rates().is_empty()).then(|| self.output_text(id)),
        );
        Phrase::join(" ", lines)
    }

    fn output_text(&self, id: GoodId) -> Phrase {
        let name = self.good_name(id);
        match &self[id].kind {
            Kind::Resource { .. } if id == self.power => {
                phrase!("card-rule-power", max = self[id].max, name = name)
            }
            Kind::Resource { income: 0, .. } => phrase!("card-rule-no-income", name = name),
            Kind::Resource { income, .. } => {
                phrase!("card-rule-income", count = *income, name = name)
            }
            Kind::Building { rates, .. } => match (self.amounts(rates, -1), self.amounts(rates, 1))
            {
                (Some(inputs), Some(outputs)) => {
                    phrase!("card-rule-converts", name = name, inputs = inputs, outputs = outputs)
                }
                (None, Some(outputs)) => phrase!("card-rule-makes", name = name, outputs = outputs),
                (Some(inputs), None) => phrase!("card-rule-uses", name = name, inputs = inputs),
                (None, None) => phrase!("card-rule-makes-nothing", name = name),
            },
            Kind::Upgrade { boosts } => match list(self.boosts(boosts)) {
                Some(boosts) => phrase!("card-rule-boosts", name = name, boosts = boosts),
                None => phrase!("card-rule-boosts-nothing", name = name),
            },
        }
    }

    /// What players call a good.
    pub fn good_name(&self, id: GoodId) -> Phrase {
        Phrase::content(&self[id].info.name)
    }

    fn kind_name(&self, kind: usize) -> Phrase {
        Phrase::content(&self.attack_kinds[kind].info.name)
    }

    /// The amounts that have this `sign`, without it.
    fn amounts(&self, amounts: &[(GoodId, i64)], sign: i64) -> Option<Phrase> {
        let signed = amounts.iter().filter(|amount| amount.1.signum() == sign);
        // Names have no plural, which a resource does not need.
        list(signed.map(|&(good, amount)| match (amount.abs(), self.good_name(good)) {
            (count @ 2.., name) if !self[good].is_resource() => {
                phrase!("card-rule-several", name = name, count = count)
            }
            (count, name) => phrase!("card-rule-amount", count = count, name = name),
        }))
    }
}
