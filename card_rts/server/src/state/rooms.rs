//! Rooms and their seats.

use std::collections::{BTreeSet, VecDeque};

use axum::http::StatusCode;
use card_rts_api as api;
use card_rts_rules::{Mode, Setup, seconds};
use gridkit::{Tick, phrase};
use gridkit_host::Translator;

use super::{MatchId, Occupant, RoomId, ServerState, UserId};
use crate::error::{Answer, ApiError};
use crate::{content, text};

const MAX_ROOMS: usize = 2000;
/// Empty rooms that one user has made.
const MAX_UNUSED_ROOMS: usize = 20;
/// A room that a user made closes after standing empty for so many seconds.
const EMPTY_FOR: u32 = 600;

pub(crate) struct Room {
    pub name: String,
    pub creator: Option<UserId>,
    /// At most two, each with whether they want a match.
    pub seats: Vec<(Occupant, bool)>,
    pub messages: VecDeque<api::Message>,
    /// Whoever enters may read the messages after this one.
    pub chat_after: i64,
    /// By seat, as the list of rooms last showed it.
    pub(super) away: [bool; 2],
    pub(super) running: Option<MatchId>,
    /// That, or else the last since the server started.
    pub(super) last_match: Option<MatchId>,
    pub setup: Setup,
    /// If a cup has made it for one match. It closes once nobody plays or watches there.
    pub(super) cup_round: Option<usize>,
    pub(super) spectators: BTreeSet<UserId>,
    /// What those have said, since there were last none.
    pub(super) spectator_messages: VecDeque<api::Message>,
    last_change: Tick,
}

impl Room {
    pub fn new(name: String, creator: Option<UserId>, setup: Setup, now: Tick) -> Self {
        Self {
            name,
            creator,
            seats: vec![],
            messages: VecDeque::new(),
            chat_after: 0,
            away: [false; 2],
            running: None,
            last_match: None,
            setup,
            cup_round: None,
            spectators: BTreeSet::new(),
            spectator_messages: VecDeque::new(),
            last_change: now,
        }
    }

    pub fn people(&self) -> impl Iterator<Item = UserId> {
        self.seats.iter().filter_map(|seat| seat.0.user())
    }
}

fn room_full() -> ApiError {
    ApiError::conflict("room_full", phrase!("card-server-room-full"))
}

impl ServerState {
    /// Gives a new database its rooms.
    pub fn open_first_rooms(&mut self) {
        if self.last_room == RoomId(0) {
            for name in self.content.catalog.terms.rooms.clone() {
                self.add_room(name, None, Setup::default());
            }
        }
    }

    pub fn create_room(
        &mut self,
        user: UserId,
        wanted: api::NewRoom,
        language: &Translator,
    ) -> Answer<api::Room> {
        let (name, setup) =
            (text::ROOM_NAME.check(&wanted.name)?, self.checked_setup(wanted.setup)?);
        let unused =
            self.rooms.values().filter(|room| room.creator == Some(user) && room.seats.is_empty());
        if self.rooms.len() >= MAX_ROOMS || unused.count() >= MAX_UNUSED_ROOMS {
            return Err(ApiError::conflict(
                "too_many_rooms",
                phrase!("card-server-too-many-rooms"),
            ));
        }
        let id = self.add_room(name, Some(user), setup);
        Ok(self.room_view(id, language))
    }

    pub(super) fn add_room(
        &mut self,
        name: String,
        creator: Option<UserId>,
        setup: Setup,
    ) -> RoomId {
        self.last_room.0 += 1;
        let room = Room::new(name, creator, setup, self.now);
        self.journal.room(self.last_room, &room);
        self.rooms.insert(self.last_room, room);
        self.room_log.note(self.last_room);
        self.last_room
    }

    pub(super) fn close_empty_rooms(&mut self) {
        let is_unused = |_: &RoomId, room: &mut Room| {
            room.creator.is_some()
                && room.seats.is_empty()
                && room.spectators.is_empty()
                && (room.cup_round.is_some() || self.now - room.last_change >= seconds(EMPTY_FOR))
        };
        for (id, _) in self.rooms.extract_if(.., is_unused) {
            self.journal.room_closed(id);
            self.room_log.note(id);
        }
    }

    /// Takes a seat, leaving any other. In the user's own room it asks for the next match.
    pub fn join(&mut self, user: UserId, id: RoomId, language: &Translator) -> Answer<api::Room> {
        let room = self.room(id)?;
        let is_seated = self.users[&user].room == Some(id);
        if is_seated && room.running.is_some() {
            return Ok(self.room_view(id, language));
        }
        if !is_seated && (room.seats.len() == 2 || room.cup_round.is_some()) {
            return Err(room_full());
        }
        self.require_no_match(user)?;
        if !is_seated {
            self.enter(user, id);
        }
        self.change_seats(id, |room| {
            match room.seats.iter_mut().find(|seat| seat.0.user() == Some(user)) {
                Some(seat) => seat.1 = true,
                None => room.seats.push((Occupant::Person(user), true)),
            }
        });
        self.start_if_ready(id);
        Ok(self.room_view(id, language))
    }

