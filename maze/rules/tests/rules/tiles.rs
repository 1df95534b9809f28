//! What each sort of tile and guard does.

use gridkit::{Dir, Pos};
use maze_rules::*;

use crate::table::*;

fn alone(map: &str) -> Table {
    Table::on("classic", "", map)
}

#[test]
fn a_gate_takes_only_a_key_of_its_colour_and_then_stays_open() {
    let mut table = alone("1rBR. ...R.");
    table.walk(A, "e");
    assert_eq!(table.press(A, Dir::East), Err(Refusal::Locked));
    table.walk(A, "seee");
    assert_eq!(
        (table.pos(A), table.tile(1, 3), table.tile(0, 1)),
        ((1, 3), Tile::OPEN_GATE, Tile::FLOOR)
    );
    assert_eq!(table.press(A, Dir::North), Err(Refusal::Locked));
}

#[test]
fn each_racer_takes_each_gem_once_and_the_finish_counts_them() {
    let mut table = Table::on("classic", "gems: 2,", "1*F 2** ...");
    table.walk(A, "ewe");
    assert_eq!(table.press(A, Dir::East), Err(Refusal::Gems));
    table.walk(A, "w");
    table.walk(B, "ene");
    assert_eq!(table.outcome(), Some(Outcome::Won(B)));
}

#[test]
fn a_teleporter_leads_to_the_next_one_or_where_it_is_linked() {
    let mut table = Table::on("classic", "links: [[(0, 5), (0, 0)]],", "1T#T.T");
    table.walk(A, "e");
    assert_eq!(table.pos(A), (0, 3));
    table.walk(A, "ee");
    assert_eq!(table.pos(A), (0, 0));
}

#[test]
fn a_one_way_door_is_passed_only_its_way() {
    let mut table = alone("1E. ...");
    table.walk(A, "e");
    assert_eq!(table.press(A, Dir::West), Err(Refusal::OneWay));
    table.walk(A, "s");
    assert_eq!(table.press(A, Dir::North), Err(Refusal::OneWay));
}

#[test]
fn ice_carries_on_at_twice_the_pace_until_something_is_in_the_way_but_not_in_boots() {
    let mut table = alone("1~~~C i....");
    table.press(A, Dir::East).unwrap();
    assert_eq!(table.view().check_step(A, Dir::South), Err(Refusal::Carried));
    table.wait(DELAY);
    assert_eq!((table.pos(A), table.tile(0, 4).load().is_some()), ((0, 3), true));
    table.settle(A);
    table.walk(A, "swwwne");
    assert_eq!(table.pos(A), (0, 1));
}

#[test]
fn conveyors_carry_round_corners_and_a_step_that_was_asked_for_waits_for_the_end() {
    let mut table = alone("1es ... ...");
    table.press(A, Dir::East).unwrap();
    table.press(A, Dir::West).unwrap();
    table.wait(3 * DELAY);
    assert_eq!(table.pos(A), (1, 1));
}

#[test]
fn each_lever_reverses_its_doors() {
    let mut table = alone("L1Dd #L##");
    let doors = |table: &Table| [2, 3].map(|col| table.tile(0, col).is_on());
    assert_eq!((doors(&table), table.press(A, Dir::East)), ([false, true], Err(Refusal::Door)));
    table.walk(A, "w");
    assert_eq!(doors(&table), [true, false]);
    table.walk(A, "s");
    assert_eq!(doors(&table), [false, true]);
}

#[test]
fn a_plate_holds_its_door_open_under_a_player_or_a_crate_and_a_heavy_door_needs_all() {
    let mut table = alone("_1C_ DH..");
    let doors = |table: &Table| [0, 1].map(|col| table.tile(1, col).is_on());
    table.walk(A, "w");
    assert_eq!(doors(&table), [true, false]);
    table.walk(A, "e");
    assert_eq!(doors(&table), [false, false]);
    table.walk(A, "e");
    assert_eq!(doors(&table), [true, false]);
    table.walk(A, "ww");
    assert_eq!(doors(&table), [true, true]);
}

#[test]
fn a_crate_is_pushed_alone_never_onto_a_player_and_fills_a_pit() {
    for blocked in ["1CC.", "1C2.", "1Cr.", "1CF."] {
        assert_eq!(alone(blocked).press(A, Dir::East), Err(Refusal::Crate), "{blocked}");
    }
    assert_eq!(alone("1OF").press(A, Dir::East), Err(Refusal::Blocked));
    let mut table = alone("1C.OF");
    table.walk(A, "eeee");
    assert_eq!(table.outcome(), Some(Outcome::Won(A)));
}

