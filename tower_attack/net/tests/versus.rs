//! A real server and real clients, on a network in memory.

use gridkit::content::Content;
use gridkit::text::Report;
use gridkit::{Pos, Rng, Simulation, Tick};
use gridkit_host::Archive;
use gridkit_net::testing::seeds;
use tower_attack_net::*;
use tower_attack_rules::versus::{Seat, Strength, Verdict, Versus};
use tower_attack_rules::{Command, Refusal};

type Lan = gridkit_net::testing::Lan<TowerVersus>;

const BUY: Command = Command::Enlist { wave: 0, kind: 0 };

fn content() -> ServerContent {
    ServerContent::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new()).unwrap()
}

/// Guests 0 and 1 play, and guest 2 watches.
fn begin(mut lan: Lan) -> Lan {
    lan.ask(0, Request::Create { plan: "Commons".into(), at_once: false }).unwrap();
    let game = lan.room(0).id;
    for (guest, request) in [
        (1, Request::Join(game)),
        (2, Request::Watch(game)),
        (0, Request::Ready(true)),
        (1, Request::Ready(true)),
    ] {
        lan.ask(guest, request).unwrap();
    }
    lan
}

fn seen(lan: &Lan, guest: usize) -> &Versus {
    &lan.guests[guest].client.view().unwrap().versus
}

fn act(lan: &mut Lan, guest: usize, command: Command) {
    lan.ask(guest, Request::Act(command)).unwrap();
}

#[test]
fn a_rivals_towers_are_seen_at_once_and_their_queue_only_in_the_battle() {
    let mut lan = begin(Lan::new(content(), 3));
    act(&mut lan, 0, Command::Build { kind: 0, at: Pos::new(0, 0) });
    let purse = seen(&lan, 0).purse(Seat::First);
    act(&mut lan, 0, BUY);
    let known = |lan: &Lan, guest| {
        (
            seen(lan, guest).keep(Seat::First).towers().len(),
            seen(lan, guest).queue(Seat::First).concat().len(),
            seen(lan, guest).purse(Seat::First) == purse,
        )
    };
    assert_eq!(
        [0, 1, 2].map(|guest| known(&lan, guest)),
        [(1, 1, false), (1, 0, true), (1, 0, true)]
    );
    (0..2).for_each(|guest| act(&mut lan, guest, Command::Release));
    lan.run(1.0);
    assert_eq!(seen(&lan, 1).keep(Seat::Second).attackers().len(), 1);
    assert_eq!([1, 2].map(|guest| seen(&lan, guest).state_hash()), [seen(&lan, 0).state_hash(); 2]);
    assert_eq!(
        lan.ask(0, Request::Act(BUY)),
        Err(Denial::Game(VersusDenial::Rules(Refusal::Running)))
    );
    assert_eq!(lan.ask(0, Request::Restart), Err(Denial::Game(VersusDenial::NeedsVote)));
    assert_eq!(
        lan.ask(2, Request::Act(Command::GiveUp)),
        Err(Denial::Game(VersusDenial::NotPlaying))
    );
}

#[test]
fn time_stands_still_for_a_lost_connection_and_the_match_is_lost_after_a_minute() {
    let mut lan = begin(Lan::new(content(), 3));
    lan.unplug(1);
    lan.run(3.0);
    let halted_at = seen(&lan, 0).now();
    lan.run(30.0);
    assert_eq!(
        (seen(&lan, 0).now(), lan.guests[0].client.view().unwrap().is_halted),
        (halted_at, true)
    );
    lan.mend();
    lan.run(8.0);
    assert!(seen(&lan, 1).now() > halted_at);
    lan.unplug(1);
    lan.run(65.0);
    assert_eq!(seen(&lan, 0).verdict(), Some(Verdict::Resigned(Seat::First)));
}

#[test]
fn a_match_is_recorded_and_a_rematch_begins_when_both_want_it() {
    let (folder, mut lan) = (tempfile::tempdir().unwrap(), Lan::new(content(), 0));
    let archive = || Archive::new(folder.path().into(), u64::MAX);
    lan.archive = Some(archive());
    lan.restart_server();
    (0..3).for_each(|_| lan.dial(<TowerVersus as gridkit_net::Protocol>::VERSION));
    lan.run(1.5);
    let mut lan = begin(lan);
    for (guest, command) in
        [(0, BUY), (0, Command::Release), (1, Command::Release), (1, Command::GiveUp)]
    {
        act(&mut lan, guest, command);
    }
    let end = seen(&lan, 2).state_hash();
    lan.ask(0, Request::Ready(true)).unwrap();
    assert_eq!((lan.room(2).round, lan.room(2).members[0].wins), (1, 1));
    lan.ask(1, Request::Ready(true)).unwrap();
    assert_eq!((lan.room(2).round, seen(&lan, 2).verdict()), (2, None));
    drop(lan);
    let mut playback = gridkit_host::open_replay::<Versus>(&archive().list()[0].0).unwrap();
    playback.seek(Tick(u64::MAX));
    assert_eq!((playback.is_verified(), playback.game().state_hash()), (true, end));
}

#[test]
fn a_bot_beats_a_player_who_does_nothing() {
    let mut lan = Lan::new(content(), 1);
    let wrong = lan.ask(0, Request::Create { plan: "nowhere".into(), at_once: false });
    assert!(matches!(wrong, Err(Denial::Game(VersusDenial::NoSuchMap(_)))));
    for request in [
        Request::Create { plan: String::new(), at_once: false },
        Request::AddBot(Strength::Easy),
        Request::Ready(true),
    ] {
        lan.ask(0, request).unwrap();
    }
    while seen(&lan, 0).verdict().is_none() {
        lan.run(5.0);
    }
    assert_eq!(seen(&lan, 0).verdict(), Some(Verdict::Breach(Seat::Second)));
}

fn any_order(rng: &mut Rng) -> Command {
    let at = Pos::new(i32::try_from(rng.below(13)).unwrap(), i32::try_from(rng.below(16)).unwrap());
    match rng.below(10) {
        0..3 => Command::Enlist { wave: rng.below(2), kind: rng.below(3) },
        3 => Command::Dismiss { wave: rng.below(2), slot: 0 },
        4 => Command::Build { kind: rng.below(3), at },
        5 => Command::LayWall(at),
        6 => Command::Sell(at),
        7 => Command::Counter { ability: 0, at },
        8 => Command::Waypoint(at),
        _ => Command::Release,
    }
}

#[test]
fn on_a_bad_network_every_order_applies_once_and_all_see_the_same_match() {
    for seed in seeds() {
        let mut lan = begin(Lan::new(content(), 3));
        let applied = lan.storm(seed, |rng, _| Request::Act(any_order(rng)));
        assert!(
            applied.iter().any(|(_, request)| matches!(request, Request::Act(_))),
            "seed {seed}"
        );
        let public = [0, 1, 2, 3].map(|guest| seen(&lan, guest).seen_by(None).state_hash());
        assert_eq!(public, [public[3]; 4], "seed {seed}");
    }
}
