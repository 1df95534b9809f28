//! Who a client is, which outlasts any one connection.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_renet::RenetServer;
use bevy_renet::renet::ClientId;
use bevy_time::Time;
use gridkit::text::{name_key, plain_line};
use gridkit::{BotSkill, Phrase, PlayerId};

use super::host::Host;
use super::outbox::{NoticeQueue, SentState, send};
use super::room::Room;
use super::state::ServerState;

use crate::protocol::{
    CHANNEL, Hello, MAX_NAME_CHARS, RequestId, SEAT_GRACE, SILENCE, ToClient, Token, decode,
};
use crate::transport::{LinkEvent, ServerTransport};

/// How long a connection may stay without having been welcomed.
const GREETING_TIME: Duration = Duration::from_secs(10);

#[derive(Component)]
pub(super) struct Session {
    pub id: PlayerId,
    pub name: String,
    token: Token,
    pub applied: RequestId,
    pub room: Option<Entity>,
    /// The server's clock at the client's last packet.
    heard_at: Duration,
}

/// A session's present connection.
#[derive(Component)]
pub(super) struct Link(pub ClientId);

/// A connection that has not been welcomed.
#[derive(Component)]
pub(super) struct Unidentified {
    link: ClientId,
    since: Duration,
    /// It has been told why not, and is left connected so that this can arrive.
    turned_away: bool,
}

pub(super) fn track_links<G: Host>(
    mut commands: Commands,
    mut events: MessageReader<LinkEvent>,
    sessions: Query<(Entity, &Session, &Link)>,
    mut rooms: Query<&mut Room<G>>,
    time: Res<Time>,
) {
    let session_on = |link| sessions.iter().find(|found| found.2.0 == link);
    for &event in events.read() {
        match event {
            LinkEvent::Opened(link) => {
                commands.spawn(Unidentified { link, since: time.elapsed(), turned_away: false });
            }
            LinkEvent::TimedOut(link) => {
                if let Some((entity, ..)) = session_on(link) {
                    commands.entity(entity).remove::<(Link, SentState<G>)>();
                }
            }
            LinkEvent::Closed(link) => {
                if let Some((entity, session, _)) = session_on(link) {
                    end(&mut commands, entity, session, &mut rooms);
                }
            }
        }
    }
}

pub(super) fn greet_connections<G: Host>(
    mut commands: Commands,
    mut strangers: Query<(Entity, &mut Unidentified)>,
    mut sessions: Query<(Entity, &Session, &mut NoticeQueue<G>, Option<&Link>)>,
    mut server: ResMut<RenetServer>,
    mut server_state: ResMut<ServerState<G>>,
    time: Res<Time>,
) {
    for (entity, mut stranger) in &mut strangers {
        let link = stranger.link;
        if !server.is_connected(link) || time.elapsed() > stranger.since + GREETING_TIME {
            server.disconnect(link);
            commands.entity(entity).despawn();
            continue;
        }
        let Some(bytes) = server.receive_message(link, CHANNEL).filter(|_| !stranger.turned_away)
        else {
            continue;
        };
        if decode::<u32>(&bytes) != Some(G::VERSION) {
            send(&mut server, link, &ToClient::<G>::WrongVersion(G::VERSION));
            stranger.turned_away = true;
            continue;
        }
        let Some(Hello { name, resume, .. }) = decode(&bytes) else {
            server.disconnect(link);
            continue;
        };
        let Some(resume) = resume else {
            let session = Session::new::<G>(server_state.next_player(), &name, time.elapsed());
            tracing::info!("{} connected as client {}", session.name, session.id);
            send(&mut server, link, &session.welcome::<G>(0));
            commands.entity(entity).remove::<Unidentified>().insert((
                session,
                NoticeQueue::<G>::default(),
                Link(link),
                SentState::<G>::default(),
            ));
            continue;
        };
        if let Some((owner, session, mut queue, old)) =
            sessions.iter_mut().find(|found| found.1.token == resume.token)
        {
            if let Some(&Link(old)) = old {
                server.disconnect(old);
            }
            send(&mut server, link, &session.welcome::<G>(queue.rewind(resume.heard)));
            commands.entity(owner).insert((Link(link), SentState::<G>::default()));
            commands.entity(entity).despawn();
        } else {
            send(&mut server, link, &ToClient::<G>::Expired);
            stranger.turned_away = true;
        }
    }
}

/// Tells games who is away and who is back, and gives up on those who stay away.
pub(super) fn drop_absent_clients<G: Host>(
    mut commands: Commands,
    mut sessions: Query<(Entity, &mut Session, Option<&Link>)>,
    mut rooms: Query<&mut Room<G>>,
    transport: Res<ServerTransport>,
    time: Res<Time>,
) {
    for (entity, mut session, link) in &mut sessions {
        // `renetcode` searches all its clients for the answer, so it is asked only when that matters.
        let is_doubtful = time.elapsed().saturating_sub(session.heard_at) > SILENCE;
        if let Some(silence) =
            link.filter(|_| is_doubtful).and_then(|link| transport.silence(link.0))
        {
            session.heard_at = time.elapsed().saturating_sub(silence);
        }
        let silence = time.elapsed().saturating_sub(session.heard_at);
        if silence > SILENCE + SEAT_GRACE {
            end(&mut commands, entity, &session, &mut rooms);
        } else if let Some(mut room) = session.room.and_then(|room| rooms.get_mut(room).ok()) {
            room.set_away(session.id, silence > SILENCE);
        }
    }
}

fn end<G: Host>(
    commands: &mut Commands,
    entity: Entity,
    session: &Session,
    rooms: &mut Query<&mut Room<G>>,
) {
    tracing::info!("{} (client {}) is gone", session.name, session.id);
    if let Some(mut room) = session.room.and_then(|room| rooms.get_mut(room).ok()) {
        room.leave(session.id);
    }
    commands.entity(entity).despawn();
}

impl Session {
    fn new<G: Host>(id: PlayerId, name: &str, now: Duration) -> Self {
        let name = plain_line(&name.trim().chars().take(MAX_NAME_CHARS).collect::<String>());
        let name =
            name.filter(|name| !is_bot_name::<G>(name)).unwrap_or_else(|| "Player".to_owned());
        let token = renetcode::generate_random_bytes();
        Self { id, name, token, applied: RequestId::default(), room: None, heard_at: now }
    }

    fn welcome<G: Host>(&self, next_notice: u64) -> ToClient<G> {
        ToClient::Welcome { id: self.id, token: self.token, applied: self.applied, next_notice }
    }
}

/// Whether a name would pass for a bot's in some language, such as `easy BOT 2`.
fn is_bot_name<G: Host>(name: &str) -> bool {
    let key = name_key(name);
    let stem = key.trim_end_matches(|glyph: char| glyph.is_ascii_digit()).trim_end();
    let bots: Vec<Phrase> = G::Skill::ALL.iter().map(|skill| skill.bot_name()).collect();
    G::languages()
        .all()
        .any(|language| bots.iter().any(|bot| name_key(&language.format(bot)) == stem))
}
