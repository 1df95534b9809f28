//! The real server and clients on a bad network. `GRIDKIT_SEEDS` says how many runs to make.

use gridkit::{Rng, Tick};
use maze_rules::{Action, View};

use super::lan::*;
use crate::*;

/// Turns of 0.2 s.
const OUTAGE: usize = 150;

fn storm(seed: u64, plan: &Plan) {
    let (mut lan, mut rng) = (Lan::new(4), Rng::new(seed));
    lan.ask(0, Request::Create { plan: plan.clone(), at_once: true }).unwrap();
    (1..4).for_each(|guest| drop(lan.ask(guest, Request::Join(GameId(1))).unwrap()));
    {
        let mut air = lan.air.lock().unwrap();
        // 200 ms on average, and anything from 100 to 300.
        (air.loss_percent, air.repeat_percent, air.delays, air.rng) =
            (20, 10, vec![2, 3, 4, 5, 6], Rng::new(!seed));
    }
    let mut sent: Vec<Vec<_>> =
        (0..4).map(|guest| lan.replies(guest).iter().map(|reply| reply.0).collect()).collect();
    let mut facings: Vec<_> = (0..4).map(|guest| lan.player(0, guest).unwrap().facing).collect();
    let (mut asked, mut lines) = (Vec::new(), Vec::new());
    let outage = rng.below(50);
    for turn in 0..OUTAGE + 100 {
        if turn == outage {
            // One client or two, in one direction or both.
            for _ in 0..2 {
                let (ip, way, mut air) =
                    (lan.guests[rng.below(4)].ip, rng.below(3), lan.air.lock().unwrap());
                air.mute.extend((way != 0).then_some(ip));
                air.deaf.extend((way != 1).then_some(ip));
            }
        } else if turn == outage + OUTAGE {
            lan.mend();
        }
        let (guest, action) = (rng.below(4), Action::ALL[rng.below(Action::ALL.len())]);
        let request = if rng.percent(15) {
            Request::Say(lines.push_mut(turn.to_string()).clone())
        } else {
            Request::Act(action)
        };
        let id = lan.send(guest, request.clone());
        sent[guest].push(id);
        asked.push((guest, id, request));
        lan.run(0.2);
    }
    lan.run(25.0);

    // A newcomer is sent the server's view whole, where the others have had only changes.
    lan.dial(VERSION);
    lan.send(4, Request::Watch(GameId(1)));
    lan.air.lock().unwrap().loss_percent = 0;
    lan.run(8.0);
    let timeless =
        |guest: usize| View { now: Tick(0), ..lan.guests[guest].client.view().unwrap().clone() };
    lines.sort();
    for (guest, sent) in sent.iter().enumerate() {
        let replies = lan.replies(guest);
        assert_eq!(&replies.iter().map(|reply| reply.0).collect::<Vec<_>>(), sent, "seed {seed}");
        assert_eq!((timeless(guest), lan.room(guest)), (timeless(4), lan.room(4)), "seed {seed}");

        // A turn or a line of chat that was carried out twice would show.
        let is_done = |id: RequestId| replies.iter().any(|reply| reply.0 == id && reply.1.is_ok());
        for (.., request) in asked.iter().filter(|asked| asked.0 == guest && is_done(asked.1)) {
            match request {
                Request::Act(Action::Left) => facings[guest] = facings[guest].left(),
                Request::Act(Action::Right) => facings[guest] = facings[guest].right(),
                _ => {}
            }
        }
        assert_eq!(lan.player(4, guest).unwrap().facing, facings[guest], "seed {seed}");
        let chat = |notice: &Notice| {
            if let Notice::Chat(_, text) = notice { Some(text.clone()) } else { None }
        };
        let mut heard: Vec<String> = lan.guests[guest].heard.iter().filter_map(chat).collect();
        heard.sort();
        assert_eq!(heard, lines, "seed {seed}");
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("GRIDKIT_SEEDS").map_or(25, |seeds| seeds.parse().unwrap())
}

#[test]
fn through_loss_delay_repeats_and_outages_each_command_applies_once_and_all_views_agree() {
    seeds().for_each(|seed| storm(seed, &plan("library")));
}

#[test]
fn the_same_holds_in_co_op_with_its_pings_plates_and_levers() {
    for (seed, maze) in
        seeds().step_by(2).zip(["team-manners", "team-neighbours", "team-movers"].iter().cycle())
    {
        storm(seed, &Plan { rules: "coop".into(), ..plan(maze) });
    }
}

#[test]
fn a_team_on_a_bad_network_waits_for_a_friend_who_dropped_out_on_a_plate() {
    let mut lan = Lan::new(2);
    let maze = br#"(players: 2, facing: [West, East], map: ["_12D.", "===._", "===F=", "=====", "====="])"#;
    lan.offers.send(offer(&[("maze/mazes/doors.ron", maze)])).unwrap();
    lan.run(0.2);
    lan.ask(
        0,
        Request::Create { plan: Plan { rules: "coop".into(), ..plan("doors") }, at_once: true },
    )
    .unwrap();
    lan.ask(1, Request::Join(GameId(1))).unwrap();
    {
        let mut air = lan.air.lock().unwrap();
        (air.loss_percent, air.repeat_percent, air.delays) = (20, 10, vec![2, 3, 4, 5, 6]);
    }
    let type_in = |lan: &mut Lan, guest, words: &str| {
        for word in words.split(' ') {
            let id = lan.send(guest, Request::Act(Action::from_word(word).unwrap()));
            while lan.replies(guest).last().is_none_or(|reply| reply.0 != id) {
                lan.run(0.5);
            }
            lan.run(1.5);
        }
    };
    let is_open = |lan: &Lan| {
        lan.guests[1].client.view().unwrap().tiles[gridkit::Pos::new(0, 3)].unwrap().is_on()
    };
    type_in(&mut lan, 0, "step");
    assert!(is_open(&lan));
    lan.unplug(0);
    lan.run(5.0);
    assert!(!is_open(&lan), "whoever is away presses no plate");
    lan.mend();
    lan.run(20.0);
    assert!(is_open(&lan));
    type_in(&mut lan, 1, "step right step left step");
    type_in(&mut lan, 0, "right right step step step right go");
    type_in(&mut lan, 1, "right right step left go");
    lan.run(3.0);
    let outcomes = [0, 1].map(|guest| lan.guests[guest].client.view().unwrap().progress.outcome);
    assert_eq!(outcomes, [Some(maze_rules::Outcome::Escaped); 2]);
}
