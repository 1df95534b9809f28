//! Users and their logins.

use std::cmp::Reverse;
use std::net::IpAddr;
use std::time::SystemTime;

use axum::http::StatusCode;
use card_rts_api::{self as api, MAX_NAME};
use gridkit::Tick;

use super::streams::Stream;
use super::{Hall, MatchId, RoomId, UserId};
use crate::error::{Answer, ApiError};
use crate::limit::stranger;
use crate::secrets::TokenHash;
use crate::text;

const SESSION_SECONDS: i64 = 30 * 24 * 3600;
/// Of one user. The oldest makes room for one more.
const MAX_SESSIONS: usize = 50;
const MAX_USERS: usize = 100_000;

pub(crate) struct User {
    pub name: String,
    /// `None` for the player at the server's own window.
    pub password_hash: Option<String>,
    pub rating: i64,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Each with the match that earned it, oldest first.
    pub medals: Vec<(MatchId, api::Achievement)>,
    pub latest: Option<MatchId>,
    pub room: Option<RoomId>,
    /// The last tick with a request or an open stream.
    pub(super) seen: Tick,
    /// The second of the last request, and how many came in it.
    requests: (u64, u32),
    pub(super) streams: Vec<Stream>,
}

impl User {
    pub fn new(name: String, password_hash: Option<String>) -> Self {
        Self {
            name,
            password_hash,
            rating: 1000,
            wins: 0,
            losses: 0,
            draws: 0,
            medals: vec![],
            latest: None,
            room: None,
            seen: Tick(0),
            requests: (0, 0),
            streams: vec![],
        }
    }
}

pub(crate) struct Session {
    pub user: UserId,
    /// In Unix seconds.
    pub expires_at: i64,
}

fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}

impl Hall {
    /// The user whom a token stands for, who is then no longer away.
    pub fn greet(&mut self, token: &TokenHash) -> Option<UserId> {
        let user = self.sessions.get(token).filter(|session| session.expires_at > unix_now())?.user;
        self.see(user);
        Some(user)
    }

    /// Counts a request, and refuses it if the user floods the server.
    pub fn meter(&mut self, user: UserId) -> Answer<()> {
        const MOST_A_SECOND: u32 = 200;
        let second = self.now.0 / card_rts_rules::TICKS_A_SECOND;
        let requests = &mut self.user_mut(user).requests;
        *requests = (second, if requests.0 == second { requests.1.saturating_add(1) } else { 1 });
        if requests.1 > MOST_A_SECOND { Err(ApiError::too_many("requests", 1)) } else { Ok(()) }
    }

    /// `name` as a new user would have it.
    fn free_name(&self, name: &str) -> Answer<String> {
        let name = text::line(name, "a name", "invalid_name", MAX_NAME)?;
        if self.names.contains_key(&text::key(&name)) {
            return Err(ApiError::conflict("name_taken", "someone has that name already"));
        }
        Ok(name)
    }

    /// The name to sign up with. The attempt counts before its password is hashed, which is what a
    /// flood would make others wait for.
    pub fn attempt_sign_up(&mut self, from: IpAddr, name: &str) -> Answer<String> {
        let name = self.free_name(name)?;
        if let Some(from) = stranger(from) {
            self.sign_ups.check(&from, self.now)?;
            self.sign_ups.charge(from, self.now);
        }
        Ok(name)
    }

    pub fn sign_up(
        &mut self,
        name: &str,
        password_hash: String,
        token: String,
    ) -> Answer<api::Session> {
        if self.users.len() >= MAX_USERS {
            return Err(ApiError::conflict("server_full", "this server takes no more users"));
        }
        let user = self.add_user(User::new(self.free_name(name)?, Some(password_hash)));
        Ok(self.begin_session(user, token))
    }

    fn add_user(&mut self, user: User) -> UserId {
        let id = UserId(self.users.last_key_value().map_or(0, |last| last.0.0) + 1);
        self.journal.user(id, &user);
        self.names.insert(text::key(&user.name), id);
        self.users.insert(id, user);
        id
    }

