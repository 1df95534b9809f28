//! Bots against each other, to measure the content's balance.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridkit::{Rng, Simulation, Tick};
use serde::Serialize;

use crate::{Bot, Catalog, Command, Ending, Match, Mode, Outcome, Seat, TICKS_A_SECOND};

/// What a tournament found. Rates run from 0 to 1, and a draw counts as half a win.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// How many matches were played between equally strong bots. All but `hard_over_easy` and
    /// the cards are from these.
    pub matches: usize,
    /// How often the first seat won.
    pub first_seat_win_rate: f64,
    /// How often each style won against the other styles.
    pub style_win_rates: BTreeMap<String, f64>,
    /// The share of each way to end.
    pub endings: BTreeMap<&'static str, f64>,
    /// The middle length of a match.
    pub median_minutes: f64,
    /// How often the strongest bot beat the weakest, in a quarter as many further matches.
    pub hard_over_easy: f64,
    /// The cards that no bot ever played.
    pub unplayed_cards: Vec<String>,
    /// How often each card was played, in all the matches.
    pub plays: BTreeMap<String, u64>,
}

/// One finished match.
#[derive(Clone, Debug)]
pub struct TournamentMatch {
    bots: [Bot; 2],
    /// In a match of the strongest against the weakest, the seat of the strongest.
    stronger: Option<Seat>,
    outcome: Outcome,
    length: Tick,
    plays: Vec<u64>,
}

/// A plan of matches, each of which can be played on its own.
#[derive(Clone, Debug)]
pub struct Tournament {
    catalog: Arc<Catalog>,
    even: usize,
    seed: u64,
}

impl Tournament {
    /// `matches` between equals, in every pairing of styles and at every strength in turn, and a
    /// quarter as many between the strongest and the weakest.
    pub fn new(catalog: Arc<Catalog>, matches: usize, seed: u64) -> Self {
        Self { catalog, even: matches, seed }
    }

    /// How many matches there are in all.
    pub fn matches(&self) -> usize {
        self.even + self.even.div_ceil(4)
    }

    /// Plays the match with this number.
    pub fn play(&self, number: usize) -> TournamentMatch {
        let (styles, strengths) = (&self.catalog.styles, &self.catalog.strengths);
        let (pairing, round) = (number % styles.len().pow(2), number / styles.len().pow(2));
        let stronger = (number >= self.even).then_some(Seat::BOTH[round % 2]);
        let bots = Seat::BOTH.map(|seat| {
            let style = [pairing % styles.len(), pairing / styles.len()][seat.index()];
            let strength = stronger.map_or(round % strengths.len(), |stronger| {
                if stronger == seat { strengths.len() - 1 } else { 0 }
            });
            Bot::of(strengths[strength].clone(), styles[style].clone())
        });
        let seed = Rng::new(Rng::new(self.seed).seed().wrapping_add(number as u64)).seed();
        let mut game = Match::new(Arc::clone(&self.catalog), Mode::Duel, seed);
        let mut plays = vec![0; self.catalog.cards.len()];
        loop {
            if let Some(outcome) = game.outcome() {
                return TournamentMatch { bots, stronger, outcome, length: game.now(), plays };
            }
            game.tick();
            for seat in Seat::BOTH {
                let Some(card) = bots[seat.index()].choose(&game, seat) else { continue };
                let played = game.apply(&Command::Play(seat, self.catalog[card].info.id.clone()));
                if played.is_ok() {
                    plays[card.0] += 1;
                }
            }
        }
    }

    /// Adds up the matches.
    #[expect(clippy::cast_precision_loss, reason = "counts of matches and ticks are small")]
    pub fn figures(&self, matches: &[TournamentMatch]) -> Figures {
        let even = || matches.iter().filter(|played| played.stronger.is_none());
        let style_rate = |id: &str| {
            mean(
                even()
                    .filter(|played| played.bots[0].style() != played.bots[1].style())
                    .filter_map(|played| {
                        Some(
                            played.score(
                                Seat::BOTH
                                    .into_iter()
                                    .find(|seat| played.bots[seat.index()].style().id == id)?,
                            ),
                        )
                    }),
            )
        };
        let share = |ending| {
            mean(even().map(|played| f64::from(u8::from(played.outcome.ending == ending))))
        };
        let mut lengths: Vec<u64> = even().map(|played| played.length.0).collect();
        lengths.sort_unstable();
        let middle = lengths
            .get(lengths.len().saturating_sub(1) / 2..=lengths.len() / 2)
            .unwrap_or_default();
        let cards = self.catalog.cards.iter().enumerate();
        let plays: BTreeMap<String, u64> = cards
            .map(|(index, card)| {
                (card.info.id.clone(), matches.iter().map(|played| played.plays[index]).sum())
            })
            .collect();
        Figures {
            matches: lengths.len(),
            first_seat_win_rate: mean(even().map(|played| played.score(Seat::First))),
            style_win_rates: self
                .catalog
                .styles
                .iter()
                .map(|style| (style.id.clone(), style_rate(&style.id)))
                .collect(),
            endings: [Ending::PowerMax, Ending::PowerZero, Ending::TimeLimit]
                .map(|ending| (ending.id(), share(ending)))
                .into(),
            median_minutes: mean(
                middle.iter().map(|&ticks| ticks as f64 / (TICKS_A_SECOND * 60) as f64),
            ),
            hard_over_easy: mean(
                matches.iter().filter_map(|played| Some(played.score(played.stronger?))),
            ),
            unplayed_cards: plays
                .iter()
                .filter(|card| *card.1 == 0)
                .map(|card| card.0.clone())
                .collect(),
            plays,
        }
    }
}

impl TournamentMatch {
    fn score(&self, seat: Seat) -> f64 {
        self.outcome.winner.map_or(0.5, |winner| f64::from(u8::from(winner == seat)))
    }
}

/// 0 if there are no values.
fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}
