//! Who plays whom in a cup, and how it stands. Entrants go by their place, from 0.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

/// How a cup is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Everyone plays everyone once.
    RoundRobin,
    /// The winners go on. A draw is played again.
    Knockout,
}

/// Two who are to play, or have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// From 1.
    pub round: usize,
    /// By seat.
    pub entrants: [usize; 2],
    /// Whether it has been decided.
    pub is_done: bool,
    /// `None` also in a draw.
    pub winner: Option<usize>,
}

/// One entrant's line in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Whose.
    pub entrant: usize,
    /// Its wins, draws and losses.
    pub record: [usize; 3],
    /// Two for a win, and one for a draw.
    pub points: usize,
}

/// A cup's rounds so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    format: Format,
    entrants: usize,
    pairings: Vec<Pairing>,
}

impl Schedule {
    /// One with no round yet.
    pub fn new(format: Format, entrants: usize) -> Self {
        Self { format, entrants, pairings: Vec::new() }
    }

    /// How it is played.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How many take part.
    pub fn entrants(&self) -> usize {
        self.entrants
    }

    /// Those of every round that has begun, in order.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The last round that has begun, or 0.
    pub fn round(&self) -> usize {
        self.pairings.last().map_or(0, |last| last.round)
    }

    /// How many it has in all.
    pub fn rounds(&self) -> usize {
        match self.format {
            Format::RoundRobin => self.entrants.next_multiple_of(2).saturating_sub(1),
            Format::Knockout => self.entrants.next_power_of_two().ilog2() as usize,
        }
    }

    /// Whether every pairing so far has been decided.
    pub fn is_between_rounds(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.is_done)
    }

    /// Whether its last round has been played.
    pub fn is_over(&self) -> bool {
        self.is_between_rounds() && self.round() >= self.rounds()
    }

    /// Pairs the entrants for the next round. Whoever has no partner sits it out.
    pub fn begin_round(&mut self) {
        let round = self.round() + 1;
        let order: Vec<usize> = match self.format {
            // One stays in place, and the others go round it.
            Format::RoundRobin => {
                let others = self.rounds();
                [others]
                    .into_iter()
                    .chain((0..others).map(|place| (place + round) % others))
                    .collect()
            }
            // Places beyond the entrants fill the first round up, and give the first entrants a bye.
            Format::Knockout => {
                let has_lost = |entrant: &usize| {
                    self.pairings.iter().any(|pairing| {
                        pairing.entrants.contains(entrant) && pairing.winner != Some(*entrant)
                    })
                };
                (0..if round == 1 { self.entrants.next_power_of_two() } else { self.entrants })
                    .filter(|entrant| !has_lost(entrant))
                    .collect()
            }
        };
        let pairs =
            order.iter().zip(order.iter().rev()).take(order.len() / 2).map(|(&one, &other)| {
                if round.is_multiple_of(2) { [other, one] } else { [one, other] }
            });
        let real = pairs.filter(|pair| pair.iter().all(|&entrant| entrant < self.entrants));
        self.pairings.extend(real.map(|entrants| Pairing {
            round,
            entrants,
            is_done: false,
            winner: None,
        }));
    }

    /// Enters the result of the pairing with this place. In a knockout a draw decides nothing.
    pub fn record(&mut self, pairing: usize, winner: Option<usize>) {
        let pairing = &mut self.pairings[pairing];
        (pairing.is_done, pairing.winner) =
            (winner.is_some() || self.format == Format::RoundRobin, winner);
    }

    /// The best first. In a round robin, a tie on points goes to whoever did better against those
    /// who are level, and then to the earlier entrant. In a knockout, those who got further lead.
    pub fn table(&self) -> Vec<Standing> {
        let played = |entrant: usize| {
            self.pairings
                .iter()
                .filter(move |pairing| pairing.is_done && pairing.entrants.contains(&entrant))
        };
        let points = |pairing: &Pairing, entrant| {
            pairing.winner.map_or(1, |winner| 2 * usize::from(winner == entrant))
        };
        let total =
            |entrant| played(entrant).map(|pairing| points(pairing, entrant)).sum::<usize>();
        let standing = |entrant| Standing {
            entrant,
            record: [2, 1, 0].map(|wanted| {
                played(entrant).filter(|pairing| points(pairing, entrant) == wanted).count()
            }),
            points: total(entrant),
        };
        let mut table: Vec<Standing> = (0..self.entrants).map(standing).collect();
        table.sort_by_cached_key(|&Standing { entrant, points: own, .. }| {
            let among_equals = played(entrant)
                .filter(|pairing| pairing.entrants.iter().all(|&other| total(other) == own));
            let out_in = played(entrant)
                .find(|pairing| pairing.winner != Some(entrant))
                .filter(|_| self.format == Format::Knockout);
            Reverse((
                out_in.map_or(usize::MAX, |pairing| pairing.round),
                own,
                among_equals.map(|pairing| points(pairing, entrant)).sum::<usize>(),
            ))
        });
        table
    }
}
