//! The kinds of match that a room's creator chooses from.

use serde::Serialize;

use super::fields::{self, MAX_AMOUNT, MAX_SECONDS, Reader, ids};
use super::{Amounts, Card, CardId, Catalog, Good, goods};

/// Changes to the terms of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Preset {
    /// What the API calls it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A sentence about it, or nothing.
    pub about: String,
    /// Seconds until the tie-breaks decide, if that is not the usual time.
    pub time_limit: Option<u32>,
    /// What a town starts with, in place of the usual amounts.
    pub start: Amounts,
    /// The most that a town can hold, in place of the usual. Power's is the amount that wins.
    pub max: Amounts,
    /// Holding this much of any one of these wins.
    pub goals: Amounts,
    /// Cards that this preset always offers, and no match without it.
    pub offer: Vec<CardId>,
}

pub(super) fn read(reader: &mut Reader, all: &[Good], cards: &[Card]) -> Vec<Preset> {
    reader.entries("presets.ron", |id, record| {
        let offer = record.optional_list::<String>("offer").into_iter();
        let preset = Preset {
            id: id.to_owned(),
            offer: offer
                .filter_map(|(id, place)| {
                    fields::find(record, &place, "card", &id, ids(cards, |card| &card.info))
                        .map(CardId)
                })
                .collect(),
            name: fields::text(record, "name", 20).unwrap_or_else(|| id.to_owned()),
            about: fields::text(record, "about", 300).unwrap_or_default(),
            time_limit: record.optional_in("time_limit", 1..=MAX_SECONDS),
            start: goods::amounts(record, "start", all, 1..=MAX_AMOUNT),
            max: super::effects::amounts_among(
                record,
                "max",
                "resource",
                all,
                Good::is_resource,
                1..=MAX_AMOUNT,
            ),
            goals: goods::amounts(record, "goals", all, 1..=MAX_AMOUNT),
        };
        for (index, good) in preset.goods(all).iter().enumerate() {
            let (id, start, max) = (&good.info.id, good.start, good.max);
            let goal = preset.goals.iter().find(|goal| goal.0.0 == index).map(|goal| goal.1);
            if start > max || (id == goods::POWER && start == max) {
                record.refuse(
                    "",
                    format!("a town would start with {start} `{id}`, and its `max` is {max}"),
                );
            } else if goal.is_some_and(|goal| !(start + 1..=max).contains(&goal)) {
                record.refuse("goals", format!("a goal for `{id}` is from {} to {max}", start + 1));
            }
        }
        Some(preset)
    })
}

impl Preset {
    fn goods(&self, usual: &[Good]) -> Vec<Good> {
        let mut goods = usual.to_vec();
        self.start.iter().for_each(|&(good, amount)| goods[good.0].start = amount);
        self.max.iter().for_each(|&(good, amount)| goods[good.0].max = amount);
        goods
    }
}

impl Catalog {
    /// The preset that the files call `id`.
    pub fn preset(&self, id: &str) -> Option<&Preset> {
        self.presets.iter().find(|preset| preset.id == id)
    }

    /// The same content on a preset's terms. Every id keeps its meaning.
    pub(crate) fn with_preset(&self, preset: &Preset) -> Self {
        let mut changed = Self { goods: preset.goods(&self.goods), ..self.clone() };
        changed.terms.time_limit = preset.time_limit.unwrap_or(self.terms.time_limit);
        changed.terms.goals.clone_from(&preset.goals);
        preset.offer.iter().for_each(|card| changed.cards[card.0].core = true);
        changed
    }

    /// Whether a card comes only with a preset.
    pub fn is_for_a_preset(&self, card: CardId) -> bool {
        !self[card].core && self.presets.iter().any(|preset| preset.offer.contains(&card))
    }
}
