//! Clients that break the protocol.

use bevy_renet::RenetClient;
use gridkit_net::wire::{CHANNEL, channels, decode, encode};
use maze_rules::Action;
use proptest::prelude::*;

use super::lan::*;

use crate::*;

type ToClient = gridkit_net::wire::ToClient<MazeRace>;

/// The second client is gone, and the first never lost its line.
#[track_caller]
fn assert_dropped(lan: &mut Lan) {
    lan.run(2.0);
    assert_eq!((lan.status(1), lan.room(0).members.len()), (&Status::Ended(Ending::Expired), 1));
    let is_a_drop =
        |notice: &Notice| matches!(notice, Notice::Presence(_, _, Presence::Disconnected));
    assert!(
        !lan.guests[0].heard.iter().any(is_a_drop)
            && lan.ask(0, Request::Act(Action::Left)).is_ok()
    );
}

/// One of renet's reliable slices: number `index` of `count`, in message 50.
fn slice(index: u8, count: u8) -> Vec<u8> {
    // Its length, 1,200, is a two-byte varint.
    [vec![2, 60, CHANNEL, 50, index, count, 0x44, 0xb0], vec![0; 1200]].concat()
}

#[test]
fn a_slice_past_the_end_of_its_message_panics_renet_but_only_drops_its_sender() {
    let mut bare = RenetClient::new(channels());
    let fed = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        bare.process_packet(&slice(9, 2));
    }));
    assert!(fed.is_err(), "renet checks the index now, and needs no guard");

    let mut lan = Lan::playing(2, "cellar");
    lan.guests[1].send_raw(&slice(9, 2));
    assert_dropped(&mut lan);
}

#[test]
fn a_client_that_floods_with_packets_or_with_requests_is_dropped() {
    let mut lan = Lan::playing(2, "cellar");
    // Each has no messages in it.
    (0..3000).for_each(|_| lan.guests[1].send_raw(&[0, 60, CHANNEL, 0, 0]));
    assert_dropped(&mut lan);

    let mut lan = Lan::playing(2, "cellar");
    for frame in 0..20 {
        let mut client = lan.guests[1].app.world_mut().resource_mut::<RenetClient>();
        for number in 0..400 {
            let request = Request::Query(MazeChoice::Named("x".repeat(20)));
            client.send_message(CHANNEL, encode(&(RequestId(10 + frame * 400 + number), request)));
        }
        lan.run(0.05);
    }
    assert_dropped(&mut lan);
}

#[test]
fn a_client_that_keeps_its_line_open_but_stops_reading_is_cut_off() {
    let mut lan = Lan::playing(2, "cellar");
    let mut deaf = lan.guests.remove(1);
    for number in 0..15 {
        // It has ten seconds from the first message, which takes a frame or two to leave.
        assert!(number == 10 || lan.room(0).members[1].away == (number > 10), "{number}");
        lan.send(0, Request::Say("anyone?".into()));
        deaf.send_raw(&[0, 60, CHANNEL, 0, 0]);
        lan.run(1.0);
    }
    assert_eq!(lan.status(0), &Status::Online);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn no_packets_or_messages_from_one_client_stop_another(
        packets in prop::collection::vec((0..6_u8, prop::collection::vec(0..70_u8, 0..24)), 0..6),
        requests in prop::collection::vec((0..17_u8, prop::collection::vec(0..4_u8, 0..24)), 0..12),
    ) {
        let mut lan = Lan::playing(2, "cellar");
        for (number, (kind, rest)) in (10..).zip(requests) {
            let mut client = lan.guests[1].app.world_mut().resource_mut::<RenetClient>();
            client.send_message(CHANNEL, [vec![number, kind], rest].concat());
            lan.run(0.1);
        }
        for (kind, rest) in packets {
            lan.guests[1].send_raw(&[vec![kind], rest].concat());
            lan.run(0.1);
        }
        prop_assert!(matches!(lan.ask(0, Request::Games), Ok(Answer::Games(games)) if !games.is_empty()));
    }
}

proptest! {
    #[test]
    fn what_a_client_reads_from_any_bytes_it_would_write_alike(bytes in prop::collection::vec(0..5_u8, 0..60)) {
        if let Some(message) = decode::<ToClient>(&bytes) {
            let again = encode(&message);
            prop_assert_eq!(encode(&decode::<ToClient>(&again).unwrap()), again);
        }
    }
}

#[test]
fn a_client_that_sends_nonsense_is_dropped_and_the_others_play_on() {
    let mut lan = Lan::playing(2, "cellar");
    lan.guests[1]
        .app
        .world_mut()
        .resource_mut::<RenetClient>()
        .send_message(CHANNEL, vec![0xff; 40]);
    assert_dropped(&mut lan);
}

#[test]
fn stray_packets_with_any_first_byte_harm_neither_end() {
    let mut lan = Lan::playing(1, "cellar");
    let client = std::net::SocketAddr::new(lan.guests[0].ip, 1);
    for (from, to) in [(client, SERVER), (SERVER, client)] {
        for (first, length) in
            (0..=255).flat_map(|first| [1, 18, 20, 60].map(|length| (first, length)))
        {
            lan.inject(from, to, &vec![first; length]);
        }
    }
    assert!(lan.ask(0, Request::Act(Action::Left)).is_ok());
}

#[test]
fn an_oversized_request_is_denied_and_the_connection_lives() {
    let mut lan = Lan::playing(1, "cellar");
    assert_eq!(lan.ask(0, Request::Say("x".repeat(100_000))), Err(Denial::TooLong));
    assert_eq!(lan.ask(0, Request::Say("ж".repeat(201))), Err(Denial::ChatLength));
    assert_eq!(lan.ask(0, Request::Say("ж".repeat(200))), Ok(Answer::Done));
}
