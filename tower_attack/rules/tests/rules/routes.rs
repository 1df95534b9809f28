use gridkit::{Pos, Simulation};
use proptest::prelude::*;
use tower_attack_rules::*;

use crate::field::*;

fn route(game: &Game, wave: usize, kind: usize) -> Vec<Pos> {
    game.forecast(wave, kind).unwrap().route.iter().map(|tile| tile.0).collect()
}

/// The lengths of the straight legs.
fn legs(route: &[Pos]) -> Vec<usize> {
    let dirs: Vec<_> = route.windows(2).map(|pair| pair[0].dir_to(pair[1]).unwrap()).collect();
    dirs.chunk_by(|one, other| one == other).map(<[_]>::len).collect()
}

#[test]
fn a_cautious_type_walks_round_the_fire_that_others_walk_through() {
    let map = "...#... 1.....O ....... ....... .......";
    let game = game(
        map,
        &["speed: 20", "speed: 20, route: Cautious"],
        &["speed: 20, range: 2, attack: 5"],
        r#"placed: [("0", 0, 3)]"#,
    );
    let [plain, cautious] = [0, 1].map(|kind| game.forecast(0, kind).unwrap());
    assert_eq!(plain.route.iter().map(|tile| tile.1).collect::<Vec<_>>(), [0, 0, 5, 5, 5, 0, 0]);
    assert!(cautious.route.iter().all(|tile| tile.1 == 0));
    assert_eq!(cautious.route.len(), 11);
}

#[test]
fn a_straight_type_takes_the_long_legs_or_else_the_shortest_way() {
    let stairs = "1.#### #..### ##..O# ######";
    let with_a_way_round = "1..... #..##. ##..O. ###.#. ###...";
    let types = ["speed: 20", "speed: 20, route: Straight(2)"];
    assert_eq!(legs(&route(&game(with_a_way_round, &types, &[], ""), 0, 1)), [2, 2, 2]);
    let game = game(stairs, &types, &[], "");
    assert_eq!(route(&game, 0, 1), route(&game, 0, 0));
}

#[test]
fn attackers_take_the_gap_that_a_fallen_tower_leaves() {
    let map = "..... .###. 1...O";
    let sapper = "speed: 100, traits: [Strike(damage: 9, range: 3)]";
    let mut game = game(
        map,
        &[sapper],
        &["speed: 0, range: 0, attack: 0, health: 9"],
        r#"placed: [("0", 2, 2)]"#,
    );
    assert_eq!(route(&game, 0, 0).len(), 9);
    send(&mut game, 0, &[0]);
    finish(&mut game);
    assert_eq!(
        (game.now().0, route(&game, 0, 0).len()),
        (1 + 6 * 4, 5),
        "one step up, one back, and four along"
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn every_type_walks_its_forecast_and_ends_as_foretold(seed: u64, wave in 0..3_usize) {
        let start = Game::new(CATALOG.skirmish(seed).into(), Difficulty::Hard, seed);
        for (kind, of) in CATALOG.attackers().iter().enumerate().filter(|(_, of)| of.info.id != "sapper") {
            let (mut game, planned) = (start.clone(), route(&start, wave, kind));
            game.apply(&Command::Enlist { wave, kind }).unwrap();
            let forecast = game.forecast_release().unwrap();
            send(&mut game, wave, &[]);
            let mut walked = Vec::new();
            while game.is_running() {
                game.tick();
                walked.extend(game.attackers().first().map(|attacker| attacker.pos));
            }
            walked.dedup();
            prop_assert!(planned.starts_with(&walked) || of.info.id == "split_ooze");
            prop_assert_eq!(&forecast, game.tally());
            if let (Route::Straight(run), [_, inner @ .., _]) = (of.route, &legs(&planned)[..]) {
                prop_assert!(inner.iter().all(|&leg| leg >= run.into()) || planned.len() == route(&start, wave, 0).len());
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn routes_that_were_mended_equal_those_of_a_reloaded_game(seed: u64) {
        let mut level = Level { budget: 3000, income: 0, ..CATALOG.skirmish(seed) };
        level.attackers.iter_mut().for_each(|of| of.health = 100_000);
        level.towers.iter_mut().for_each(|of| of.health = Some(30));
        let kind = |id: &str| level.attackers.iter().position(|of| of.info.id == id).unwrap();
        let army = ["sapper", "rogue", "ram", "lancer"].map(kind);
        let mut game = Game::new(level.into(), Difficulty::Easy, seed);
        send(&mut game, 1, &army);
        game.tick();
        let (model, mut falls) = (game.attackers()[0].clone(), 0);
        while game.is_running() {
            if game.tick().iter().any(|event| matches!(event, Event::Fell { .. })) {
                falls += 1;
                let fresh: Game = ron::from_str(&ron::to_string(&game).unwrap()).unwrap();
                for (pos, &kind) in game.level().tiles.size().positions().zip(army.iter().cycle()) {
                    let mut walker = model.clone();
                    (walker.kind, walker.pos) = (kind, pos);
                    prop_assert_eq!(game.next_tile(&walker), fresh.next_tile(&walker));
                }
            }
        }
        prop_assume!(falls > 0);
    }
}
