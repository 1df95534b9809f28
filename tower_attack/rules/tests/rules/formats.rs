use gridkit::Pos;
use tower_attack_rules::format::{Loaded, write_level};
use tower_attack_rules::*;

use crate::field::*;

#[test]
fn a_sketchs_markers_mean_the_border_tiles_that_they_cover() {
    let (loaded, faults) = read("a.txt", "#########\n#     @ <=2\n<=% I  <=1\n#########\n");
    let game = loaded.unwrap().as_written();
    assert_eq!(
        (faults.len(), game.towers().len(), game.level().attackers.len()),
        (0, 1, CATALOG.attackers().len())
    );
    assert_eq!(game.entrances(), [(1, Pos::new(2, 8)), (2, Pos::new(1, 8))]);
    assert_eq!(
        (game.steps_from(Pos::new(2, 8)), game.level().tiles[Pos::new(2, 0)]),
        (Some(10), Tile::Exit)
    );
    assert_eq!(read("a.txt", "####\n<=1x").1[0], "2:4 `x` is not a tile");
}

#[test]
fn every_kind_of_level_is_written_as_ron_that_reads_back_the_same() {
    let classic = read(
        "a.map",
        "(U)\nA ' 9 9 9 9 9\nM \" 1 1 1\n(W)\n0 2 9 99\n[ ]\n[ ]\n(M)\n1 3 (5 9) 1\n1 O",
    )
    .0
    .unwrap()
    .as_written();
    let mut modded = CATALOG.skirmish(1);
    modded.attackers.iter_mut().for_each(|of| of.price += 1);
    modded.towers.iter_mut().for_each(|of| of.cost += 1);
    for level in CATALOG.levels().iter().cloned().chain([classic.level().clone(), modded.into()]) {
        let (Some(Loaded::Level(again)), _) = read("a.ron", &write_level(&level, &CATALOG)) else {
            panic!("{}", write_level(&level, &CATALOG))
        };
        assert_eq!(Level { name: level.name.clone(), ..Level::clone(&again) }, *level);
    }
}

#[test]
fn all_the_mistakes_in_a_level_are_reported_together() {
    let text = r#"(goal: Gate(0), mony: 5, refund_percent: 100, attackers: ["fotman"], abilities: {"fog": 1},
attacker_types: {"x": (glyph: 'x', colour: "red", health: 1, speed: 101, attack: 1, price: 0)},
map: ["1#O", "2.1"])"#;
    assert_eq!(
        read("a.ron", text).1,
        [
            "2:44 a colour is written as \"#rrggbb\"",
            "2:92 `price` must be from 1 to 1000000, not 0",
            "2:69 `speed` must be from 0 to 100, not 101",
            "1:59 there is no type `fotman` here",
            "1:82 there is no ability `fog` here",
            "1:8 a goal is from 1 to 1000000",
            "1:42 `refund_percent` must be from 0 to 90, not 100",
            "1:17 unknown field `mony`",
            "3:17 entrance 1 is on the map twice",
        ]
    );
}

#[test]
fn a_gap_in_the_numbers_leaves_no_entrance_without_a_wave() {
    let game = game("2.O.3", &["speed: 20"], &[], "");
    assert_eq!(game.entrances(), [(2, Pos::new(0, 0)), (3, Pos::new(0, 4))]);
}
