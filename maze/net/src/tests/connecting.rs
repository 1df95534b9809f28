use std::time::Duration;

use bevy_app::AppExit;
use bevy_time::{Fixed, Time, Virtual};

use super::lan::*;
use crate::*;

#[test]
fn each_client_gets_its_own_id_and_a_name_of_its_own_in_a_game() {
    let lan = Lan::playing(3, "hall");
    let members: Vec<_> =
        lan.room(0).members.iter().map(|member| (Some(member.id), member.name.clone())).collect();
    let id = |guest: usize| lan.guests[guest].client.id();
    let person = |guest: usize, name: &str| (id(guest), maze_rules::Name::Person(name.to_owned()));
    assert_eq!(members, [person(0, "Guest"), person(1, "Guest 2"), person(2, "Guest 3")]);
    assert!(id(0) != id(1) && id(1) != id(2) && id(0) != id(2));
}

#[test]
fn another_version_is_told_so() {
    let mut lan = Lan::new(0);
    lan.dial(VERSION + 1);
    lan.run(1.5);
    assert_eq!(
        lan.status(0),
        &Status::Ended(Ending::WrongVersion { theirs: VERSION, yours: VERSION + 1 })
    );
}

#[test]
fn silence_ends_in_no_answer() {
    let mut lan = Lan::new(0);
    lan.dial(VERSION);
    lan.unplug(0);
    lan.run(3.0);
    assert_eq!(lan.status(0), &Status::Connecting);
    lan.run(2.0);
    assert_eq!(lan.status(0), &Status::Ended(Ending::NoAnswer(SERVER)));
}

#[test]
fn a_server_whose_clock_is_days_ahead_takes_a_new_client() {
    let mut lan = Lan::new(0);
    lan.server.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::from_hours(100));
    // Ticking through all those hours would take many seconds.
    let usual = std::mem::replace(
        &mut *lan.server.world_mut().resource_mut(),
        Time::<Fixed>::from_hz(0.001),
    );
    stall(&mut lan.server, Duration::from_hours(100));
    lan.server.insert_resource(usual);
    assert!(lan.server.world().resource::<Time>().elapsed() > Duration::from_hours(100));

    lan.dial(VERSION);
    lan.run(1.5);
    assert_eq!(lan.status(0), &Status::Online);
}

#[test]
fn a_server_that_stops_says_so() {
    let mut lan = Lan::playing(2, "hall");
    lan.server.world_mut().write_message(AppExit::Success);
    lan.run(0.1);
    assert_eq!(lan.status(1), &Status::Ended(Ending::Closed));
}

#[test]
fn a_client_that_quits_frees_its_seat_at_once_and_the_last_closes_the_game() {
    let mut lan = Lan::playing(2, "hall");
    lan.quit(0);
    assert_eq!(
        (lan.room(0).members.len(), Some(lan.room(0).owner)),
        (1, lan.guests[0].client.id())
    );
    lan.ask(0, Request::AddBot(maze_rules::Skill::Easy)).unwrap();
    lan.ask(0, Request::Leave).unwrap();
    assert_eq!(lan.ask(0, Request::Games), Ok(Answer::Games(vec![])));
    assert!(lan.guests[0].client.view().is_none());
}

#[test]
fn a_port_in_use_has_its_own_error() {
    let offer = super::lan::offer(&[]);
    let first = Server::start("127.0.0.1:0".parse().unwrap(), "", offer.clone(), 0, None).unwrap();
    assert!(matches!(
        Server::start(first.address(), "", offer, 0, None),
        Err(ServeError::PortInUse(_))
    ));
}

#[test]
fn names_and_chat_are_plain_and_visible_and_no_name_is_a_bots() {
    let mut lan = Lan::playing(1, "hall");
    for name in
        ["\u{202e}Bo\u{1b}", "\u{200b}\u{3164}", "ＥＡＳＹ  bot 2", "guest\u{200b}", "СИЛЬНЫЙ бот"]
    {
        lan.dial_as(name, VERSION);
        lan.run(1.5);
        let last = lan.guests.len() - 1;
        lan.ask(last, Request::Watch(GameId(1))).unwrap();
    }
    let names: Vec<_> = lan.room(0).members.iter().map(|member| member.name.to_string()).collect();
    assert_eq!(names, ["Guest", "Bo", "Player", "Player 2", "guest\u{200b} 2", "Player 3"]);

    assert_eq!(lan.ask(1, Request::Say("\u{2800}".into())), Err(Denial::ChatLength));
    lan.ask(1, Request::Say("\u{2066}a\nb".into())).unwrap();
    assert!(matches!(lan.guests[0].heard.last(), Some(Notice::Chat(_, text)) if text == "a b"));
}

#[test]
fn a_connection_that_was_never_completed_is_forgotten() {
    let mut lan = Lan::new(0);
    lan.dial(VERSION);
    lan.air.lock().unwrap().deaf.insert(lan.guests[0].ip);
    lan.run(1.0);
    lan.guests.clear();
    lan.run(11.0);
    lan.mend();
    // From the same address, whose keys the server would still hold.
    lan.dial(VERSION);
    lan.run(1.5);
    assert_eq!(lan.status(0), &Status::Online);
}
