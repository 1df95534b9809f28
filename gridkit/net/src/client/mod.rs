//! The client: a handle that mirrors what the server says, and a connection behind it.

mod connection;
mod link;

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use gridkit::{Phrase, PlayerId, Tick, phrase};
use gridkit_host::AddressError;

pub use connection::ClientPlugin;
pub(crate) use connection::{Channels, Connection, Report};
pub use link::{Link, Pending};

use crate::headless::{self, Worker};
use crate::protocol::{Board, Name, Notice, Protocol, Request, RequestId, RoomInfo, Update};
use crate::transport::{self, DatagramSocket};

/// Short, since it is added to the latency of every key press.
const FRAME: Duration = Duration::from_millis(8);

/// How a client's connection stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The server has not answered yet.
    Connecting,
    /// All is well.
    Online,
    /// The server has gone quiet. Requests wait, and the seat is claimed again when it answers.
    Reconnecting,
    /// It is over for good.
    Ended(Ending),
}

/// Why a connection is over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum Ending {
    Address(AddressError),
    Socket(String),
    NoAnswer(SocketAddr),
    WrongVersion { theirs: u32, yours: u32 },
    ServerFull,
    Closed,
    Lost,
    Expired,
    Garbled,
}

impl From<&Ending> for Phrase {
    fn from(ending: &Ending) -> Self {
        match ending {
            Ending::Address(error) => error.clone().into(),
            Ending::Socket(cause) => phrase!("net-ending-socket", cause = cause),
            Ending::NoAnswer(address) => {
                phrase!("net-ending-no-answer", address = address.to_string())
            }
            Ending::WrongVersion { theirs, yours } => {
                phrase!("net-ending-wrong-version", theirs = *theirs, yours = *yours)
            }
            Ending::ServerFull => phrase!("net-ending-server-full"),
            Ending::Closed => phrase!("net-ending-closed"),
            Ending::Lost => phrase!("net-ending-lost"),
            Ending::Expired => phrase!("net-ending-expired"),
            Ending::Garbled => phrase!("net-ending-garbled"),
        }
    }
}

/// A connection to a server, and what it has said so far. Dropping it says goodbye.
pub struct Client<G: Protocol> {
    requests: Sender<(RequestId, Request<G>)>,
    /// The lock only makes the client `Sync`; it is never contended.
    reports: Mutex<Receiver<Report<G>>>,
    last_request: RequestId,
    status: Status,
    id: Option<PlayerId>,
    room: Option<RoomInfo<G>>,
    view: Option<G::View>,
    /// The game's clock in the last update, and when that arrived.
    clock: (Tick, Instant),
    names: BTreeMap<PlayerId, Name<G>>,
    worker: Option<Worker>,
}

impl<G: Protocol> Client<G> {
    /// Starts connecting to a host name or address, with or without a port. Does not block.
    pub fn connect(address: &str, name: &str) -> Self {
        let (mut client, ports) = Self::unplugged();
        let (address, name) = (address.to_owned(), name.to_owned());
        client.worker = Some(Worker::spawn(FRAME, move || {
            match gridkit_host::resolve(&address, G::DEFAULT_PORT) {
                Ok(server) => Some(headless::app(plugin(server, &name, ports))),
                Err(error) => {
                    ports.report(Report::Status(Status::Ended(Ending::Address(error))));
                    None
                }
            }
        }));
        client
    }

    /// A client with no thread of its own, and the plugin that must run for it.
    pub fn with_plugin(server: SocketAddr, name: &str) -> (Self, ClientPlugin<G>) {
        let (client, channels) = Self::unplugged();
        (client, plugin(server, name, channels))
    }

    /// A spectator with no server, who is [shown](Client::show) a replay.
    pub fn offline() -> Self {
        Self { status: Status::Online, ..Self::unplugged().0 }
    }

    /// Gives an [offline](Client::offline) client a room and a board, and the names of all who have
    /// been in it.
    pub fn show(&mut self, room: RoomInfo<G>, view: G::View, names: BTreeMap<PlayerId, Name<G>>) {
        (self.room, self.view, self.names) = (Some(room), Some(view), names);
    }

