//! Watching a room, and all of them at a glance.

use card_rts_api as api;
use card_rts_rules::{Seat, seconds};
use gridkit::{Simulation, phrase};
use gridkit_host::Translator;

use super::view::in_seconds;
use super::{LiveMatch, RoomId, ServerState, UserId};
use crate::error::{Answer, ApiError};

const MAX_SPECTATORS: usize = 100;
/// How many matches, and how many leaders, a shared screen has room for.
const OVERVIEW: (usize, usize) = (16, 10);

impl ServerState {
    /// Leaves any seat, and any other room that the user watches.
    pub fn watch(&mut self, user: UserId, id: RoomId, language: &Translator) -> Answer<api::Room> {
        let spectators = &self.room(id)?.spectators;
        if !spectators.contains(&user) {
            if spectators.len() >= MAX_SPECTATORS {
                return Err(ApiError::conflict("room_full", phrase!("card-server-room-full")));
            }
            self.require_no_match(user)?;
            self.unseat(user);
            self.stop_watching(user);
            self.user_mut(user).watching = Some(id);
            self.rooms.entry(id).and_modify(|room| _ = room.spectators.insert(user));
            self.room_log.note(id);
            self.stale.insert(user);
        }
        Ok(self.room_view(id, language))
    }

    pub(super) fn stop_watching(&mut self, user: UserId) {
        let Some(id) = self.user_mut(user).watching.take() else { return };
        self.rooms.entry(id).and_modify(|room| {
            room.spectators.remove(&user);
            if room.spectators.is_empty() {
                room.spectator_messages.clear();
            }
        });
        self.room_log.note(id);
        self.stale.insert(user);
    }

    pub(super) fn drop_absent_spectators(&mut self) {
        let limit = seconds(self.content.catalog.terms.away_limit);
        let all = self.rooms.values().flat_map(|room| &room.spectators).copied();
        for user in all.filter(|user| self.now - self.users[user].seen >= limit).collect::<Vec<_>>()
        {
            self.stop_watching(user);
        }
    }

    /// A room's running match, or else its last while that is in memory.
    pub(super) fn match_in(&self, id: RoomId) -> Option<&LiveMatch> {
        self.matches.get(&self.rooms.get(&id)?.last_match?).filter(|live| live.room == Some(id))
    }

    pub fn room_match(&self, id: RoomId, language: &Translator) -> Answer<api::Match> {
        self.room(id)?;
        let live = self.match_in(id).ok_or_else(|| {
            ApiError::not_found("no_match", phrase!("card-server-no-match-there"))
        })?;
        Ok(self.match_view(live, None, language))
    }

    pub fn overview(&self, language: &Translator) -> api::Overview {
        let running = self
            .rooms
            .iter()
            .filter_map(|(&id, room)| Some((id, self.matches.get(&room.running?)?)));
        let summary = |(id, live): (RoomId, &LiveMatch)| {
            let (game, catalog) = (&live.game, live.game.catalog());
            let sides = Seat::BOTH.map(|seat| game.side(seat));
            api::MatchSummary {
                room: id.0,
                name: self.room_view(id, language).name,
                players: live
                    .players
                    .each_ref()
                    .map(|player| language.format(&self.name_of(&player.occupant))),
                power: sides.map(|side| side.holdings().amount(catalog.power)),
                power_max: catalog[catalog.power].max,
                buildings: sides.map(|side| side.holdings().buildings(catalog)),
                incoming: sides.map(|side| side.incoming().len()),
                drafting: game.draft().is_some(),
                seconds_left: in_seconds(game.deadline() - game.now()),
            }
        };
        api::Overview {
            matches: running.take(OVERVIEW.0).map(summary).collect(),
            cup: self.cup_view(language).ok(),
            leaders: self.leaderboard(0, OVERVIEW.1, language),
        }
    }
}
