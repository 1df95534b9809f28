//! Opening a session: with a server of this window's own, or with someone else's.

use std::net::SocketAddr;

use bevy::prelude::*;
use gridkit::text::Report;
use gridkit_lobby::ServerStarter;
use gridkit_shell::prelude::*;
use tower_attack_net::{Request, Server, ServerContent, TowerVersus};
use tower_attack_rules::Catalog;

use super::session::{Session, SessionRequest};

pub fn plugin(app: &mut App) {
    let offer = offer_content.run_if(resource_changed::<LoadedContent<Catalog>>);
    app.add_systems(PreUpdate, (offer, open_sessions).chain().before(SourceSystems));
}

/// Where the window hosts, if the player chooses to.
#[derive(Resource)]
pub struct HostAddress(pub SocketAddr);

pub type HostedServer = gridkit_lobby::HostedServer<TowerVersus>;

fn server_content(catalog: &LoadedContent<Catalog>) -> Option<ServerContent> {
    ServerContent::new(catalog, &catalog.files, &mut Report::new())
}

fn with_new_game(server: &Server, name: &str) -> Session {
    let mut session = Session::connect(&server.address().to_string(), name);
    session.send(Request::Create { plan: String::new(), at_once: false });
    session
}

fn open_sessions(
    mut commands: Commands,
    mut requests: MessageReader<SessionRequest>,
    (mut starter, catalog): (ServerStarter, Res<LoadedContent<Catalog>>),
    (hosted, address): (Option<Res<HostedServer>>, Res<HostAddress>),
) {
    for request in requests.read() {
        match (request, &hosted) {
            (SessionRequest::Connect(address), _) => {
                commands.insert_resource(Session::connect(address, starter.name()));
            }
            (&SessionRequest::PlayComputer(strength), _) => {
                let Some(server) =
                    server_content(&catalog).and_then(|content| starter.start_private(content))
                else {
                    continue;
                };
                let mut session = with_new_game(&server, starter.name());
                session.send(Request::AddBot(strength));
                session.private_server = Some(server);
                commands.insert_resource(session);
            }
            (SessionRequest::Host, Some(hosted)) => {
                let mut session = Session::connect(&hosted.address().to_string(), starter.name());
                session.lan_address = Some(hosted.lan_address());
                commands.insert_resource(session);
            }
            (SessionRequest::Host, None) => {
                let Some(server) =
                    server_content(&catalog).and_then(|content| starter.start(address.0, content))
                else {
                    continue;
                };
                let (mut session, server) =
                    (with_new_game(&server, starter.name()), gridkit_lobby::HostedServer(server));
                session.lan_address = Some(server.lan_address());
                commands.insert_resource(session);
                commands.insert_resource(server);
            }
            (SessionRequest::StopHosting, _) => commands.remove_resource::<HostedServer>(),
            _ => {}
        }
    }
}

/// Gives new content to this window's servers, for their next rounds.
fn offer_content(
    catalog: Res<LoadedContent<Catalog>>,
    hosted: Option<Res<HostedServer>>,
    session: Option<Res<Session>>,
) {
    let private = session.as_ref().and_then(|session| session.private_server.as_ref());
    for server in hosted.as_ref().map(|hosted| &hosted.0).into_iter().chain(private) {
        if let Some(content) = server_content(&catalog) {
            server.offer(content);
        }
    }
}