#[test]
fn spikes_kill_on_their_beats_whether_one_comes_or_stays_but_not_in_iron_boots() {
    let killed =
        |table: &Table| matches!(table.player(A).life, Life::Dead { cause: Cause::Hazard, .. });
    let mut early = alone("1x j.");
    early.walk(A, "e");
    assert!(killed(&early));

    let mut slow = alone("1x j.");
    slow.wait(3 * DELAY);
    slow.walk(A, "e");
    slow.wait(4 * DELAY);
    assert!(!killed(&slow));
    slow.wait(1);
    assert!(killed(&slow));

    let mut shod = alone("1x j.");
    shod.walk(A, "sne");
    shod.wait(16 * DELAY);
    assert!(!killed(&shod));
}

#[test]
fn a_crate_in_a_corner_is_announced_as_the_end_of_hope() {
    let mut table = alone("1..## .C.OF ...##");
    table.wait(200);
    assert!(!table.view().progress.stuck);
    table.walk(A, "es");
    assert!(table.wait(200).contains(&Event::Stuck(true)));
}

#[test]
fn a_latecomer_among_special_tiles_starts_where_the_others_did() {
    let maze = special("", "1...E.......F 2...#........");
    for spawn in Spawn::ALL {
        let mut table = Table::seat(&maze, Setup { spawn, ..setup("party") }, 0, 2);
        table.apply(Command::Join(C, Seat::Green)).unwrap();
        assert!([A, B, C].iter().all(|&player| table.pos(player).1 < 3), "{spawn:?}");
    }
}

#[test]
fn fog_hides_a_link_until_both_ends_are_seen_and_a_shut_door_does_not_hide_what_is_behind_it() {
    let mut table = Table::on("arcade", "", "L1........D.");
    assert_eq!(table.view().wiring.links, []);
    table.walk(A, "eeee");
    assert_eq!(table.view().wiring.links, [(Pos::new(0, 0), Pos::new(0, 10))]);
    assert!(table.view().tiles[Pos::new(0, 11)].is_some());
}

/// The first guard's tile after each of so many beats.
fn trail(table: &mut Table, beats: usize) -> Vec<(i32, i32)> {
    let beat = |_| {
        table.wait(DELAY);
        let pos = table.view().guards[0].pos;
        (pos.row, pos.col)
    };
    (0..beats).map(beat).collect()
}

#[test]
fn a_patrol_goes_back_and_forth_or_round() {
    let patrol = |route: &str| {
        Table::on(
            "classic",
            &format!(r#"posts: [("patrol", 0, 0)], routes: [[(0, 0), {route}]],"#),
            "...#1 ...##",
        )
    };
    assert_eq!(trail(&mut patrol("(0, 2)"), 5), [(0, 1), (0, 2), (0, 1), (0, 0), (0, 1)]);
    assert_eq!(
        trail(&mut patrol("(0, 1), (1, 1), (1, 0), (0, 0)"), 5),
        [(0, 1), (1, 1), (1, 0), (0, 0), (0, 1)]
    );
}

#[test]
fn a_beetle_keeps_a_wall_on_its_left_and_stays_off_sanctuary() {
    let mut table = Table::on(
        "classic",
        r#"posts: [("follower", 0, 0)], routes: [[(0, 0), (0, 1)]],"#,
        "..:.#1 ....##",
    );
    assert_eq!(trail(&mut table, 6), [(0, 1), (1, 1), (1, 2), (1, 3), (0, 3), (1, 3)]);
}

#[test]
fn a_sentry_catches_whom_it_turns_to_unless_a_crate_hides_them() {
    for (row, is_caught) in [("...1", true), (".C.1", false), (".=.1", true)] {
        let mut table = Table::on(
            "classic",
            r#"posts: [("sentry", 0, 0)], routes: [[(0, 0), (1, 0), (0, 1)]],"#,
            &format!("{row} .###"),
        );
        table.wait(8 * DELAY - 1);
        let seen = table.view().guards[0];
        assert_eq!(
            (seen.guard.gaze, seen.guard.facing, table.player(A).is_dead()),
            (Dir::South, Dir::East, false)
        );
        table.wait(1);
        assert_eq!(table.player(A).is_dead(), is_caught, "{row}");
    }
}
