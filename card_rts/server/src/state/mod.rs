//! Every user, room and match, in memory. What changes here is also noted in the journal.

mod accounts;
mod awards;
mod bots;
mod chat;
mod cup;
mod cup_rounds;
mod endings;
mod journal;
mod leaderboard;
mod live_match;
mod matches;
mod one_time;
mod presence;
mod room_log;
mod rooms;
mod sessions;
mod spectators;
mod streams;
mod view;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

pub(crate) use accounts::User;
use card_rts_rules::catalog::{Strength, Style};
use card_rts_rules::{Bot, Catalog, Match, seconds};
pub(crate) use chat::KEPT_MESSAGES;
use gridkit::replay::Recording;
use gridkit::{Phrase, Tick, phrase};
pub(crate) use journal::Journal;
pub(crate) use live_match::LiveMatch;
use one_time::OneTime;
use room_log::RoomLog;
pub(crate) use rooms::Room;
use serde::{Deserialize, Serialize};
pub(crate) use sessions::Session;
pub(crate) use streams::StreamOptions;

use crate::content::ContentVersion;
use crate::limit::Limit;
use crate::secrets::TokenHash;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct UserId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoomId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
pub(crate) struct ServerState {
    pub journal: Journal,
    /// The matches that the next commit finishes.
    pub recordings: Vec<Recording<Match>>,
    /// What new matches are played with.
    pub content: Arc<ContentVersion>,
    /// That of the matches in memory, by id.
    contents: HashMap<String, Arc<ContentVersion>>,
    pub users: BTreeMap<UserId, User>,
    /// The player at the window that the server runs in.
    pub owner: Option<UserId>,
    /// By [`gridkit::text::name_key`].
    names: HashMap<String, UserId>,
    ranking: BTreeSet<(accounts::Score, UserId)>,
    sessions: HashMap<TokenHash, Session>,
    codes: OneTime<UserId>,
    /// Each stands for a login.
    tickets: OneTime<TokenHash>,
    pub rooms: BTreeMap<RoomId, Room>,
    /// The running matches, and the finished ones whose players are about.
    matches: BTreeMap<MatchId, LiveMatch>,
    pub last_user: UserId,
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
    room_log: RoomLog,
    /// Counts changes of content.
    content_version: u64,
    logins_by_name: Limit<(IpAddr, String)>,
    logins_by_address: Limit<IpAddr>,
    sign_ups: Limit<IpAddr>,
    chatter: Limit<UserId>,
    replays: Limit<UserId>,
    /// The cup that is open or running, or else the last.
    cup: Option<cup::Cup>,
    last_cup: i64,
    /// Counts its changes.
    cup_version: u64,
}

impl ServerState {
    pub fn new(content: Arc<ContentVersion>, seed: u64) -> Self {
        let logins = |wait| phrase!("card-server-too-many-logins", seconds = wait);
        let sign_ups = |wait| phrase!("card-server-too-many-sign-ups", seconds = wait);
        let messages = |wait| phrase!("card-server-too-many-messages", seconds = wait);
        Self {
            journal: Journal::default(),
            recordings: Vec::new(),
            content,
            contents: HashMap::new(),
            users: BTreeMap::new(),
            owner: None,
            ranking: BTreeSet::new(),
            codes: OneTime::new(sessions::CODE_SECONDS, 1),
            tickets: OneTime::new(sessions::TICKET_SECONDS, streams::MAX_STREAMS),
            names: HashMap::new(),
            sessions: HashMap::new(),
            rooms: BTreeMap::new(),
            matches: BTreeMap::new(),
            last_user: UserId(0),
            last_room: RoomId(0),
            last_message: 0,
            last_match: MatchId(0),
            seed,
            now: Tick(0),
            listeners: BTreeSet::new(),
            stale: BTreeSet::new(),
            room_log: RoomLog::default(),
            content_version: 0,
            logins_by_name: Limit::new(5, 15, logins),
            logins_by_address: Limit::new(40, 2, logins),
            sign_ups: Limit::new(40, 2, sign_ups),
            chatter: Limit::new(8, 1, messages),
            replays: Limit::new(5, 3, |wait| {
                phrase!("card-server-too-many-requests", seconds = wait)
            }),
            cup: None,
            last_cup: 0,
            cup_version: 0,
        }
    }

    pub fn tick(&mut self) {
        self.now += Tick(1);
        self.note_listeners();
        self.advance_matches();
        self.check_waiting_rooms();
        self.drop_absent_spectators();
        self.advance_cup();
        if self.now.0.is_multiple_of(seconds(1).0) {
            self.close_empty_rooms();
        }
        if self.now.0.is_multiple_of(seconds(60).0) {
            self.end_expired_sessions();

            self.forget_old_matches();
            self.logins_by_name.sweep(self.now);
            self.logins_by_address.sweep(self.now);
            self.sign_ups.sweep(self.now);
            self.chatter.sweep(self.now);
            self.replays.sweep(self.now);
            self.codes.sweep(self.now);
            self.tickets.sweep(self.now);
        }
    }

    /// Changes what new matches are played with. Running ones keep their own.
    pub fn reload(&mut self, content: Arc<ContentVersion>) {
        self.journal.content(&content);
        self.content = content;
        self.content_version += 1;
        self.stale.extend(&self.listeners);
    }

    /// The present content, or that of a match in memory.
    pub fn content_with(&self, id: &str) -> Option<Arc<ContentVersion>> {
        let present = (self.content.id() == id).then(|| Arc::clone(&self.content));
        present.or_else(|| self.contents.get(id).cloned())
    }

    fn insert_match(&mut self, live: LiveMatch) {
        self.contents.insert(live.content.id().to_owned(), Arc::clone(&live.content));
        self.matches.insert(live.id, live);
    }

    pub fn user_mut(&mut self, id: UserId) -> &mut User {
        self.users.get_mut(&id).expect("users are never removed")
    }

    /// Making one holds up everyone else, so they are rationed.
    pub fn charge_for_a_replay(&mut self, user: UserId) -> crate::error::Answer<()> {
        self.replays.check(&user, self.now).map(|()| self.replays.charge(user, self.now))
    }

    pub fn name_of(&self, occupant: &Occupant) -> Phrase {
        match occupant {
            Occupant::Person(user) => Phrase::from(&self.users[user].name),
            Occupant::Bot(bot) => bot_name(bot.strength(), bot.style()),
        }
    }
}

fn bot_name(strength: &Strength, style: &Style) -> Phrase {
    phrase!(
        "card-server-bot",
        strength = Phrase::content(&strength.name),
        style = Phrase::content(&style.name),
        lowercase_style = style.name.to_lowercase(),
    )
}

/// The name of every bot that a catalogue has.
pub(crate) fn bot_names(catalog: &Catalog) -> impl Iterator<Item = Phrase> {
    let styles = &catalog.styles;
    catalog
        .strengths
        .iter()
        .flat_map(move |strength| styles.iter().map(|style| bot_name(strength, style)))
}
