use gridkit::{Pos, Simulation};
use proptest::prelude::*;
use tower_attack_rules::format::write_classic;
use tower_attack_rules::*;

use crate::field::*;

const MAP: &str = r"-- made for this test
(U)
T \ 25 50 10 30 -- quick
A - 20 25 40 40 20
R * 20 20 3
M % 10 10 2
(M)
4 7 (90 100) 2
#######
1  *  O -- a drawn tower is a wall
#-- - #
##2####
(W)
0 2 20 300
[     ]
[     ] -- the second
";

fn save() -> String {
    MAP.replace("0 2 20 300\n[     ]", "1 2 20 300\n[--\\  ]")
        .replace("(W)", "\\ (1 2) 1 1 99\n- (2 2) 0 2 40 0 1\n* (0 0) 4\n% (6 2) 4 0\n(W)")
}

#[test]
fn a_map_gets_its_number_of_indestructible_towers_on_walls_once() {
    let (loaded, faults) = read("a.map", MAP);
    assert_eq!(faults, [""; 0]);
    for difficulty in Difficulty::ALL {
        let mut game = loaded.clone().unwrap().into_game(difficulty, None);
        assert_eq!(
            [0, 1].map(|wave| game.steps_from(game.entrances()[wave].1)),
            [Some(8), Some(6)]
        );
        assert_eq!((game.gate_health(), game.level().capacity), (Some(90), 5));
        assert_eq!(
            game.level().attackers.iter().map(|of| of.route).collect::<Vec<_>>(),
            [Route::Cautious, Route::Shortest]
        );
        send(&mut game, 0, &[1]);
        finish(&mut game);
        assert_eq!(game.towers().len(), 2);
        assert!(
            game.towers()
                .iter()
                .all(|(_, pos, tower)| game.level().tiles[pos] == Tile::Wall
                    && tower.health.is_none())
        );
    }
}

#[test]
fn a_save_resumes_with_its_queues_counters_and_shields() {
    let mut game = read("a.SAV", &save()).0.unwrap().into_game(Difficulty::Hard, None);
    assert_eq!(
        (game.waves()[0].clone(), healths(&game), game.towers().len()),
        ([1, 1, 0].into(), vec![99, 40], 2)
    );
    assert_eq!((game.attackers()[0].stride(), game.attackers()[1].shielded), (500, 3));
    let first_shot = (1..99)
        .find(|_| game.tick().iter().any(|event| matches!(event, Event::Fired { kind: 0, .. })));
    assert_eq!(first_shot, Some(4), "a fifth of a second was left");
    assert_ne!(game.attackers()[0].pos, Pos::new(2, 1));
}

#[test]
fn each_mistake_is_an_error_at_its_position() {
    let save = save();
    let cases = [
        (MAP.replace("(W)", "(M)"), "13:1 the section (M) is given twice"),
        (MAP[..MAP.find("(W)").unwrap()].to_owned(), "12:8 the section (W) is missing"),
        (MAP.replace("40 40 20", "40 40"), "4:16 the shield's recharge speed is missing"),
        (
            MAP.replace("R * 20 20", "R * 20 101"),
            "5:8 the speed is a whole number from 0 to 100, not `101`",
        ),
        (MAP.replace("M %", "M -"), "6:3 the glyph `-` is defined twice"),
        (MAP.replace("M %", "M O"), "6:3 a glyph is one character other than"),
        (MAP.replace("0 2 20", "0 2 0"), "14:5 the spawner's speed"),
        (MAP.replace("- #", "? #"), "11:5 `?` is neither a tile nor a defined glyph"),
        (MAP.replace("  O", "  #"), "8:1 the map has no gate"),
        (MAP.replace("##2#", "#O2#"), "12:2 a second gate"),
        (MAP.replace("##2#", "##1#"), "12:3 entrance 1 is on the map twice"),
        (MAP.replace("##2#", "##3#"), "12:3 entrance 3 has no wave"),
        (MAP.replace("#-- - #", "#--#- #"), "10:1 entrance 1 has no route"),
        (MAP.replace("0 2 20", "1 2 20"), "14:1 a map cannot have releasing set"),
        (MAP.replace("[     ] --", "[-    ] --"), "16:2 a map cannot have queued attackers"),
        (MAP.replace("(W)", "* (0 0) 4\n(W)"), "13:1 a map cannot have placed towers"),
        (format!("{MAP}[     ]"), "17:1 this wave is not among"),
        (format!("{MAP}* is my favourite"), "17:3 the column is a whole number"),
    ];
    let in_saves = [
        (save.replace("* (0 0)", "* (7 0)"), "15:4 this position is off the map"),
        (save.replace("\\ (1 2)", "\\ (0 0)"), "13:4 this attacker has no route"),
        (save.replace("\\ (1 2)", "? (1 2)"), "13:1 `?` is not a defined glyph"),
        (save.replace("[--", "[*-"), "19:2 `*` is not the glyph of an attacker"),
        (save.replace("25 50", "25 0"), "19:4 `\\` has no speed"),
        (save.replace("% (6 2)", "% (3 2)"), "10:1 entrance 1 has no route"),
    ];
    for (file, (text, expected)) in
        cases.map(|case| ("a.map", case)).into_iter().chain(in_saves.map(|case| ("a.sav", case)))
    {
        let (loaded, faults) = read(file, &text);
        assert!(loaded.is_none() && faults[0].starts_with(expected), "{expected}: {faults:?}");
    }
}