    /// The user and the hash to check a password against. The attempt counts as failed for this
    /// name until it has succeeded, so that guesses sent all at once are limited too.
    pub fn attempt_login(&mut self, from: IpAddr, name: &str) -> Answer<Option<(UserId, String)>> {
        let key = (from, text::key(name));
        self.logins_by_address.check(&from, self.now)?;
        self.logins_by_name.check(&key, self.now)?;
        let known = self
            .names
            .get(&key.1)
            .and_then(|&id| Some((id, self.users[&id].password_hash.clone()?)));
        self.logins_by_name.charge(key, self.now);
        Ok(known)
    }

    /// Ends an attempt. `user` is there if the password was right.
    pub fn finish_login(
        &mut self,
        from: IpAddr,
        user: Option<UserId>,
        token: String,
    ) -> Answer<api::Session> {
        let Some((id, user)) = user.and_then(|id| Some((id, self.users.get(&id)?))) else {
            self.logins_by_address.charge(from, self.now);
            return Err(ApiError::new(
                StatusCode::UNAUTHORIZED,
                "wrong_login",
                "the name or the password is wrong",
            ));
        };
        self.logins_by_name.forgive(&(from, text::key(&user.name)));
        Ok(self.begin_session(id, token))
    }

    pub fn log_in_owner(&mut self, wanted: &str, token: String) -> Answer<api::Session> {
        let wanted = text::line(wanted, "a name", "invalid_name", MAX_NAME)?;
        let owner = self.owner();
        let stem: String = wanted.chars().take(MAX_NAME - 7).collect();
        let mut names = std::iter::once(wanted)
            .chain((2..=MAX_USERS + 1).map(|number| format!("{stem} {number}")));
        let name = names
            .find(|name| self.names.get(&text::key(name)).is_none_or(|&id| Some(id) == owner))
            .unwrap_or_default();
        let id = owner.unwrap_or_else(|| self.add_user(User::new(name.clone(), None)));
        self.names.remove(&text::key(&self.users[&id].name));
        self.names.insert(text::key(&name), id);
        self.user_mut(id).name = name;
        self.journal.user(id, &self.users[&id]);
        self.end_sessions(|session| session.user == id);
        Ok(self.begin_session(id, token))
    }

    /// The player at this machine, who alone has no password.
    pub(super) fn owner(&self) -> Option<UserId> {
        self.users.iter().find(|user| user.1.password_hash.is_none()).map(|user| *user.0)
    }

    fn begin_session(&mut self, user: UserId, token: String) -> api::Session {
        let own = || self.sessions.iter().filter(|entry| entry.1.user == user);
        if let Some(oldest) =
            own().min_by_key(|entry| entry.1.expires_at).filter(|_| own().count() >= MAX_SESSIONS)
        {
            self.log_out(&oldest.0.clone());
        }
        let (hash, expires_at) = (TokenHash::of(&token), unix_now() + SESSION_SECONDS);
        self.journal.session(&hash, user, expires_at);
        self.sessions.insert(hash, Session { user, expires_at });
        self.see(user);
        api::Session { token, name: self.users[&user].name.clone() }
    }

    pub fn log_out(&mut self, token: &TokenHash) {
        if let Some(session) = self.sessions.remove(token) {
            self.journal.session_ended(token);
            self.user_mut(session.user).streams.retain(|stream| stream.token != *token);
            if self.users[&session.user].streams.is_empty() && !self.is_playing(session.user) {
                self.unseat(session.user);
            }
        }
    }

    pub(super) fn end_expired_sessions(&mut self) {
        let now = unix_now();
        self.end_sessions(|session| session.expires_at <= now);
    }

    fn end_sessions(&mut self, ends: impl Fn(&Session) -> bool) {
        let tokens: Vec<TokenHash> = self
            .sessions
            .iter()
            .filter(|entry| ends(entry.1))
            .map(|entry| entry.0.clone())
            .collect();
        for token in &tokens {
            self.log_out(token);
        }
    }

    /// By achievements, then rating, then wins; the older user first among equals.
    pub fn leaderboard(&self) -> Vec<api::Player> {
        let players = self.users.values().map(|user| api::Player {
            name: user.name.clone(),
            achievements: user.medals.len(),
            medals: user.medals.iter().map(|medal| medal.1.clone()).collect(),
            wins: user.wins,
            losses: user.losses,
            draws: user.draws,
            rating: user.rating,
        });
        let mut players: Vec<_> = players.collect();
        players.sort_by_key(|player| Reverse((player.achievements, player.rating, player.wins)));
        players
    }
}
