use gridkit::{Pos, Simulation, Tick};
use tower_attack_rules::*;

use crate::field::*;

#[test]
fn a_wave_is_bought_reordered_and_sold_for_its_full_price_within_its_limits() {
    let mut game = game("1.O", &["speed: 20", "speed: 40", "speed: 0"], &[], "capacity: 3");
    refuse(&mut game, Command::Release, Refusal::NobodyQueued);
    refuse(&mut game, Command::Enlist { wave: 0, kind: 2 }, Refusal::Immobile);
    refuse(&mut game, Command::Enlist { wave: 1, kind: 0 }, Refusal::Unknown);
    for kind in [0, 0, 1] {
        game.apply(&Command::Enlist { wave: 0, kind }).unwrap();
    }
    refuse(&mut game, Command::Enlist { wave: 0, kind: 0 }, Refusal::WaveFull);
    refuse(&mut game, Command::Reorder { wave: 0, from: 0, to: 3 }, Refusal::Unknown);
    game.apply(&Command::Reorder { wave: 0, from: 2, to: 0 }).unwrap();
    game.apply(&Command::Dismiss { wave: 0, slot: 1 }).unwrap();
    assert_eq!((game.waves()[0].clone(), game.money()), ([1, 0].into(), 80));
    assert_eq!((wait(&mut game, 9), game.now()), (vec![], Tick(0)));
    game.apply(&Command::Release).unwrap();
    refuse(&mut game, Command::Dismiss { wave: 0, slot: 0 }, Refusal::Running);
}

#[test]
fn speeds_are_linear_and_100_is_five_steps_a_second() {
    let road = format!("#{} 1{}O", "#".repeat(61), ".".repeat(60));
    for (speed, steps) in [(100, 50), (70, 35), (30, 15), (2, 1)] {
        let mut game = game(&road, &[&format!("speed: {speed}")], &[], "");
        place(&mut game, &[(0, 0)]);
        wait(&mut game, 10 * TICKS_PER_SECOND);
        assert_eq!(game.attackers()[0].pos.col, steps);
    }
}

#[test]
fn the_spawner_feeds_all_waves_at_its_own_speed() {
    let mut game = game("1....O 2.....", &["speed: 1"], &[], "spawn_speed: 20");
    game.apply(&Command::Enlist { wave: 1, kind: 0 }).unwrap();
    send(&mut game, 0, &[0, 0, 0]);
    let counts = [1, 18, 1, 20].map(|ticks| (wait(&mut game, ticks), game.attackers().len()).1);
    assert_eq!(counts, [2, 2, 3, 4]);
}

#[test]
fn an_arrival_strikes_pays_back_and_scores_above_any_gold() {
    let mut game =
        game("1.O", &["speed: 100"], &[], "goal: Gate(20), refund_percent: 50, stars: (80, 91)");
    send(&mut game, 0, &[0]);
    assert_eq!(
        finish(&mut game),
        [Event::Arrived { id: 1, pos: Pos::new(0, 2), damage: 10, refund: 5 }, Event::ReleaseOver]
    );
    assert_eq!((game.gate_health(), game.score(), game.stars()), (Some(10), 1095, 0));
    send(&mut game, 0, &[0]);
    assert_eq!(finish(&mut game).last(), Some(&Event::Ended(Outcome::Won)));
    assert_eq!((game.score(), game.stars()), (2090, 2));
    refuse(&mut game, Command::GiveUp, Refusal::Over);
}

#[test]
fn a_level_with_exits_is_won_by_arrivals() {
    let mut game = game("E.1...E", &["speed: 100"], &[], "goal: Arrivals(3)");
    send(&mut game, 0, &[0, 0, 0]);
    finish(&mut game);
    assert_eq!((game.outcome(), game.gate_health()), (Some(Outcome::Won), None));
}

#[test]
fn it_is_lost_only_when_nobody_is_left_and_nothing_can_be_bought() {
    let mut game = game(
        "### 1.O",
        &["speed: 20"],
        &["speed: 100, range: 9, attack: 100"],
        r#"placed: [("0", 0, 0)]"#,
    );
    send(&mut game, 0, &[0; 9]);
    finish(&mut game);
    assert_eq!((game.outcome(), game.tally().killed[&(0, 0)]), (None, 9));
    game.apply(&Command::Enlist { wave: 0, kind: 0 }).unwrap();
    refuse(&mut game, Command::Enlist { wave: 0, kind: 0 }, Refusal::TooDear(10));
    game.apply(&Command::Release).unwrap();
    assert_eq!(finish(&mut game).last(), Some(&Event::Ended(Outcome::Lost)));
}
