//! Users, their names and their passwords.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::net::IpAddr;

use card_rts_api::{self as api, MAX_NAME};
use gridkit::text::name_key;
use gridkit::{Tick, phrase};
use gridkit_host::Translator;

use super::streams::Stream;
use super::{MatchId, RoomId, ServerState, UserId, bot_names};
use crate::error::{Answer, ApiError};
use crate::limit::stranger;
use crate::secrets::TokenHash;
use crate::text;

const MAX_USERS: usize = 100_000;

#[derive(Default)]
pub(crate) struct User {
    pub name: String,
    pub password_hash: Option<String>,
    pub rating: i64,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Of the wins, and of all the matches, those that were played with mods.
    pub modded_wins: u32,
    pub modded_matches: u32,
    /// Each with the match that earned it, oldest first.
    pub medals: Vec<(MatchId, api::Achievement)>,
    pub latest: Option<MatchId>,
    /// Their last match, if it was running and could not be resumed.
    pub unresumed: Option<MatchId>,
    pub room: Option<RoomId>,
    /// They may read their room's messages after this one.
    pub chat_after: i64,
    /// The room that they watch. A restart forgets it.
    pub(super) watching: Option<RoomId>,
    /// Those whose chat they do not get.
    pub muted: BTreeSet<UserId>,
    /// Their logins, each with when it expires.
    pub(super) tokens: BTreeSet<(i64, TokenHash)>,
    /// What the ranking has them under.
    pub(super) score: Score,
    /// The last tick with a request or an open stream.
    pub(super) seen: Tick,
    /// Whether they have made a request since the server started, and since their streams closed.
    pub(super) is_connected: bool,
    /// The second of the last request, and how many came in it.
    requests: (u64, u32),
    pub(super) streams: Vec<Stream>,
}

impl User {
    pub fn new(name: String, password_hash: Option<String>) -> Self {
        Self { name, password_hash, rating: 1000, ..Self::default() }
    }
}

impl ServerState {
    /// Counts a request, and refuses it if the user floods the server.
    pub fn meter(&mut self, user: UserId) -> Answer<()> {
        const MOST_A_SECOND: u32 = 200;
        let second = self.now.0 / card_rts_rules::TICKS_A_SECOND;
        let requests = &mut self.user_mut(user).requests;
        *requests = (second, if requests.0 == second { requests.1.saturating_add(1) } else { 1 });
        if requests.1 > MOST_A_SECOND {
            return Err(ApiError::too_many(
                phrase!("card-server-too-many-requests", seconds = 1),
                1,
            ));
        }
        Ok(())
    }

    /// Takes in a user, new or stored.
    pub fn insert_user(&mut self, id: UserId, user: User) {
        // Unicode grows, so two stored names may come to count as one. The later then goes by its
        // exact spelling.
        let key = Some(name_key(&user.name)).filter(|key| !self.names.contains_key(key));
        self.names.entry(key.unwrap_or_else(|| user.name.clone())).or_insert(id);
        self.users.insert(id, user);
        self.rank(id);
    }

    pub(super) fn user_named(&self, name: &str) -> Option<UserId> {
        self.names.get(name).or_else(|| self.names.get(&name_key(name))).copied()
    }

    /// In any language, since each player reads the bots' names in their own.
    fn is_bot_name(&self, name: &str) -> bool {
        let (languages, key) = (&self.content.languages, name_key(name));
        bot_names(&self.content.catalog)
            .any(|bot| languages.all().any(|language| name_key(&language.format(&bot)) == key))
    }

    /// `name` as a new user would have it.
    fn free_name(&self, name: &str) -> Answer<String> {
        let name = text::NAME.check(name)?;
        if self.is_bot_name(&name) {
            return Err(ApiError::conflict("name_taken", phrase!("card-server-name-of-a-bot")));
        }
        if self.user_named(&name).is_some() {
            return Err(ApiError::conflict("name_taken", phrase!("card-server-name-taken")));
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
        password_hash: Option<String>,
        token: String,
    ) -> Answer<api::Session> {
        if self.users.len() >= MAX_USERS {
            return Err(ApiError::conflict("server_full", phrase!("card-server-full")));
        }
        let user = self.add_user(User::new(self.free_name(name)?, password_hash));
        Ok(self.begin_session(user, token))
    }

    fn add_user(&mut self, user: User) -> UserId {
        self.last_user.0 += 1;
        let id = self.last_user;
        self.journal.user_added(id, &user);
        self.insert_user(id, user);
        id
    }

    pub fn account(&self, user: UserId, language: &Translator) -> api::Account {
        let has_password = self.users[&user].password_hash.is_some();
        api::Account { has_password, player: self.own_line(user, language) }
    }

    /// A token alone cannot change a password, since on plain HTTP others can read it.
    pub fn require_no_password(&self, user: UserId) -> Answer<()> {
        match self.users[&user].password_hash {
            Some(_) => Err(ApiError::conflict("has_password", phrase!("card-server-has-password"))),
            None => Ok(()),
        }
    }

    pub fn set_password(&mut self, user: UserId, password_hash: String) -> Answer<()> {
        self.require_no_password(user)?;
        self.user_mut(user).password_hash = Some(password_hash);
        self.journal.user(user, &self.users[&user]);
        self.shorten_sessions(user);
        Ok(())
    }

    pub fn log_in_owner(&mut self, wanted: &str, token: String) -> Answer<api::Session> {
        let wanted = text::NAME.check(wanted)?;
        let stem: String = wanted.chars().take(MAX_NAME - 7).collect();
        let mut names = std::iter::once(wanted)
            .chain((2..=MAX_USERS + 1).map(|number| format!("{stem} {number}")));
        let is_free = |name: &String| {
            !self.is_bot_name(name) && self.user_named(name).is_none_or(|id| Some(id) == self.owner)
        };
        let name = names.find(is_free).unwrap_or_default();
        let id = self.owner.unwrap_or_else(|| self.add_user(User::new(name.clone(), None)));
        self.owner = Some(id);
        self.names.retain(|_, user| *user != id);
        self.names.insert(name_key(&name), id);
        self.journal.owner(id, &name);
        self.user_mut(id).name = name;
        self.unseat_if_gone(id);
        // The window forgets this token when it closes, so it expires like one with a password.
        Ok(self.begin_expiring_session(id, token))
    }
}

/// The better is the lesser.
pub(super) type Score = Reverse<(usize, i64, u32)>;
