//! What all games on a server share, and changing its content while it runs.

use std::sync::Mutex;
use std::sync::mpsc::Receiver;

use bevy_ecs::prelude::*;
use gridkit::{PlayerId, Rng};
use gridkit_host::Archive;

use super::host::Host;
use super::outbox::NoticeQueue;
use super::room::Room;
use crate::protocol::{GameId, Notice};

#[derive(Resource)]
pub(super) struct ServerState<G: Host> {
    pub content: G::Content,
    /// The lock only makes the receiver `Sync`.
    pub offers: Mutex<Receiver<G::Content>>,
    pub archive: Option<Archive>,
    pub rng: Rng,
    pub last_player: u32,
    pub last_game: u32,
}

impl<G: Host> ServerState<G> {
    pub fn next_player(&mut self) -> PlayerId {
        self.last_player = self.last_player.wrapping_add(1);
        PlayerId(self.last_player)
    }

    pub fn next_game(&mut self) -> GameId {
        self.last_game = self.last_game.wrapping_add(1);
        GameId(self.last_game)
    }
}

pub(super) fn take_offers<G: Host>(
    mut state: ResMut<ServerState<G>>,
    mut rooms: Query<&mut Room<G>>,
    mut queues: Query<&mut NoticeQueue<G>>,
) {
    let Some(content) = state.offers.get_mut().ok().and_then(|offers| offers.try_iter().last())
    else {
        return;
    };
    rooms.iter_mut().for_each(|mut room| room.reload(&content));
    queues.iter_mut().for_each(|mut queue| queue.push(Notice::Content));
    state.content = content;
}

pub(super) fn advance_cups<G: Host>(state: Res<ServerState<G>>, mut rooms: Query<&mut Room<G>>) {
    rooms.iter_mut().for_each(|mut room| room.advance_cup(&state.content));
}
