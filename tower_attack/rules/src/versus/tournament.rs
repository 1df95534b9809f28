//! Matches between bots, for measuring balance.

use std::collections::{BTreeMap, BTreeSet};

use gridkit::{Rng, Simulation, Tick};

use super::{Bot, Order, Seat, Strength, Style, Versus};
use crate::{Catalog, Command};

/// Plays a match to its end, and returns the orders. The bots plan unseen by each other, and take
/// all the time that the clock gives.
pub fn play_match(versus: &mut Versus, bots: [Bot; 2]) -> Vec<(Tick, Order)> {
    let (mut given, mut planned) = (Vec::new(), 0);
    while versus.verdict().is_none() {
        let is_new_round = std::mem::replace(&mut planned, versus.round()) != versus.round();
        let commands = Seat::ALL.map(|seat| match bots[seat.index()] {
            bot if is_new_round => bot.plan(versus, seat),
            bot => bot.react(versus, seat).into_iter().collect(),
        });
        for (seat, commands) in Seat::ALL.into_iter().zip(commands) {
            for order in commands.into_iter().map(|command| Order(seat, command)) {
                given.extend(versus.apply(&order).is_ok().then_some((versus.now(), order)));
            }
        }
        versus.tick();
    }
    given
}

/// What some matches came to. A draw counts as half a win.
#[derive(Clone, Debug, Default)]
pub struct Tournament {
    first_seat_half_wins: u32,
    /// Half wins and matches, against other styles.
    styles: BTreeMap<Style, (u32, u32)>,
    lengths: Vec<Tick>,
    bought: BTreeSet<String>,
    offered: BTreeSet<String>,
}

impl Tournament {
    /// Plays the match with this number. Numbers go through every pair of different styles on every
    /// map, and each pair of bots plays twice, changing seats. `None` if the content has no map or no terms for versus.
    pub fn play(catalog: &Catalog, strength: Strength, seed: u64, number: usize) -> Option<Self> {
        let map = catalog.arenas().get((number / 6).checked_rem(catalog.arenas().len())?)?;
        let mut rng = Rng::new(Rng::new(seed).seed() ^ (number / 2) as u64);
        let mut bots = [0, 1].map(|later| Bot {
            strength,
            style: Style::ALL[(number / 2 + later) % 3],
            seed: rng.seed(),
        });
        bots.rotate_left(number % 2);
        let mut versus = Versus::new(map, catalog.versus()?);
        let orders = play_match(&mut versus, bots);
        let winner = versus.verdict()?.winner();
        let half_wins = |seat: Seat| winner.map_or(1, |winner| 2 * u32::from(winner == seat));
        let bought = orders.iter().filter_map(|(_, order)| match order.1 {
            Command::Enlist { kind, .. } => Some(map.attackers[kind].info.id.clone()),
            Command::Build { kind, .. } => Some(map.towers[kind].info.id.clone()),
            _ => None,
        });
        let towers = catalog.towers().iter().filter(|of| !of.boss).map(|of| &of.info);
        Some(Self {
            first_seat_half_wins: half_wins(Seat::First),
            styles: bots
                .map(|bot| bot.style)
                .into_iter()
                .zip(Seat::ALL.map(|seat| (half_wins(seat), 1)))
                .collect(),
            lengths: vec![versus.now()],
            bought: bought.collect(),
            offered: catalog
                .attackers()
                .iter()
                .map(|of| &of.info)
                .chain(towers)
                .map(|info| info.id.clone())
                .collect(),
        })
    }

    /// Adds other matches.
    pub fn add(&mut self, other: Self) {
        self.first_seat_half_wins += other.first_seat_half_wins;
        for (style, (half_wins, matches)) in other.styles {
            let sum = self.styles.entry(style).or_default();
            *sum = (sum.0 + half_wins, sum.1 + matches);
        }
        self.lengths.extend(other.lengths);
        self.bought.extend(other.bought);
        self.offered.extend(other.offered);
    }

    /// From 0 to 1.
    pub fn first_seat_win_rate(&self) -> f64 {
        let matches = u32::try_from(self.lengths.len()).unwrap_or(u32::MAX);
        f64::from(self.first_seat_half_wins) / 2.0 / f64::from(matches.max(1))
    }

    /// Of each style that has played.
    pub fn style_win_rates(&self) -> impl Iterator<Item = (Style, f64)> {
        self.styles.iter().map(|(&style, &(half_wins, matches))| {
            (style, f64::from(half_wins) / 2.0 / f64::from(matches))
        })
    }

    /// The length of the middle match.
    pub fn median_minutes(&self) -> f64 {
        let mut lengths = self.lengths.clone();
        lengths.sort_unstable();
        let ticks = lengths
            .get(lengths.len() / 2)
            .map_or(0, |length| u32::try_from(length.0).unwrap_or(u32::MAX));
        f64::from(ticks) / f64::from(60 * crate::TICKS_PER_SECOND)
    }

    /// The ids of the attackers and towers that nobody bought.
    pub fn unused(&self) -> impl Iterator<Item = &str> {
        self.offered.difference(&self.bought).map(String::as_str)
    }
}
