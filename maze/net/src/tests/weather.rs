//! The real server and clients on a bad network. `GRIDKIT_SEEDS` says how many runs to make.

use gridkit::{Rng, Tick};
use maze_rules::{Action, View};

use super::lan::*;
use crate::*;

/// Turns of 0.2 s.
const OUTAGE: usize = 150;

fn storm(seed: u64) {
    let (mut lan, mut rng) = (Lan::playing(4, "library"), Rng::new(seed));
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
        let (guest, action) = (rng.below(4), Action::ALL[rng.below(8)]);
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

#[test]
fn through_loss_delay_repeats_and_outages_each_command_applies_once_and_all_views_agree() {
    let seeds = std::env::var("GRIDKIT_SEEDS").map_or(25, |seeds| seeds.parse().unwrap());
    (0..seeds).for_each(storm);
}
