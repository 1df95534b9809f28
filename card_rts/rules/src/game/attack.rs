//! Attacks on their way, and the defences that meet them.

use std::sync::Arc;

use gridkit::{Pos, Tick};

use crate::catalog::{Amounts, Card, Strike};
use crate::{CardId, Catalog, Event, GoodId, Match, Seat, UNIT, seconds};

/// An attack that has been paid for and has not landed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Counts the match's attacks from 1.
    pub number: u64,
    /// The card that sent it.
    pub card: CardId,
    /// How it travels.
    pub strike: Strike,
    /// When it arrives.
    pub lands: Tick,
    /// Its tiles in the attacker's town, from the keep to the gate.
    pub way_out: Vec<Pos>,
    /// Its tiles in the target's town, from the gate to what it aims at.
    pub way_in: Vec<Pos>,
}

/// A defence that is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActiveDefence {
    /// The card that raised it.
    pub card: CardId,
    /// The last tick at which it holds.
    pub until: Tick,
}

/// A change to the opponent, in parts, once defences have taken `blocked` percent off a loss.
/// Half a building or less is saved.
pub(crate) fn weakened(catalog: &Catalog, (good, change): (GoodId, i64), blocked: i64) -> i64 {
    match change {
        0.. => change * UNIT,
        _ if catalog[good].is_resource() => change * (100 - blocked) * (UNIT / 100),
        _ => -((-change * (100 - blocked) + 49) / 100) * UNIT,
    }
}

impl Match {
    /// The percentage that the defences now up would take off an attack that lands at `when`.
    pub fn blocked(&self, target: Seat, kind: usize, when: Tick) -> i64 {
        let wards = self.side(target).wards.iter().filter(|ward| ward.until >= when);
        let defences = wards.filter_map(|ward| self.catalog[ward.card].defence.as_ref());
        defences.map(|defence| defence.against(kind)).sum::<i64>().min(100)
    }

    pub(crate) fn launch(&mut self, target: Seat, card: CardId, strike: Strike) {
        let (plan, losses) = (&self.catalog.terms.town, &self.catalog[card].opponent);
        let aim = self
            .side(target)
            .town
            .newest(|kind| losses.iter().any(|loss| loss.0 == kind && loss.1 < 0));
        self.attacks_launched += 1;
        let attack = Attack {
            number: self.attacks_launched,
            card,
            strike,
            lands: self.now + seconds(strike.delay),
            way_out: plan.way_in(None).into_iter().rev().collect(),
            way_in: plan.way_in(aim.map(|building| building.1)),
        };
        self.side_mut(target).incoming.push(attack);
    }

    /// Lands what is due, in the order in which it was sent, and lowers defences that are spent.
    pub(crate) fn land_attacks(&mut self, events: &mut Vec<Event>) {
        let (now, mut due) = (self.now, Vec::new());
        for (target, side) in Seat::BOTH.into_iter().zip(&mut self.sides) {
            due.extend(
                side.incoming
                    .extract_if(.., |attack| attack.lands <= now)
                    .map(|attack| (target, attack)),
            );
        }
        due.sort_by_key(|due| due.1.number);
        for (target, Attack { card, strike, .. }) in due {
            let blocked = self.blocked(target, strike.kind, now);
            let changes = self.hit(target, &Arc::clone(&self.catalog)[card], blocked);
            events.push(Event::Landed { target, card, blocked, changes });
        }
        for side in &mut self.sides {
            side.wards.retain(|ward| ward.until > now);
        }
    }

    /// Applies a card's changes to the opponent. Returns those that were made, to the nearest whole.
    pub(crate) fn hit(&mut self, target: Seat, card: &Card, blocked: i64) -> Amounts {
        let (catalog, mut changes) = (&self.catalog, Vec::new());
        for &(good, change) in &card.opponent {
            let parts = weakened(catalog, (good, change), blocked);
            let made = self.sides[target.index()].holdings.change(catalog, good, parts);
            if made < 0
                && catalog[good].is_resource()
                && card.strike.is_some_and(|strike| strike.plunder)
            {
                self.sides[target.other().index()].holdings.change(catalog, good, -made);
            }
            changes.push((good, (made + made.signum() * UNIT / 2) / UNIT));
        }
        let side = &mut self.sides[target.index()];
        side.town.settle(catalog, &side.holdings);
        changes.retain(|change| change.1 != 0);
        changes
    }
}
