//! The cards that a match offers.

use gridkit::Rng;

use crate::catalog::Card;
use crate::{CardId, Catalog};

/// The core cards and a seeded draw from each group, of `percent` of its `draw`, in the catalogue's order.
///
/// Only cards that can be of use are drawn: none that needs a building or an upgrade which the
/// others do not give, and no upgrade for buildings that nobody can have.
pub(crate) fn draw(catalog: &Catalog, seed: u64, percent: usize) -> Vec<CardId> {
    let all = (0..catalog.cards.len()).map(CardId).filter(|&id| !catalog.is_for_a_preset(id));
    let (mut offered, mut rest): (Vec<_>, Vec<_>) = all.partition(|&id| catalog[id].core);
    Rng::new(seed).shuffle(&mut rest);
    let mut obtainable = obtainable(catalog, &offered);
    let mut room: Vec<usize> =
        catalog.groups.iter().map(|group| group.draw * percent / 100).collect();
    // Earlier groups go first, so that the buildings are known before what depends on them.
    rest.sort_by_key(|&id| catalog[id].group);
    while let Some(index) = rest.iter().position(|&id| {
        room[catalog[id].group] > 0 && is_of_use(catalog, &catalog[id], &obtainable)
    }) {
        let id = rest.remove(index);
        room[catalog[id].group] -= 1;
        note_gains(&catalog[id], &mut obtainable);
        offered.push(id);
    }
    offered.sort_unstable();
    offered
}

/// By good: whether a town with these cards can come to have any.
pub(crate) fn obtainable(catalog: &Catalog, cards: &[CardId]) -> Vec<bool> {
    let mut obtainable: Vec<bool> =
        catalog.goods.iter().map(|good| good.is_resource() || good.start > 0).collect();
    for &id in cards {
        note_gains(&catalog[id], &mut obtainable);
    }
    obtainable
}

fn note_gains(card: &Card, obtainable: &mut [bool]) {
    for (good, _) in card.own_changes().filter(|change| change.1 > 0) {
        obtainable[good.0] = true;
    }
}

pub(crate) fn is_of_use(catalog: &Catalog, card: &Card, obtainable: &[bool]) -> bool {
    let any_obtainable = |goods: &[(crate::GoodId, i64)]| {
        goods.is_empty() || goods.iter().any(|good| obtainable[good.0.0])
    };
    card.requires.iter().all(|need| obtainable[need.0.0])
        && card.own.iter().all(|&(good, change)| {
            if change < 0 { obtainable[good.0] } else { any_obtainable(catalog[good].boosts()) }
        })
        && any_obtainable(&card.opponent)
        && any_obtainable(&card.own_influence.boosts)
        && card.per.is_none_or(|good| obtainable[good.0])
}
