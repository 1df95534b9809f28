//! Sending the player's requests to the server.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use bevy::prelude::*;
use card_rts_api::{Client, Mode, Solo};
use card_rts_rules::Catalog;
use gridkit_shell::prelude::*;

use super::link::{self, Incoming};
use super::messages::{GameEvent, Request};
use super::session::Session;
use crate::window::memory::{Memory, own_bots};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (follow_language, send_requests).chain().in_set(SourceSystems));
}

fn follow_language(language: Res<Language>, mut session: If<ResMut<Session>>) {
    session.link.set_language(language.code());
}

fn send_requests(
    mut requests: MessageReader<Request>,
    session: Option<ResMut<Session>>,
    (memory, catalog): (Res<UserData<Memory>>, Res<LoadedContent<Catalog>>),
    (language, mut events): (Res<Language>, MessageWriter<GameEvent>),
    mut warned: Local<Option<Instant>>,
) {
    let Some(session) = session.map(ResMut::into_inner) else { return requests.clear() };
    let solo = |mode: Mode| {
        let (strengths, styles) = own_bots(&catalog, &language);
        Solo { mode: Some(mode), bot: memory.bot(&strengths, &styles) }
    };
    for request in requests.read() {
        let link = &session.link;
        match (request.clone(), session.room().map(|room| room.id)) {
            (Request::Play(card), _) => _ = events.write_batch(play(session, card, &mut warned)),
            (Request::StartSolo { mode, resume }, _) => start_solo(session, solo(mode), resume),
            (Request::Restart, _) => {
                // If that fails, so does the start, and says why.
                let _ = session.server.as_ref().map(card_rts_server::Server::call_off_solo);
                let mode = session.battle.as_ref().map_or(Mode::Duel, |battle| battle.game.mode);
                start_solo(session, solo(mode), true);
            }
            (Request::Pause(paused), _) => link.tell(move |client| client.pause(paused)),
            (Request::Resign, _) => link.tell(Client::resign),
            (Request::CreateRoom(name), _) => {
                link.tell(move |client| client.join(client.create_room(&name)?.id));
            }
            (Request::Join(room), _) => link.tell(move |client| client.join(room)),
            (Request::LeaveRoom, Some(room)) => link.tell(move |client| client.leave(room)),
            (Request::AddBot(bot), Some(room)) => {
                link.tell(move |client| client.add_bot(room, &bot));
            }
            (Request::Say(text), Some(room)) => link.tell(move |client| client.say(room, &text)),
            (Request::Leaderboard(offset), _) => link.ask(move |client| {
                Ok(Incoming::Leaderboard(offset, client.leaderboard_from(offset)?))
            }),
            (Request::Account, _) => link.ask(|client| client.account().map(Incoming::Account)),
            (Request::DeviceCode, _) => {
                link.ask(|client| {
                    Ok(Incoming::Event(GameEvent::DeviceCode(client.device_code()?)))
                });
            }
            (Request::SetPassword(password), _) => {
                link.ask(move |client| {
                    client.set_password(&password).map(|()| Incoming::Event(GameEvent::PasswordSet))
                });
                link.ask(|client| client.account().map(Incoming::Account));
            }
            (Request::LogOut, _) => {
                link.ask(|client| client.log_out().map(|()| Incoming::LoggedOut));
            }
            _ => {}
        }
    }
}

fn start_solo(session: &Session, solo: Solo, resume: bool) {
    session.link.tell(move |client| match client.current_match() {
        // The window may have left before its last pause reached the server. A match against a person cannot pause.
        Ok(game) if game.result.is_none() && resume => client.pause(true).or(Ok(game)),
        Ok(game) if game.result.is_none() => client.resign().and_then(|_| client.start_solo(&solo)),
        _ => client.start_solo(&solo),
    });
}

/// Pulling down a building that works takes a second request. `warned` is when the first came.
fn play(session: &mut Session, card: String, warned: &mut Option<Instant>) -> Option<GameEvent> {
    let battle = session.battle.as_mut().filter(|battle| !battle.is_watched)?;
    let offer = battle.game.cards.iter().find(|offer| offer.id == card)?;
    if !battle.is_ready(offer) {
        let reason = offer.reason.as_ref()?;
        return Some(GameEvent::Refused(phrase!(
            "card-cannot-play",
            card = &offer.name,
            reason = reason
        )));
    }
    let works =
        |building: &&String| battle.game.you.idle.iter().all(|idle| idle.building != **building);
    if let Some(building) = offer.demolishes.as_ref().filter(works)
        && warned.take().is_none_or(|when| when.elapsed().as_secs() >= 3)
    {
        *warned = Some(Instant::now());
        let name = battle.name_of(building);
        return Some(GameEvent::Refused(phrase!("card-confirm-demolition", building = name)));
    }
    battle.pending.push(card.clone());
    let request_id = format!("{:016x}", RandomState::new().hash_one(&card));
    session.link.ask(move |client| {
        Ok(Incoming::Played(card.clone(), link::play(client, &card, &request_id)))
    });
    Some(GameEvent::CardPlayed)
}
