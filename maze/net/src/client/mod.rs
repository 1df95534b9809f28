//! The client: a handle that mirrors what the server says, and a connection behind it.

mod connection;

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use gridkit::replay::Recording;
use gridkit::{Phrase, Tick, phrase};
use gridkit_host::AddressError;
use maze_rules::{Game, Label, Name, PlayerId, View, ticks};

pub(crate) use connection::{Channels, Connection, Report};

use crate::headless::Worker;
use crate::protocol::{
    Board, DEFAULT_PORT, GameId, MazeSummary, Member, Notice, Plan, Request, RequestId, RoomInfo,
    Update, VERSION,
};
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
    WrongVersion(u32),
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
            Ending::Socket(cause) => phrase!("maze-ending-socket", cause = cause),
            Ending::NoAnswer(address) => {
                phrase!("maze-ending-no-answer", address = address.to_string())
            }
            Ending::WrongVersion(theirs) => {
                phrase!("maze-ending-wrong-version", theirs = *theirs, yours = VERSION)
            }
            Ending::ServerFull => phrase!("maze-ending-server-full"),
            Ending::Closed => phrase!("maze-ending-closed"),
            Ending::Lost => phrase!("maze-ending-lost"),
            Ending::Expired => phrase!("maze-ending-expired"),
            Ending::Garbled => phrase!("maze-ending-garbled"),
        }
    }
}

/// A connection to a server, and what it has said so far. Dropping it says goodbye.
pub struct Client {
    requests: Sender<(RequestId, Request)>,
    /// The lock only makes the client `Sync`; it is never contended.
    reports: Mutex<Receiver<Report>>,
    last_request: RequestId,
    status: Status,
    id: Option<PlayerId>,
    room: Option<RoomInfo>,
    view: Option<View>,
    /// The game's clock in the last update, and when that arrived.
    clock: (Tick, Instant),
    names: BTreeMap<PlayerId, Name>,
    worker: Option<Worker>,
}

impl Client {
    /// Starts connecting to a host name or address, with or without a port. Does not block.
    pub fn connect(address: &str, name: &str) -> Self {
        let (mut client, ports) = Self::unplugged();
        let (address, name) = (address.to_owned(), name.to_owned());
        client.worker = Some(Worker::spawn(FRAME, move || {
            match gridkit_host::resolve(&address, DEFAULT_PORT) {
                Ok(server) => {
                    let (server, local) = route(server);
                    let dial =
                        move || Ok(Box::new(transport::bind(local)?) as Box<dyn DatagramSocket>);
                    Some(Connection::new(server, Box::new(dial), name, ports).into_app())
                }
                Err(error) => {
                    ports.report(Report::Status(Status::Ended(Ending::Address(error))));
                    None
                }
            }
        }));
        client
    }

    /// A spectator with no server, who is [shown](Client::show) a replay.
    pub fn offline() -> Self {
        Self { status: Status::Online, ..Self::unplugged().0 }
    }

    /// Makes a moment of a recording the game that an [offline](Client::offline) client watches.
    pub fn show(&mut self, id: GameId, recording: &Recording<Game>, game: &Game) {
        let (nobody, title) = (PlayerId(u32::MAX), recording.title());
        let view = game.view(nobody);
        let member = |(&id, name): (&PlayerId, &Name)| Member {
            id,
            name: name.clone(),
            seat: game.player(id).map(|player| player.seat),
            bot: None,
            ready: false,
            queued: false,
            away: false,
            wins: (game.progress().outcome == Some(maze_rules::Outcome::Won(id))).into(),
            points: 0,
        };
        let names = recording.start().names().iter();
        self.names = names.map(|(&id, name)| (id, Name::from_stored(name))).collect();
        let room = RoomInfo {
            id,
            owner: nobody,
            members: self.names.iter().map(member).filter(|member| member.seat.is_some()).collect(),
            round: 1,
            playing: Some(Label::from_stored(title)),
            plan: Plan::for_maze(title),
            maze: MazeSummary { title: Label::from_stored(title), ..MazeSummary::default() },
            setup: maze_rules::Setup::clone(&view.setup),
            cup: None,
        };
        let update =
            Update { room: Some(Some(room)), board: Some(Board::Whole(view)), notices: Vec::new() };
        self.absorb(update, Instant::now());
    }

    pub(crate) fn unplugged() -> (Self, Channels) {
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
    pub fn send(&mut self, request: Request) -> RequestId {
        self.last_request.0 += 1;
        // If the connection's thread is gone, the status says why.
        let _ = self.requests.send((self.last_request, request));
        self.last_request
    }

    /// Takes in all that has arrived, and returns the notices among it. Does not block.
    pub fn poll(&mut self) -> Vec<Notice> {
        let reports: Vec<Report> =
            self.reports.get_mut().map(|reports| reports.try_iter().collect()).unwrap_or_default();
        let mut notices = Vec::new();
        for report in reports {
            match report {
                Report::Status(status) => self.status = status,
                Report::Identity(id) => self.id = Some(id),
                Report::Update(update, at) => notices.extend(self.absorb(*update, at)),
            }
        }
        if let Some(view) = self
            .view
            .as_mut()
            .filter(|view| view.progress.outcome.is_none() && self.worker.is_some())
        {
            view.now = self.clock.0 + ticks(self.clock.1.elapsed().as_secs_f64());
        }
        notices
    }

    /// Keeps the view's time where it is. Call it before each poll while the server is paused.
    pub fn hold_clock(&mut self) {
        self.clock = (self.view.as_ref().map_or(Tick(0), |view| view.now), Instant::now());
    }

    fn absorb(&mut self, update: Update, at: Instant) -> Vec<Notice> {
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
                        view.apply(change);
                    }
                }
            }
            self.clock = (self.view.as_ref().map_or(Tick(0), |view| view.now), at);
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
    pub fn room(&self) -> Option<&RoomInfo> {
        self.room.as_ref()
    }

    /// That game's board. Its clock runs on between updates, a little behind the server's.
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    /// What someone is called, even after they have left.
    pub fn name_of(&self, id: PlayerId) -> Phrase {
        self.names.get(&id).map_or_else(|| phrase!("maze-unknown-player", id = id.0), Phrase::from)
    }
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
