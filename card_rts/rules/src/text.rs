//! Rules text, made from the data so that it is never out of date.

use gridkit::{Phrase, phrase};

use crate::catalog::Kind;
use crate::{CardId, Catalog, GoodId};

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
        lines.extend(gains.map(|goods| phrase!("card-rule-gives", goods = goods)));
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
        if let Some(defence) = &card.defence {
            let blocks = list(defence.blocks.iter().map(|&(kind, percent)| {
                phrase!("card-rule-block", percent = percent, kind = self.kind_name(kind))
            }));
            lines.extend(blocks.map(|blocks| {
                phrase!("card-rule-defends", seconds = defence.lasts, blocks = blocks)
            }));
        }
        if card.cooldown > 0 {
            lines.push(phrase!("card-rule-ready-again", seconds = card.cooldown));
        }
        lines
    }

    /// What a good does, in a sentence.
    pub fn good_text(&self, id: GoodId) -> Phrase {
        let name = self.good_name(id);
        match &self[id].kind {
            Kind::Resource { .. } if id == self.power => {
                phrase!("card-rule-power", max = self[id].max, name = name)
            }
            Kind::Resource { income: 0, .. } => phrase!("card-rule-no-income", name = name),
            Kind::Resource { income, .. } => {
                phrase!("card-rule-income", count = *income, name = name)
            }
            Kind::Building { rates } => match (self.amounts(rates, -1), self.amounts(rates, 1)) {
                (Some(inputs), Some(outputs)) => {
                    phrase!("card-rule-converts", name = name, inputs = inputs, outputs = outputs)
                }
                (None, Some(outputs)) => phrase!("card-rule-makes", name = name, outputs = outputs),
                (Some(inputs), None) => phrase!("card-rule-uses", name = name, inputs = inputs),
                (None, None) => phrase!("card-rule-makes-nothing", name = name),
            },
            Kind::Upgrade { boosts } => {
                let boosts = boosts.iter().map(|&(building, percent)| {
                    let (building, percent) = (self.good_name(building), format!("{percent:+}"));
                    phrase!("card-rule-boost", building = building, percent = percent)
                });
                match list(boosts) {
                    Some(boosts) => phrase!("card-rule-boosts", name = name, boosts = boosts),
                    None => phrase!("card-rule-boosts-nothing", name = name),
                }
            }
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
