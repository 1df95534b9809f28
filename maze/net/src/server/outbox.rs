//! What each client has been sent, and what waits to be.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use bevy_renet::RenetServer;
use bevy_renet::renet::ClientId;
use maze_rules::{PlayerId, View};

use super::room::Room;
use crate::protocol::{Board, CHANNEL, GameId, Notice, RoomInfo, ToClient, encode};

/// How many notices are kept for a client that reconnects.
const KEPT_NOTICES: usize = 256;

/// A client's latest notices, numbered from 0.
#[derive(Component, Default)]
pub(super) struct NoticeQueue {
    kept: VecDeque<Notice>,
    /// The number of the oldest one kept.
    first: u64,
    /// How many at the back have not been sent on the present connection.
    unsent: usize,
}

impl NoticeQueue {
    pub fn push(&mut self, notice: Notice) {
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

    pub fn take_unsent(&mut self) -> Vec<Notice> {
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
#[derive(Component, Default)]
pub(super) struct SentState {
    /// Whether anything has: after a reconnect, even "no room" is news.
    pub primed: bool,
    room: Option<RoomInfo>,
    /// The game, its round and its revision, and the view that they gave.
    board: Option<((GameId, u32, u64), View)>,
}

impl SentState {
    #[expect(clippy::option_option, reason = "unchanged, no room, or this room")]
    pub fn sync_room(&mut self, room: Option<&Room>) -> Option<Option<RoomInfo>> {
        let info = room.map(Room::info);
        (!self.primed || info != self.room.as_ref()).then(|| {
            self.room = info.cloned();
            self.room.clone()
        })
    }

    pub fn sync_board(&mut self, room: Option<&Room>, player: PlayerId) -> Option<Board> {
        let Some((info, round)) = room.and_then(|room| Some((room.info(), room.round()?))) else {
            return (self.board.take().is_some() || !self.primed).then_some(Board::Cleared);
        };
        let stamp = (info.id, info.round, round.revision());
        if self.board.as_ref().is_some_and(|board| board.0 == stamp) {
            return None;
        }
        let view = round.game().view(player);
        let board = match &self.board {
            Some(((id, round, _), old)) if (*id, *round) == (stamp.0, stamp.1) => {
                old.change_to(&view).map(Board::Changed)
            }
            _ => Some(Board::Whole(view.clone())),
        };
        self.board = Some((stamp, view));
        board
    }
}

pub(super) fn send(server: &mut RenetServer, link: ClientId, message: &ToClient) {
    // A client that has stopped reading overflows its channel here, and renet disconnects it.
    server.send_message(link, CHANNEL, encode(message));
}
