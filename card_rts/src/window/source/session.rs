//! What the window knows of the server that it is logged in to.

use std::sync::Arc;
use std::time::Instant;

use bevy::prelude::*;
use card_rts_api::{Account, Catalog, Client, Cup, Match, Message, PastMatch, Player, Room};
use card_rts_server::Server;
use gridkit::Phrase;

use super::battle::{Battle, changes};
use super::link::Link;
use super::messages::{GameEvent, Place};

#[derive(Resource)]
pub struct Session {
    pub place: Place,
    pub url: String,
    pub name: String,
    pub(super) link: Link,
    pub(super) server: Option<Server>,
    /// The pages of a hosted server, the likeliest first.
    pub lan_links: Vec<String>,
    /// Why the stream is down.
    pub outage: Option<Phrase>,
    /// `None` until they have come.
    pub rooms: Option<Vec<Room>>,
    pub catalog: Option<Arc<Catalog>>,
    /// As far as it has been asked for.
    pub leaderboard: Option<Vec<Player>>,
    pub account: Option<Account>,
    /// Each with when it came, if it was said while the player was there.
    pub chat: Vec<(Message, Option<Instant>)>,
    pub battle: Option<Battle>,
    /// The room that the player watches.
    pub watching: Option<i64>,
    /// The names of those whose chat is hidden.
    pub muted: Vec<String>,
    pub cup: Option<Cup>,
    /// As far as it has been asked for.
    pub history: Option<Vec<PastMatch>>,
    pub(super) match_catalog: Option<Arc<Catalog>>,
}

impl Session {
    pub(super) fn new(place: Place, client: Client, name: String, language: &str) -> Self {
        Self {
            place,
            url: client.url().to_owned(),
            name,
            link: Link::open(client, language),
            ..Self::for_replay()
        }
    }

    /// With no server. It is given a catalogue, and [each moment](Session::take_match) of the match.
    pub(super) fn for_replay() -> Self {
        Self {
            place: Place::Replay,
            url: String::new(),
            name: String::new(),
            lan_links: Vec::new(),
            account: None,
            link: Link::offline(),
            server: None,
            outage: None,
            rooms: None,
            catalog: None,
            leaderboard: None,
            chat: vec![],
            battle: None,
            watching: None,
            muted: Vec::new(),
            cup: None,
            history: None,
            match_catalog: None,
        }
    }

    /// The room in which the player has a seat.
    pub fn room(&self) -> Option<&Room> {
        self.rooms
            .iter()
            .flatten()
            .find(|room| room.seats.iter().any(|seat| !seat.bot && seat.name == self.name))
    }

    /// The room whose chat the player is in, from a seat or as a spectator.
    pub fn chat_room(&self) -> Option<i64> {
        self.watching.or(self.room().map(|room| room.id))
    }

    /// Whether a match against this window's own bot began before the content changed.
    pub fn is_outdated(&self) -> bool {
        let both = self.battle.as_ref().zip(self.catalog.as_ref());
        self.place == Place::Alone
            && both.is_some_and(|(battle, newest)| {
                battle.game.result.is_none() && battle.game.catalog != newest.id
            })
    }

    pub(super) fn take_match(&mut self, mut game: Match) -> Vec<GameEvent> {
        let Some(catalog) = self.match_catalog.clone() else { return Vec::new() };
        // The catalogue may have newer looks than the server's match.
        for offer in &mut game.cards {
            if let Some(card) = catalog.card(&offer.id).filter(|card| !card.demolish) {
                offer.name.clone_from(&card.info.name);
            }
        }
        let same = self
            .battle
            .take()
            .filter(|battle| battle.game.id == game.id && battle.game.watched == game.watched);
        let began =
            || vec![GameEvent::Began { is_at_start: game.seconds < 1.0 && game.result.is_none() }];
        let events = same.as_ref().map_or_else(began, |before| changes(&before.game, &game));
        let (notifications, pending) =
            same.map(|battle| (battle.notifications, battle.pending)).unwrap_or_default();
        self.battle = Some(Battle {
            is_watched: self.place == Place::Replay || game.watched,
            game,
            catalog,
            received: Instant::now(),
            is_cut_off: false,
            notifications,
            pending,
        });
        events
    }
}
