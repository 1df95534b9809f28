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
use crate::window::memory::{Memory, own_bots, own_presets};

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
        Solo {
            mode: Some(mode),
            bot: memory.bot(&strengths, &styles),
            setup: memory.setup(&own_presets(&catalog, &language)),
        }
    };
    for request in requests.read() {
        let link = &session.link;
        match (request.clone(), session.chat_room()) {
            (Request::Play(card), _) => {
                _ = events.write_batch(play(session, card, None, &mut warned));
            }
            (Request::Aim(card, target), _) => {
                _ = events.write_batch(play(session, card, Some(target), &mut warned));
            }
            (Request::Pick(card), _) => link.tell(move |client| client.pick(&card)),
            (Request::Watch(room), _) => {
                link.ask(move |client| {
                    client.watch(room).and_then(|_| client.messages(room)).map(Incoming::Messages)
                });
                (session.watching, session.chat) = (Some(room), Vec::new());
            }
            (Request::StartSolo { mode, resume }, _) => start_solo(session, solo(mode), resume),
            (Request::Restart, _) => {
                // If that fails, so does the start, and says why.
                let _ = session.server.as_ref().map(card_rts_server::Server::call_off_solo);
                let mode = session.battle.as_ref().map_or(Mode::Duel, |battle| battle.game.mode);
                start_solo(session, solo(mode), true);
            }
            (Request::Pause(paused), _) => link.tell(move |client| client.pause(paused)),
            (Request::Resign, _) => link.tell(Client::resign),
            (Request::CreateRoom(name, setup), _) => {
                link.tell(move |client| client.join(client.create_room_with(&name, setup)?.id));
            }
            (Request::Join(room), _) => link.tell(move |client| client.join(room)),
            (Request::LeaveRoom, Some(room)) => link.tell(move |client| client.leave(room)),
            (Request::AddBot(bot), Some(room)) => {
                link.tell(move |client| client.add_bot(room, &bot));
            }
            (Request::Say(text), Some(room)) => link.tell(move |client| client.say(room, &text)),
            (request, _) => send_by_account(link, request),
        }
        // Each of these ends a spectator's stay.
        if matches!(request, Request::LeaveRoom | Request::Join(_) | Request::CreateRoom(..))
            && session.watching.take().is_some()
        {
            session.chat.clear();
        }
    }
}

/// Sends a request that needs neither a room nor a match.
fn send_by_account(link: &link::Link, request: Request) {
    match request {
        Request::Leaderboard(offset) => link
            .ask(move |client| Ok(Incoming::Leaderboard(offset, client.leaderboard_from(offset)?))),
        Request::History(offset) => {
            link.ask(move |client| Ok(Incoming::History(offset, client.history(offset)?)));
        }
        Request::FetchReplay(id) => {
            link.ask(move |client| Ok(Incoming::Replay(id, client.replay(id)?)));
        }
        Request::Mute(name, muted) => {
            link.ask(move |client| client.mute(&name, muted).map(Incoming::Mutes));
        }
        Request::OpenCup(cup) => link.tell(move |client| client.open_cup(&cup)),
        Request::JoinCup => link.tell(Client::join_cup),
        Request::LeaveCup => link.tell(Client::leave_cup),
        Request::StartCup => link.tell(Client::start_cup),
        Request::Account => link.ask(|client| client.account().map(Incoming::Account)),
        Request::DeviceCode => {
            link.ask(|client| Ok(Incoming::Event(GameEvent::DeviceCode(client.device_code()?))));
        }
        Request::SetPassword(password) => {
            link.ask(move |client| {
                client.set_password(&password).map(|()| Incoming::Event(GameEvent::PasswordSet))
            });
            link.ask(|client| client.account().map(Incoming::Account));
        }
        Request::LogOut => link.ask(|client| client.log_out().map(|()| Incoming::LoggedOut)),
        _ => {}
    }
}

fn start_solo(session: &Session, solo: Solo, resume: bool) {
    let is_coming_back = session.battle.is_none();
    session.link.tell(move |client| match client.current_match() {
        // The window may have left before its last pause reached the server. A match against a person cannot pause.
        Ok(game) if game.result.is_none() && resume && is_coming_back => {
            client.pause(true).or(Ok(game))
        }
        Ok(game) if game.result.is_none() && resume => Ok(game),
        Ok(game) if game.result.is_none() => client.resign().and_then(|_| client.start_solo(&solo)),
        _ => client.start_solo(&solo),
    });
}

/// Pulling down a building that works takes a second request. `warned` is when the first came.
fn play(
    session: &mut Session,
    card: String,
    target: Option<String>,
    warned: &mut Option<Instant>,
) -> Option<GameEvent> {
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
    if target.is_none() && offer.targets.len() > 1 {
        return Some(GameEvent::TargetNeeded(card));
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
        Ok(Incoming::Played(
            card.clone(),
            link::play(client, &card, target.as_deref(), &request_id),
        ))
    });
    Some(GameEvent::CardPlayed)
}
