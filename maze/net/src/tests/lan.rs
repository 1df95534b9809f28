//! A network in memory that can lose, delay, reorder and repeat packets, and cut a client off.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use bevy_app::{App, AppExit};
use bevy_time::TimeUpdateStrategy;
use gridkit::Rng;
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit_host::Archive;
use maze_rules::{Action, Options, Player};

use crate::client::Connection;
use crate::transport::DatagramSocket;
use crate::*;

pub const SERVER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);
const FRAME: Duration = Duration::from_millis(50);

/// Packets and their senders, by the frame in which they arrive and the order of sending.
type Inbox = BTreeMap<(usize, usize), (Vec<u8>, SocketAddr)>;

pub struct Air {
    inboxes: BTreeMap<SocketAddr, Inbox>,
    frame: usize,
    sent: usize,
    /// Machines whose packets vanish, on the way out and on the way in.
    pub mute: BTreeSet<IpAddr>,
    pub deaf: BTreeSet<IpAddr>,
    pub loss_percent: u8,
    pub repeat_percent: u8,
    /// Each packet takes one of these numbers of frames.
    pub delays: Vec<usize>,
    pub rng: Rng,
}

pub struct Socket(pub Arc<Mutex<Air>>, pub SocketAddr);

impl DatagramSocket for Socket {
    fn send(&self, packet: &[u8], to: SocketAddr) {
        let air = &mut *self.0.lock().unwrap();
        if !air.mute.contains(&self.1.ip())
            && !air.deaf.contains(&to.ip())
            && !air.rng.percent(air.loss_percent)
        {
            for _ in 0..=u8::from(air.rng.percent(air.repeat_percent)) {
                air.sent += 1;
                let due = (air.frame + air.rng.pick(&air.delays).unwrap_or(&0), air.sent);
                air.inboxes.entry(to).or_default().insert(due, (packet.to_vec(), self.1));
            }
        }
    }

    fn receive(&self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let air = &mut *self.0.lock().unwrap();
        let next = air.inboxes.get_mut(&self.1)?.first_entry();
        let (packet, from) = next.filter(|next| next.key().0 <= air.frame)?.remove();
        buffer[..packet.len()].copy_from_slice(&packet);
        Some((packet.len(), from))
    }
}

pub struct Guest {
    pub client: Client,
    pub app: App,
    pub ip: IpAddr,
    pub heard: Vec<Notice>,
}

pub struct Lan {
    pub air: Arc<Mutex<Air>>,
    pub server: App,
    pub guests: Vec<Guest>,
    pub offers: Sender<ServerContent>,
    /// Takes effect when the server is restarted.
    pub archive: Option<Archive>,
}

/// The shipped mazes, and `hall`: an empty room whose finish is three steps east of start 1.
pub fn offer(patch: &[(&str, &[u8])]) -> ServerContent {
    let mut rows = vec![".".repeat(20); 20];
    rows[0].replace_range(0..4, "1..F");
    let mut extra = Bundle::new("test");
    extra.insert(
        "maze/mazes/hall.ron",
        format!("(guards: 0, facing: [East], map: {rows:?})").as_bytes(),
    );
    for (path, bytes) in patch {
        extra.insert(path, bytes);
    }
    ServerContent::load(&Content::new([gridkit_assets::built_in(), extra]), &mut Report::new())
        .unwrap()
}

static USUAL: LazyLock<ServerContent> = LazyLock::new(|| offer(&[]));

pub fn plan(maze: &str) -> Plan {
    Plan { options: Options { guards: Some(0), ..Options::default() }, ..Plan::for_maze(maze) }
}

fn timed(mut app: App) -> App {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app
}

/// One frame that takes this long.
pub fn stall(app: &mut App, time: Duration) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
}

impl Lan {
    /// A server and some clients, connected.
    pub fn new(guests: usize) -> Self {
        let air = Air {
            inboxes: BTreeMap::new(),
            mute: BTreeSet::new(),
            deaf: BTreeSet::new(),
            frame: 0,
            sent: 0,
            loss_percent: 0,
            repeat_percent: 0,
            delays: Vec::new(),
            rng: Rng::new(0),
        };
        let mut lan = Self {
            air: Arc::new(Mutex::new(air)),
            server: App::empty(),
            guests: Vec::new(),
            offers: mpsc::channel().0,
            archive: None,
        };
        lan.restart_server();
        (0..guests).for_each(|_| lan.dial(VERSION));
        lan.run(1.5);
        lan
    }

