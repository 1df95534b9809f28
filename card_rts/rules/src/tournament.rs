//! Bots against each other, to measure the content's balance.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridkit::{Rng, Simulation, Tick};
use serde::Serialize;

use crate::{
    Bot, CardId, Catalog, Ending, Event, Match, Mode, Outcome, Seat, Setup, TICKS_A_SECOND,
};

/// What a tournament found. Rates run from 0 to 1, and a draw counts as half a win.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// How many matches were played between equally strong bots. All but the rates between
    /// strengths and the plays of cards are from these.
    pub matches: usize,
    /// How often the first seat won.
    pub first_seat_win_rate: f64,
    /// How often each style won against the other styles.
    pub style_win_rates: BTreeMap<String, f64>,
    /// The same at each strength on its own.
    pub style_win_rates_by_strength: BTreeMap<String, BTreeMap<String, f64>>,
    /// The share of each way to end.
    pub endings: BTreeMap<&'static str, f64>,
    /// The middle length of a match.
    pub median_minutes: f64,
    /// How often the strongest bot that does not look ahead beat the weakest, in a quarter as many further matches.
    pub hard_over_easy: Option<f64>,
    /// How often the strongest bot that looks ahead beat that one, in as many again.
    pub expert_over_hard: Option<f64>,
    /// How many cards the catalogue has.
    pub cards: usize,
    /// The cards that could be offered, and that no bot ever played.
    pub unplayed_cards: Vec<String>,
    /// How often each card was played, in all the matches.
    pub plays: BTreeMap<String, u64>,
    /// With a draft: how each card did for whoever picked it.
    pub picks: BTreeMap<String, PickRecord>,
}

/// How a card did in drafts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PickRecord {
    /// How often it was picked.
    pub matches: usize,
    /// How often its picker won.
    pub win_rate: f64,
}

/// One finished match.
#[derive(Clone, Debug)]
pub struct TournamentMatch {
    bots: [Bot; 2],
    /// In a match between strengths, the seat of the stronger.
    stronger: Option<Seat>,
    outcome: Outcome,
    length: Tick,
    plays: Vec<u64>,
    picks: Vec<(Seat, CardId)>,
}

/// A plan of matches, each of which can be played on its own.
#[derive(Clone, Debug)]
pub struct Tournament {
    catalog: Arc<Catalog>,
    setup: Setup,
    even: usize,
    /// The places of the strengths that play their equals.
    strengths: Vec<usize>,
    /// The places of the stronger and the weaker, in each kind of uneven match.
    uneven: Vec<[usize; 2]>,
    seed: u64,
}

impl Tournament {
    /// `matches` between equals, in every pairing of styles and at every strength in turn; and a
    /// quarter as many for each comparison of strengths.
    pub fn new(catalog: Arc<Catalog>, matches: usize, seed: u64, setup: Setup) -> Self {
        let last = |searches: bool| {
            catalog.strengths.iter().rposition(|of| (of.foresight > 0) == searches)
        };
        let hard = last(false).unwrap_or(0);
        let uneven =
            [[hard, 0]].into_iter().chain(last(true).map(|expert| [expert, hard])).collect();
        Self {
            strengths: (0..catalog.strengths.len()).collect(),
            uneven,
            catalog,
            setup,
            even: matches,
            seed,
        }
    }

    /// Only the matches between equals of this strength, if the catalogue has it.
    pub fn only(self, strength: &str) -> Option<Self> {
        Some(Self {
            strengths: vec![self.catalog.strengths.iter().position(|of| of.id == strength)?],
            uneven: Vec::new(),
            ..self
        })
    }

    /// How many matches there are in all.
    pub fn matches(&self) -> usize {
        self.even + self.even.div_ceil(4) * self.uneven.len()
    }

    /// Plays the match with this number.
    pub fn play(&self, number: usize) -> TournamentMatch {
        let (styles, strengths) = (&self.catalog.styles, &self.catalog.strengths);
        let (pairing, round) = (number % styles.len().pow(2), number / styles.len().pow(2));
        let uneven =
            number.checked_sub(self.even).map(|later| self.uneven[later / self.even.div_ceil(4)]);
        let stronger = uneven.map(|_| Seat::BOTH[round % 2]);
        let bots = Seat::BOTH.map(|seat| {
            let style = [pairing % styles.len(), pairing / styles.len()][seat.index()];
            let strength = uneven.map_or(self.strengths[round % self.strengths.len()], |pair| {
                pair[usize::from(stronger != Some(seat))]
            });
            Bot::of(strengths[strength].clone(), styles[style].clone())
        });
        let seed = Rng::new(Rng::new(self.seed).seed().wrapping_add(number as u64)).seed();
        let mut game =
            Match::with_setup(Arc::clone(&self.catalog), Mode::Duel, seed, self.setup.clone());
        let (mut plays, mut picks) = (vec![0; self.catalog.cards.len()], Vec::new());
        let outcome = play_match(&mut game, &bots, |event| match event {
            Event::Played(_, card) => plays[card.0] += 1,
            Event::Picked(seat, card) => picks.push((seat, card)),
            Event::Landed { .. } | Event::Ended(_) => {}
        });
        TournamentMatch { bots, stronger, outcome, length: game.clock(), plays, picks }
    }

