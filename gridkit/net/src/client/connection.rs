//! The client's plugin: dials, greets, carries messages, and dials again when the line drops.

use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_renet::RenetClient;
use bevy_time::Time;
use gridkit::PlayerId;

use super::{Ending, Status};

use crate::protocol::{
    self, CHANNEL, Denial, Hello, MAX_NAME_CHARS, Notice, Protocol, Request, RequestId, Resume,
    SEAT_GRACE, SILENCE, ToClient, channels, decode, encode, protocol_id,
};
use crate::transport::{self, ClientTransport, DatagramSocket};

/// With these two, what is in flight always fits the channel and the server's store of notices.
const MAX_IN_FLIGHT: usize = 32;
const MAX_REQUEST_BYTES: usize = 1024;

/// What the connection tells its [`Client`](super::Client).
pub(crate) enum Report<G: Protocol> {
    Status(Status),
    Identity(PlayerId),
    Update(Box<protocol::Update<G>>, Instant),
}

/// The connection's ends of the channels to its [`Client`](super::Client).
pub(crate) struct Channels<G: Protocol> {
    requests: Mutex<Receiver<(RequestId, Request<G>)>>,
    reports: Sender<Report<G>>,
}

impl<G: Protocol> Channels<G> {
    pub fn new(requests: Receiver<(RequestId, Request<G>)>, reports: Sender<Report<G>>) -> Self {
        Self { requests: Mutex::new(requests), reports }
    }

    pub fn report(&self, report: Report<G>) {
        // If the client is gone, this thread is about to be stopped.
        let _ = self.reports.send(report);
    }

    fn deny(&self, id: RequestId, denial: Denial<G>) {
        let update = protocol::Update {
            notices: vec![Notice::Reply(id, Err(denial))],
            room: None,
            board: None,
        };
        self.report(Report::Update(Box::new(update), Instant::now()));
    }
}

/// Opens a fresh socket.
type OpenSocket = Box<dyn FnMut() -> io::Result<Box<dyn DatagramSocket>> + Send + Sync>;

/// Carries one [`Client`](super::Client)'s messages, in an app that has a clock.
/// [`Client::with_plugin`](super::Client::with_plugin) makes one.
pub struct ClientPlugin<G: Protocol>(pub(crate) Mutex<Option<Connection<G>>>);

impl<G: Protocol> Plugin for ClientPlugin<G> {
    fn build(&self, app: &mut App) {
        // A plugin is built through a shared reference, and a connection cannot be copied.
        let Some(connection) = self.0.lock().ok().and_then(|mut connection| connection.take())
        else {
            return;
        };
        let systems = (
            receive_messages::<G>,
            send_requests::<G>,
            watch_connection::<G>,
            say_goodbye.run_if(on_message::<AppExit>),
        );
        app.add_plugins(transport::client_plugin)
            .insert_resource(connection)
            .add_systems(Update, systems.chain());
    }
}

#[derive(Resource)]
pub(crate) struct Connection<G: Protocol> {
    server: SocketAddr,
    dial: OpenSocket,
    name: String,
    pub version: u32,
    channels: Channels<G>,
    status: Status,
    resume: Option<Resume>,
    /// Whether the present attempt has been welcomed.
    welcomed: bool,
    /// When the server was last heard on a welcomed connection.
    heard_at: Duration,
    /// Requests with no reply yet, oldest first.
    unanswered: VecDeque<(RequestId, Vec<u8>)>,
    /// The last request that this attempt has sent, or that the server had already.
    sent: RequestId,
}

impl<G: Protocol> Connection<G> {
    pub fn new(server: SocketAddr, dial: OpenSocket, name: &str, channels: Channels<G>) -> Self {
        Self {
            server,
            dial,
            name: name.trim().chars().take(MAX_NAME_CHARS).collect(),
            version: G::VERSION,
            channels,
            status: Status::Connecting,
            resume: None,
            welcomed: false,
            heard_at: Duration::ZERO,
            unanswered: VecDeque::new(),
            sent: RequestId::default(),
        }
    }

    pub fn into_plugin(self) -> ClientPlugin<G> {
        ClientPlugin(Mutex::new(Some(self)))
    }

    fn is_ended(&self) -> bool {
        matches!(self.status, Status::Ended(_))
    }

    fn set_status(&mut self, status: Status) {
        if self.status != status && !self.is_ended() {
            self.status = status.clone();
            self.channels.report(Report::Status(status));
        }
    }

