//! Opening a session: with a server in this process, or with someone else's.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use card_rts_api::{Client, ClientError};
use card_rts_rules::Catalog;
use card_rts_server::{Config, Server};
use gridkit::text::Report;

use gridkit_shell::Replays;
use gridkit_shell::prelude::*;

use super::messages::{GameEvent, Login, Place, Request};
use super::session::Session;
use crate::window::memory::Memory;

pub fn plugin(app: &mut App) {
    let offer = offer_content.run_if(resource_changed::<LoadedContent<Catalog>>);
    let systems = (offer, open_own_server, connect, finish_connecting);
    app.add_systems(PreUpdate, systems.chain().before(SourceSystems));
}

/// Where the window hosts, if the player chooses to.
#[derive(Resource)]
pub struct HostAddress(pub SocketAddr);

/// The server that has asked for a login.
#[derive(Resource)]
pub struct Visited(pub Client);

/// A request to a server with which there is no session yet. Remove it to give up.
#[derive(Resource)]
pub struct Connecting(blocking::Task<Result<Reply, ClientError>>);

/// The server, and the name and token that it accepts, if any.
type Reply = (Client, Option<(String, String)>);

fn open_own_server(
    mut commands: Commands,
    (mut requests, mut events): (MessageReader<Request>, MessageWriter<GameEvent>),
    (session, address, mut alerts): (Option<Res<Session>>, Res<HostAddress>, ResMut<Alerts>),
    (context, settings, language): (Res<GameContext>, Res<UserData<Settings>>, Res<Language>),
    (loaded, replays): (Res<LoadedContent<Catalog>>, Res<Replays>),
) {
    let wanted = requests.read().filter_map(|request| match *request {
        Request::Open(place) => Some((place, Some(GameEvent::Opened(place)))),
        Request::StartSolo { .. } => Some((Place::Alone, None)),
        _ => None,
    });
    let Some((place, event)) = wanted.last().filter(|_| session.is_none()) else { return };
    let config = Config {
        bind: if place == Place::Host { address.0 } else { (Ipv4Addr::LOCALHOST, 0).into() },
        database: context.common.data_dir().join("card_rts/local.db"),
        name: language.format(&phrase!("card-hosted-game-name", player = &settings.name)),
        content: loaded.files.clone(),
        seed: context.common.seed(),
        archive: Some(replays.clone()),
    };
    if let Some(session) = alerts
        .check(phrase!("card-cannot-start"), start(config, place, &settings.name, language.code()))
    {
        commands.insert_resource(session);
        events.write_batch(event);
    }
}

/// Starts a server on the player's own database, and logs them in.
fn start(config: Config, place: Place, name: &str, language: &str) -> Result<Session, Phrase> {
    // The window shows the content's faults.
    let server = Server::start(config, &mut Report::new())?;
    let login =
        server.log_in_owner(name).or_else(|_| server.log_in_owner(&Settings::default().name))?;
    let mut address = server.address();
    let on_lan = gridkit_host::lan_addresses(address).into_iter();
    let lan_links = on_lan.map(|address| format!("http://{address}")).collect();
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = Client::new(&address.to_string())?.with_token(&login.token);
    Ok(Session {
        server: Some(server),
        lan_links,
        ..Session::new(place, client, login.name, language)
    })
}

fn offer_content(content: Res<LoadedContent<Catalog>>, session: If<Res<Session>>) {
    // The window has shown the faults, and has found that a game is left.
    let _ = session
        .server
        .as_ref()
        .map(|server| server.offer(content.files.clone(), &mut Report::new()));
}

fn connect(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    (memory, visited): (Res<UserData<Memory>>, Option<Res<Visited>>),
    language: Res<Language>,
) {
    for request in requests.read() {
        let task = match (request.clone(), visited.as_ref().map(|visited| visited.0.clone())) {
            (Request::Connect(address), _) => {
                let (memory, code) = (memory.clone(), language.code().to_owned());
                blocking::unblock(move || try_remembered_logins(&address, &memory, &code))
            }
            (Request::LogIn(login), Some(client)) => {
                client.set_language(language.code());
                blocking::unblock(move || {
                    let granted = match login {
                        Login::Name(name) => client.join_as(&name),
                        Login::Code(code) => client.log_in_with_code(&code),
                        Login::Password(credentials) => client.log_in(&credentials),
                    };
                    granted.map(|granted| (client, Some((granted.name, granted.token))))
                })
            }
            _ => continue,
        };
        commands.insert_resource(Connecting(task));
    }
}

fn try_remembered_logins(
    address: &str,
    memory: &Memory,
    language: &str,
) -> Result<Reply, ClientError> {
    let client = Client::new(address)?;
    client.set_language(language);
    client.catalog(None)?;
    for login in memory.logins_at(client.url()) {
        match client.with_token(&login.1).rooms() {
            Err(ClientError::Refused(401, _)) => {}
            answer => return answer.map(|_| (client, Some(login))),
        }
    }
    Ok((client, None))
}

fn finish_connecting(
    mut commands: Commands,
    If(mut connecting): If<ResMut<Connecting>>,
    (mut memory, mut events): (ResMut<UserData<Memory>>, MessageWriter<GameEvent>),
    language: Res<Language>,
) {
    let Some(answer) = check_ready(&mut connecting.0) else { return };
    commands.remove_resource::<Connecting>();
    events.write(match answer {
        Ok((client, Some(login))) => {
            commands.insert_resource(Session::new(
                Place::Guest,
                client.with_token(&login.1),
                login.0.clone(),
                language.code(),
            ));
            memory.update(|memory| memory.add_login(client.url(), login));
            GameEvent::Opened(Place::Guest)
        }
        Ok((client, None)) => {
            commands.insert_resource(Visited(client));
            GameEvent::LoginNeeded
        }
        Err(ClientError::Refused(_, problem)) if problem.error == "name_taken" => {
            GameEvent::Refused(phrase!("card-name-taken", cause = problem.message))
        }
        Err(error) => GameEvent::Refused(error.into()),
    });
}
