//! A server as the source of the match: orders go to it, and its view becomes [`Current`].

use bevy::prelude::*;
use gridkit::Simulation;
use gridkit_net::{Pending, Status};
use gridkit_shell::flow::{self, GameEvent};
use gridkit_shell::prelude::*;
use tower_attack_net::{Answer, Denial, Notice, Request, VersusDenial};
use tower_attack_rules::versus::{Order, Seat, Versus};

use super::chat::ChatLog;
use super::session::{Session, SessionRequest};
use crate::window::shown::OwnSeat;

pub fn plugin(app: &mut App) {
    let clear = |mut commands: Commands, mut art: ResMut<Art>| {
        art.clear_overlay();
        commands.remove_resource::<OwnSeat>();
    };
    let has_ended_or_begun = resource_removed::<Session>.or_eager(resource_added::<Session>);
    let systems = (clear.run_if(has_ended_or_begun), pause_under_dialogs, poll, mirror);
    app.add_message::<flow::Request<Versus>>()
        .add_message::<flow::Answer<Versus>>()
        .add_systems(PreUpdate, systems.chain().in_set(SourceSystems))
        // Requests go out at the end of the frame in which they were made.
        .add_systems(Last, send_requests);
}

fn send_requests(
    mut commands: Commands,
    (mut requests, mut orders): (
        MessageReader<SessionRequest>,
        MessageReader<flow::Request<Versus>>,
    ),
    session: Option<ResMut<Session>>,
) {
    let Some(mut session) = session else { return requests.clear() };
    orders.read().for_each(|order| session.send(Request::Act(order.0.1.clone())));
    for request in requests.read() {
        match request.clone() {
            SessionRequest::Send(request) => session.send(request),
            SessionRequest::Fetch(request) => session.fetch(request),
            SessionRequest::ShowLobby => session.shows_board = false,
            // A private server has nothing to show but its one game.
            SessionRequest::LeaveGame
                if session.client.status() == &Status::Online && !session.is_private() =>
            {
                session.send(Request::Leave);
            }
            SessionRequest::LeaveGame | SessionRequest::Disconnect => {
                commands.remove_resource::<Session>();
            }
            _ => {}
        }
    }
}

/// A match against the computer stands still under any dialog.
fn pause_under_dialogs(session: If<Res<Session>>, modals: Res<ModalCount>) {
    session.private_server.iter().for_each(|server| server.set_paused(modals.is_any_open()));
}

fn poll(
    mut commands: Commands,
    If(mut session): If<ResMut<Session>>,
    mut answers: MessageWriter<flow::Answer<Versus>>,
    (mut alerts, mut art, mut log): (ResMut<Alerts>, ResMut<Art>, ResMut<ChatLog>),
) {
    for notice in session.client.poll() {
        match notice {
            Notice::News(_) => {}
            Notice::Chat(id, text) => log.push(
                phrase!("tower-chat-line", player = session.client.name_of(id), text = text),
                TEXT,
            ),
            Notice::Presence(..) if session.is_private() => {}
            Notice::Presence(_, name, presence) => log.push(presence.phrase(&name), MUTED),
            Notice::Content => session.fetch(Request::Catalog),
            Notice::Reply(id, result) => {
                let Some(Pending { request, quiet }) = session.answered(id) else { continue };
                match (request, result) {
                    (Request::Act(command), Ok(_)) => {
                        let order = session.seat().map(|seat| Order(seat, command));
                        answers.write_batch(
                            order.zip(session.client.view()).map(|(order, view)| {
                                flow::Answer::Applied(order, view.versus.now())
                            }),
                        );
                    }
                    (_, Ok(Answer::Entered(_))) => log.clear(),
                    (request, Ok(answer)) => take_answer(&mut session, &request, answer, &mut art),
                    (_, Err(Denial::Game(VersusDenial::Rules(refusal)))) => {
                        _ = answers.write(flow::Answer::Refused(refusal));
                    }
                    (Request::Act(_) | Request::Say(_), Err(denial)) => {
                        log.push((&denial).into(), DANGER);
                    }
                    (_, Err(_)) if quiet => {}
                    (_, Err(denial)) => alerts.push(phrase!("lobby-denied"), &denial),
                }
            }
        }
    }
    if gridkit_lobby::report_ending(&session.client, &mut alerts) {
        commands.remove_resource::<Session>();
    }
}

fn take_answer(session: &mut Session, request: &Request, answer: Answer, art: &mut Art) {
    let next = match answer {
        Answer::Games(games) => {
            session.games = Some(games);
            None
        }
        Answer::Catalog(catalog) => {
            // This window's own servers have its own pictures.
            let is_guest = !session.is_private() && session.lan_address.is_none();
            session.catalog = catalog;
            is_guest
                .then(|| session.pictures.follow(session.catalog.pictures, art, crate::GAME))
                .flatten()
        }
        Answer::Pictures(part) => session.pictures.receive(request, &part, art, crate::GAME),
        _ => None,
    };
    if let Some(request) = next {
        session.fetch(request);
    }
}

/// Shows each new round, and follows it. One that was over before it was first seen is not shown.
fn mirror(
    mut commands: Commands,
    If(mut session): If<ResMut<Session>>,
    current: Option<ResMut<Current<Versus>>>,
    mut events: MessageWriter<GameEvent<Versus>>,
) {
    let round =
        session.client.room().zip(session.client.view()).map(|(room, _)| (room.id, room.round));
    let (is_new, seat) = (std::mem::replace(&mut session.round, round) != round, session.seat());
    let Some(view) = session.client.view_mut() else {
        session.shows_board = false;
        return;
    };
    let happened = std::mem::take(&mut view.events);
    if is_new {
        let running = view.versus.verdict().is_none().then(|| view.versus.clone());
        session.shows_board = running.is_some();
        if let Some(versus) = running {
            commands.insert_resource(OwnSeat(seat.unwrap_or(Seat::First)));
            commands.queue(Current::replace(versus, seat.is_some()));
        }
    } else if let Some(mut current) = current {
        current.follow(&view.versus);
        events.write_batch(happened.into_iter().map(GameEvent));
    }
}
