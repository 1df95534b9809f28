//! Every user, room and match, in memory. What changes here is also noted in the journal.

mod accounts;
mod awards;
mod matches;
mod presence;
mod rooms;
mod streams;
mod table;
mod view;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

pub(crate) use accounts::{Session, User};
use card_rts_rules::{Bot, Match, seconds};
use gridkit::Tick;
use gridkit::replay::Recording;
pub(crate) use rooms::{KEPT_MESSAGES, Room};
use serde::Serialize;
pub(crate) use table::Table;

use crate::edition::Edition;
use crate::limit::Limit;
use crate::secrets::TokenHash;
use crate::store::Journal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct UserId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct RoomId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct MatchId(pub i64);

/// Who has a seat.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Occupant {
    Person(UserId),
    Bot(Bot),
}

impl Occupant {
    pub fn user(&self) -> Option<UserId> {
        if let Self::Person(user) = self { Some(*user) } else { None }
    }

    fn bot(&self) -> Option<&Bot> {
        if let Self::Bot(bot) = self { Some(bot) } else { None }
    }
}

/// Every id that one part holds of another is there: users are never removed, a room only when it
/// is empty, and a match only when it is over.
pub(crate) struct Hall {
    pub journal: Journal,
    /// The matches that the next commit finishes.
    pub recordings: Vec<Recording<Match>>,
    /// What new matches are played with.
    pub edition: Arc<Edition>,
    pub users: BTreeMap<UserId, User>,
    /// By [`crate::text::key`].
    pub names: HashMap<String, UserId>,
    pub sessions: HashMap<TokenHash, Session>,
    pub rooms: BTreeMap<RoomId, Room>,
    /// The running matches, and the finished ones whose players are about.
    tables: BTreeMap<MatchId, Table>,
    pub last_room: RoomId,
    pub last_message: i64,
    pub last_match: MatchId,
    seed: u64,
    /// Ticks since the server started. It stands still while the server does.
    now: Tick,
    /// Users with an open stream.
    listeners: BTreeSet<UserId>,
    /// Users whose streams may be behind.
    stale: BTreeSet<UserId>,
    /// Counts changes to the list of rooms.
    rooms_version: u64,
    /// Counts changes of content.
    content_version: u64,
    logins_by_name: Limit<(IpAddr, String)>,
    logins_by_address: Limit<IpAddr>,
    sign_ups: Limit<IpAddr>,
    chatter: Limit<UserId>,
}

impl Hall {
    pub fn new(edition: Arc<Edition>, seed: u64) -> Self {
        Self {
            journal: Journal::default(),
            recordings: Vec::new(),
            edition,
            users: BTreeMap::new(),
            names: HashMap::new(),
            sessions: HashMap::new(),
            rooms: BTreeMap::new(),
            tables: BTreeMap::new(),
            last_room: RoomId(0),
            last_message: 0,
            last_match: MatchId(0),
            seed,
            now: Tick(0),
            listeners: BTreeSet::new(),
            stale: BTreeSet::new(),
            rooms_version: 1,
            content_version: 0,
            logins_by_name: Limit::new("failed logins", 5, 15),
            logins_by_address: Limit::new("failed logins", 40, 2),
            sign_ups: Limit::new("sign-ups", 40, 2),
            chatter: Limit::new("messages", 8, 1),
        }
    }

    pub fn tick(&mut self) {
        self.now = self.now + Tick(1);
        self.note_listeners();
        self.advance_matches();
        self.clear_seats();
        if self.now.0.is_multiple_of(seconds(60).0) {
            self.end_expired_sessions();
            self.close_empty_rooms();
            self.forget_old_matches();
            self.logins_by_name.sweep(self.now);
            self.logins_by_address.sweep(self.now);
            self.sign_ups.sweep(self.now);
            self.chatter.sweep(self.now);
        }
    }

    /// Changes what new matches are played with. Running ones keep their own.
    pub fn renew(&mut self, edition: Arc<Edition>) {
        self.journal.edition(&edition);
        self.edition = edition;
        self.content_version += 1;
        self.stale.extend(&self.listeners);
    }

    /// The present content, or that of a match in memory.
    pub fn edition_with(&self, id: &str) -> Option<&Arc<Edition>> {
        let others = self.tables.values().map(|table| &table.edition);
        std::iter::once(&self.edition).chain(others).find(|edition| edition.id() == id)
    }

    pub fn user_mut(&mut self, id: UserId) -> &mut User {
        self.users.get_mut(&id).expect("users are never removed")
    }

    fn name_of(&self, occupant: &Occupant) -> String {
        match occupant {
            Occupant::Person(user) => self.users[user].name.clone(),
            Occupant::Bot(bot) => {
                format!("{} {} bot", bot.strength().name, bot.style().name.to_lowercase())
            }
        }
    }
}
