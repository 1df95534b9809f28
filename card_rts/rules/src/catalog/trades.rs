//! Finding cards that, played in a circle, yield something for nothing.
//!
//! That is a mix of plays after which no good is less and a resource is more: a linear program,
//! solved by the simplex method. Its floats decide only a warning.

use std::ops::RangeInclusive;

use super::{Card, Catalog, GoodId};

const TINY: f64 = 1e-9;

impl Catalog {
    /// The cards of such a circle, and the resource that it makes most of.
    pub(super) fn paying_loop(&self) -> Option<(Vec<&str>, GoodId)> {
        // A card with no cost is a gift, whose price is its cooldown.
        let with_costs = |counts: RangeInclusive<usize>| {
            let costs = |card: &Card| card.own.iter().filter(|change| change.1 < 0).count();
            // What has a condition, or a price that comes later, is no plain trade.
            self.cards
                .iter()
                .filter(|card| {
                    counts.contains(&costs(card)) && card.when.is_empty() && card.later.is_none()
                })
                .collect::<Vec<_>>()
        };
        // A plain exchange must not pay even once. A tangle of several costs may, until they rise.
        self.loop_among(&with_costs(1..=1), 0)
            .or_else(|| self.loop_among(&with_costs(1..=usize::MAX), 2))
    }

    /// At the prices that follow so many plays of each card.
    #[expect(clippy::cast_precision_loss, reason = "amounts are at most a million")]
    fn loop_among<'a>(&self, trades: &[&'a Card], played: i64) -> Option<(Vec<&'a str>, GoodId)> {
        let change = |card: &Card, good: GoodId| {
            let largest = card.own.iter().map(|change| change.1.abs()).max().unwrap_or(1);
            let counts = |change: &&(GoodId, i64)| {
                change.0 == good && (change.1 < 0 || self[good].is_resource())
            };
            card.own
                .iter()
                .filter(counts)
                .map(|change| {
                    let percent = if change.1 < 0 { 100 + card.rise * played } else { 100 };
                    (change.1 * percent) as f64 / (largest * 100) as f64
                })
                .sum::<f64>()
        };
        let changes: Vec<Vec<f64>> = self
            .all_goods()
            .map(|(good, _)| trades.iter().map(|card| change(card, good)).collect())
            .collect();
        let plays = best_mix(&changes, trades.len());
        let gain = |row: &Vec<f64>| {
            row.iter().zip(&plays).map(|(change, plays)| change * plays).sum::<f64>()
        };
        let gains = changes.iter().map(gain).enumerate().filter(|gain| gain.1 > TINY * 10.0);
        let (good, _) = gains.max_by(|one, other| one.1.total_cmp(&other.1))?;
        let played = trades.iter().zip(&plays).filter(|card| *card.1 > TINY);
        Some((played.map(|card| card.0.info.id.as_str()).collect(), GoodId(good)))
    }
}

/// The shares of one play, among `count` cards, that gain most in all and lose in no row of `changes`.
fn best_mix(changes: &[Vec<f64>], count: usize) -> Vec<f64> {
    // Each row says what its variable is: the last number, plus the others times the free variables.
    let mut rows: Vec<Vec<f64>> = changes.iter().map(|row| [row, &[0.0][..]].concat()).collect();
    rows.push([vec![-1.0; count], vec![1.0]].concat());
    let mut total: Vec<f64> =
        (0..=count).map(|card| rows[..changes.len()].iter().map(|row| row[card]).sum()).collect();
    // Cards are the variables below `count`.
    let (mut free, mut bound): (Vec<_>, Vec<_>) =
        ((0..count).collect(), (count..count + rows.len()).collect());

    // Taking the lowest variable each time, as Bland does, never goes round in circles; the bound
    // on the steps is for rounding.
    for _ in 0..20 * rows.len() {
        let Some(col) = (0..count).filter(|&col| total[col] > TINY).min_by_key(|&col| free[col])
        else {
            break;
        };
        let room = |row: usize| (rows[row][count] / -rows[row][col]).max(0.0);
        let limits = (0..rows.len()).filter(|&row| rows[row][col] < -TINY);
        let tightest = |&one: &usize, &other: &usize| {
            room(one).total_cmp(&room(other)).then(bound[one].cmp(&bound[other]))
        };
        let Some(row) = limits.min_by(tightest) else { break };

        let pivot = std::mem::replace(&mut rows[row][col], -1.0);
        let solved: Vec<f64> = rows[row].iter().map(|value| value / -pivot).collect();
        for other in rows.iter_mut().chain([&mut total]) {
            let factor = std::mem::take(&mut other[col]);
            other.iter_mut().zip(&solved).for_each(|(value, solved)| *value += factor * solved);
        }
        rows[row] = solved;
        std::mem::swap(&mut free[col], &mut bound[row]);
    }
    let share = |card| {
        bound.iter().position(|&variable| variable == card).map_or(0.0, |row| rows[row][count])
    };
    (0..count).map(share).collect()
}
