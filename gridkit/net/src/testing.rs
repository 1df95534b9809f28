//! A real server and real clients for tests, on a network in memory that can lose, delay, reorder
//! and repeat packets, and cut a client off. Time passes only when the test says so.
#![allow(clippy::missing_panics_doc, reason = "a test fails by panicking")]

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy_app::{App, AppExit};
use bevy_time::TimeUpdateStrategy;
use gridkit::Rng;
use gridkit_host::Archive;

use crate::client::Connection;
use crate::transport::{ClientTransport, DatagramSocket};
use crate::{
    Answer, Client, Denial, Host, Notice, Request, RequestId, RoomInfo, ServerPlugin, Status,
    headless,
};

/// The server's address.
pub const SERVER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);
const FRAME: Duration = Duration::from_millis(50);

/// Packets and their senders, by the frame in which they arrive and the order of sending.
type Inbox = BTreeMap<(usize, usize), (Vec<u8>, SocketAddr)>;

/// What happens to packets.
pub struct Air {
    inboxes: BTreeMap<SocketAddr, Inbox>,
    frame: usize,
    sent: usize,
    /// Machines whose packets vanish, on the way out and on the way in.
    pub mute: BTreeSet<IpAddr>,
    /// See `mute`.
    pub deaf: BTreeSet<IpAddr>,
    /// How many are lost.
    pub loss_percent: u8,
    /// How many arrive twice.
    pub repeat_percent: u8,
    /// Each packet takes one of these numbers of frames.
    pub delays: Vec<usize>,
    /// Decides which.
    pub rng: Rng,
}

struct Socket(Arc<Mutex<Air>>, SocketAddr);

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

/// A client on a [`Lan`].
pub struct Guest<G: Host> {
    /// What it knows.
    pub client: Client<G>,
    /// Its connection.
    pub app: App,
    /// Its machine.
    pub ip: IpAddr,
    /// Every notice so far.
    pub heard: Vec<Notice<G>>,
}

impl<G: Host> Guest<G> {
    /// Sends these bytes as one of renet's packets, if it is connected.
    pub fn send_raw(&mut self, packet: &[u8]) {
        if let Some(mut transport) = self.app.world_mut().get_resource_mut::<ClientTransport>() {
            transport.send_raw(packet);
        }
    }
}

/// A server and its clients, which go by their place in `guests`.
pub struct Lan<G: Host> {
    /// The network.
    pub air: Arc<Mutex<Air>>,
    /// The server.
    pub server: App,
    /// The clients.
    pub guests: Vec<Guest<G>>,
    /// Takes other content for the server.
    pub offers: Sender<G::Content>,
    /// Takes effect when the server is restarted.
    pub archive: Option<Archive>,
    content: G::Content,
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

/// The seeds for [`Lan::storm`]: as many as `GRIDKIT_SEEDS` says, or 25.
pub fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("GRIDKIT_SEEDS").map_or(25, |seeds| seeds.parse().unwrap())
}

