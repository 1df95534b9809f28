//! Rules text, made from the data so that it is never out of date.

use crate::catalog::Kind;
use crate::{CardId, Catalog, GoodId};

/// "a", "a and b", "a, b and c".
fn list(items: impl IntoIterator<Item = String>) -> Option<String> {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop()?;
    Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
}

impl Catalog {
    /// What a card does, a sentence a line. Costs are those of its first play.
    pub fn card_text(&self, id: CardId) -> Vec<String> {
        let card = &self[id];
        let mut lines = Vec::new();
        lines.extend(self.amounts(&card.requires, 1).map(|needs| format!("Needs {needs}.")));
        lines.push(match (self.amounts(&card.own, -1), card.rise) {
            (None, _) => "Free.".to_owned(),
            (Some(cost), rise @ 1..)
                if card.own.iter().any(|&(good, change)| {
                    change < 0 && self[good].is_resource() && good != self.power
                }) =>
            {
                format!("Costs {cost} at first, and {rise}% more with each play.")
            }
            (Some(cost), _) => format!("Costs {cost}."),
        });
        lines.extend(self.amounts(&card.own, 1).map(|gains| format!("Gives you {gains}.")));
        let gained = card.own.iter().filter(|change| change.1 > 0 && !self[change.0].is_resource());
        lines.extend(gained.map(|change| self.good_text(change.0)));
        if card.demolish {
            lines.push(
                "Pulls down your newest idle building, or else the newest that consumes anything."
                    .to_owned(),
            );
        }
        if let Some(strike) = card.strike {
            let kind = &self.attack_kinds[strike.kind].info.name;
            lines.push(format!("Attacks by {kind}, and lands after {} s.", strike.delay));
        }
        let keeps = if card.strike.is_some_and(|strike| strike.plunder) {
            ", and you get the resources"
        } else {
            ""
        };
        lines.extend(
            self.amounts(&card.opponent, -1)
                .map(|losses| format!("Your rival loses {losses}{keeps}.")),
        );
        lines.extend(
            self.amounts(&card.opponent, 1).map(|gifts| format!("Your rival gets {gifts}.")),
        );
        if let Some(defence) = &card.defence {
            let blocks = defence.blocks.iter().map(|&(kind, percent)| {
                format!("{percent}% of {}", self.attack_kinds[kind].info.name)
            });
            lines.extend(
                list(blocks).map(|blocks| format!("For {} s, blocks {blocks}.", defence.lasts)),
            );
        }
        if card.cooldown > 0 {
            lines.push(format!("Ready again after {} s.", card.cooldown));
        }
        lines
    }

    /// What a good does, in a sentence.
    pub fn good_text(&self, id: GoodId) -> String {
        let name = &self[id].info.name;
        match &self[id].kind {
            Kind::Resource { .. } if id == self.power => {
                format!("Reach {} {name}, or bring your rival to 0, and you win.", self[id].max)
            }
            Kind::Resource { income: 0, .. } => format!("{name} has no base income."),
            Kind::Resource { income, .. } => {
                format!("You always get {income} {name} a minute, which buildings cannot use.")
            }
            Kind::Building { rates } => match (self.amounts(rates, -1), self.amounts(rates, 1)) {
                (Some(inputs), Some(outputs)) => {
                    format!("Each {name} turns {inputs} into {outputs} a minute.")
                }
                (None, Some(outputs)) => format!("Each {name} makes {outputs} a minute."),
                (Some(inputs), None) => format!("Each {name} uses {inputs} a minute."),
                (None, None) => format!("{name} makes nothing itself."),
            },
            Kind::Upgrade { boosts } => {
                let boosts = boosts.iter().map(|&(building, percent)| {
                    format!("{} output {percent:+}%", self[building].info.name)
                });
                format!(
                    "{name}, for each level: {}.",
                    list(boosts).unwrap_or_else(|| "no change".to_owned())
                )
            }
        }
    }

    /// The amounts that have this `sign`, without it.
    fn amounts(&self, amounts: &[(GoodId, i64)], sign: i64) -> Option<String> {
        let signed = amounts.iter().filter(|amount| amount.1.signum() == sign);
        // Names have no plural, which a resource does not need.
        list(signed.map(|&(good, amount)| match (amount.abs(), &self[good].info.name) {
            (count @ 2.., name) if !self[good].is_resource() => format!("{name} ×{count}"),
            (count, name) => format!("{count} {name}"),
        }))
    }
}
