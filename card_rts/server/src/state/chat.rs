//! A room's chat. A newcomer may read only what was said since anyone last left. Spectators have
//! a chat of their own, which the players do not get.

use card_rts_api as api;
use gridkit::phrase;

use super::{RoomId, ServerState, UserId};
use crate::error::{Answer, ApiError};
use crate::text;

/// How much of a room's chat is shown. The database has the rest.
pub(crate) const KEPT_MESSAGES: usize = 100;
const MAX_MUTED: usize = 500;

impl ServerState {
    /// The messages of the user's room that they may read, after the one with the id `after`.
    pub(super) fn chat_for(&self, user: UserId, after: i64) -> impl Iterator<Item = &api::Message> {
        let user = &self.users[&user];
        let watched = user
            .watching
            .and_then(|room| self.rooms.get(&room))
            .map(|room| (&room.spectator_messages, after));
        let own = user
            .room
            .and_then(|room| self.rooms.get(&room))
            .map(|room| (&room.messages, after.max(user.chat_after)));
        let messages = watched.or(own).into_iter().flat_map(|(all, after)| {
            all.range(all.partition_point(|message| message.id <= after)..)
        });
        messages.filter(|message| {
            user.muted.is_empty()
                || self.user_named(&message.user).is_none_or(|author| !user.muted.contains(&author))
        })
    }

    /// Says whether the user watches the room, and refuses one who is not in it.
    fn is_spectator(&self, user: UserId, id: RoomId) -> Answer<bool> {
        if self.users[&user].watching == Some(id) {
            Ok(true)
        } else {
            self.own_room(user, id).map(|_| false)
        }
    }

    pub fn messages(&self, user: UserId, id: RoomId) -> Answer<Vec<api::Message>> {
        self.is_spectator(user, id)?;
        Ok(self.chat_for(user, 0).cloned().collect())
    }

    pub fn say(&mut self, user: UserId, id: RoomId, text: &str) -> Answer<api::Message> {
        let is_spectator = self.is_spectator(user, id)?;
        let text = text::MESSAGE.check(text)?;
        self.chatter.check(&user, self.now)?;
        self.chatter.charge(user, self.now);
        self.last_message += 1;
        let message = api::Message {
            id: self.last_message,
            room: id.0,
            user: self.users[&user].name.clone(),
            text,
        };
        self.journal.message(user, &message, is_spectator);
        if let Some(room) = self.rooms.get_mut(&id) {
            self.stale.extend(room.people().chain(room.spectators.iter().copied()));
            let messages =
                if is_spectator { &mut room.spectator_messages } else { &mut room.messages };
            if messages.len() == KEPT_MESSAGES {
                messages.pop_front();
            }
            messages.push_back(message.clone());
        }
        Ok(message)
    }

    pub fn muted_by(&self, user: UserId) -> Vec<String> {
        self.users[&user].muted.iter().map(|other| self.users[other].name.clone()).collect()
    }

    /// The other is not told.
    pub fn mute(
        &mut self,
        user: UserId,
        api::Mute { name, muted }: api::Mute,
    ) -> Answer<Vec<String>> {
        let other = self.user_named(name.trim()).filter(|&other| other != user);
        let other = other.ok_or_else(|| {
            ApiError::not_found("no_such_user", phrase!("card-server-no-such-user"))
        })?;
        let all = &mut self.user_mut(user).muted;
        if muted && all.len() >= MAX_MUTED {
            return Err(ApiError::conflict(
                "too_many_muted",
                phrase!("card-server-too-many-muted"),
            ));
        }
        if if muted { all.insert(other) } else { all.remove(&other) } {
            self.journal.mute(user, other, muted);
        }
        Ok(self.muted_by(user))
    }
}
