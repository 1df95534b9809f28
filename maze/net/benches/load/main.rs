//! The maze's server under load, on loopback: `cargo bench -p maze_net -- [load] [idle] [memory]`.
//!
//! Each server is a process of its own on one core, and this one is all its clients. Linux only.
#![expect(clippy::cast_precision_loss, reason = "counts are far below 2^52")]

mod bare;
mod guest;

use std::time::{Duration, Instant};

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit_host::Archive;
use gridkit_tests::load::{self, Subject, percentile, report};
use maze_net::{Plan, Request};
use maze_rules::{Action, Options};

use guest::{Guest, Tally};

const SECONDS: u64 = 20;
/// How often a real client looks at its socket.
const GLANCE: Duration = Duration::from_millis(8);

fn main() {
    match load::role().as_deref() {
        Some("bare") => bare::serve(),
        Some(_) => serve(),
        None => {
            let parts: [(_, fn()); 3] = [("load", under_load), ("idle", idle), ("memory", memory)];
            for (_, part) in parts.iter().filter(|part| load::is_wanted(part.0)) {
                part();
            }
        }
    }
}

/// With the shipped content, and a maze that is won in one step.
fn serve() {
    let (mut rows, mut extra) = (vec![".".repeat(20); 20], Bundle::new("bench"));
    rows[0].replace_range(0..2, "1F");
    extra.insert("maze/mazes/dash.ron", format!("(facing: [East], map: {rows:?})").as_bytes());
    let offer = maze_net::ServerContent::load(
        &Content::new([gridkit_assets::built_in(), extra]),
        &mut Report::new(),
    );
    let archive = Archive::new("replays".into(), Archive::MAX_RECENT_BYTES);
    let server = maze_net::Server::start(
        "127.0.0.1:0".parse().unwrap(),
        "",
        offer.unwrap(),
        1,
        Some(archive),
    )
    .unwrap();
    load::serve_on(server.address());
}

fn start(role: &str) -> Subject {
    Subject::start(role, env!("CARGO_TARGET_TMPDIR"), true)
}

/// Runs the clients until `is_done`, which may also give them orders.
fn run(guests: &mut [Guest], tally: &mut Tally, mut is_done: impl FnMut(&mut [Guest]) -> bool) {
    let deadline = Instant::now() + Duration::from_mins(2);
    while !is_done(guests) {
        let began = Instant::now();
        assert!(began < deadline, "the server does not keep up");
        for guest in &mut *guests {
            guest.update(tally);
        }
        std::thread::sleep(GLANCE.saturating_sub(began.elapsed()));
    }
}

fn connect(server: &Subject, count: usize, is_bare: bool) -> Vec<Guest> {
    let mut guests: Vec<_> =
        (0..count).map(|number| Guest::new(server.address, number as u64, is_bare)).collect();
    run(&mut guests, &mut Tally::default(), |guests| guests.iter().all(Guest::is_idle));
    guests
}

/// Seats the clients by fours in every shipped maze: those for a team in co-op, and the others by turns
/// in fog and as a party race.
fn seat(guests: &mut [Guest]) {
    let library =
        maze_rules::Library::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new());
    let settle = |guests: &mut [Guest]| {
        run(guests, &mut Tally::default(), |guests| guests.iter().all(Guest::is_idle));
    };
    let rounds = ["arcade", "party"].into_iter().cycle();
    let games = rounds.flat_map(|rules| library.mazes().iter().map(move |maze| (maze, rules)));
    for (four, (maze, rules)) in guests.chunks_mut(4).zip(games) {
        let rules = if maze.layout.team.is_some() { "coop" } else { rules };
        four[0].send(Request::Create {
            plan: Plan { rules: rules.to_owned(), ..Plan::for_maze(&maze.name) },
            at_once: false,
        });
    }
    settle(guests);
    for four in guests.chunks_mut(4) {
        let game = four[0].game.expect("a game");
        for guest in &mut four[1..] {
            guest.send(Request::Join(game));
        }
    }
    settle(guests);
    for guest in guests {
        guest.send(Request::Ready(true));
    }
}

/// The server's share of a core, its peak memory, and what the clients saw.
fn race(role: &str, clients: usize) -> (f64, f64, Tally) {
    let server = start(role);
    let mut guests = connect(&server, clients, role == "bare");
    if role != "bare" {
        seat(&mut guests);
    }
    let mut walk = |seconds| {
        let (end, mut tally) = (Instant::now() + Duration::from_secs(seconds), Tally::default());
        run(&mut guests, &mut tally, |guests| {
            guests.iter_mut().for_each(Guest::wander);
            Instant::now() >= end
        });
        tally
    };
    // Past the countdown.
    walk(5);
    let (cores, tally) = server.cores(|| walk(SECONDS));
    (cores, server.megabytes()[1], tally)
}

fn under_load() {
    let [(few, _, _), (cores, megabytes, mut tally)] =
        [100, 1000].map(|clients| race("maze", clients));
    let [bare_few, bare] = [100, 1000].map(|clients| race("bare", clients).0);
    let a_second = |count: usize| count as f64 / SECONDS as f64;
    println!(
        "1,000 clients in 250 games: {:.0} commands a second, of which {:.0} moved a player",
        a_second(tally.waits.len()),
        a_second(tally.moves)
    );
    report("99% answered within, ms", percentile(&mut tally.waits, 99), 70.0);
    report("payload to a client, kB/s", a_second(tally.bytes) / 1e6, 1.0);
    report("peak memory, MB", megabytes, 200.0);
    report("CPU over a bare renet server's", cores / bare, 1.5);
    println!(
        "  {:.0}% of a core, {:.1} times that for 100 clients; bare renet {:.0}%, {:.1} times",
        cores * 100.0,
        cores / few,
        bare * 100.0,
        bare / bare_few
    );
}

fn idle() {
    println!("An idle server");
    report(
        "% of a core",
        start("maze").cores(|| std::thread::sleep(Duration::from_secs(SECONDS))).0 * 100.0,
        2.0,
    );
}

fn memory() {
    const AT_A_TIME: usize = 20;
    let server = start("maze");
    let plan = Plan {
        options: Options { guards: Some(0), ..Options::default() },
        ..Plan::for_maze("dash")
    };
    server.report_growth(|matches| {
        for _ in 0..matches / AT_A_TIME {
            let (mut guests, mut tally) = (connect(&server, AT_A_TIME, false), Tally::default());
            for guest in &mut guests {
                guest.send(Request::Create { plan: plan.clone(), at_once: true });
                guest.send(Request::Act(Action::Step));
            }
            run(&mut guests, &mut tally, |guests| guests.iter().all(|guest| guest.has_finished));
            guests.into_iter().for_each(Guest::leave);
        }
    });
}
