use maze_rules::{Action, News, Outcome, Refusal, Skill};

use super::lan::*;
use crate::*;

const GAME_1: GameId = GameId(1);

#[test]
fn a_lobby_game_starts_when_all_are_ready_after_a_countdown() {
    let mut lan = Lan::new(2);
    lan.ask(0, Request::Create { plan: plan("hall"), at_once: false }).unwrap();
    lan.ask(1, Request::Join(GAME_1)).unwrap();
    lan.ask(0, Request::Ready(true)).unwrap();
    assert_eq!(lan.ask(1, Request::Configure(plan("cellar"))), Err(Denial::NotOwner));
    lan.ask(0, Request::Configure(plan("cellar"))).unwrap();
    lan.ask(1, Request::Ready(true)).unwrap();
    assert_eq!(lan.room(1).round, 0, "new terms need a new vote");

    lan.ask(0, Request::Ready(true)).unwrap();
    lan.run(2.4);
    assert_eq!(lan.ask(1, Request::Act(Action::Left)), denied(Refusal::NotStarted));
    lan.run(0.6);
    assert!(lan.ask(1, Request::Act(Action::Left)).is_ok());
}

#[test]
fn a_fifth_player_is_told_that_the_game_is_full_and_can_watch() {
    let mut lan = Lan::playing(5, "hall");
    assert_eq!(lan.ask(4, Request::Join(GAME_1)), Err(Denial::Full));
    lan.ask(4, Request::Watch(GAME_1)).unwrap();
    assert_eq!(lan.ask(4, Request::Act(Action::Step)), denied(Refusal::NotPlaying));
    lan.win();
    assert!(
        lan.guests[4]
            .heard
            .contains(&Notice::News(News::Ended(Outcome::Won(lan.guests[0].client.id().unwrap()))))
    );
}

#[test]
fn leaving_and_joining_again_gives_no_second_life() {
    let mut lan = Lan::playing(2, "hall");
    lan.ask(1, Request::Leave).unwrap();
    assert_eq!(lan.ask(1, Request::Join(GAME_1)), denied(Refusal::OneLife));
    lan.ask(1, Request::Watch(GAME_1)).unwrap();
    lan.ask(1, Request::Sit).unwrap();
    assert_eq!(lan.player(0, 1), None);
}

#[test]
fn a_rematch_keeps_the_tally_changes_the_maze_and_gives_a_bots_seat_to_a_spectator() {
    let mut lan = Lan::new(2);
    lan.ask(0, Request::Create { plan: plan("hall"), at_once: true }).unwrap();
    for _ in 0..3 {
        lan.send(0, Request::AddBot(Skill::Easy));
    }
    lan.send(0, Request::Act(Action::Go));
    lan.ask(1, Request::Watch(GAME_1)).unwrap();
    lan.ask(1, Request::Sit).unwrap();
    assert!(lan.room(1).members[4].queued);
    lan.run(2.0);
    let winner = lan.room(0).members.iter().find(|member| member.wins == 1).unwrap().id;

    lan.ask(0, Request::Configure(plan("cellar"))).unwrap();
    lan.ask(0, Request::Ready(true)).unwrap();
    lan.ask(1, Request::Ready(true)).unwrap();
    let room = lan.room(1);
    assert_eq!(
        (
            room.round,
            room.playing.as_ref().map(|listing| listing.title.to_string()).as_deref(),
            room.members.len()
        ),
        (2, Some("The Cellar"), 4)
    );
    assert_eq!(room.member(winner).unwrap().wins, 1);
    assert!(lan.player(0, 1).is_some());
}

#[test]
fn games_on_one_server_do_not_hear_each_other() {
    let mut lan = Lan::new(2);
    for guest in 0..2 {
        lan.ask(guest, Request::Create { plan: plan("hall"), at_once: true }).unwrap();
    }
    lan.guests[1].heard.clear();
    lan.ask(0, Request::Say("hello".into())).unwrap();
    lan.win();
    assert_eq!(lan.guests[1].heard, []);
    let Ok(Answer::Games(games)) = lan.ask(1, Request::Games) else { panic!("no list") };
    assert_eq!(
        games.iter().map(|game| game.phase).collect::<Vec<_>>(),
        [Phase::Over, Phase::Running]
    );
}

#[test]
fn a_denied_request_leaves_the_client_where_it_was() {
    let mut lan = Lan::playing(1, "hall");
    let unknown = lan.ask(0, Request::Create { plan: plan("celar"), at_once: true }).unwrap_err();
    assert_eq!(crate::in_english(&unknown), "there is no such maze: did you mean `cellar`?");
    assert_eq!(lan.ask(0, Request::Join(GameId(9))), Err(Denial::NoSuchGame(GameId(9))));
    assert_eq!(lan.ask(0, Request::Join(GAME_1)), Err(Denial::AlreadyThere));
    assert!(lan.ask(0, Request::Act(Action::Step)).is_ok());
}

