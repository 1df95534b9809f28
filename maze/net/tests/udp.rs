//! Four clients and a real server, over UDP on loopback, in real time.

use std::time::{Duration, Instant};

use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use maze_net::{Client, GameId, Notice, Plan, Request, Server, ServerContent};
use maze_rules::{Bots, News, Options, Outcome, Skill, Tile};

fn until(clients: &mut [Client], mut done: impl FnMut(&mut Client, Vec<Notice>) -> bool) {
    let began = Instant::now();
    loop {
        let waiting = clients
            .iter_mut()
            .map(|client| (client.poll(), client))
            .map(|(notices, client)| done(client, notices));
        if waiting.filter(|done| !done).count() == 0 {
            return;
        }
        assert!(began.elapsed() < Duration::from_mins(2), "the game hangs");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn four_clients_race_to_the_end_and_agree_on_it() {
    let mut quick = Bundle::new("test");
    quick.insert("maze/rules.ron", br#"{ "classic": (min_delay: 0.05, default_delay: 0.05) }"#);
    let offer =
        ServerContent::load(&Content::new([gridkit_assets::built_in(), quick]), &mut Report::new())
            .unwrap();
    let server = Server::start("127.0.0.1:0".parse().unwrap(), "test", offer, 1, None).unwrap();
    let mut clients =
        ["A", "B", "C", "D"].map(|name| Client::connect(&server.address().to_string(), name));

    let plan = Plan {
        options: Options { guards: Some(0), ..Options::default() },
        ..Plan::for_maze("cellar")
    };
    clients[0].send(Request::Create { plan, at_once: false });
    until(&mut clients[..1], |client, _| client.room().is_some());
    for client in &mut clients[1..] {
        client.send(Request::Join(GameId(1)));
    }
    until(&mut clients, |client, _| client.room().is_some_and(|room| room.members.len() == 4));
    for client in &mut clients {
        client.send(Request::Ready(true));
    }
    until(&mut clients, |client, notices| notices.is_empty() && client.view().is_some());

    // Each client steers by its own view alone, and waits for its answers before it goes on.
    let mut pilots = std::collections::BTreeMap::new();
    let mut endings = Vec::new();
    until(&mut clients, |client, notices| {
        let id = client.id().unwrap();
        let (bot, awaited) = pilots.entry(id).or_insert_with(|| {
            let mut bot = Bots::default();
            bot.add(id, Skill::Strong, 0);
            (bot, None)
        });
        for notice in notices {
            match notice {
                Notice::Reply(reply, _) if Some(reply) == *awaited => *awaited = None,
                Notice::News(News::Ended(outcome)) => endings.push(outcome),
                _ => {}
            }
        }
        let view = client.view().unwrap().clone();
        if awaited.is_none()
            && let Some((_, actions)) = bot.think(view.now, |_| view.clone())
        {
            *awaited = actions.into_iter().map(|action| client.send(Request::Act(action))).last();
        }
        view.progress.outcome.is_some()
    });

    let view = clients[0].view().unwrap();
    let Some(Outcome::Won(winner)) = view.progress.outcome else { panic!("nobody won") };
    assert_eq!(endings, [Outcome::Won(winner); 4]);
    assert_eq!(view.tiles[view.player(winner).unwrap().pos.unwrap()], Some(Tile::FINISH));
    assert_eq!(view.tiles.find(Some(Tile::OPEN_GATE)).count(), 2);
    assert!(view.players.iter().all(|seen| seen.player.steps >= 10));
    for client in &clients {
        assert_eq!(
            (client.view(), client.room().unwrap().member(winner).unwrap().wins),
            (Some(view), 1)
        );
    }
}
