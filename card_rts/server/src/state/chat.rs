//! A room's chat. A newcomer may read only what was said since anyone last left.

use card_rts_api as api;

use super::{RoomId, ServerState, UserId};
use crate::error::Answer;
use crate::text;

/// How much of a room's chat is shown. The database has the rest.
pub(crate) const KEPT_MESSAGES: usize = 100;

impl ServerState {
    /// The messages of the user's room that they may read, after the one with the id `after`.
    pub(super) fn chat_for(&self, user: UserId, after: i64) -> impl Iterator<Item = &api::Message> {
        let user = &self.users[&user];
        let after = after.max(user.chat_after);
        user.room.and_then(|room| self.rooms.get(&room)).into_iter().flat_map(move |room| {
            room.messages.range(room.messages.partition_point(|message| message.id <= after)..)
        })
    }

    pub fn messages(&self, user: UserId, id: RoomId) -> Answer<Vec<api::Message>> {
        self.own_room(user, id)?;
        Ok(self.chat_for(user, 0).cloned().collect())
    }

    pub fn say(&mut self, user: UserId, id: RoomId, text: &str) -> Answer<api::Message> {
        self.own_room(user, id)?;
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
        self.journal.message(user, &message);
        if let Some(room) = self.rooms.get_mut(&id) {
            if room.messages.len() == KEPT_MESSAGES {
                room.messages.pop_front();
            }
            room.messages.push_back(message.clone());
            self.stale.extend(room.people());
        }
        Ok(message)
    }
}