    pub(crate) fn unplugged() -> (Self, Channels<G>) {
        let ((requests, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let client = Self {
            requests,
            reports: Mutex::new(reports),
            last_request: RequestId::default(),
            status: Status::Connecting,
            id: None,
            room: None,
            view: None,
            clock: (Tick(0), Instant::now()),
            names: BTreeMap::new(),
            worker: None,
        };
        (client, Channels::new(inbox, outbox))
    }

    /// Asks something of the server. Unless the connection ends, one reply with this id follows.
    pub fn send(&mut self, request: Request<G>) -> RequestId {
        self.last_request.0 += 1;
        // If the connection's thread is gone, the status says why.
        let _ = self.requests.send((self.last_request, request));
        self.last_request
    }

    /// Takes in all that has arrived, and returns the notices among it. Does not block.
    pub fn poll(&mut self) -> Vec<Notice<G>> {
        let reports: Vec<Report<G>> =
            self.reports.get_mut().map(|reports| reports.try_iter().collect()).unwrap_or_default();
        let mut notices = Vec::new();
        for report in reports {
            match report {
                Report::Status(status) => self.status = status,
                Report::Identity(id) => self.id = Some(id),
                Report::Update(update, at) => notices.extend(self.absorb(*update, at)),
            }
        }
        if let Some((now, rate)) =
            self.view.as_mut().filter(|_| self.worker.is_some()).and_then(G::clock)
        {
            let millis = u64::try_from(self.clock.1.elapsed().as_millis()).unwrap_or(u64::MAX);
            *now = self.clock.0 + Tick(millis.saturating_mul(rate.into()) / 1000);
        }
        notices
    }

    /// Keeps the view's time where it is. Call it before each poll while the server is paused.
    pub fn hold_clock(&mut self) {
        self.note_clock(Instant::now());
    }

    fn note_clock(&mut self, at: Instant) {
        self.clock = (self.view.as_mut().and_then(G::clock).map_or(Tick(0), |clock| *clock.0), at);
    }

    fn absorb(&mut self, update: Update<G>, at: Instant) -> Vec<Notice<G>> {
        if let Some(room) = update.room {
            self.names.extend(
                room.iter()
                    .flat_map(|room| &room.members)
                    .map(|member| (member.id, member.name.clone())),
            );
            self.room = room;
        }
        if let Some(board) = update.board {
            match board {
                Board::Cleared => self.view = None,
                Board::Whole(view) => self.view = Some(view),
                Board::Changed(change) => {
                    if let Some(view) = &mut self.view {
                        G::apply(view, change);
                    }
                }
            }
            self.note_clock(at);
        }
        for notice in &update.notices {
            if let Notice::Presence(id, name, _) = notice {
                self.names.insert(*id, name.clone());
            }
        }
        update.notices
    }

    /// How the connection stands.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The id that the server gave at first contact.
    pub fn id(&self) -> Option<PlayerId> {
        self.id
    }

    /// The game that this client is in.
    pub fn room(&self) -> Option<&RoomInfo<G>> {
        self.room.as_ref()
    }

    /// That game's board. Its [clock](Protocol::clock) runs on between updates, a little behind the server's.
    pub fn view(&self) -> Option<&G::View> {
        self.view.as_ref()
    }

    /// The same, for taking out what [`Protocol::apply`] has left in it.
    pub fn view_mut(&mut self) -> Option<&mut G::View> {
        self.view.as_mut()
    }

    /// What someone is called, even after they have left.
    pub fn name_of(&self, id: PlayerId) -> Phrase {
        self.names.get(&id).map_or_else(|| phrase!("net-unknown-player", id = id.0), Phrase::from)
    }
}

fn plugin<G: Protocol>(server: SocketAddr, name: &str, channels: Channels<G>) -> ClientPlugin<G> {
    let (server, local) = route(server);
    let dial = move || Ok(Box::new(transport::bind(local)?) as Box<dyn DatagramSocket>);
    Connection::new(server, Box::new(dial), name, channels).into_plugin()
}

/// The address to dial for `server`, and the local one to bind: loopback stays on loopback.
fn route(mut server: SocketAddr) -> (SocketAddr, SocketAddr) {
    let (loopback, any): (IpAddr, IpAddr) = match server {
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST.into(), Ipv4Addr::UNSPECIFIED.into()),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST.into(), Ipv6Addr::UNSPECIFIED.into()),
    };
    // People paste the `0.0.0.0:PORT` that a server prints.
    if server.ip().is_unspecified() {
        server.set_ip(loopback);
    }
    (server, SocketAddr::new(if server.ip().is_loopback() { loopback } else { any }, 0))
}
