use gridkit::{Pos, Simulation};
use tower_attack_rules::*;

use crate::field::*;

const ROAD: &str = "#################### 1..................O";
const SLOW: &str = "speed: 1";

/// One tower over column 5, and attackers below it.
fn duel(attackers: &[&str], tower: &str, placed: &[(usize, i32)]) -> Game {
    let mut game = game(
        ROAD,
        attackers,
        &[tower],
        r#"placed: [("0", 0, 5)], abilities: {"smoke": 1, "heal": 1, "stun": 1}"#,
    );
    place(&mut game, placed);
    game
}

fn after_one_shot(tower: &str) -> Vec<u32> {
    let mut game = duel(
        &[SLOW],
        &format!("speed: 1, range: 3, attack: 40, {tower}"),
        &[(0, 3), (0, 6), (0, 7), (0, 8), (0, 12)],
    );
    game.tick();
    healths(&game)
}

#[test]
fn targeting_and_effects_decide_who_is_hit() {
    assert_eq!(after_one_shot(""), [100, 100, 60, 100, 100]);
    assert_eq!(after_one_shot("targeting: Last"), [60, 100, 100, 100, 100]);
    assert_eq!(after_one_shot("targeting: All"), [60, 60, 60, 100, 100]);
    assert_eq!(after_one_shot("effects: [Splash(percent: 50, range: 1)]"), [100, 80, 60, 80, 100]);
    assert_eq!(
        after_one_shot("effects: [Chain(percent: 50, range: 2, jumps: 9)]"),
        [100, 80, 60, 90, 100]
    );
    assert_eq!(
        after_one_shot(
            "effects: [Splash(percent: 25, range: 1), Chain(percent: 50, range: 4, jumps: 1)]"
        ),
        [80, 90, 60, 90, 100]
    );
}

#[test]
fn a_tower_fires_at_its_stated_rate() {
    let mut game = duel(&[SLOW], "speed: 30, range: 3, attack: 1", &[(0, 5)]);
    wait(&mut game, 10 * TICKS_PER_SECOND);
    assert_eq!(healths(&game), [85]);
}

#[test]
fn resistance_goes_by_the_towers_kind() {
    let types = [
        r#"speed: 1, resistance: {"arrow": 25}"#,
        r#"speed: 1, resistance: {"arrow": -50, "magic": 100}"#,
    ];
    let mut game =
        duel(&types, "speed: 1, range: 3, attack: 40, targeting: All", &[(0, 5), (1, 5)]);
    game.tick();
    assert_eq!(healths(&game), [70, 40]);
}

#[test]
fn slowing_has_a_floor_and_wears_off() {
    let mut game = duel(
        &["speed: 100"],
        "speed: 1, range: 3, attack: 0, effects: [Slow(percent: 100, seconds: 2.0)]",
        &[(0, 5)],
    );
    wait(&mut game, 40);
    assert_eq!(game.attackers()[0].pos.col, 9, "40% of ten steps");
    wait(&mut game, 20);
    assert_eq!(game.attackers()[0].pos.col, 14);
}

#[test]
fn burning_deals_its_damage_for_its_time() {
    let mut game = duel(
        &[SLOW],
        "speed: 1, range: 3, attack: 0, effects: [Burn(per_second: 7, seconds: 3.0)]",
        &[(0, 5)],
    );
    wait(&mut game, 200);
    assert_eq!(healths(&game), [79]);
}

#[test]
fn a_shield_stops_most_damage_for_its_steps_and_then_recharges() {
    let knight = "speed: 20, traits: [Shield(percent: 80, steps: 3, recharge: 10)]";
    let mut game = duel(&[knight], "speed: 20, range: 9, attack: 10", &[(0, 1)]);
    let mut losses = Vec::new();
    wait(&mut game, 10);
    for _ in 0..6 {
        let before = healths(&game)[0];
        wait(&mut game, 20);
        losses.push(before - healths(&game)[0]);
    }
    assert_eq!(losses, [2, 2, 10, 10, 2, 2]);
}

#[test]
fn healers_and_warders_help_others_in_range_but_not_their_own_kind() {
    let types = [
        SLOW,
        "speed: 1, traits: [Heal(per_second: 5, range: 1)]",
        "speed: 1, traits: [Ward(percent: 50, range: 1)]",
    ];
    let mut game = duel(
        &types,
        "speed: 1, range: 9, attack: 40, targeting: All",
        &[(1, 2), (1, 2), (0, 3), (0, 5), (0, 7), (2, 8), (2, 8)],
    );
    wait(&mut game, 40);
    assert_eq!(healths(&game), [60, 60, 70, 60, 80, 60, 60]);
}

#[test]
fn a_crowd_is_hit_just_as_a_few_are() {
    let mut game = duel(
        &[SLOW],
        "speed: 1, range: 3, attack: 40, targeting: All",
        &[(0, 2), (0, 3), (0, 7), (0, 8)].repeat(30),
    );
    game.tick();
    assert_eq!(healths(&game), [100, 60, 60, 100].repeat(30));
}

#[test]
fn strikes_fell_a_tower_unless_it_has_no_health() {
    for (tower, felled) in
        [("health: 15, resistance: 50", 1), ("health: 16, resistance: 50", 0), ("", 0)]
    {
        let mut game = duel(
            &["speed: 100, traits: [Strike(damage: 10, range: 2)]"],
            &format!("speed: 0, range: 0, attack: 0, {tower}"),
            &[(0, 0)],
        );
        finish(&mut game);
        assert_eq!(
            (game.tally().towers_felled, game.towers().len()),
            (felled, 1 - felled as usize),
            "{tower}"
        );
    }
}

#[test]
fn each_ability_works_once_and_is_not_spent_on_nothing() {
    let mut game = duel(&[SLOW], "speed: 20, range: 3, attack: 10", &[(0, 5)]);
    let aim = |game: &mut Game, ability, col| {
        game.apply(&Command::Use { ability, at: Pos::new(1, col) }).map(drop)
    };
    let (smoke, heal, stun) = (0, 1, 2);
    assert_eq!(
        [aim(&mut game, heal, 5), aim(&mut game, stun, 15), aim(&mut game, smoke, 99)],
        [Refusal::NoTarget, Refusal::NoTarget, Refusal::OffMap].map(Err)
    );
    for (ability, ticks, health) in [(smoke, 79, 100), (stun, 59, 100)] {
        aim(&mut game, ability, 5).unwrap();
        wait(&mut game, ticks);
        assert_eq!(
            (healths(&game), aim(&mut game, ability, 5)),
            (vec![health], Err(Refusal::NoCharges))
        );
    }
    wait(&mut game, 90);
    aim(&mut game, heal, 5).unwrap();
    assert_eq!(healths(&game), [90]);
}