impl<G: Host> Lan<G> {
    /// A server and some clients, connected.
    pub fn new(content: G::Content, guests: usize) -> Self {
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
            content,
        };
        lan.restart_server();
        (0..guests).for_each(|_| lan.dial(G::VERSION));
        lan.run(1.5);
        lan
    }

    /// Replaces the server by one that knows nobody.
    pub fn restart_server(&mut self) {
        let socket = Box::new(Socket(Arc::clone(&self.air), SERVER));
        let plugin =
            ServerPlugin::<G>::on(SERVER, socket, self.content.clone(), 0, self.archive.clone());
        self.offers = plugin.offers();
        self.server = timed(headless::app(plugin));
    }

    /// Adds a client called Guest, of this version of the protocol.
    pub fn dial(&mut self, version: u32) {
        self.dial_as("Guest", version);
    }

    /// Adds a client.
    pub fn dial_as(&mut self, name: &str, version: u32) {
        let ip = IpAddr::from([127, 0, 1, u8::try_from(self.guests.len()).unwrap()]);
        let (air, mut port) = (Arc::clone(&self.air), 0);
        let dial = move || {
            port += 1;
            Ok(Box::new(Socket(Arc::clone(&air), SocketAddr::new(ip, port)))
                as Box<dyn DatagramSocket>)
        };
        let (client, channels) = Client::unplugged();
        let mut connection = Connection::new(SERVER, Box::new(dial), name, channels);
        connection.version = version;
        self.guests.push(Guest {
            client,
            app: timed(headless::app(connection.into_plugin())),
            ip,
            heard: Vec::new(),
        });
    }

    /// Lets time pass.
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

    /// Sends a request.
    pub fn send(&mut self, guest: usize, request: Request<G>) -> RequestId {
        self.guests[guest].client.send(request)
    }

    /// Sends a request, and gives the reply that comes within 0.2 s.
    ///
    /// # Errors
    /// If it is denied.
    pub fn ask(&mut self, guest: usize, request: Request<G>) -> Result<Answer<G>, Denial<G>> {
        let id = self.send(guest, request);
        self.run(0.2);
        self.replies(guest).into_iter().find(|reply| reply.0 == id).expect("a reply").1
    }

    /// Every reply that a client has had.
    pub fn replies(&self, guest: usize) -> Vec<(RequestId, Result<Answer<G>, Denial<G>>)> {
        let reply = |notice: &Notice<G>| {
            if let Notice::Reply(id, result) = notice { Some((*id, result.clone())) } else { None }
        };
        self.guests[guest].heard.iter().filter_map(reply).collect()
    }

    /// Sends a datagram that no connection made.
    pub fn inject(&self, from: SocketAddr, to: SocketAddr, packet: &[u8]) {
        Socket(Arc::clone(&self.air), from).send(packet, to);
    }

    /// Cuts a client off both ways.
    pub fn unplug(&mut self, guest: usize) {
        let mut air = self.air.lock().unwrap();
        air.mute.insert(self.guests[guest].ip);
        air.deaf.insert(self.guests[guest].ip);
    }

    /// Lets everyone through again.
    pub fn mend(&mut self) {
        let mut air = self.air.lock().unwrap();
        air.mute.clear();
        air.deaf.clear();
    }

    /// Takes a client away, with its goodbye.
    pub fn quit(&mut self, guest: usize) {
        let mut gone = self.guests.remove(guest);
        gone.app.world_mut().write_message(AppExit::Success);
        gone.app.update();
        self.run(0.2);
    }

    /// How a client's connection stands.
    pub fn status(&self, guest: usize) -> &Status {
        self.guests[guest].client.status()
    }

    /// The game that a client is in.
    pub fn room(&self, guest: usize) -> &RoomInfo<G> {
        self.guests[guest].client.room().unwrap()
    }

    /// Fifty seconds of chat and `request`s from clients who are all in one game, with 20% loss, 10%
    /// repeats, 100 to 300 ms of delay and an outage of 30 s. When all is calm again one more client
    /// comes to watch, and is sent the view whole where the others have had only changes.
    ///
    /// It asserts that each request had one reply, that each line of chat came once, and that all know
    /// the same room. It returns the requests that were carried out, each with its client.
    pub fn storm(
        &mut self,
        seed: u64,
        mut request: impl FnMut(&mut Rng, &Client<G>) -> Request<G>,
    ) -> Vec<(usize, Request<G>)> {
        /// Turns of 0.2 s.
        const OUTAGE: usize = 150;
        let (count, mut rng) = (self.guests.len(), Rng::new(seed));
        {
            let mut air = self.air.lock().unwrap();
            (air.loss_percent, air.repeat_percent, air.delays, air.rng) =
                (20, 10, vec![2, 3, 4, 5, 6], Rng::new(!seed));
        }
        let answered =
            |lan: &Self, guest| lan.replies(guest).iter().map(|reply| reply.0).collect::<Vec<_>>();
        let mut sent: Vec<_> = (0..count).map(|guest| answered(self, guest)).collect();
        let (mut asked, mut lines, outage) = (Vec::new(), Vec::new(), rng.below(50));
        for turn in 0..OUTAGE + 100 {
            if turn == outage {
                // One client or two, in one direction or both.
                for _ in 0..2 {
                    let (ip, way, mut air) =
                        (self.guests[rng.below(count)].ip, rng.below(3), self.air.lock().unwrap());
                    air.mute.extend((way != 0).then_some(ip));
                    air.deaf.extend((way != 1).then_some(ip));
                }
            } else if turn == outage + OUTAGE {
                self.mend();
            }
            let guest = rng.below(count);
            let request = if rng.percent(15) {
                Request::Say(lines.push_mut(turn.to_string()).clone())
            } else {
                request(&mut rng, &self.guests[guest].client)
            };
            let id = self.send(guest, request.clone());
            sent[guest].push(id);
            asked.push((guest, id, request));
            self.run(0.2);
        }
        self.run(25.0);
        self.dial(G::VERSION);
        self.send(count, Request::Watch(self.room(0).id));
        {
            let mut air = self.air.lock().unwrap();
            (air.loss_percent, air.delays) = (0, Vec::new());
        }
        self.run(8.0);
        lines.sort();
        for (guest, sent) in sent.iter().enumerate() {
            let chat = |notice: &Notice<G>| {
                if let Notice::Chat(_, text) = notice { Some(text.clone()) } else { None }
            };
            let mut heard: Vec<String> = self.guests[guest].heard.iter().filter_map(chat).collect();
            heard.sort();
            assert_eq!(
                (&answered(self, guest), &heard, self.room(guest)),
                (sent, &lines, self.room(count)),
                "seed {seed}"
            );
        }
        let replies: Vec<_> = (0..count).map(|guest| self.replies(guest)).collect();
        asked.retain(|(guest, id, _)| {
            replies[*guest].iter().any(|reply| reply.0 == *id && reply.1.is_ok())
        });
        asked.into_iter().map(|(guest, _, request)| (guest, request)).collect()
    }
}
