//! Opening a session: with a server of this window's own, or with someone else's.

use std::net::SocketAddr;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit_editor::TryOut;
use gridkit_lobby::ServerStarter;
use gridkit_shell::prelude::*;
use maze_net::{MazeChoice, MazeRace, Plan, Request, Server, ServerContent};
use maze_rules::Skill;

use super::messages::PlayerRequest;
use super::session::Session;
use crate::serve::MAZES;

pub fn plugin(app: &mut App) {
    let offer = offer_content.run_if(resource_changed::<LoadedContent<ServerContent>>);
    app.add_systems(PreUpdate, (offer, open_sessions, try_out).chain().before(SourceSystems));
}

/// Where the window hosts, if the player chooses to.
#[derive(Resource)]
pub struct HostAddress(pub SocketAddr);

pub type HostedServer = gridkit_lobby::HostedServer<MazeRace>;

#[derive(SystemParam)]
struct Opener<'w, 's> {
    commands: Commands<'w, 's>,
    content: Res<'w, LoadedContent<ServerContent>>,
    language: Res<'w, Language>,
    starter: ServerStarter<'w>,
}

impl Opener<'_, '_> {
    /// With a new game, if a plan is given.
    fn connect(&self, server: &Server, plan: Option<&Plan>) -> Session {
        let mut session = Session::connect(&server.address().to_string(), self.starter.name());
        if let Some(plan) = plan {
            session.send(Request::Create { plan: plan.clone(), at_once: false });
        }
        session
    }

    fn play_alone(
        &mut self,
        content: ServerContent,
        plan: &Plan,
        at_once: bool,
    ) -> Option<Session> {
        let team = match &plan.maze {
            MazeChoice::Named(name) => {
                content.library().maze(name).and_then(|maze| maze.layout.team)
            }
            MazeChoice::Generated { .. } => None,
        };
        let server = self.starter.start_private(content)?;
        let mut session = self.connect(&server, Some(plan));
        (session.private_server, session.skips_lobby) = (Some(server), at_once);
        if at_once {
            (1..team.unwrap_or(1)).for_each(|_| session.send(Request::AddBot(Skill::Strong)));
            session.send(Request::Ready(true));
        }
        Some(session)
    }

    fn visit_hosted(&self, server: &HostedServer, plan: Option<&Plan>) -> Session {
        Session { lan_address: Some(server.lan_address()), ..self.connect(server, plan) }
    }
}

fn open_sessions(
    mut requests: MessageReader<PlayerRequest>,
    mut opener: Opener,
    (hosted, address): (Option<Res<HostedServer>>, Res<HostAddress>),
) {
    for request in requests.read() {
        let session = match (request, &hosted) {
            (PlayerRequest::Connect(address), _) => {
                Some(Session::connect(address, opener.starter.name()))
            }
            (PlayerRequest::PlayAlone { plan, at_once }, _) => {
                opener.play_alone(opener.content.clone(), plan, *at_once)
            }
            (PlayerRequest::Host(_), Some(hosted)) => Some(opener.visit_hosted(hosted, None)),
            (PlayerRequest::Host(plan), None) => opener
                .starter
                .start(address.0, opener.content.clone())
                .map(gridkit_lobby::HostedServer)
                .map(|server| {
                    let session = opener.visit_hosted(&server, Some(plan));
                    opener.commands.insert_resource(server);
                    session
                }),
            (PlayerRequest::StopHosting, _) => {
                return opener.commands.remove_resource::<HostedServer>();
            }
            _ => None,
        };
        if let Some(session) = session {
            opener.commands.insert_resource(session);
        }
    }
}

/// Starts a race in the maze that the editor has.
fn try_out(mut levels: MessageReader<TryOut>, mut opener: Opener) {
    let Some(level) = levels.read().last() else { return };
    // A maze without a title shows its name.
    let name = tr!(opener.language, "maze-editor-untitled").replace('/', " ");
    let mut layer = Bundle::new("editor");
    layer.insert(&format!("{MAZES}/{name}.ron"), level.source.text().as_bytes());
    let content = Content::new(opener.content.files.layers().iter().cloned().chain([layer]));
    let content = ServerContent::load(&content, &mut Report::new());
    if let Some(session) = content.and_then(|content| {
        let plan = content.plan_for(content.library().maze(&name)?);
        opener.play_alone(content, &plan, true)
    }) {
        opener.commands.insert_resource(Session { is_trial: true, ..session });
    }
}

/// Gives new content to this window's servers, for their next rounds.
fn offer_content(
    content: Res<LoadedContent<ServerContent>>,
    (hosted, session): (Option<Res<HostedServer>>, Option<ResMut<Session>>),
    mut last: Local<Option<ServerContent>>,
) {
    let Some(before) = last.replace(content.clone()) else { return };
    if let Some(hosted) = hosted {
        hosted.offer(content.clone());
    }
    if let Some(session) = session.map(ResMut::into_inner).filter(|session| !session.is_trial)
        && let Some(server) = &session.private_server
    {
        server.offer(content.clone());
        let (old, new) = (before.library(), content.library());
        let outdated = session.client.room().filter(|room| {
            let (maze, rules) = (&room.terms.maze.name, &room.plan.rules);
            old.maze(maze) != new.maze(maze) || old.rule_set(rules) != new.rule_set(rules)
        });
        session.outdated = outdated.map(|room| room.round).or(session.outdated);
    }
}