    /// Moves a user from wherever they are to a room, whose seats are the caller's to change.
    pub(super) fn enter(&mut self, user: UserId, id: RoomId) {
        self.unseat(user);
        self.stop_watching(user);
        let (chat_after, joiner) = (self.rooms[&id].chat_after, self.user_mut(user));
        (joiner.room, joiner.chat_after) = (Some(id), chat_after);
        self.journal.user(user, &self.users[&user]);
    }

    /// Seats a bot opposite the user, in place of any other bot, and starts the match.
    pub fn add_bot(
        &mut self,
        user: UserId,
        id: RoomId,
        choice: &api::BotChoice,
        language: &Translator,
    ) -> Answer<api::Room> {
        if self.own_room(user, id)?.people().count() == 2 {
            return Err(room_full());
        }
        self.require_no_match(user)?;
        let bot = self.bot(choice)?;
        self.change_seats(id, |room| {
            room.seats = vec![(Occupant::Person(user), true), (bot, true)];
        });
        self.start_if_ready(id);
        Ok(self.room_view(id, language))
    }

    /// Gives up the seat, and the match if one is running. Leaving twice is no fault.
    pub fn leave(&mut self, user: UserId, id: RoomId, language: &Translator) -> Answer<api::Room> {
        let is_playing = self.room(id)?.running.is_some();
        if self.users[&user].room == Some(id) {
            if is_playing {
                self.resign(user, language)?;
            }
            self.unseat(user);
        } else if self.users[&user].watching == Some(id) {
            self.stop_watching(user);
        }
        Ok(self.room_view(id, language))
    }

    /// A bot does not stay on its own. A person does, and is as ready as they were.
    pub(super) fn unseat(&mut self, user: UserId) {
        if let Some(id) = self.user_mut(user).room.take() {
            let last_message = self.last_message;
            self.change_seats(id, |room| {
                room.seats.retain(|seat| seat.0.user().is_some_and(|other| other != user));
                room.chat_after = last_message;
            });
        }
    }

    pub(super) fn change_seats(&mut self, id: RoomId, change: impl FnOnce(&mut Room)) {
        if let Some(room) = self.rooms.get_mut(&id) {
            change(room);
            room.last_change = self.now;
            self.journal.seats(id, room);
            self.room_log.note(id);
            self.stale.extend(room.people());
            self.note_who_is_away(id);
        }
    }

    /// Starts a match if both seats have asked for one and are there.
    pub(super) fn start_if_ready(&mut self, id: RoomId) {
        let room = &self.rooms[&id];
        if let ([(first, true), (second, true)], [false, false]) = (&room.seats[..], room.away) {
            let occupants = [first, second].map(|occupant| self.reloaded(occupant));
            self.start_in_room(id, occupants);
        }
    }

    pub(super) fn start_in_room(&mut self, id: RoomId, occupants: [Occupant; 2]) -> MatchId {
        let started = self.start_match(
            Some(id),
            (Mode::Duel, self.rooms[&id].setup.clone()),
            occupants.clone(),
        );
        self.change_seats(id, |room| {
            (room.running, room.last_match) = (Some(started), Some(started));
            room.seats = occupants.map(|occupant| (occupant, true)).into();
        });
        started
    }

    pub(super) fn room(&self, id: RoomId) -> Answer<&Room> {
        self.rooms.get(&id).ok_or_else(|| {
            // As text, since a number in a message is a float, which would round a long one.
            let message = phrase!("card-server-no-such-room", room = id.0.to_string());
            ApiError::not_found("no_such_room", message)
        })
    }

    pub(super) fn own_room(&self, user: UserId, id: RoomId) -> Answer<&Room> {
        let room = self.room(id)?;
        let outside = || {
            ApiError::new(StatusCode::FORBIDDEN, "not_in_room", phrase!("card-server-not-in-room"))
        };
        (self.users[&user].room == Some(id)).then_some(room).ok_or_else(outside)
    }

    pub fn room_views(&self, language: &Translator) -> Vec<api::Room> {
        self.rooms.keys().map(|&id| self.room_view(id, language)).collect()
    }

    pub(super) fn room_view(&self, id: RoomId, language: &Translator) -> api::Room {
        let room = &self.rooms[&id];
        let seats =
            room.seats.iter().zip(room.away).map(|((occupant, ready), away)| api::RoomSeat {
                name: language.format(&self.name_of(occupant)),
                bot: occupant.user().is_none(),
                ready: *ready,
                away,
            });
        // A room that no user made has its name from the content.
        let name = if room.creator.is_some() { &room.name } else { language.content(&room.name) };
        api::Room {
            id: id.0,
            name: room.cup_round.map_or_else(
                || name.to_owned(),
                |round| language.format(&phrase!("card-server-cup-room", round = round)),
            ),
            setup: content::setup(&room.setup),
            spectators: room.spectators.len(),
            players: room.seats.len(),
            playing: room.running.is_some(),
            seats: seats.collect(),
        }
    }
}