    /// Clients in one running game, which is game 1.
    pub fn playing(guests: usize, maze: &str) -> Self {
        let mut lan = Self::new(guests);
        lan.ask(0, Request::Create { plan: plan(maze), at_once: true }).unwrap();
        (1..guests.min(4))
            .for_each(|guest| drop(lan.ask(guest, Request::Join(GameId(1))).unwrap()));
        lan
    }

    pub fn restart_server(&mut self) {
        let (socket, inbox);
        (socket, (self.offers, inbox)) =
            (Box::new(Socket(Arc::clone(&self.air), SERVER)), mpsc::channel());
        self.server =
            timed(crate::server::app(socket, USUAL.clone(), inbox, 0, self.archive.clone()));
    }

    pub fn dial(&mut self, version: u32) {
        self.dial_as("Guest", version);
    }

    pub fn dial_as(&mut self, name: &str, version: u32) {
        let ip = IpAddr::from([127, 0, 1, u8::try_from(self.guests.len()).unwrap()]);
        let (air, mut port) = (Arc::clone(&self.air), 0);
        let dial = move || {
            port += 1;
            Ok(Box::new(Socket(Arc::clone(&air), SocketAddr::new(ip, port)))
                as Box<dyn DatagramSocket>)
        };
        let (client, ports) = Client::unplugged();
        let mut connection = Connection::new(SERVER, Box::new(dial), name.to_owned(), ports);
        connection.version = version;
        self.guests.push(Guest {
            client,
            app: timed(connection.into_app()),
            ip,
            heard: Vec::new(),
        });
    }

    pub fn run(&mut self, seconds: f64) {
        for _ in 0..Duration::from_secs_f64(seconds).as_millis() / FRAME.as_millis() {
            self.air.lock().unwrap().frame += 1;
            self.server.update();
            for guest in &mut self.guests {
                guest.app.update();
                guest.heard.extend(guest.client.poll());
            }
        }
    }

    pub fn send(&mut self, guest: usize, request: Request) -> RequestId {
        self.guests[guest].client.send(request)
    }

    pub fn ask(&mut self, guest: usize, request: Request) -> Result<Answer, Denial> {
        let id = self.send(guest, request);
        self.run(0.2);
        self.replies(guest).into_iter().find(|reply| reply.0 == id).expect("a reply").1
    }

    pub fn replies(&self, guest: usize) -> Vec<(RequestId, Result<Answer, Denial>)> {
        let reply = |notice: &Notice| {
            if let Notice::Reply(id, result) = notice { Some((*id, result.clone())) } else { None }
        };
        self.guests[guest].heard.iter().filter_map(reply).collect()
    }

    /// Lets the first client win in `hall`.
    pub fn win(&mut self) {
        self.ask(0, Request::Act(Action::Go)).unwrap();
        self.run(1.5);
    }

    pub fn unplug(&mut self, guest: usize) {
        let mut air = self.air.lock().unwrap();
        air.mute.insert(self.guests[guest].ip);
        air.deaf.insert(self.guests[guest].ip);
    }

    pub fn mend(&mut self) {
        let mut air = self.air.lock().unwrap();
        air.mute.clear();
        air.deaf.clear();
    }

    pub fn quit(&mut self, guest: usize) {
        let mut gone = self.guests.remove(guest);
        gone.app.world_mut().write_message(AppExit::Success);
        gone.app.update();
        self.run(0.2);
    }

    pub fn status(&self, guest: usize) -> &Status {
        self.guests[guest].client.status()
    }

    pub fn room(&self, guest: usize) -> &RoomInfo {
        self.guests[guest].client.room().unwrap()
    }

    /// One client's player, as `viewer` sees it.
    pub fn player(&self, viewer: usize, guest: usize) -> Option<&Player> {
        Some(&self.guests[viewer].client.view()?.player(self.guests[guest].client.id()?)?.player)
    }
}