    fn receive(&mut self, message: ToClient<G>) {
        match message {
            ToClient::WrongVersion(version) => {
                self.set_status(Status::Ended(Ending::WrongVersion {
                    theirs: version,
                    yours: self.version,
                }));
            }
            ToClient::Expired => self.set_status(Status::Ended(Ending::Expired)),
            ToClient::Closing => self.set_status(Status::Ended(Ending::Closed)),
            ToClient::Welcome { id, token, applied, next_notice } => {
                if self.resume.is_some_and(|resume| resume.heard < next_notice) {
                    while let Some((id, _)) =
                        self.unanswered.pop_front_if(|request| request.0 <= applied)
                    {
                        self.channels.deny(id, Denial::AnswerLost);
                    }
                }
                self.resume = Some(Resume { token, heard: next_notice });
                (self.welcomed, self.sent) = (true, applied);
                self.channels.report(Report::Identity(id));
            }
            ToClient::Update(mut update) => {
                if let Some(resume) = &mut self.resume {
                    resume.heard = resume.heard.saturating_add(update.notices.len() as u64);
                }
                update.notices.retain(|notice| match notice {
                    Notice::Reply(id, _) => {
                        self.unanswered.pop_front_if(|request| request.0 == *id).is_some()
                    }
                    _ => true,
                });
                self.channels.report(Report::Update(update, Instant::now()));
            }
        }
    }
}

fn receive_messages<G: Protocol>(
    mut connection: ResMut<Connection<G>>,
    mut client: If<ResMut<RenetClient>>,
) {
    while let Some(bytes) = client.receive_message(CHANNEL) {
        match decode(&bytes) {
            Some(message) => connection.receive(message),
            None => connection.set_status(Status::Ended(Ending::Garbled)),
        }
    }
}

fn send_requests<G: Protocol>(
    mut connection: ResMut<Connection<G>>,
    mut client: If<ResMut<RenetClient>>,
) {
    let Connection { channels, unanswered, sent, welcomed, .. } = &mut *connection;
    let fresh: Vec<_> = channels
        .requests
        .get_mut()
        .map(|requests| requests.try_iter().collect())
        .unwrap_or_default();
    for request in fresh {
        match encode(&request) {
            bytes if bytes.len() > MAX_REQUEST_BYTES => channels.deny(request.0, Denial::TooLong),
            bytes => unanswered.push_back((request.0, bytes)),
        }
    }
    for (id, bytes) in unanswered.iter().take(MAX_IN_FLIGHT).filter(|_| *welcomed) {
        if *id > *sent {
            client.send_message(CHANNEL, bytes.clone());
            *sent = *id;
        }
    }
}

/// Dials when there is no attempt or the last has failed, and keeps the status true.
fn watch_connection<G: Protocol>(
    mut commands: Commands,
    mut connection: ResMut<Connection<G>>,
    attempt: Option<(ResMut<ClientTransport>, Res<RenetClient>)>,
    time: Res<Time>,
) {
    if let Some((mut transport, client)) = attempt {
        if connection.welcomed {
            connection.heard_at = time.elapsed().saturating_sub(transport.silence());
        }
        let (silence, failed) =
            (time.elapsed().saturating_sub(connection.heard_at), client.is_disconnected());
        let status = match connection.resume {
            None if transport.was_denied() => Status::Ended(Ending::ServerFull),
            None if failed => Status::Ended(Ending::NoAnswer(connection.server)),
            None => Status::Connecting,
            Some(_) if silence > SILENCE + SEAT_GRACE && failed => Status::Ended(Ending::Lost),
            Some(_) if silence > SILENCE || failed || !connection.welcomed => Status::Reconnecting,
            Some(_) => Status::Online,
        };
        connection.set_status(status);
        if connection.is_ended() {
            transport.say_goodbye();
            commands.remove_resource::<ClientTransport>();
        }
        if !failed {
            return;
        }
    }
    if connection.is_ended() {
        return;
    }
    connection.welcomed = false;
    match (connection.dial)() {
        Ok(socket) => {
            let hello = Hello {
                version: connection.version,
                name: connection.name.clone(),
                resume: connection.resume,
            };
            let mut client = RenetClient::new(channels());
            client.send_message(CHANNEL, encode(&hello));
            commands.insert_resource(client);
            commands.insert_resource(ClientTransport::new(
                socket,
                connection.server,
                protocol_id(G::GAME),
            ));
        }
        // While a cable is out there may be no socket to be had; the next frame tries again.
        Err(_) if connection.resume.is_some() => {}
        Err(error) => connection.set_status(Status::Ended(Ending::Socket(error.to_string()))),
    }
}

fn say_goodbye(mut transport: If<ResMut<ClientTransport>>) {
    transport.say_goodbye();
}
