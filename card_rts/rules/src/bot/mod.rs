//! Opponents that play from the card data alone, so that they can play a mod.

mod conflict;
mod drafting;
mod evaluation;
mod prices;
mod search;

use gridkit::{Rng, Tick};

use crate::catalog::{Strength, Style};
use crate::{CardId, Catalog, Command, GoodId, Match, Seat, Shortfall, seconds};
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

/// A card to play, and its target.
#[derive(Clone, Copy, PartialEq)]
struct Move {
    card: CardId,
    target: Option<GoodId>,
}

/// A card that is worth its cost.
struct Candidate {
    chosen: Move,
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

    /// Whether it looks at the match at this tick.
    pub fn looks(&self, game: &Match, seat: Seat) -> bool {
        let interval =
            if game.draft().is_some() { seconds(1) } else { seconds(self.strength.think) }.0;
        let is_its_turn = game.draft().is_none_or(|draft| draft.turn() == seat);
        game.now.0 % interval == dice(game, seat, u64::MAX).seed() % interval
            && is_its_turn
            && !game.is_teaching()
            && game.outcome().is_none()
    }

    /// Whether a look is a search, which is too long for a task that others wait for.
    pub fn searches(&self) -> bool {
        self.strength.foresight > 0
    }

    /// What it does at this tick, if anything. Ask once a tick.
    pub fn choose(&self, game: &Match, seat: Seat) -> Option<Command> {
        let catalog = game.catalog();
        if !self.looks(game, seat) {
            return None;
        } else if let Some(draft) = game.draft() {
            return Some(Command::Pick(
                seat,
                catalog[self.draft(game, seat, draft)?].info.id.clone(),
            ));
        }
        let Move { card, target } =
            if self.searches() { self.search(game, seat) } else { self.judge(game, seat) }?;
        let card = catalog[card].info.id.clone();
        Some(match target {
            Some(target) => Command::Aim(seat, card, catalog[target].info.id.clone()),
            None => Command::Play(seat, card),
        })
    }

    /// The best move as things stand.
    fn judge(&self, game: &Match, seat: Seat) -> Option<Move> {
        let mut candidates = self.candidates(game, seat);
        candidates.sort_by_key(|candidate| -candidate.score);
        // What the best card is short of is saved; the rest may be spent meanwhile.
        let saved = &candidates.first()?.lacks;
        let spares_the_savings =
            |card| game.cost(seat, card).all(|cost| saved.iter().all(|lack| lack.good != cost.0));
        candidates
            .iter()
            .find(|candidate| candidate.is_ready && spares_the_savings(candidate.chosen.card))
            .map(|candidate| candidate.chosen)
    }

    fn candidates(&self, game: &Match, seat: Seat) -> Vec<Candidate> {
        let forecast = game.side(seat).holdings().forecast(game.catalog());
        let evaluation = Evaluation::new(self, game, seat);
        // An opinion lasts a while, or the bot would never finish saving for anything.
        let mut opinion = dice(game, seat, game.now.0 / seconds(PATIENCE).0);
        let error = usize::from(self.strength.error);
        let candidate = |&card: &CardId| {
            let judgement = i64::try_from(100 + opinion.below(error * 2 + 1) - error).ok()?;
            let is_urgent = game.catalog()[card].defence.is_some();
            let is_quiet = game.side(seat).incoming.is_empty();
            if is_urgent && is_quiet && !game.catalog()[card].is_trap()
                || game.cooldown(seat, card) > seconds(PATIENCE)
            {
                return None;
            }
            let standing = game.standing(seat, card, &forecast);
            let wait = standing
                .ready_in
                .filter(|&wait| wait <= seconds(if is_urgent { 0 } else { PATIENCE }))?;
            let (value, target) = evaluation.value(card);
            let (value, cost) = (scaled(value, judgement, 100), evaluation.cost(card));
            let score = scaled(value, 1000, cost + evaluation.cost_of_waiting(wait) + 1);
            let score = if is_urgent && !is_quiet { score.saturating_mul(10) } else { score };
            (value > cost).then_some(Candidate {
                chosen: Move { card, target },
                score,
                is_ready: wait == Tick(0),
                lacks: standing.lacks,
            })
        };
        game.cards(seat).iter().filter_map(candidate).collect()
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
