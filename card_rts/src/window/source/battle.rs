//! The latest match, and what has happened in it since the one before.

use std::sync::Arc;
use std::time::Instant;

use card_rts_api::{Catalog, DisplayInfo, Match, Offer, Side, Status};

use super::messages::GameEvent;

/// A match arrives every second. If one is late, the screen waits rather than guess further.
const MAX_GUESS: f64 = 1.5;

/// The latest match, as it last came.
pub struct Battle {
    pub game: Match,
    pub catalog: Arc<Catalog>,
    pub(super) received: Instant,
    /// Whether the stream has broken since.
    pub(super) is_cut_off: bool,
    pub notifications: Vec<DisplayInfo>,
    /// Cards whose plays have no answer yet.
    pub pending: Vec<String>,
    /// Whether it is a replay or a spectator's view, in which nobody is "you" and no card can be played.
    pub is_watched: bool,
}

impl Battle {
    /// Seconds of the match since it came.
    pub fn age(&self) -> f64 {
        if self.game.draft.is_some() { 0.0 } else { self.time_since() }
    }

    /// The same, counting the time of a draft.
    pub fn time_since(&self) -> f64 {
        if self.game.status == Status::Running {
            self.received.elapsed().as_secs_f64().min(MAX_GUESS)
        } else {
            0.0
        }
    }

    /// The player's, then the opponent's.
    pub fn sides(&self) -> [&Side; 2] {
        [&self.game.you, &self.game.opponent]
    }

    /// How much of a good a side has by now.
    pub fn amount(&self, side: &Side, id: &str) -> f64 {
        let counted = || {
            side.buildings
                .get(id)
                .or_else(|| side.upgrades.get(id))
                .map_or(0.0, |&count| count as f64)
        };
        let Some((exact, rate)) = side.exact.get(id).zip(side.rates.get(id)) else {
            return counted();
        };
        (exact + rate * self.age() / 60.0).min(self.max_of(id) as f64).max(0.0)
    }

    /// The most that a town can hold. A preset may change Power's.
    pub fn max_of(&self, id: &str) -> i64 {
        let usual = self.catalog.good(id).map_or(i64::MAX, |good| good.max);
        if id == crate::window::style::POWER && self.game.power_max > 0 {
            self.game.power_max
        } else {
            usual
        }
    }

    pub fn art_of(&self, good: &str) -> &str {
        self.catalog.good(good).map_or("icons/scroll", |good| &good.info.art)
    }

    pub fn name_of<'a>(&'a self, good: &'a str) -> &'a str {
        self.catalog.good(good).map_or(good, |good| &good.info.name)
    }

    /// A notification as the catalogue has it now, since it may have been sent in another language.
    pub fn notification<'a>(&'a self, sent: &'a DisplayInfo) -> &'a DisplayInfo {
        self.catalog.notifications.iter().find(|known| known.id == sent.id).unwrap_or(sent)
    }

    /// The same for an achievement.
    pub fn medal<'a>(&'a self, sent: &'a DisplayInfo) -> &'a DisplayInfo {
        let mut known = self.catalog.achievements.iter().map(|medal| &medal.info);
        known.find(|known| known.id == sent.id).unwrap_or(sent)
    }

    pub fn demolishes(&self, offer: &Offer) -> bool {
        self.catalog.card(&offer.id).is_some_and(|card| card.demolish)
    }

    /// Whether a card can be played by now. The margin covers a tick of the server's.
    pub fn is_ready(&self, offer: &Offer) -> bool {
        let has_ripened = offer.ready_in.is_some_and(|wait| wait + 0.15 <= self.age());
        (offer.playable || has_ripened) && !self.is_cut_off && !self.pending.contains(&offer.id)
    }
}

/// A server sends whole matches, so events are the differences between two.
pub(super) fn changes(old: &Match, new: &Match) -> Vec<GameEvent> {
    let mut events = Vec::new();
    for (at_you, old, new) in [(true, &old.you, &new.you), (false, &old.opponent, &new.opponent)] {
        let launched =
            new.incoming.iter().filter(|new| old.incoming.iter().all(|old| old.id != new.id));
        events.extend(launched.map(|_| GameEvent::Launched { at_you }));
    }
    events.extend((new.you.town.len() > old.you.town.len()).then_some(GameEvent::Built));
    let picks_left = |game: &Match| game.draft.as_ref().map_or(0, |draft| draft.picks_left);
    events.extend((picks_left(new) < picks_left(old)).then_some(GameEvent::Picked));
    let seen = old.landed.last().map_or(0, |last| last.number);
    events.extend(
        new.landed.iter().filter(|landing| landing.number > seen).cloned().map(GameEvent::Landed),
    );
    events.extend(
        new.earned.iter().skip(old.earned.len()).map(|medal| GameEvent::Earned(medal.info.clone())),
    );
    let ending = new.result.as_ref().filter(|_| old.result.is_none());
    events.extend(ending.map(|result| GameEvent::Ended(result.outcome)));
    events
}
