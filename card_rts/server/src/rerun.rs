//! A recorded match, in the API's terms.

use std::sync::Arc;

use card_rts_api as api;
use card_rts_rules::{Event, Match, Seat};

use crate::edition::Edition;
use crate::hall::{MatchId, Occupant, Table, UserId};

/// Shows a match that is being replayed as a server would show it to its first player, so that a
/// client draws both alike.
pub struct Rerun {
    table: Table,
    names: [String; 2],
}

impl Rerun {
    /// A rerun of `game`, whose views have this `id`.
    pub fn new(id: i64, game: &Match, names: [String; 2]) -> Self {
        let edition = Arc::new(Edition::of(Arc::clone(game.catalog())));
        let players = [0, 1].map(|user| Occupant::Person(UserId(user)));
        Self { table: Table::new(MatchId(id), None, edition, game.mode(), 0, players), names }
    }

    /// What the match is played with.
    pub fn catalog(&self) -> &api::Catalog {
        &self.table.edition.view
    }

    /// The match as it is now, after `events`.
    pub fn show(&mut self, game: &Match, events: Vec<Event>, paused: bool) -> api::Match {
        (self.table.game, self.table.result, self.table.paused) =
            (game.clone(), game.outcome(), paused);
        self.table.note(events);
        let mut view = self.table.view(Seat::First);
        [view.you.name, view.opponent.name] = self.names.clone();
        view
    }
}
