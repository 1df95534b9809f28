//! Effects that last, and those that are yet to come.

use gridkit::Tick;

use crate::catalog::{Card, Later};
use crate::{CardId, Catalog, GoodId, Holdings, Match, Seat, UNIT, seconds};

/// Which part of a card an [`Effect`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Its influence on the town of whoever played it.
    Own,
    /// Its influence on the town that it attacked.
    Inflicted {
        /// The percentage that defences left of it.
        strength: i64,
        /// The kind of building that it was aimed at.
        target: Option<GoodId>,
    },
    /// Its changes that come later.
    Due,
}

/// Something that a card still does, or will do, in one town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// Which card.
    pub card: CardId,
    /// Which part of it.
    pub phase: Phase,
    /// When it ends, or comes due.
    pub until: Tick,
}

impl Phase {
    /// Adds what it does while it lasts to a town's [`Holdings::influence`].
    pub(crate) fn add_to(self, influence: &mut [i64], card: &Card) {
        let (of, strength, halted) = match self {
            Self::Own => (&card.own_influence, 100, None),
            Self::Inflicted { strength, target } => (
                &card.rival_influence,
                strength,
                target.zip(card.targeting).map(|(good, aim)| (good, -aim.halts)),
            ),
            Self::Due => return,
        };
        of.flows.iter().for_each(|&(good, rate)| influence[good.0] += rate * strength);
        of.boosts
            .iter()
            .copied()
            .chain(halted)
            .for_each(|(good, percent)| influence[good.0] += percent * strength / 100);
    }
}

impl Match {
    /// Playing a card again renews its influence, and does not double it.
    pub(crate) fn begin_effect(&mut self, seat: Seat, card: CardId, phase: Phase, time: u32) {
        let (until, effects) = (self.now + seconds(time), &mut self.sides[seat.index()].effects);
        effects.retain(|old| {
            old.card != card
                || phase == Phase::Due
                || std::mem::discriminant(&old.phase) != std::mem::discriminant(&phase)
        });
        effects.push(Effect { card, phase, until });
    }

    /// Carries out what is due, and ends what has run out. Says whether there was either.
    pub(crate) fn end_effects(&mut self) -> bool {
        let (now, catalog, mut has_changed) = (self.now, &*self.catalog, false);
        for side in &mut self.sides {
            for effect in side.effects.extract_if(.., |effect| effect.until <= now) {
                has_changed = true;
                if let (Phase::Due, Some(later)) = (effect.phase, &catalog[effect.card].later) {
                    settle(catalog, &mut side.holdings, later);
                    side.town.settle(catalog, &side.holdings);
                }
            }
        }
        has_changed
    }

    /// Works out each town's influence afresh, after anything that may have changed it.
    pub(crate) fn add_up_influence(&mut self) {
        for seat in Seat::BOTH {
            let (catalog, mut influence) = (&*self.catalog, vec![0; self.catalog.goods.len()]);
            for effect in &self.side(seat).effects {
                effect.phase.add_to(&mut influence, &catalog[effect.card]);
            }
            for (id, good) in catalog.all_goods() {
                for &(resource, rate) in good.drains() {
                    influence[resource.0] -=
                        rate * 100 * self.side(seat.other()).holdings.amount(id);
                }
            }
            let holdings = &mut self.sides[seat.index()].holdings;
            if holdings.influence != influence {
                holdings.influence = influence;
                holdings.add_up_boosts(catalog);
            }
        }
    }
}

fn settle(catalog: &Catalog, holdings: &mut Holdings, later: &Later) {
    for &(good, change) in &later.changes {
        let unpaid = (change * UNIT - holdings.change(catalog, good, change * UNIT)).min(0);
        holdings.change(
            catalog,
            catalog.power,
            unpaid * catalog[good].worth() / catalog[catalog.power].worth(),
        );
    }
}
