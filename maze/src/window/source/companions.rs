//! The second to fourth players at this computer. They follow the first into a game, are ready when
//! the first is, and go when the first gives up their seat.

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use maze_net::{Client, Denial, Notice, Request, Status};
use maze_rules::{MAX_PLAYERS, View};

use super::local_player::LocalPlayer;
use super::messages::{GameEvent, PlayerRequest};
use super::session::Session;

pub fn add_and_remove(
    mut requests: MessageReader<PlayerRequest>,
    session: Option<ResMut<Session>>,
    settings: Res<UserData<Settings>>,
) {
    let Some(mut session) = session else { return requests.clear() };
    for request in requests.read() {
        match (request, session.client.room().map(|room| room.id)) {
            (PlayerRequest::AddCompanion, Some(game)) if session.locals().count() < MAX_PLAYERS => {
                // The server numbers a name that is taken.
                let mut companion =
                    LocalPlayer::new(Client::connect(&session.address, &settings.name));
                companion.send(Request::Join(game));
                session.companions.push(companion);
            }
            (PlayerRequest::RemoveCompanion, _) => drop(session.companions.pop()),
            _ => {}
        }
    }
}

pub fn poll(
    mut session: If<ResMut<Session>>,
    mut events: MessageWriter<GameEvent>,
    mut alerts: ResMut<Alerts>,
) {
    let Session { first, companions, shared_view, .. } = &mut **session;
    let seat = first.client.room().zip(first.member().filter(|member| member.seat.is_some()));
    let Some((room, leader)) = seat else {
        *shared_view = None;
        return companions.clear();
    };
    let mut index = 0;
    companions.retain_mut(|companion| {
        index += 1;
        let mut denial: Option<Denial> = None;
        for notice in companion.client.poll() {
            // What is for everyone also reaches the first player.
            let Notice::Reply(id, Err(cause)) = &notice else {
                if let Notice::Reply(id, _) = notice {
                    companion.answered(id);
                }
                continue;
            };
            match companion.answered(*id).map(|pending| pending.request) {
                Some(Request::Join(_)) => denial = Some(cause.clone()),
                Some(Request::Act(action)) => {
                    _ = events.write(GameEvent::ActionDenied(index, action, cause.clone()));
                }
                _ => {}
            }
        }
        let member = companion.client.id().and_then(|id| room.member(id));
        let is_voting = companion.awaits(|request| matches!(request, Request::Ready(_)));
        if member.is_some_and(|member| member.ready != leader.ready && !member.away) && !is_voting {
            companion.fetch(Request::Ready(leader.ready));
        }
        let problem = match companion.client.status() {
            Status::Ended(_) if matches!(first.client.status(), Status::Ended(_)) => return false,
            Status::Ended(ending) => Some(Phrase::from(ending)),
            _ => denial.as_ref().map(Phrase::from),
        };
        alerts.check(phrase!("maze-companion-failed"), problem.map_or(Ok(()), Err)).is_some()
    });

    let in_fog = first
        .client
        .view()
        .filter(|view| view.setup.rules.fog_radius.is_some() && !companions.is_empty());
    *shared_view = in_fog.map(|own| {
        let is_same_round = |companion: &&LocalPlayer| {
            companion
                .client
                .room()
                .is_some_and(|theirs| (theirs.id, theirs.round) == (room.id, room.round))
        };
        let others = companions
            .iter()
            .filter(is_same_round)
            .filter_map(|companion| companion.client.view().zip(companion.client.id()));
        others.fold(View::clone(own), |mut view, (other, id)| {
            view.merge(other, id);
            view
        })
    });
}
