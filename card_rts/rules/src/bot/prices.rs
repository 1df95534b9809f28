//! What each good is worth to a bot just now.

use super::scaled;
use crate::catalog::Style;
use crate::{Forecast, Match, Seat};

/// By good, in hundredths of the catalogue's `worth`.
///
/// A resource is dearer the less of it the town has and makes, compared with what the offered
/// cards ask for. A building or an upgrade is worth what its cheapest card costs, and Power a
/// little more than that, whatever its `worth` says: it is what wins.
pub(super) fn prices(game: &Match, seat: Seat, style: &Style, forecast: &Forecast) -> Vec<i64> {
    let (catalog, holdings) = (game.catalog(), game.side(seat).holdings());
    let mut prices: Vec<i64> = catalog.goods.iter().map(|good| good.worth() * 100).collect();
    let (mut demand, mut cheapest) = (vec![0; prices.len()], vec![None; prices.len()]);
    for card in game.cards(seat).iter().map(|&id| &catalog[id]) {
        let costs = card.own.iter().filter(|change| change.1 < 0 && change.0 != catalog.power);
        let costs = costs.map(|&(good, change)| (good, -change * catalog[good].worth()));
        let total: i64 = costs.clone().map(|cost| cost.1).sum();
        let liking = match (card.strike, &card.defence) {
            (Some(_), _) => style.attack * style.attack / 100,
            (None, Some(_)) => style.defence / 2,
            (None, None) => 100,
        };
        // Every card counts alike, however dear it is.
        costs.for_each(|(good, cost)| demand[good.0] += scaled(cost, liking, total));
        // What has a condition or a catch says little of a price.
        for &(good, count) in card.own.iter().filter(|change| {
            change.1 > 0 && card.when.is_empty() && card.per.is_none() && card.later.is_none()
        }) {
            let each = scaled(total, 100, count);
            cheapest[good.0] = Some(each.min(cheapest[good.0].unwrap_or(each)));
        }
    }
    for (id, good) in catalog.all_goods() {
        match cheapest[id.0] {
            Some(each) if id == catalog.power => {
                prices[id.0] = prices[id.0].max(scaled(each, 110, 100));
            }
            Some(each) if !good.is_resource() => prices[id.0] = each,
            _ => {}
        }
    }

    let traded = || {
        catalog
            .all_goods()
            .filter(|good| good.1.is_resource() && good.0 != catalog.power)
            .map(|good| good.0)
    };
    let supply = |good| {
        scaled(holdings.amount(good) + forecast.rate(good) / 100, catalog[good].worth(), 1).max(0)
    };
    let (all_supply, all_demand): (i64, i64) = (traded().map(supply).sum(), demand.iter().sum());
    let cushion = all_supply / 20 + 1;
    for good in traded() {
        let wanted = scaled(all_supply, demand[good.0], all_demand);
        let percent = scaled(wanted + cushion, 100, supply(good) + cushion).clamp(10, 400);
        // The root keeps a shortage from outweighing everything else.
        prices[good.0] = catalog[good].worth() * (percent * 100).isqrt();
    }
    prices
}
