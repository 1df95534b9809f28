//! Sending requests to the server, and taking in what it says.

use bevy::prelude::*;

use gridkit_net::Pending;
use gridkit_shell::prelude::*;
use maze_net::{Answer, Notice, Request, Status};

use super::companions;
use super::messages::{GameEvent, PlayerRequest};
use super::session::Session;

pub fn plugin(app: &mut App) {
    let clear_pictures = |mut art: ResMut<Art>| art.clear_overlay();
    let has_ended_or_begun = resource_removed::<Session>.or_eager(resource_added::<Session>);
    let systems =
        (clear_pictures.run_if(has_ended_or_begun), pause_under_dialogs, poll, companions::poll);
    // Requests go out at the end of the frame in which they were made.
    app.add_systems(PreUpdate, systems.chain().in_set(SourceSystems))
        .add_systems(Last, (send_requests, companions::add_and_remove));
}

fn send_requests(
    mut commands: Commands,
    mut requests: MessageReader<PlayerRequest>,
    session: Option<ResMut<Session>>,
) {
    let Some(mut session) = session else { return requests.clear() };
    for request in requests.read() {
        let is_online = session.client.status() == &Status::Online;
        match request.clone() {
            PlayerRequest::Send(request) => session.send(request),
            PlayerRequest::Fetch(request) => session.fetch(request),
            PlayerRequest::Walk(index, dir) => {
                session.locals_mut().nth(index).into_iter().for_each(|local| local.walk(dir));
            }
            PlayerRequest::Act(index, action) => {
                session
                    .locals_mut()
                    .nth(index)
                    .into_iter()
                    .for_each(|local| local.send(Request::Act(action)));
            }
            // A private server has nothing to show but its one game.
            PlayerRequest::LeaveGame if is_online && !session.is_private() => {
                session.send(Request::Leave);
            }
            PlayerRequest::LeaveGame | PlayerRequest::Disconnect => {
                commands.remove_resource::<Session>();
            }
            _ => {}
        }
    }
}

/// A race that is played alone stands still under any dialog.
fn pause_under_dialogs(mut session: If<ResMut<Session>>, modals: Res<ModalCount>) {
    let Some(server) = &session.private_server else { return };
    server.set_paused(modals.is_any_open());
    if modals.is_any_open() {
        session.locals_mut().for_each(|local| local.client.hold_clock());
    }
}

fn poll(
    mut session: If<ResMut<Session>>,
    mut events: MessageWriter<GameEvent>,
    (mut alerts, mut art): (ResMut<Alerts>, ResMut<Art>),
) {
    for notice in session.client.poll() {
        events.write_batch(match notice {
            Notice::News(news) => Some(GameEvent::News(news)),
            Notice::Chat(id, text) => Some(GameEvent::Chat(id, text)),
            Notice::Presence(_, name, presence) => {
                Some(GameEvent::Presence(presence.phrase(&name)))
            }
            Notice::Content => {
                session.fetch(Request::Catalog);
                None
            }
            Notice::Reply(id, result) => {
                let Some(Pending { request, quiet }) = session.answered(id) else {
                    continue;
                };
                match (request, result) {
                    (request, Ok(answer)) => take_answer(&mut session, &request, answer, &mut art),
                    (Request::Act(action), Err(denial)) => {
                        Some(GameEvent::ActionDenied(0, action, denial))
                    }
                    (Request::Say(_), Err(denial)) => Some(GameEvent::ChatDenied(denial)),
                    (_, Err(_)) if quiet => None,
                    (_, Err(denial)) => alerts.check(phrase!("lobby-denied"), Err(&denial)),
                }
            }
        });
    }
}

fn take_answer(
    session: &mut Session,
    request: &Request,
    answer: Answer,
    art: &mut Art,
) -> Option<GameEvent> {
    match (request, answer) {
        (&Request::Act(action), Answer::Acted(effect)) => {
            return Some(GameEvent::Acted(action, effect));
        }
        (_, Answer::Report((choice, tiles))) => return Some(GameEvent::Preview(choice, tiles)),
        (_, Answer::Entered(_)) => return Some(GameEvent::Entered),
        (_, Answer::Games(games)) => session.games = Some(games),
        (_, Answer::Catalog(catalog)) => {
            // This window's own servers have its own pictures.
            let is_guest = !session.is_private() && session.lan_address.is_none();
            if is_guest
                && let Some(first) = session.pictures.follow(catalog.pictures, art, crate::GAME)
            {
                session.fetch(first);
            }
            session.catalog = catalog;
            return Some(GameEvent::CatalogChanged);
        }
        (_, Answer::Pictures(part)) => {
            let next = session.pictures.receive(request, &part, art, crate::GAME)?;
            session.fetch(next);
        }
        _ => {}
    }
    None
}
