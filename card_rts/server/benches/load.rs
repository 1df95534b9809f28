//! The card server under load, on loopback: `cargo bench -p card_rts_server --bench load -- [load] [memory]`.
//!
//! The server is a process of its own, and this one is all its players. Linux only.
#![expect(clippy::cast_precision_loss, reason = "counts are far below 2^52")]

use std::net::SocketAddr;
use std::time::Duration;

use card_rts_api::{Client, Credentials};
use card_rts_server::{Config, Server};
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit_host::Archive;
use gridkit_tests::load::{self, Subject, percentile, report};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};

/// As in the game's binary.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PLAYERS: u64 = 1000;
const SECONDS: u64 = 30;

fn main() {
    if load::role().is_some() {
        return serve();
    }
    let parts: [(_, fn()); 2] = [("load", under_load), ("memory", memory)];
    for (_, part) in parts.iter().filter(|part| load::is_wanted(part.0)) {
        part();
    }
}

/// With two more cards, neither with a cooldown: `tally` counts, and `triumph` wins.
fn serve() {
    let mut extra = Bundle::new("bench");
    extra.insert("card_rts/resources.ron", br#"{"iron": (max: 1000000)}"#);
    extra.insert(
        "card_rts/cards.ron",
        br#"{"tally": (group: "trade", core: true, cooldown: 0, art: "iron", own: {"iron": 1}),
            "triumph": (group: "trade", core: true, cooldown: 0, art: "power", own: {"power": 1000})}"#,
    );
    let config = Config {
        bind: "127.0.0.1:0".parse().unwrap(),
        database: "cards.db".into(),
        name: String::new(),
        content: Content::new([gridkit_assets::built_in(), extra]),
        seed: 1,
        archive: Some(Archive::new("replays".into(), Archive::MAX_RECENT_BYTES)),
    };
    let server = Server::start(config, &mut Report::new()).unwrap();
    load::serve_on(server.address());
}

/// A server, and its users' tokens.
fn start(users: u64) -> (Subject, Client, Vec<String>) {
    let server = Subject::start("cards", env!("CARGO_TARGET_TMPDIR"), false);
    let client = Client::new(&server.address.to_string()).unwrap();
    let sign_up = |number| {
        client.sign_up(&Credentials {
            name: format!("User {number}"),
            password: "a long secret".to_owned(),
        })
    };
    let tokens = (0..users).map(|number| sign_up(number).unwrap().token).collect();
    (server, client, tokens)
}

/// Starts a match between two users, and returns their room.
fn pair(client: &Client, tokens: &[String]) -> i64 {
    let room = client.with_token(&tokens[0]).create_room("Bench").unwrap().id;
    for token in tokens {
        client.with_token(token).join(room).unwrap();
    }
    room
}

/// A connection that speaks just enough HTTP, so that the players take little of the machine.
struct Line(TcpStream, String);

impl Line {
    async fn open(server: SocketAddr, token: &str) -> Self {
        let stream = TcpStream::connect(server).await.expect("a socket: raise `ulimit -n`");
        stream.set_nodelay(true).unwrap();
        Self(
            stream,
            format!(
                "HTTP/1.1\r\nhost: bench\r\nauthorization: Bearer {token}\r\ncontent-type: application/json"
            ),
        )
    }

    async fn send(&self, route: &str, body: &str) {
        let request = format!("{route} {}\r\ncontent-length: {}\r\n\r\n{body}", self.1, body.len());
        self.0.writable().await.unwrap();
        assert_eq!(self.0.try_write(request.as_bytes()).unwrap(), request.len());
    }

    async fn receive(&self, bytes: &mut Vec<u8>) {
        loop {
            self.0.readable().await.unwrap();
            let mut buffer = [0; 16 << 10];
            match self.0.try_read(&mut buffer) {
                Ok(0) => panic!("the server closed a connection"),
                Ok(length) => return bytes.extend(&buffer[..length]),
                Err(error) => assert_eq!(error.kind(), std::io::ErrorKind::WouldBlock),
            }
        }
    }

    async fn play(&self, number: u64) {
        self.send(
            "POST /api/match/plays",
            &format!(r#"{{"card": "tally", "request_id": "{number}"}}"#),
        )
        .await;
        let is_whole = |bytes: &[u8]| {
            let end = bytes.windows(4).position(|four| four == b"\r\n\r\n")?;
            let head = str::from_utf8(&bytes[..end]).unwrap();
            assert!(head.starts_with("HTTP/1.1 200"), "{}", String::from_utf8_lossy(bytes));
            let length: usize = head
                .lines()
                .find_map(|line| line.strip_prefix("content-length: "))?
                .parse()
                .ok()?;
            (bytes.len() >= end + 4 + length).then_some(())
        };
        let mut bytes = Vec::new();
        while is_whole(&bytes).is_none() {
            self.receive(&mut bytes).await;
        }
    }
}

fn under_load() {
    let (server, client, tokens) = start(PLAYERS);
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let (mut streams, mut lines) = (Vec::new(), Vec::new());
    for two in tokens.chunks(2) {
        pair(&client, two);
        for token in two {
            let stream = runtime.block_on(Line::open(server.address, token));
            streams.push(runtime.spawn(async move {
                stream.send("GET /api/events", "").await;
                loop {
                    stream.receive(&mut Vec::new()).await;
                }
            }));
            lines.push(runtime.block_on(Line::open(server.address, token)));
        }
    }
    let began = Instant::now() + Duration::from_secs(1);
    // Each plays once a second, and waits from when the play was due, even behind an earlier one.
    let player = |(index, line): (u64, Line)| {
        runtime.spawn(async move {
            let mut waits = Vec::new();
            for number in 0..SECONDS {
                let due = began
                    + Duration::from_secs(number)
                    + Duration::from_micros(index * 1_000_000 / PLAYERS);
                sleep_until(due).await;
                line.play(number).await;
                waits.push(due.elapsed());
            }
            waits
        })
    };
    let players: Vec<_> = (0..).zip(lines).map(player).collect();
    let (cores, mut waits) = server.cores(|| {
        players.into_iter().flat_map(|player| runtime.block_on(player).unwrap()).collect::<Vec<_>>()
    });
    let rate = waits.len() as f64 / began.elapsed().as_secs_f64();
    let open = streams.iter().filter(|stream| !stream.is_finished()).count();
    println!(
        "500 matches, {open} open streams: {rate:.0} plays a second, on {:.0}% of a core",
        cores * 100.0
    );
    report("half answered within, ms", percentile(&mut waits, 50), 50.0);
    report("99% answered within, ms", percentile(&mut waits, 99), 50.0);
    report("peak memory, MB", server.megabytes()[1], 300.0);
}

fn memory() {
    let (server, client, tokens) = start(20);
    let mut pairs: Vec<_> = tokens.chunks(2).map(|two| (two, pair(&client, two))).collect();
    server.report_growth(|matches| {
        for _ in 0..matches {
            pairs.rotate_left(1);
            let (two, room) = pairs[0];
            let players = [0, 1].map(|seat| client.with_token(&two[seat]));
            for number in 0..10 {
                players[number % 2].play("tally", &number.to_string()).unwrap();
            }
            assert!(players[0].play("triumph", "last").unwrap().result.is_some());
            for player in players {
                player.join(room).unwrap();
            }
        }
    });
}
