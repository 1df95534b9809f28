//! Opponents that play from the card data alone, so that they can play a mod.

mod evaluation;
mod prices;

use gridkit::{Rng, Tick};

use crate::catalog::{Strength, Style};
use crate::{CardId, Catalog, Match, Seat, Shortfall, seconds};
use evaluation::Evaluation;

/// The longest that a bot saves up for a card, in seconds.
const PATIENCE: u32 = 25;

/// A player with no memory: its choice follows from the match, so a resumed match goes on as it
/// would have. It looks at nothing that a person in its seat is not shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    strength: Strength,
    style: Style,
}

/// A card that is worth its cost.
struct Candidate {
    card: CardId,
    score: i64,
    lacks: Vec<Shortfall>,
    is_ready: bool,
}

impl Bot {
    /// The bot with these ids, if the catalogue has them.
    pub fn new(catalog: &Catalog, strength: &str, style: &str) -> Option<Self> {
        Some(Self {
            strength: catalog.strengths.iter().find(|of| of.id == strength)?.clone(),
            style: catalog.styles.iter().find(|of| of.id == style)?.clone(),
        })
    }

    pub(crate) fn of(strength: Strength, style: Style) -> Self {
        Self { strength, style }
    }

    /// How well it plays.
    pub fn strength(&self) -> &Strength {
        &self.strength
    }

    /// What it likes.
    pub fn style(&self) -> &Style {
        &self.style
    }

    /// The card that it plays at this tick, if any. Ask once a tick.
    pub fn choose(&self, game: &Match, seat: Seat) -> Option<CardId> {
        let interval = seconds(self.strength.think).0;
        let phase = dice(game, seat, u64::MAX).seed() % interval;
        if game.now.0 % interval != phase || game.is_teaching() || game.outcome().is_some() {
            return None;
        }
        let mut candidates = self.candidates(game, seat);
        candidates.sort_by_key(|candidate| -candidate.score);
        // What the best card is short of is saved; the rest may be spent meanwhile.
        let saved = &candidates.first()?.lacks;
        let spares_the_savings =
            |card| game.cost(seat, card).all(|cost| saved.iter().all(|lack| lack.good != cost.0));
        candidates
            .iter()
            .find(|candidate| candidate.is_ready && spares_the_savings(candidate.card))
            .map(|candidate| candidate.card)
    }

    fn candidates(&self, game: &Match, seat: Seat) -> Vec<Candidate> {
        let forecast = game.side(seat).holdings().forecast(game.catalog());
        let evaluation = Evaluation::new(self, game, seat);
        // An opinion lasts a while, or the bot would never finish saving for anything.
        let mut opinion = dice(game, seat, game.now.0 / seconds(PATIENCE).0);
        let error = usize::from(self.strength.error);
        let candidate = |&card: &CardId| {
            let judgement = i64::try_from(100 + opinion.below(error * 2 + 1) - error).ok()?;
            let standing = game.standing(seat, card, &forecast);
            let is_urgent = game.catalog()[card].defence.is_some();
            let wait = standing
                .ready_in
                .filter(|&wait| wait <= seconds(if is_urgent { 0 } else { PATIENCE }))?;
            let (value, cost) =
                (scaled(evaluation.value(card), judgement, 100), evaluation.cost(card));
            let score = scaled(value, 1000, cost + evaluation.cost_of_waiting(wait) + 1);
            let score = if is_urgent { score.saturating_mul(10) } else { score };
            (value > cost).then_some(Candidate {
                card,
                score,
                is_ready: wait == Tick(0),
                lacks: standing.lacks,
            })
        };
        game.offered().iter().filter_map(candidate).collect()
    }
}

/// Chance that depends only on the match's seed, the seat and `salt`.
fn dice(game: &Match, seat: Seat, salt: u64) -> Rng {
    Rng::new(
        game.seed
            ^ salt
                .wrapping_mul(2)
                .wrapping_add(seat.index() as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15),
    )
}

/// `value * times / over`, within bounds that leave room to add thousands of such terms.
fn scaled(value: i64, times: i64, over: i64) -> i64 {
    const LIMIT: i64 = 1 << 48;
    (value.saturating_mul(times) / over.max(1)).clamp(-LIMIT, LIMIT)
}
