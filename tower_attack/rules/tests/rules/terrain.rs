//! Ground, and the attackers that treat it or their death in their own way.

use gridkit::{Pos, Simulation};
use tower_attack_rules::*;

use crate::field::*;

fn ticks_to_cross(map: &str, attacker: &str) -> u64 {
    let mut game = game(map, &[attacker], &[], "");
    send(&mut game, 0, &[0]);
    finish(&mut game);
    game.now().0
}

#[test]
fn road_is_faster_than_floor_and_mud_slower_except_for_flyers() {
    let maps = ["1======O", "1......O", "1,,,,,,O"];
    let [road, floor, mud] = maps.map(|map| ticks_to_cross(map, "speed: 20"));
    assert!(road < floor && floor < mud, "{road} {floor} {mud}");
    assert_eq!(maps.map(|map| ticks_to_cross(map, "speed: 20, traits: [Fly]")), [floor; 3]);
}

#[test]
fn swimmers_cross_water_and_flyers_walls_too() {
    let game = game(
        "1.#.O ..~.. .....",
        &["speed: 20", "speed: 20, traits: [Swim]", "speed: 20, traits: [Fly]"],
        &[],
        "",
    );
    assert_eq!([0, 1, 2].map(|kind| game.forecast(0, kind).unwrap().route.len() - 1), [8, 6, 4]);
}

#[test]
fn a_tower_hits_only_what_it_can() {
    for (hits, left) in [("Ground", [90, 100]), ("Air", [100, 90])] {
        let tower = format!("speed: 1, range: 9, attack: 10, targeting: All, hits: {hits}");
        let mut game = game(
            "##### 1...O",
            &["speed: 1", "speed: 1, traits: [Fly]"],
            &[&tower],
            r#"placed: [("0", 0, 0)]"#,
        );
        place(&mut game, &[(0, 1), (1, 1)]);
        wait(&mut game, 1);
        assert_eq!(healths(&game), left);
    }
}

#[test]
fn the_dying_split_once_or_burst() {
    let types = [
        "speed: 1, traits: [Split(count: 3, percent: 40)]",
        "speed: 1, traits: [Burst(damage: 30, range: 1)]",
    ];
    let start = game(
        "##### 1...O",
        &types,
        &["speed: 100, range: 9, attack: 100, health: 30"],
        r#"placed: [("0", 0, 1)]"#,
    );
    let (mut split, mut burst) = (start.clone(), start);
    place(&mut split, &[(0, 1)]);
    wait(&mut split, 1);
    assert_eq!(healths(&split), [40; 3]);
    finish(&mut split);
    assert_eq!(split.tally().killed[&(0, 0)], 4);
    place(&mut burst, &[(1, 1)]);
    assert!(wait(&mut burst, 1).contains(&Event::Fell { kind: 0, pos: Pos::new(0, 1) }));
}

#[test]
fn an_army_has_one_boss_and_is_repeated_as_far_as_the_gold_goes() {
    let mut game =
        game("1.O", &["speed: 100", "speed: 100, traits: [Boss]"], &[], "refund_percent: 0");
    game.apply(&Command::Enlist { wave: 0, kind: 1 }).unwrap();
    refuse(&mut game, Command::Enlist { wave: 0, kind: 1 }, Refusal::OneBoss);
    send(&mut game, 0, &[0; 6]);
    finish(&mut game);
    assert_eq!(game.repetition(), [1, 0, 0].map(|kind| Command::Enlist { wave: 0, kind }));
}

#[test]
fn a_waypoint_is_visited_once_and_then_the_goal() {
    let (mut game, at) = (game("1...O ..... ..#..", &["speed: 100"], &[], ""), Pos::new(2, 1));
    refuse(&mut game, Command::Waypoint(at), Refusal::NotRunning);
    send(&mut game, 0, &[0]);
    refuse(&mut game, Command::Waypoint(Pos::new(2, 2)), Refusal::Unreachable);
    game.apply(&Command::Waypoint(at)).unwrap();
    refuse(&mut game, Command::Waypoint(at), Refusal::NoCharges);
    let mut walked = Vec::new();
    while game.is_running() {
        game.tick();
        walked.extend(game.attackers().first().map(|attacker| attacker.pos));
    }
    walked.dedup();
    assert_eq!((walked[3], walked.len(), game.arrivals()), (at, 8, 1));
}
