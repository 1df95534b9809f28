//! Playing together.

use gridkit::{Dir, Pos};
use maze_rules::*;

use crate::table::*;

/// Each must hold the door for the other.
const DOORS: &str = "12..D..F _...#.._";

#[test]
fn friends_share_tiles_and_gems_and_win_when_all_are_at_the_finish() {
    let mut table = Table::on("coop", "", "12*F");
    table.walk(A, "eee");
    assert_eq!((table.outcome(), table.tile(0, 2)), (None, Tile::FLOOR));
    table.walk(B, "ee");
    assert_eq!(table.outcome(), Some(Outcome::Escaped));
}

#[test]
fn the_caught_are_held_on_safe_ground_until_a_friend_comes_and_all_held_is_a_loss() {
    let mut table = Table::on("coop", "", "2..1M");
    table.walk(A, "e");
    table.wait(2000);
    assert_eq!((table.pos(A), table.act(A, "step")), ((0, 3), Err(Refusal::Dead)));
    table.walk(B, "e");
    assert!(table.press(B, Dir::East).unwrap().contains(&Event::Freed { player: A, by: B }));

    let mut table = Table::on("coop", "", "M2..1M");
    table.walk(A, "e");
    table.walk(B, "w");
    assert_eq!(table.outcome(), Some(Outcome::AllDead));
}

#[test]
fn a_friend_whom_nobody_can_reach_means_that_the_round_cannot_be_won() {
    let mut table = Table::on("coop", "", "M1.EFW.2");
    assert!(!table.wait(200).contains(&Event::Stuck(true)));
    table.walk(A, "w");
    assert!(table.wait(200).contains(&Event::Stuck(true)));
}

#[test]
fn a_key_is_handed_only_to_a_friend_next_to_you() {
    let mut table = Table::on("coop", "", "1r..2R");
    assert_eq!(table.act(A, "give"), Err(Refusal::NoKey));
    table.walk(A, "e");
    assert_eq!(table.act(A, "give"), Err(Refusal::NoFriend));
    table.walk(A, "ee");
    table.act(A, "give").unwrap();
    table.walk(B, "ee");
    assert_eq!((table.pos(B), table.player(A).items.iter().count()), ((0, 5), 0));
    assert_eq!(Table::on("party", "", "12").act(A, "give"), Err(Refusal::NotCoop));
}

#[test]
fn a_ping_marks_one_tile_for_a_while() {
    let mut table = Table::on("coop", "facing: [East],", "1..2");
    let pings = |table: &Table| {
        table.0.view(B).markers.iter().map(|marker| marker.pos.col).collect::<Vec<_>>()
    };
    table.act(A, "ping").unwrap();
    assert_eq!(pings(&table), [1]);
    table.apply(Command::Act(A, Action::Ping(Some(Pos::new(0, 2))))).unwrap();
    assert_eq!(
        table.apply(Command::Act(A, Action::Ping(Some(Pos::new(-1, 2))))),
        Err(Refusal::OffTheMap)
    );
    assert_eq!(pings(&table), [2]);
    table.wait(500);
    assert_eq!(pings(&table), [0; 0]);
}

#[test]
fn check_finds_the_fewest_players_and_refuses_too_few() {
    let verdict = |fields: &str, map: &str| {
        let (maze, report) = format::read("x", &file(fields, map), kinds());
        (
            maze.unwrap().players,
            report.faults().iter().map(|fault| fault.message().to_owned()).collect::<Vec<_>>(),
        )
    };
    assert_eq!(verdict("players: 2,", DOORS), (Some(2), vec![]));
    assert_eq!(verdict("", DOORS).0, None);
    assert_eq!(
        verdict("players: 2,", "12..D..F _...#..."),
        (None, vec!["2 players cannot all reach the finish from their starts".into()])
    );
    assert_eq!(
        verdict("players: 2,", "12F"),
        (Some(1), vec!["`players` is 2, but 1 can finish".into()])
    );
}

#[test]
fn a_bot_holds_the_plate_for_a_person_and_pings_where_it_needs_them() {
    let (mut table, mut bot) = (Table::on("coop", "players: 2,", DOORS), bots(&[B]));
    let mut walk = |table: &mut Table, way: &str| {
        let events = table.run_bots(&mut bot, 30 * DELAY);
        table.walk(A, way);
        events
    };
    let events = walk(&mut table, "");
    let pinged = events
        .iter()
        .find_map(|event| if let Event::Marked(marker) = event { Some(marker.pos) } else { None });
    let plates = [Pos::new(1, 0), Pos::new(1, 7)];
    assert!(pinged.is_some_and(|pos| plates.contains(&pos)), "{pinged:?}");

    // The person would rather go first, and says so with a ping on the near plate.
    table.apply(Command::Act(A, Action::Ping(Some(plates[0])))).unwrap();
    walk(&mut table, "eeeeeese");
    table.apply(Command::Act(A, Action::Ping(None))).unwrap();
    walk(&mut table, "n");
    assert_eq!(table.outcome(), Some(Outcome::Escaped));
}

#[test]
fn a_bot_frees_a_friend_before_it_goes_on() {
    let mut table = Table::on("coop", "", "M1.....2.F");
    table.walk(A, "w");
    let events = table.run_bots(&mut bots(&[B]), 7 * DELAY);
    assert!(events.contains(&Event::Freed { player: A, by: B }));
}

#[test]
fn bots_hand_a_key_across_a_threshold() {
    let mut table = Table::on("coop", "players: 2,", "1jE...Wr2 ###M#D### ###R#F### ###L#####");
    let events = table.run_bots(&mut bots(&[A, B]), 60 * DELAY);
    assert!(events.iter().any(|event| matches!(event, Event::Gave { player: B, to: A, .. })));
    assert_eq!(table.outcome(), Some(Outcome::Escaped));
}
