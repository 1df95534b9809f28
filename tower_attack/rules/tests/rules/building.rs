//! The defender's seat.

use gridkit::{Pos, Simulation, Tick};
use tower_attack_rules::*;

use crate::field::*;

const TOWER: &str =
    "speed: 20, range: 1, attack: 10, upgrades: [(cost: 4, attack_percent: 100, range: 1)]";

fn defence(map: &str, fields: &str) -> Game {
    level(map, &["speed: 20"], &[TOWER], fields).open(Difficulty::Hard, None, Side::Defender)
}

fn build(row: i32, col: i32) -> Command {
    Command::Build { kind: 0, at: Pos::new(row, col) }
}

#[test]
fn each_tile_that_cannot_be_built_on_has_its_reason() {
    let mut game = defence("#.,## 1...O", "budget: 2, wall_cost: 5");
    refuse(&mut game, build(1, 2), Refusal::CutsOff);
    refuse(&mut game, build(0, 2), Refusal::BadGround);
    refuse(&mut game, build(1, 0), Refusal::BadGround);
    refuse(&mut game, build(9, 9), Refusal::OffMap);
    refuse(&mut game, Command::LayWall(Pos::new(0, 1)), Refusal::TooDear(3));
    refuse(&mut game, Command::Upgrade(Pos::new(0, 0)), Refusal::NothingThere);
    assert_eq!(game.apply(&build(0, 0)), Ok(vec![Event::Built { kind: 0, pos: Pos::new(0, 0) }]));
    refuse(&mut game, build(0, 0), Refusal::Occupied);
    game.apply(&Command::Enlist { wave: 0, kind: 0 }).unwrap();
    refuse(&mut game, Command::Release, Refusal::DefendersTurn);
    game.apply(&Command::EndTurn(None)).unwrap();
    refuse(&mut game, build(0, 1), Refusal::AttackersTurn);
}

#[test]
fn a_wall_lengthens_the_route_as_was_shown_before_it_was_laid() {
    let mut game = defence("..... 1...O", "budget: 5, wall_cost: 5");
    let wall = Command::LayWall(Pos::new(1, 2));
    let shown = game.routes_after(&wall).unwrap();
    game.apply(&wall).unwrap();
    assert_eq!((shown[0].len(), &shown[0]), (7, &game.shortest_route(Pos::new(1, 0))));
}

#[test]
fn an_upgrade_hits_harder_and_a_sale_pays_in_full_only_in_the_same_turn() {
    let (mut game, at) = (defence("##### 1...O", "budget: 5"), Pos::new(0, 2));
    for command in [build(0, 2), Command::Upgrade(at)] {
        game.apply(&command).unwrap();
    }
    refuse(&mut game, Command::Upgrade(at), Refusal::FullyUpgraded);
    assert_eq!((game.budget(), game.sale_price(at)), (0, Ok(5)));
    game.apply(&Command::EndTurn(None)).unwrap();
    place(&mut game, &[(0, 1)]);
    wait(&mut game, 1);
    assert_eq!((healths(&game), game.sale_price(at)), (vec![80], Ok(3)));
}

#[test]
fn the_defenders_abilities_come_back_with_each_release() {
    let (mut game, volley) =
        (defence("##### 1...O", ""), Command::Counter { ability: 0, at: Pos::new(1, 0) });
    for _ in 0..2 {
        game.apply(&Command::EndTurn(None)).unwrap();
        send(&mut game, 0, &[0]);
        wait(&mut game, 1);
        game.apply(&volley).unwrap();
        assert_eq!(healths(&game), [75]);
        refuse(&mut game, volley.clone(), Refusal::NoCharges);
        wait(&mut game, 200);
    }
}

#[test]
fn the_expert_repeats_itself_keeps_to_its_budget_and_does_not_see_the_queue() {
    let mut game =
        Game::open(CATALOG.level("fork").unwrap().clone(), Difficulty::Expert, 1, Side::Attacker);
    let plan = Defender(Difficulty::Expert).plan(&game);
    game.apply(&Command::Enlist { wave: 1, kind: 0 }).unwrap();
    assert_eq!(Defender(Difficulty::Expert).plan(&game), plan);
    assert!(plan.iter().all(|order| game.apply(order).is_ok()) && !game.towers().is_empty());
}

#[test]
fn the_endless_siege_ends_by_itself_with_the_damage_as_its_score() {
    let mut game = Game::new(CATALOG.endless().unwrap().into(), Difficulty::Normal, 0);
    Autopilot::default().play(&mut game, Tick(u64::MAX));
    assert_eq!(
        (game.outcome(), game.score()),
        (Some(Outcome::Lost), u64::from(game.level().goal.amount() - game.remaining()))
    );
    assert!(game.score() > 0 && game.releases() > 2);
}