    /// Adds up the matches.
    #[expect(clippy::cast_precision_loss, reason = "counts of matches and ticks are small")]
    pub fn figures(&self, matches: &[TournamentMatch]) -> Figures {
        let (catalog, even) =
            (&*self.catalog, || matches.iter().filter(|played| played.stronger.is_none()));
        let style_rates = |strength: Option<&str>| {
            let unlike = || {
                even().filter(|played| {
                    played.bots[0].style() != played.bots[1].style()
                        && strength.is_none_or(|id| played.bots[0].strength().id == id)
                })
            };
            let rate = |id: &str| {
                mean(unlike().filter_map(|played| {
                    Some(
                        played.score(
                            Seat::BOTH
                                .into_iter()
                                .find(|seat| played.bots[seat.index()].style().id == id)?,
                        ),
                    )
                }))
            };
            catalog.styles.iter().map(|style| (style.id.clone(), rate(&style.id))).collect()
        };
        let stronger_rate = |searches: bool| {
            mean(matches.iter().filter_map(|played| {
                played
                    .stronger
                    .filter(|seat| played.bots[seat.index()].searches() == searches)
                    .map(|seat| played.score(seat))
            }))
        };
        let share = |ending| {
            mean(even().map(|played| f64::from(u8::from(played.outcome.ending == ending))))
        };
        let mut lengths: Vec<u64> = even().map(|played| played.length.0).collect();
        lengths.sort_unstable();
        let middle = lengths
            .get(lengths.len().saturating_sub(1) / 2..=lengths.len() / 2)
            .unwrap_or_default();
        let plays = |card: CardId| matches.iter().map(|played| played.plays[card.0]).sum();
        let preset = self.setup.preset.as_deref().and_then(|id| catalog.preset(id));
        let is_offered = |card| {
            !catalog.is_for_a_preset(card)
                || preset.is_some_and(|preset| preset.offer.contains(&card))
        };
        let record = |card: CardId| {
            let scores = || {
                even().filter_map(|played| {
                    played.picks.iter().find(|pick| pick.1 == card).map(|pick| played.score(pick.0))
                })
            };
            Some(PickRecord { matches: scores().count(), win_rate: mean(scores()) })
                .filter(|record| record.matches > 0)
        };
        let endings = [Ending::PowerMax, Ending::PowerZero, Ending::TimeLimit]
            .into_iter()
            .chain(preset.filter(|preset| !preset.goals.is_empty()).map(|_| Ending::Goal));
        Figures {
            matches: lengths.len(),
            first_seat_win_rate: mean(even().map(|played| played.score(Seat::First))),
            style_win_rates: style_rates(None),
            style_win_rates_by_strength: self
                .strengths
                .iter()
                .map(|&place| &catalog.strengths[place].id)
                .map(|id| (id.clone(), style_rates(Some(id))))
                .collect(),
            endings: endings.map(|ending| (ending.id(), share(ending))).collect(),
            median_minutes: mean(
                middle.iter().map(|&ticks| ticks as f64 / (TICKS_A_SECOND * 60) as f64),
            ),
            hard_over_easy: (!self.uneven.is_empty()).then(|| stronger_rate(false)),
            expert_over_hard: (self.uneven.len() > 1).then(|| stronger_rate(true)),
            cards: catalog.cards.len(),
            unplayed_cards: catalog
                .all_cards()
                .filter(|&(id, _)| plays(id) == 0 && is_offered(id))
                .map(|card| card.1.info.id.clone())
                .collect(),
            plays: catalog
                .all_cards()
                .map(|(id, card)| (card.info.id.clone(), plays(id)))
                .collect(),
            picks: catalog
                .all_cards()
                .filter_map(|(id, card)| Some((card.info.id.clone(), record(id)?)))
                .collect(),
        }
    }
}

impl TournamentMatch {
    fn score(&self, seat: Seat) -> f64 {
        self.outcome.winner.map_or(0.5, |winner| f64::from(u8::from(winner == seat)))
    }
}

/// Lets two bots play a duel to its end. `note` is told what each of their commands does.
pub fn play_match(game: &mut Match, bots: &[Bot; 2], mut note: impl FnMut(Event)) -> Outcome {
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
        game.tick();
        for seat in Seat::BOTH {
            if let Some(command) = bots[seat.index()].choose(game, seat) {
                game.apply(&command).into_iter().flatten().for_each(&mut note);
            }
        }
    }
}

/// 0 if there are no values.
fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}
