use std::sync::Arc;

use bevy_renet::RenetClient;
use gridkit::Rng;
use maze_rules::{Action, View};

use super::lan::*;
use crate::protocol::CHANNEL;
use crate::transport::Wire;
use crate::*;

#[test]
fn a_dropped_player_is_away_and_gets_their_seat_and_the_missed_chat_back() {
    let mut lan = Lan::playing(2, "cellar");
    let id = lan.guests[1].client.id();
    lan.unplug(1);
    lan.run(2.0);
    assert_eq!((lan.status(1), lan.player(0, 1).unwrap().away), (&Status::Reconnecting, true));
    lan.ask(0, Request::Say("still there?".into())).unwrap();
    lan.run(56.0);
    lan.mend();
    lan.run(2.0);
    assert_eq!(
        (lan.status(1), lan.guests[1].client.id(), lan.player(0, 1).unwrap().away),
        (&Status::Online, id, false)
    );
    assert_eq!(
        lan.guests[1].heard.iter().filter(|notice| matches!(notice, Notice::Chat(..))).count(),
        1
    );
    assert!(lan.ask(1, Request::Act(Action::Left)).is_ok());
}

#[test]
fn after_a_minute_the_seat_is_gone_and_both_ends_say_so() {
    let mut lan = Lan::playing(2, "cellar");
    lan.unplug(1);
    lan.run(67.0);
    assert_eq!((lan.status(1), lan.player(0, 1)), (&Status::Ended(Ending::Lost), None));
}

#[test]
fn a_restarted_server_does_not_know_the_seat() {
    let mut lan = Lan::playing(1, "cellar");
    lan.restart_server();
    lan.run(7.0);
    assert_eq!(lan.status(0), &Status::Ended(Ending::Expired));
}

#[test]
fn a_command_whose_reply_was_lost_applies_once() {
    let mut lan = Lan::playing(2, "cellar");
    let facing = lan.player(0, 1).unwrap().facing;
    lan.air.lock().unwrap().deaf.insert(lan.guests[1].ip);
    let id = lan.send(1, Request::Act(Action::Left));
    lan.run(10.0);
    assert_eq!(lan.player(0, 1).unwrap().facing, facing.left());
    lan.mend();
    lan.run(5.0);
    assert_eq!(lan.player(1, 1).unwrap().facing, facing.left());
    assert_eq!(lan.replies(1).iter().filter(|reply| reply.0 == id && reply.1.is_ok()).count(), 1);
}

#[test]
fn an_outage_longer_than_the_kept_notices_still_answers_every_request() {
    let mut lan = Lan::playing(2, "cellar");
    lan.air.lock().unwrap().deaf.insert(lan.guests[1].ip);
    let id = lan.send(1, Request::Act(Action::Left));
    lan.run(6.0);
    for _ in 0..300 {
        lan.send(0, Request::Say("x".into()));
    }
    lan.run(6.0);
    lan.mend();
    lan.run(5.0);
    assert_eq!(lan.replies(1).last(), Some(&(id, Err(Denial::AnswerLost))));
    assert!(lan.ask(1, Request::Act(Action::Left)).is_ok());
}

#[test]
fn through_loss_and_outages_every_request_is_answered_once_and_all_views_agree() {
    for seed in 0..4 {
        let (mut lan, mut rng) = (Lan::playing(4, "library"), Rng::new(seed));
        lan.air.lock().unwrap().loss_percent = 25;
        let mut sent: Vec<Vec<RequestId>> =
            (0..4).map(|guest| lan.replies(guest).iter().map(|reply| reply.0).collect()).collect();
        for turn in 0..300 {
            let guest = rng.below(4);
            match turn % 100 {
                10 => lan.unplug(guest),
                70 => lan.mend(),
                _ => sent[guest].push(lan.send(guest, Request::Act(Action::ALL[rng.below(8)]))),
            }
            lan.run(0.15);
        }
        lan.air.lock().unwrap().loss_percent = 0;
        lan.run(20.0);
        let timeless = |guest: usize| View {
            now: gridkit::Tick(0),
            ..lan.guests[guest].client.view().unwrap().clone()
        };
        for (guest, sent) in sent.iter().enumerate() {
            assert_eq!(&lan.replies(guest).iter().map(|reply| reply.0).collect::<Vec<_>>(), sent);
            assert_eq!(timeless(guest), timeless(0));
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
    lan.run(2.0);
    assert_eq!((lan.status(1), lan.room(0).members.len()), (&Status::Ended(Ending::Expired), 1));
    assert!(lan.ask(0, Request::Act(Action::Left)).is_ok());
}

#[test]
fn stray_packets_with_any_first_byte_harm_neither_end() {
    let mut lan = Lan::playing(1, "cellar");
    let client = std::net::SocketAddr::new(lan.guests[0].ip, 1);
    for (from, to) in [(client, SERVER), (SERVER, client)] {
        for (first, length) in
            (0..=255).flat_map(|first| [1, 18, 20, 60].map(|length| (first, length)))
        {
            Socket(Arc::clone(&lan.air), from).send(&vec![first; length], to);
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
