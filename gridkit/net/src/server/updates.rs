//! Keeping each client up to date.

use bevy_ecs::prelude::*;
use bevy_renet::RenetServer;

use super::host::Host;
use super::outbox::{NoticeQueue, SentState, send};
use super::room::Room;
use super::session::{Link, Session};
use crate::protocol::{ToClient, Update};

pub(super) fn post_notices<G: Host>(
    mut rooms: Query<&mut Room<G>>,
    mut sessions: Query<(&Session, &mut NoticeQueue<G>)>,
) {
    for (session, mut queue) in &mut sessions {
        if let Some(room) = session.room.and_then(|room| rooms.get(room).ok()) {
            room.notices_for(session.id).for_each(|notice| queue.push(notice.clone()));
        }
    }
    rooms.iter_mut().for_each(|mut room| room.clear_notices());
}

pub(super) fn send_updates<G: Host>(
    mut sessions: Query<(Entity, &Session, &mut NoticeQueue<G>)>,
    mut links: Query<(&Link, &mut SentState<G>)>,
    mut rooms: Query<&mut Room<G>>,
    mut server: ResMut<RenetServer>,
) {
    rooms.iter_mut().for_each(|mut room| room.publish());
    for (entity, session, mut queue) in &mut sessions {
        if let Ok((link, mut sent)) = links.get_mut(entity) {
            let room = session.room.and_then(|room| rooms.get(room).ok());
            let update = Update {
                room: sent.sync_room(room),
                board: sent.sync_board(room, session.id),
                notices: queue.take_unsent(),
            };
            sent.primed = true;
            if update.room.is_some() || update.board.is_some() || !update.notices.is_empty() {
                send(&mut server, link.0, &ToClient::Update(Box::new(update)));
            }
        }
        queue.forget_old();
    }
}

pub(super) fn announce_closing<G: Host>(links: Query<&Link>, mut server: ResMut<RenetServer>) {
    links.iter().for_each(|link| send(&mut server, link.0, &ToClient::<G>::Closing));
}
