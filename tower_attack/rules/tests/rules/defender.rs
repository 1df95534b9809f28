use gridkit::Pos;
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use proptest::prelude::*;
use tower_attack_rules::*;

use crate::field::*;

const ARCHER: &str = "speed: 20, range: 2, attack: 1";

fn towers(game: &Game) -> Vec<Pos> {
    game.towers().iter().map(|(_, pos, _)| pos).collect()
}

#[test]
fn normal_covers_the_route_where_easy_builds_anywhere() {
    let map = format!("1........O {}", "########## ".repeat(20));
    let near = |difficulty| {
        let game = level(&map, &["speed: 20"], &[ARCHER], "budget: 8").into_game(difficulty, None);
        towers(&game).iter().filter(|pos| pos.row <= 2).count()
    };
    assert!(near(Difficulty::Normal) == 8 && near(Difficulty::Easy) < 4);
}

#[test]
fn only_hard_lengthens_the_route() {
    let map = ".....#..... 1.........O .....#..... .....#..... .....#..... ...........";
    let steps = |difficulty| {
        level(map, &["speed: 20"], &[ARCHER], "budget: 2")
            .into_game(difficulty, None)
            .steps_from(Pos::new(1, 0))
    };
    assert_eq!([Difficulty::Normal, Difficulty::Hard].map(steps), [Some(10), Some(18)]);
}

#[test]
fn only_hard_answers_the_entrance_and_the_army_that_it_saw() {
    let map = format!(
        "1..........# {} ##########.O {} 2..........#",
        "##########.# ".repeat(6),
        "##########.# ".repeat(6)
    );
    let answer = |difficulty| {
        let mut level = level(
            &map,
            &[r#"speed: 100, resistance: {"arrow": 90}"#],
            &[ARCHER, ARCHER],
            "income: 30",
        )
        .as_written()
        .level()
        .as_ref()
        .clone();
        level.towers[1].kind = "magic".into();
        let mut game = Game::new(level.into(), difficulty, 0);
        send(&mut game, 1, &[0]);
        finish(&mut game);
        (
            towers(&game).iter().filter(|pos| pos.row > 7).count(),
            game.towers().iter().filter(|(_, _, tower)| tower.kind == 1).count(),
        )
    };
    let (normal, hard) = (answer(Difficulty::Normal), answer(Difficulty::Hard));
    assert!(
        normal.0 <= 16 && normal.1 <= 22 && hard.0 >= 18 && hard.1 >= 29,
        "{normal:?} {hard:?}"
    );
}

#[test]
fn what_is_not_spent_is_kept_for_the_next_turn() {
    let mut game = Game::new(CATALOG.level("outpost").unwrap().clone(), Difficulty::Normal, 0);
    let worth = |game: &Game| {
        u32::try_from(game.towers().len()).unwrap() * game.level().towers[0].cost
            + game.next_budget()
    };
    let before = worth(&game);
    send(&mut game, 0, &[0]);
    finish(&mut game);
    assert_eq!(worth(&game), before + game.level().income);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn no_budget_cuts_an_entrance_off_or_stacks_towers(seed: u64, difficulty in prop::sample::select(&Difficulty::ALL[..3])) {
        let level = Level { budget: 1_000_000, ..CATALOG.skirmish(seed) };
        let game = Game::new(level.into(), difficulty, seed);
        let mut tiles = towers(&game);
        prop_assert!(tiles.len() > 250 && game.entrances().iter().all(|entrance| game.steps_from(entrance.1).is_some()));
        prop_assert!(tiles.iter().all(|&pos| matches!(game.level().tiles[pos], Tile::Floor | Tile::Wall)));
        tiles.sort();
        prop_assert!(tiles.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_seventh_ability_of_the_defender_is_warned_of() {
    let faults_with = |ids: &[&str]| {
        let ability = |id| format!(r#""{id}": (range: 1, power: Volley(damage: 1))"#);
        let table = format!("{{{}}}", ids.iter().map(ability).collect::<Vec<_>>().join(","));
        let (mut more, mut report) = (Bundle::new("more"), Report::new());
        more.insert("tower_attack/abilities.ron", table.as_bytes());
        Catalog::load(&Content::new([gridkit_assets::built_in(), more]), &mut report).unwrap();
        report.faults().iter().map(|fault| fault.message().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(faults_with(&["a", "b", "c"]), [""; 0]);
    let faults = faults_with(&["a", "b", "c", "d"]);
    assert!(
        faults.len() == 1 && faults[0].starts_with("`d` has a button but no key"),
        "{faults:?}"
    );
}
