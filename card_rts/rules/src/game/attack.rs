//! Attacks on their way, and the defences that meet them.

use std::sync::Arc;

use gridkit::{Pos, Tick};

use super::effects::Phase;
use crate::catalog::{Amounts, Strike};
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
    /// The kind of building that its sender picked.
    pub target: Option<GoodId>,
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
    /// The percentage that the buildings and the defences now up would take off an attack that lands at `when`.
    pub fn blocked(&self, target: Seat, kind: usize, when: Tick) -> i64 {
        self.blocked_as_seen(target, kind, when, Some(target))
    }

    /// The same as far as `viewer` knows: only their owner sees traps.
    pub fn blocked_as_seen(
        &self,
        target: Seat,
        kind: usize,
        when: Tick,
        viewer: Option<Seat>,
    ) -> i64 {
        let (catalog, side) = (&*self.catalog, self.side(target));
        let cards =
            side.wards.iter().filter(|ward| ward.until >= when).map(|ward| &catalog[ward.card]);
        let seen = cards.filter(|card| viewer == Some(target) || !card.is_trap());
        let by_cards: i64 = seen
            .filter_map(|card| card.defence.as_ref())
            .map(|defence| defence.against(kind))
            .sum();
        let by_buildings = catalog.all_goods().flat_map(|(id, good)| {
            good.blocks()
                .iter()
                .filter(|block| block.0 == kind)
                .map(move |block| block.1 * side.holdings.amount(id))
        });
        (by_cards + by_buildings.sum::<i64>()).min(100)
    }

    pub(crate) fn launch(
        &mut self,
        victim: Seat,
        card: CardId,
        strike: Strike,
        target: Option<GoodId>,
    ) {
        let (plan, of) = (&self.catalog.terms.town, &self.catalog[card]);
        let aim = self.side(victim).town.newest(|kind| {
            target == Some(kind) || of.opponent.iter().any(|loss| loss.0 == kind && loss.1 < 0)
        });
        self.attacks_launched += 1;
        let attack = Attack {
            number: self.attacks_launched,
            card,
            strike,
            lands: self.now + seconds(strike.delay),
            way_out: if self.is_rough {
                Vec::new()
            } else {
                plan.way_in(None).into_iter().rev().collect()
            },
            way_in: if self.is_rough {
                Vec::new()
            } else {
                plan.way_in(aim.map(|building| building.1))
            },
            target,
        };
        self.side_mut(victim).incoming.push(attack);
    }

    /// Lands what is due, in the order in which it was sent, and lowers defences that are spent.
    /// Says whether anything landed.
    pub(crate) fn land_attacks(&mut self, events: &mut Vec<Event>) -> bool {
        let (now, mut due) = (self.now, Vec::new());
        for (target, side) in Seat::BOTH.into_iter().zip(&mut self.sides) {
            due.extend(
                side.incoming
                    .extract_if(.., |attack| attack.lands <= now)
                    .map(|attack| (target, attack)),
            );
        }
        due.sort_by_key(|due| due.1.number);
        for (target, attack) in &due {
            self.land(*target, attack, events);
        }
        for side in &mut self.sides {
            side.wards.retain(|ward| ward.until > now);
        }
        !due.is_empty()
    }

    fn land(
        &mut self,
        victim: Seat,
        &Attack { card, strike, lands, target, .. }: &Attack,
        events: &mut Vec<Event>,
    ) {
        let (catalog, blocked) =
            (Arc::clone(&self.catalog), self.blocked(victim, strike.kind, lands));
        let of = &catalog[card];
        let changes = self.hit(victim, of.harm(target), blocked, strike.plunder);
        events.push(Event::Landed { target: victim, card, blocked, changes });
        if blocked < 100 && of.harms_for_a_time() {
            self.begin_effect(
                victim,
                card,
                Phase::Inflicted { strength: 100 - blocked, target },
                of.lasts,
            );
        }
        let trap_of = |ward: &ActiveDefence| {
            catalog[ward.card]
                .defence
                .as_ref()
                .filter(|defence| !defence.trap.is_empty() && defence.against(strike.kind) > 0)
        };
        let sprung: Vec<_> =
            self.side_mut(victim).wards.extract_if(.., |ward| trap_of(ward).is_some()).collect();
        for (ward, defence) in sprung.iter().filter_map(|ward| Some((ward, trap_of(ward)?))) {
            let changes = self.hit(victim.other(), defence.trap.iter().copied(), 0, false);
            events.push(Event::Landed {
                target: victim.other(),
                card: ward.card,
                blocked: 0,
                changes,
            });
        }
    }

    /// Applies changes to a town from outside. Returns those that were made, to the nearest whole.
    pub(crate) fn hit(
        &mut self,
        target: Seat,
        harm: impl Iterator<Item = (GoodId, i64)>,
        blocked: i64,
        plunder: bool,
    ) -> Amounts {
        let (catalog, mut changes) = (&self.catalog, Vec::new());
        for (good, change) in harm {
            let parts = weakened(catalog, (good, change), blocked);
            let made = self.sides[target.index()].holdings.change(catalog, good, parts);
            if made < 0 && catalog[good].is_resource() && plunder {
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
