//! The gist of a card as pictures and numbers, what matters most first.

use std::collections::BTreeMap;

use card_rts_api::{Card, Change, Offer};
use gridkit_shell::prelude::*;

use super::card::colour;
use crate::window::source::Battle;
use crate::window::style::{self, SIDES};

/// A picture, and words in a colour.
pub type Line<'a> = (&'a str, Phrase, Color32);

pub fn of<'a>(battle: &'a Battle, card: &Card, offer: &Offer) -> Vec<Line<'a>> {
    let catalog = &battle.catalog;
    let line = |change: &Change, unit: &str, colour| {
        (
            battle.art_of(&change.id),
            format!("{}{unit}", style::signed(change.amount)).into(),
            colour,
        )
    };
    let influence = |change: &Change, colour| {
        line(
            change,
            if battle.game.you.resources.contains_key(&change.id) { "" } else { "%" },
            colour,
        )
    };
    let blocks = |blocks: &BTreeMap<String, i64>| {
        blocks
            .iter()
            .filter_map(|(kind, percent)| {
                Some((
                    &*catalog.attack_kind(kind)?.info.art,
                    format!("{percent}%").into(),
                    colour(4),
                ))
            })
            .collect::<Vec<Line>>()
    };
    let mut lines = blocks(&card.blocks);
    lines.extend(card.trap.iter().map(|change| line(change, "", SIDES[1])));
    lines.extend(card.influence.iter().map(|change| influence(change, GOOD)));
    lines.extend(card.rival_influence.iter().map(|change| influence(change, SIDES[1])));
    lines.extend(
        (card.razes > 0).then(|| ("art/group_build", style::signed(-card.razes).into(), SIDES[1])),
    );
    lines.extend(
        (card.halts > 0).then(|| {
            ("art/group_build", format!("{}%", style::signed(-card.halts)).into(), SIDES[1])
        }),
    );
    lines.extend(
        card.lasts.map(|seconds| ("icons/clock", phrase!("card-seconds", count = seconds), MUTED)),
    );
    let times = card.per.as_ref().map_or(1, |good| battle.amount(&battle.game.you, good) as i64);
    for gain in card.own.iter().filter(|change| change.amount > 0) {
        let before = lines.len();
        if let Some(good) = catalog.good(&gain.id) {
            let rates = |is_output: bool| {
                good.rates.iter().filter(move |rate| (rate.amount > 0) == is_output)
            };
            lines.extend(blocks(&good.blocks));
            lines.extend(good.drains.iter().map(|drain| {
                line(&Change { amount: -drain.amount, ..drain.clone() }, "", SIDES[1])
            }));
            lines.extend(
                rates(true)
                    .map(|rate| line(rate, "", GOOD))
                    .chain(rates(false).map(|rate| line(rate, "", MUTED))),
            );
            lines.extend(good.boosts.iter().map(|boost| line(boost, "%", GOOD)));
        }
        if lines.len() == before {
            lines.push(line(
                &Change { amount: gain.amount.saturating_mul(times), ..gain.clone() },
                "",
                GOOD,
            ));
        }
    }
    lines.extend(card.opponent.iter().map(|change| line(change, "", SIDES[1])));
    lines.extend(
        card.after.map(|seconds| ("icons/clock", phrase!("card-seconds", count = seconds), MUTED)),
    );
    lines.extend(
        card.later
            .iter()
            .map(|change| line(change, "", if change.amount > 0 { GOOD } else { DANGER })),
    );
    lines.extend(
        offer
            .demolishes
            .as_ref()
            .map(|building| (battle.art_of(building), style::signed(-1).into(), DANGER)),
    );
    lines
}
