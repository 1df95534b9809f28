//! A client that sends what a real one does, without a thread or an app of its own.

use std::collections::VecDeque;
use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use bevy_renet::renet::RenetClient;
use gridkit::Rng;
use gridkit_net::wire::{CHANNEL, Hello, LULL, ToClient, channels, decode, encode, protocol_id};
use maze_net::{Answer, GAME, GameId, MazeRace, Notice, Request, RequestId, VERSION};
use maze_rules::{Action, Effect, News};
use renetcode::{ClientAuthentication, NETCODE_MAX_PACKET_BYTES, NetcodeClient};

/// The pace of a held arrow key under the arcade rules.
const STEP: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Tally {
    /// From each request to its answer.
    pub waits: Vec<Duration>,
    pub moves: usize,
    pub bytes: usize,
}

pub struct Guest {
    socket: UdpSocket,
    netcode: NetcodeClient,
    renet: RenetClient,
    /// Whether the server only echoes.
    is_bare: bool,
    rng: Rng,
    last_request: u64,
    /// When each unanswered message was sent.
    sent: VecDeque<Instant>,
    updated: Instant,
    flushed: Instant,
    next_step: Instant,
    pub game: Option<GameId>,
    pub has_finished: bool,
}

impl Guest {
    pub fn new(server: SocketAddr, seed: u64, is_bare: bool) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").expect("a socket: raise `ulimit -n`");
        socket.connect(server).and_then(|()| socket.set_nonblocking(true)).unwrap();
        let client_id = u64::from_le_bytes(renetcode::generate_random_bytes());
        let login = ClientAuthentication::Unsecure {
            protocol_id: protocol_id(GAME),
            client_id,
            server_addr: server,
            user_data: None,
        };
        let (mut renet, mut rng, now) =
            (RenetClient::new(channels()), Rng::new(seed), Instant::now());
        renet.send_message(
            CHANNEL,
            encode(&Hello { version: VERSION, name: format!("Guest {seed}"), resume: None }),
        );
        Self {
            socket,
            netcode: NetcodeClient::new(Duration::ZERO, login).unwrap(),
            renet,
            is_bare,
            next_step: now + Duration::from_millis(rng.below(250) as u64),
            rng,
            last_request: 0,
            sent: [now].into(),
            updated: now,
            flushed: now,
            game: None,
            has_finished: false,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.sent.is_empty()
    }

    pub fn send(&mut self, request: Request) {
        self.last_request += 1;
        self.renet.send_message(CHANNEL, encode(&(RequestId(self.last_request), request)));
        self.sent.push_back(Instant::now());
        self.flushed -= LULL;
    }

    /// A step whenever one is due, now and then after a turn; and a rematch after the end.
    pub fn wander(&mut self) {
        if self.updated < self.next_step {
            return;
        }
        while self.next_step <= self.updated {
            self.next_step += STEP;
        }
        if std::mem::take(&mut self.has_finished) {
            self.send(Request::Ready(true));
        }
        if let Some(&turn) = [Action::Left, Action::Right].get(self.rng.below(4)) {
            self.send(Request::Act(turn));
        }
        self.send(Request::Act(Action::Step));
    }

    pub fn update(&mut self, tally: &mut Tally) {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.updated, now);
        self.renet.update(elapsed);
        if let Some((packet, _)) = self.netcode.update(elapsed) {
            let _ = self.socket.send(packet);
        }
        let mut buffer = [0; NETCODE_MAX_PACKET_BYTES];
        while let Ok(length) = self.socket.recv(&mut buffer) {
            if let Some(payload) = self.netcode.process_packet(&mut buffer[..length]) {
                self.renet.process_packet(payload);
            }
        }
        assert!(!self.netcode.is_disconnected(), "a client was dropped");
        if !self.netcode.is_connected() {
            return;
        }
        self.renet.set_connected();
        while let Some(message) = self.renet.receive_message(CHANNEL) {
            tally.bytes += message.len();
            let answers =
                if self.is_bare { 1 } else { self.read(decode(&message).unwrap(), tally) };
            tally.waits.extend(self.sent.drain(..answers).map(|sent| sent.elapsed()));
        }
        if now - self.flushed >= LULL {
            self.flushed = now;
            for payload in self.renet.get_packets_to_send() {
                let _ = self.socket.send(self.netcode.generate_payload_packet(&payload).unwrap().1);
            }
        }
    }

    /// Returns how many answers the message has.
    fn read(&mut self, message: ToClient<MazeRace>, tally: &mut Tally) -> usize {
        let ToClient::Update(update) = message else { return 1 };
        for notice in &update.notices {
            match notice {
                Notice::Reply(_, Ok(Answer::Entered(game))) => self.game = Some(*game),
                Notice::Reply(_, Ok(Answer::Acted(Effect::Move(_))))
                | Notice::News(News::HeldStep(Ok(_))) => tally.moves += 1,
                Notice::News(News::Ended(_)) => self.has_finished = true,
                _ => {}
            }
        }
        update.notices.iter().filter(|notice| matches!(notice, Notice::Reply(..))).count()
    }

    pub fn leave(mut self) {
        let _ = self.socket.send(self.netcode.disconnect().unwrap().1);
    }
}
