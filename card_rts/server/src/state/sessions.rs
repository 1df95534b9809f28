//! Logins: by password, by one-time code, and by ticket for a stream.

use std::net::IpAddr;
use std::time::SystemTime;

use axum::http::StatusCode;
use card_rts_api as api;
use gridkit::text::name_key;
use gridkit::{Phrase, phrase};

use super::{ServerState, UserId};
use crate::error::{Answer, ApiError};
use crate::secrets::TokenHash;

const SESSION_SECONDS: i64 = 30 * 24 * 3600;
/// A user without a password has no other way back in, so their login lasts: a century.
const LASTING_SECONDS: i64 = 36_525 * 24 * 3600;
/// Of one user. The first to expire makes room for one more.
const MAX_SESSIONS: usize = 50;
pub(super) const CODE_SECONDS: u32 = 600;
pub(super) const TICKET_SECONDS: u32 = 30;

pub(crate) struct Session {
    pub user: UserId,
    /// In Unix seconds.
    pub expires_at: i64,
}

fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs().cast_signed())
}

impl ServerState {
    /// The user whom a token stands for, who is then no longer away.
    pub fn greet(&mut self, token: &TokenHash) -> Option<UserId> {
        let user = self.sessions.get(token).filter(|session| session.expires_at > unix_now())?.user;
        self.see(user);
        Some(user)
    }

    /// The user and the hash to check a password against. The attempt counts as failed for this
    /// name until it has succeeded, so that guesses sent all at once are limited too.
    pub fn attempt_login(&mut self, from: IpAddr, name: &str) -> Answer<Option<(UserId, String)>> {
        let key = (from, name_key(name));
        self.logins_by_address.check(&from, self.now)?;
        self.logins_by_name.check(&key, self.now)?;
        self.logins_by_name.charge(key, self.now);
        Ok(self.user_named(name).and_then(|id| Some((id, self.users[&id].password_hash.clone()?))))
    }

    /// Ends an attempt. `user` is there if the password was right.
    pub fn finish_login(
        &mut self,
        from: IpAddr,
        user: Option<UserId>,
        token: String,
    ) -> Answer<api::Session> {
        let Some((id, user)) = user.and_then(|id| Some((id, self.users.get(&id)?))) else {
            return Err(self.failed_login(from, "wrong_login", phrase!("card-server-wrong-login")));
        };
        self.logins_by_name.forgive(&(from, name_key(&user.name)));
        Ok(self.begin_session(id, token))
    }

    fn failed_login(&mut self, from: IpAddr, code: &'static str, message: Phrase) -> ApiError {
        self.logins_by_address.charge(from, self.now);
        ApiError::new(StatusCode::UNAUTHORIZED, code, message)
    }

    pub fn issue_code(&mut self, user: UserId, code: String) -> api::DeviceCode {
        self.codes.issue(user, TokenHash::of_code(&code), user, self.now);
        api::DeviceCode { code, seconds: CODE_SECONDS }
    }

    pub fn log_in_with_code(
        &mut self,
        from: IpAddr,
        code: &str,
        token: String,
    ) -> Answer<api::Session> {
        self.logins_by_address.check(&from, self.now)?;
        match self.codes.redeem(&TokenHash::of_code(code), self.now) {
            Some(user) => Ok(self.begin_session(user, token)),
            None => Err(self.failed_login(from, "wrong_code", phrase!("card-server-wrong-code"))),
        }
    }

    pub fn issue_ticket(&mut self, user: UserId, login: TokenHash, ticket: String) -> api::Ticket {
        self.tickets.issue(user, TokenHash::of(&ticket), login, self.now);
        api::Ticket { ticket }
    }

    /// The login that asked for a ticket.
    pub fn redeem_ticket(&mut self, ticket: &str) -> Answer<TokenHash> {
        self.tickets.redeem(&TokenHash::of(ticket), self.now).ok_or_else(ApiError::unauthorized)
    }

    pub(super) fn begin_session(&mut self, user: UserId, token: String) -> api::Session {
        match self.users[&user].password_hash {
            Some(_) => self.begin_expiring_session(user, token),
            None => self.begin_session_for(user, token, LASTING_SECONDS),
        }
    }

    pub(super) fn begin_expiring_session(&mut self, user: UserId, token: String) -> api::Session {
        self.begin_session_for(user, token, SESSION_SECONDS)
    }

    fn begin_session_for(&mut self, user: UserId, token: String, seconds: i64) -> api::Session {
        let own = &self.users[&user].tokens;
        if let Some((_, first)) = own.first().filter(|_| own.len() >= MAX_SESSIONS) {
            self.log_out(&first.clone());
        }
        let (hash, expires_at) = (TokenHash::of(&token), unix_now() + seconds);
        self.journal.session(&hash, user, expires_at);
        self.insert_session(hash, Session { user, expires_at });
        self.see(user);
        api::Session { token, name: self.users[&user].name.clone() }
    }

    /// Makes a user's logins expire like those of any user with a password.
    pub(super) fn shorten_sessions(&mut self, user: UserId) {
        let limit = unix_now() + SESSION_SECONDS;
        for (expires_at, token) in std::mem::take(&mut self.user_mut(user).tokens) {
            let expires_at = expires_at.min(limit);
            self.journal.session(&token, user, expires_at);
            self.insert_session(token, Session { user, expires_at });
        }
    }

    /// Takes in a login, new or stored.
    pub fn insert_session(&mut self, token: TokenHash, session: Session) {
        self.user_mut(session.user).tokens.insert((session.expires_at, token.clone()));
        self.sessions.insert(token, session);
    }

    pub fn log_out(&mut self, token: &TokenHash) {
        if let Some(Session { user: id, expires_at }) = self.sessions.remove(token) {
            self.journal.session_ended(token);
            let user = self.user_mut(id);
            user.tokens.remove(&(expires_at, token.clone()));
            user.streams.retain(|stream| stream.token != *token);
            self.unseat_if_gone(id);
        }
    }

    pub(super) fn unseat_if_gone(&mut self, user: UserId) {
        if self.users[&user].streams.is_empty() && !self.is_playing(user) {
            self.unseat(user);
        }
    }

    pub(super) fn end_expired_sessions(&mut self) {
        let now = unix_now();
        let expired = self.sessions.iter().filter(|entry| entry.1.expires_at <= now);
        for token in expired.map(|entry| entry.0.clone()).collect::<Vec<_>>() {
            self.log_out(&token);
        }
    }
}
