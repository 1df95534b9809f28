//! Which card a bot takes from a draft's pool.

use super::{Bot, dice};
use crate::{CardId, Draft, Match, Seat, offer};

/// What any card is liked by, beside the style's weights. A bot that took only its own sort would be lopsided.
const BASE_LIKING: i64 = 400;

impl Bot {
    /// One that it can use, of the sort that its style likes and that it has few of.
    pub(super) fn draft(&self, game: &Match, seat: Seat, draft: &Draft) -> Option<CardId> {
        let (catalog, style) = (game.catalog(), &self.style);
        let (obtainable, mut opinion) =
            (offer::obtainable(catalog, game.cards(seat)), dice(game, seat, !(1 << 32)));
        let whims: Vec<usize> = catalog.cards.iter().map(|_| 60 + opinion.below(80)).collect();
        draft.left().max_by_key(|&id| {
            let card = &catalog[id];
            let is_gained = |wanted: &dyn Fn(crate::GoodId) -> bool| {
                card.own_changes().any(|change| change.1 > 0 && wanted(change.0))
            };
            // The offsets bring the shipped styles' usual weights for each sort to about the same level.
            let liking =
                if card.strike.is_some() || is_gained(&|good| !catalog[good].drains().is_empty()) {
                    style.attack + 40
                } else if card.defence.is_some()
                    || is_gained(&|good| !catalog[good].blocks().is_empty())
                {
                    style.defence + 80
                } else if is_gained(&|good| {
                    good == catalog.power
                        || catalog[good]
                            .rates()
                            .iter()
                            .any(|rate| rate.0 == catalog.power && rate.1 > 0)
                }) {
                    style.power + style.economy / 2 - 60
                } else {
                    style.economy
                };
            let alike = draft
                .picks
                .iter()
                .filter(|pick| pick.0 == seat && catalog[pick.1].group == card.group)
                .count();
            (
                offer::is_of_use(catalog, card, &obtainable),
                (liking + BASE_LIKING).unsigned_abs() * whims[id.0] as u64 / (3 + alike as u64),
            )
        })
    }
}