#[test]
fn fog_sends_neither_a_preview_nor_unseen_tiles() {
    let mut lan = Lan::new(1);
    let preview = Request::Query(MazeChoice::Named("citadel".into()));
    assert!(matches!(lan.ask(0, preview.clone()), Ok(Answer::Report(..))));
    lan.ask(
        0,
        Request::Create { plan: Plan { rules: "arcade".into(), ..plan("citadel") }, at_once: true },
    )
    .unwrap();
    lan.ask(0, Request::Configure(plan("citadel"))).unwrap();
    assert_eq!(lan.ask(0, preview), denied(MazeDenial::Fog));
    assert!(lan.guests[0].client.view().unwrap().tiles.find(None).count() > 2300);
}

#[test]
fn a_bot_that_fills_a_seat_plays_to_the_end() {
    let mut lan = Lan::playing(1, "cellar");
    lan.ask(0, Request::AddBot(Skill::Strong)).unwrap();
    lan.run(45.0);
    assert_eq!(lan.room(0).members.iter().map(|member| member.wins).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_dropped_line_does_not_carry_a_vote_to_restart() {
    let mut lan = Lan::playing(2, "cellar");
    lan.ask(0, Request::Ready(true)).unwrap();
    lan.unplug(1);
    lan.run(5.0);
    assert_eq!(lan.room(0).round, 1);
}

#[test]
fn a_seated_player_takes_charge_before_an_older_spectator() {
    let mut lan = Lan::new(3);
    lan.ask(0, Request::Create { plan: plan("hall"), at_once: false }).unwrap();
    lan.ask(1, Request::Watch(GAME_1)).unwrap();
    lan.ask(2, Request::Join(GAME_1)).unwrap();
    lan.ask(0, Request::Leave).unwrap();
    assert_eq!(Some(lan.room(1).owner), lan.guests[2].client.id());
}

#[test]
fn only_the_owner_ends_or_restarts_a_round() {
    let mut lan = Lan::playing(2, "hall");
    assert_eq!(lan.ask(1, Request::EndRound), Err(Denial::NotOwner));
    assert_eq!(lan.ask(1, Request::Restart), Err(Denial::NotOwner));
    lan.ask(0, Request::Restart).unwrap();
    assert_eq!(lan.room(1).round, 2);
    lan.ask(0, Request::EndRound).unwrap();
    assert!(lan.guests[1].heard.contains(&Notice::News(News::Ended(Outcome::Stopped))));
}

#[test]
fn a_cup_moves_on_by_itself_gives_points_by_place_and_starts_again_from_none() {
    let mut lan = Lan::new(1);
    let cup = |cup| Plan { rules: "party".into(), cup, ..plan("gatehouse") };
    assert_eq!(
        lan.ask(0, Request::Create { plan: cup(21), at_once: false }),
        denied(MazeDenial::CupLength)
    );
    lan.ask(0, Request::Create { plan: cup(2), at_once: false }).unwrap();
    for request in [
        Request::AddBot(Skill::Strong),
        Request::AddBot(Skill::Easy),
        Request::Ready(true),
        Request::EndRound,
    ] {
        lan.ask(0, request).unwrap();
    }
    assert_eq!(
        lan.room(0).cup,
        Some(Cup { played: 0, length: 2 }),
        "a round that is cut short does not count"
    );

    let mut play = || {
        let maze = lan.room(0).terms.maze.name.clone();
        lan.ask(0, Request::Ready(true)).unwrap();
        let at_start: u32 = lan.room(0).members.iter().map(|member| member.points).sum();
        lan.run(50.0);
        (
            maze,
            at_start,
            lan.room(0).cup_table().iter().map(|member| member.points).collect::<Vec<_>>(),
        )
    };
    assert_eq!(play(), ("gatehouse".to_owned(), 0, vec![5, 3, 0]));
    let (maze, at_start, table) = play();
    assert_eq!((maze.as_str(), at_start, table[0]), ("jewels", 8, 10));
    assert_eq!(play().1, 0);
}

#[test]
fn a_guest_without_the_mod_is_told_what_its_tiles_and_guards_are() {
    let mut lan = Lan::new(1);
    let maze = br#"(posts: [("imp", 4, 4)], map: ["1..uF", "&....", ".....", ".....", "....."])"#;
    let tiles = br#"{"lava": (name: "Lava", glyph: '&', traits: [Deadly]), "shoe": (glyph: 'u', traits: [Item])}"#;
    let guards = br#"{"imp": (name: "Imp", art: "guard", movement: Turn)}"#;
    lan.offers
        .send(offer(&[
            ("maze/mazes/pit.ron", maze),
            ("maze/tiles.ron", tiles),
            ("maze/guards.ron", guards),
        ]))
        .unwrap();
    lan.run(0.2);
    lan.ask(0, Request::Create { plan: plan("pit"), at_once: true }).unwrap();
    let view = lan.guests[0].client.view().unwrap();
    let lava = view.tiles[gridkit::Pos::new(1, 0)].unwrap();
    assert_eq!(
        (&*view.layout.tiles.kind(lava).name, &*view.kind_of(view.guards[0].guard).name),
        ("Lava", "Imp")
    );
}
