//! What each client has been sent, and what waits to be.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_renet::RenetServer;
use bevy_renet::renet::ClientId;
use gridkit::PlayerId;

use super::host::{Host, Round};
use super::room::Room;
use crate::protocol::{Board, CHANNEL, GameId, Notice, RoomInfo, ToClient, encode};

/// How many notices are kept for a client that reconnects.
const KEPT_NOTICES: usize = 256;

/// A client's latest notices, numbered from 0.
#[derive(Component)]
pub(super) struct NoticeQueue<G: Host> {
    kept: VecDeque<Notice<G>>,
    /// The number of the oldest one kept.
    first: u64,
    /// How many at the back have not been sent on the present connection.
    unsent: usize,
}

impl<G: Host> Default for NoticeQueue<G> {
    fn default() -> Self {
        Self { kept: VecDeque::new(), first: 0, unsent: 0 }
    }
}

impl<G: Host> NoticeQueue<G> {
    pub fn push(&mut self, notice: Notice<G>) {
        self.kept.push_back(notice);
        self.unsent += 1;
    }

    /// Marks all that a client has not `heard` as unsent, and returns the first one's number.
    pub fn rewind(&mut self, heard: u64) -> u64 {
        let known = usize::try_from(heard.saturating_sub(self.first))
            .unwrap_or(usize::MAX)
            .min(self.kept.len());
        self.unsent = self.kept.len() - known;
        self.first + known as u64
    }

    pub fn take_unsent(&mut self) -> Vec<Notice<G>> {
        let unsent = std::mem::take(&mut self.unsent);
        self.kept.range(self.kept.len() - unsent..).cloned().collect()
    }

    pub fn forget_old(&mut self) {
        let excess = self.kept.len().saturating_sub(KEPT_NOTICES);
        self.kept.drain(..excess);
        self.first += excess as u64;
        self.unsent = self.unsent.min(self.kept.len());
    }
}

/// What has been sent on a connection, so that only changes need follow.
#[derive(Component)]
pub(super) struct SentState<G: Host> {
    /// Whether anything has: after a reconnect, even "no room" is news.
    pub primed: bool,
    room: Option<Arc<RoomInfo<G>>>,
    /// The game and its round, and what has been sent of that.
    board: Option<((GameId, u32), <G::Round as Round<G>>::Sent)>,
}

impl<G: Host> Default for SentState<G> {
    fn default() -> Self {
        Self { primed: false, room: None, board: None }
    }
}

impl<G: Host> SentState<G> {
    #[expect(clippy::option_option, reason = "unchanged, no room, or this room")]
    pub fn sync_room(&mut self, room: Option<&Room<G>>) -> Option<Option<RoomInfo<G>>> {
        let info = room.map(Room::published);
        (!self.primed || info.map(Arc::as_ptr) != self.room.as_ref().map(Arc::as_ptr)).then(|| {
            self.room = info.cloned();
            self.room.as_deref().cloned()
        })
    }

    pub fn sync_board(&mut self, room: Option<&Room<G>>, player: PlayerId) -> Option<Board<G>> {
        let Some((info, round)) = room.and_then(|room| Some((room.info(), room.round()?))) else {
            return (self.board.take().is_some() || !self.primed).then_some(Board::Cleared);
        };
        let stamp = (info.id, info.round);
        if let Some((_, sent)) = self.board.as_mut().filter(|board| board.0 == stamp) {
            return round.change(player, sent).map(Board::Changed);
        }
        let (view, sent) = round.view(player);
        self.board = Some((stamp, sent));
        Some(Board::Whole(view))
    }
}

pub(super) fn send<G: Host>(server: &mut RenetServer, link: ClientId, message: &ToClient<G>) {
    // A client that has stopped reading overflows its channel here, and renet disconnects it.
    server.send_message(link, CHANNEL, encode(message));
}
