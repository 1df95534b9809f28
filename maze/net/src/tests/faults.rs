use std::time::Duration;

use maze_rules::Action;

use super::lan::*;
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
fn a_machine_that_sleeps_with_its_server_and_its_players_goes_on_where_it_was() {
    let mut lan = Lan::playing(2, "cellar");
    // Nothing is waiting in its socket when it wakes.
    lan.unplug(1);
    lan.run(0.1);
    stall(&mut lan.server, Duration::from_hours(1));
    lan.mend();
    for guest in &mut lan.guests {
        stall(&mut guest.app, Duration::from_hours(1));
    }
    lan.run(3.0);
    assert_eq!((lan.status(1), lan.player(0, 1).unwrap().away), (&Status::Online, false));
    assert!(lan.ask(1, Request::Act(Action::Left)).is_ok());
}
