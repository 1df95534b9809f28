//! The real server and clients on a bad network. `GRIDKIT_SEEDS` says how many runs to make.

use gridkit::Tick;
use maze_rules::{Action, View};

use super::lan::*;
use crate::*;

fn storm(seed: u64, plan: &Plan) {
    let mut lan = Lan::new(4);
    lan.ask(0, Request::Create { plan: plan.clone(), at_once: true }).unwrap();
    (1..4).for_each(|guest| drop(lan.ask(guest, Request::Join(GameId(1))).unwrap()));
    let mut facings: Vec<_> = (0..4).map(|guest| lan.player(0, guest).unwrap().facing).collect();
    // A turn that was carried out twice would show.
    for (guest, request) in lan.storm(seed, |rng, _| Request::Act(*rng.pick(&Action::ALL).unwrap()))
    {
        match request {
            Request::Act(Action::Left) => facings[guest] = facings[guest].left(),
            Request::Act(Action::Right) => facings[guest] = facings[guest].right(),
            _ => {}
        }
    }
    let timeless =
        |guest: usize| View { now: Tick(0), ..lan.guests[guest].client.view().unwrap().clone() };
    for (guest, facing) in facings.into_iter().enumerate() {
        assert_eq!(
            (timeless(guest), lan.player(4, guest).unwrap().facing),
            (timeless(4), facing),
            "seed {seed}"
        );
    }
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