#[test]
fn each_oddity_is_a_warning_and_the_file_still_plays() {
    for (file, text, expected) in [
        ("a.map", format!("{MAP}\nsource: a book\nand more"), "18:1 free text"),
        ("a.sav", save().replace("% (6 2)", "% (0 0)"), "16:4 a tower stands on this tile already"),
        (
            "a.map",
            MAP.replace("0 2 20", "0 3 20") + "[     ]",
            "14:3 there are more waves than entrances",
        ),
        ("a.map", format!("{MAP}I (2 of us) made this"), "17:1 free text"),
        ("a.map", MAP.replace("(90 100)", "(90 80)"), "8:9 the gate's health is above this"),
        (
            "a.map",
            MAP.replace("20 300", "20 39"),
            "14:8 there is too little money ever to break the gate",
        ),
    ] {
        let (loaded, faults) = read(file, &text);
        assert!(
            loaded.is_some() && faults.len() == 1 && faults[0].starts_with(expected),
            "{expected}: {faults:?}"
        );
    }
    let three =
        read("a.map", &(MAP.replace("0 2 20", "0 3 20") + "[     ]")).0.unwrap().as_written();
    assert_eq!(three.entrances().iter().map(|entrance| entrance.0).collect::<Vec<_>>(), [1, 2, 1]);
}

#[test]
fn a_line_of_blanks_before_the_grid_is_not_a_row() {
    let (spaced, faults) = read("a.map", &MAP.replace("100) 2\n", "100) 2\n  \n"));
    assert_eq!(
        (spaced.unwrap().as_written().level(), faults.len()),
        (read("a.map", MAP).0.unwrap().as_written().level(), 0)
    );
}

#[test]
fn more_towers_than_walls_fill_the_walls_and_the_game_still_converts() {
    let game = read("a.map", &MAP.replace("100) 2", "100) 99"))
        .0
        .unwrap()
        .into_game(Difficulty::Normal, None);
    assert_eq!(game.towers().len(), game.level().tiles.find(Tile::Wall).count());
    assert!(write_classic(&format::Loaded::Save(game.into())).is_ok());
}

#[test]
fn the_autopilot_gives_up_a_hopeless_siege_however_rich() {
    let mut game = read(
        "a.map",
        &MAP.replace("20 300", "20 999999999")
            .replace("R * 20 20", "R * 999 100")
            .replace("100) 2", "100) 9"),
    )
    .0
    .unwrap()
    .into_game(Difficulty::Normal, None);
    Autopilot::default().play(&mut game, gridkit::Tick(u64::MAX));
    assert_eq!((game.outcome(), game.releases()), (Some(Outcome::Lost), 30));
}

#[test]
fn what_is_written_reads_back_the_same() {
    for (file, text) in [("a.map", MAP.to_owned()), ("a.sav", save())] {
        let first = read(file, &text).0.unwrap();
        let second = read(file, &write_classic(&first).unwrap()).0.unwrap();
        assert_eq!(second.as_written().state_hash(), first.as_written().state_hash());
    }
}

#[test]
fn what_classic_cannot_hold_is_refused_by_name() {
    let problem = write_classic(&format::Loaded::Level(CATALOG.level("frost").unwrap().clone()))
        .unwrap_err()
        .to_string();
    for name in [
        "a goal of arrivals",
        "exits",
        "abilities",
        "Cleric's traits",
        "Frost tower's effects",
        "Knight's resistance",
    ] {
        assert!(problem.contains(name), "{name} in {problem}");
    }
}

proptest! {
    #[test]
    fn a_damaged_file_gives_a_game_or_an_error(is_save: bool, edits in prop::collection::vec((0..260_usize, 0..4_usize, "[-\\\\0-9 \nž()\\[\\]O#*]{0,3}"), 1..4)) {
        let mut glyphs: Vec<char> = if is_save { save() } else { MAP.to_owned() }.chars().collect();
        for (at, length, text) in edits {
            glyphs.splice(at.min(glyphs.len())..(at + length).min(glyphs.len()), text.chars());
        }
        match read(if is_save { "a.sav" } else { "a.map" }, &glyphs.into_iter().collect::<String>()) {
            (Some(loaded), _) => drop(finish(&mut loaded.into_game(Difficulty::Hard, None))),
            (None, faults) => prop_assert!(!faults.is_empty()),
        }
    }
}
