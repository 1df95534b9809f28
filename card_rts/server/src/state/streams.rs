//! Server-sent events.
//!
//! A new stream is sent the rooms and the match whole, so it needs no history of them. Chat resumes after
//! the message that an event's id starts with. Notifications are only announced: one that was
//! written to a dying connection would be marked as read and never seen.

use std::collections::HashMap;
use std::sync::Arc;

use axum::response::sse::Event;
use card_rts_api::{Match, RoomChanges, Unread};
use gridkit_host::Translator;
use serde::Serialize;
use tokio::sync::mpsc;

use super::{KEPT_MESSAGES, MatchId, ServerState, UserId};
use crate::language::WantedLanguages;
use crate::secrets::TokenHash;

/// A stream that falls this many events behind is closed.
const BACKLOG: usize = KEPT_MESSAGES + 28;
/// A user's oldest stream is closed to make room for one more.
pub(super) const MAX_STREAMS: usize = 8;

/// What a client asks of its stream.
pub(crate) struct StreamOptions {
    /// The id of the last event that it has had.
    pub last_event: Option<String>,
    /// Whether it keeps the list of rooms itself, and so needs only the changes.
    pub wants_room_changes: bool,
    pub wanted_languages: WantedLanguages,
}

/// The events about rooms, each made once for all streams that know the same version of the list
/// and have the same language, by its code.
type RoomEvents = HashMap<(Option<u64>, String), (&'static str, Arc<str>)>;

/// An open stream, and what it has been told.
pub(crate) struct Stream {
    pub token: TokenHash,
    /// The match, and its version.
    pub shown: Option<(MatchId, u64)>,
    /// `None` once it has fallen behind.
    sender: Option<mpsc::Sender<Outgoing>>,
    sent: u64,
    rooms_version: Option<u64>,
    wants_room_changes: bool,
    wanted_languages: WantedLanguages,
    /// Chosen again when the content changes.
    language: Translator,
    content_version: u64,
    cup_version: u64,
    /// The match that it has been sent as a spectator, and its version.
    watched: Option<(MatchId, u64)>,
    last_message: i64,
    /// The match, and how many of its notifications had fired.
    announced: Option<(MatchId, usize)>,
}

/// An event on its way. Its connection writes it out, so that the writer, for which every request
/// waits, does not.
pub(crate) struct Outgoing {
    name: &'static str,
    id: (i64, u64),
    data: Data,
}

enum Data {
    Json(Arc<str>),
    Match(Box<Match>),
}

impl From<Outgoing> for Event {
    fn from(Outgoing { name, id: (message, count), data }: Outgoing) -> Self {
        let event = Self::default().event(name).id(format!("{message}-{count}"));
        match data {
            Data::Json(text) => event.data(text),
            Data::Match(view) => event.data(json(&view)),
        }
    }
}

impl Stream {
    fn send(&mut self, name: &'static str, data: Data) {
        self.sent += 1;
        let event = Outgoing { name, id: (self.last_message, self.sent), data };
        self.sender.take_if(|sender| sender.try_send(event).is_err());
    }

    fn send_json(&mut self, name: &'static str, value: &impl Serialize) {
        self.send(name, Data::Json(json(value).into()));
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the API's messages have only strings for keys")
}

impl ServerState {
    pub fn open_stream(
        &mut self,
        user: UserId,
        token: TokenHash,
        StreamOptions { last_event, wants_room_changes, wanted_languages }: StreamOptions,
    ) -> mpsc::Receiver<Outgoing> {
        let resumed =
            last_event.as_deref().and_then(|id| id.split_once('-')).and_then(|(message, sent)| {
                Some((message.parse::<i64>().ok()?, sent.parse::<u32>().ok()?))
            });
        let (last_message, sent) = resumed.map_or((self.last_message, 0), |(message, sent)| {
            (message.min(self.last_message), sent.into())
        });
        let (sender, receiver) = mpsc::channel(BACKLOG);
        let language = wanted_languages.choose(&self.content.languages);
        let notice = self.notice_for(user).map(|notice| notice.into_problem(&language));
        let content_version = self.content_version;
        let streams = &mut self.user_mut(user).streams;
        if streams.len() == MAX_STREAMS {
            streams.remove(0);
        }
        let stream = streams.push_mut(Stream {
            token,
            shown: None,
            sender: Some(sender),
            sent,
            rooms_version: None,
            wants_room_changes,
            wanted_languages,
            language,
            content_version,
            cup_version: 0,
            watched: None,
            last_message,
            announced: None,
        });
        if let Some(notice) = notice {
            stream.send_json("notice", &notice);
        }
        self.listeners.insert(user);
        self.stale.insert(user);
        receiver
    }

    /// Forgets closed streams. Whoever still has one is not away, and is due any change of rooms.
    pub(super) fn note_listeners(&mut self) {
        self.listeners.retain(|id| {
            let Some(user) = self.users.get_mut(id) else { return false };
            user.streams
                .retain(|stream| stream.sender.as_ref().is_some_and(|sender| !sender.is_closed()));
            user.is_connected = !user.streams.is_empty();
            if user.is_connected {
                user.seen = self.now;
            }
            if user
                .streams
                .iter()
                .any(|stream| stream.rooms_version != Some(self.room_log.version()))
            {
                self.stale.insert(*id);
            }
            !user.streams.is_empty()
        });
    }

    /// Brings streams up to date. Call it only when all changes are on disk.
    pub fn publish(&mut self) {
        let mut rooms = RoomEvents::new();
        for user in std::mem::take(&mut self.stale) {
            let mut streams = std::mem::take(&mut self.user_mut(user).streams);
            for stream in &mut streams {
                self.update(user, stream, &mut rooms);
            }
            self.user_mut(user).streams = streams;
        }
    }

    fn update(&self, user: UserId, stream: &mut Stream, rooms: &mut RoomEvents) {
        if std::mem::replace(&mut stream.content_version, self.content_version)
            != self.content_version
        {
            stream.send_json("content", &serde_json::json!({ "catalog": self.content.id() }));
            // What it has been sent may read otherwise now.
            stream.language = stream.wanted_languages.choose(&self.content.languages);
            (stream.rooms_version, stream.cup_version, stream.watched) = (None, 0, None);
            stream.shown = stream.shown.map(|(id, version)| (id, version.wrapping_sub(1)));
        }
        let live = self.match_of(user);
        // Other rooms are of no concern in the middle of a match.
        let is_absorbed = live.is_some_and(|(live, _)| {
            live.result.is_none() && stream.shown.is_some_and(|shown| shown.0 == live.id)
        });
        let version = self.room_log.version();
        if stream.rooms_version != Some(version) && !is_absorbed {
            let known = stream.rooms_version.replace(version).filter(|_| stream.wants_room_changes);
            let event = rooms.entry((known, stream.language.code().to_owned()));
            let (name, text) = event.or_insert_with(|| self.room_event(known, &stream.language));
            stream.send(name, Data::Json(Arc::clone(text)));
        }
        if let Some((live, seat)) = live {
            if stream.shown.replace((live.id, live.version)) != stream.shown {
                let view = self.match_view(live, Some(seat), &stream.language);
                stream.send("match", Data::Match(Box::new(view)));
            }
            let fired = &live.player(seat).notifications;
            let unread = fired.iter().filter(|fired| !fired.1).count();
            if stream.announced.replace((live.id, fired.len())) != stream.announced && unread > 0 {
                stream.send_json("notifications", &Unread { unread });
            }
        }
        let watched = self.users[&user].watching.and_then(|room| self.match_in(room));
        let shown = watched.map(|live| (live.id, live.version));
        if std::mem::replace(&mut stream.watched, shown) != shown
            && let Some(live) = watched
        {
            let view = self.match_view(live, None, &stream.language);
            stream.send("watched", Data::Match(Box::new(view)));
        }
        if std::mem::replace(&mut stream.cup_version, self.cup_version) != self.cup_version {
            let cup = self.cup_view(&stream.language).ok();
            stream.send_json("cup", &cup);
        }
        for message in self.chat_for(user, stream.last_message) {
            stream.last_message = message.id;
            stream.send_json("chat", message);
        }
    }

    /// The changes since a version of the list of rooms, or else the whole list.
    fn room_event(&self, known: Option<u64>, language: &Translator) -> (&'static str, Arc<str>) {
        let Some(ids) = known.and_then(|version| self.room_log.changed_since(version)) else {
            return ("rooms", json(&self.room_views(language)).into());
        };
        let (open, closed): (Vec<_>, Vec<_>) =
            ids.into_iter().partition(|id| self.rooms.contains_key(id));
        let changes = RoomChanges {
            changed: open.into_iter().map(|id| self.room_view(id, language)).collect(),
            closed: closed.into_iter().map(|id| id.0).collect(),
        };
        ("room_changes", json(&changes).into())
    }
}
