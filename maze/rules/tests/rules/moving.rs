use gridkit::{Dir, Pos, Tick};
use maze_rules::*;

use crate::table::*;

#[test]
fn walls_the_edge_keys_and_locked_gates_each_block_with_their_own_reason() {
    let mut table = Table::new("#^k .G. ..F");
    for expected in [Refusal::Wall, Refusal::Key, Refusal::Locked, Refusal::Wall] {
        assert_eq!(table.act(A, "step"), Err(expected));
        table.play(A, "right");
    }
}

#[test]
fn reaching_the_finish_wins_and_stops_the_clock() {
    let mut table = Table::new(">F< ...");
    assert_eq!(table.act(A, "STEP"), Ok(vec![moved(A, 0, 1), Event::Ended(Outcome::Won(A))]));
    assert_eq!(table.act(B, "step"), Err(Refusal::Over));
    table.wait(9);
    assert_eq!(table.view().game_time(), Tick(0));
}

#[test]
fn a_key_is_taken_from_ahead_and_spent_on_a_gate_that_stays_open() {
    let mut table = Table::new(">kG.F");
    assert_eq!(table.act(A, "open"), Err(Refusal::NoGateAhead));
    assert_eq!(table.act(A, "take"), Ok(vec![Event::KeyTaken { player: A, pos: Pos::new(0, 1) }]));
    assert_eq!(table.act(A, "take"), Err(Refusal::NoKeyAhead));
    assert_eq!(table.0.check(A, Action::Keys), Ok(Effect::Count(1)));
    table.play(A, "step");
    assert_eq!(
        table.act(A, "open"),
        Ok(vec![Event::GateOpened { player: A, pos: Pos::new(0, 2) }])
    );
    table.play(A, "step step left left step");
    assert_eq!((table.pos(A), table.player(A).keys(), table.player(A).steps), ((0, 2), 0, 4));
}

#[test]
fn a_step_at_a_gate_opens_it_at_once_even_within_the_delay() {
    let mut table = Table::new(">kGF");
    table.play(A, "take");
    table.act(A, "step").unwrap();
    assert_eq!(
        table.act(A, "step"),
        Ok(vec![Event::GateOpened { player: A, pos: Pos::new(0, 2) }])
    );
    assert_eq!(table.pos(A), (0, 1));
}

#[test]
fn go_keeps_the_pace_and_halts_before_a_gate_with_the_key_unspent() {
    let mut table = Table::new(">k.GF");
    table.play(A, "take");
    assert_eq!(table.act(A, "go"), Ok(vec![Event::SetOff { player: A }, moved(A, 0, 1)]));
    assert_eq!(table.wait(DELAY - 1), []);
    assert_eq!(
        table.wait(DELAY * 3),
        [moved(A, 0, 2), Event::Halted { player: A, by: Some(Refusal::Gate) }]
    );
    assert_eq!(table.act(A, "go"), Err(Refusal::Gate));
    assert_eq!(table.player(A).keys(), 1);
}

#[test]
fn stop_and_turns_halt_go_and_stop_alone_does_nothing() {
    for word in ["stop", "left", "right"] {
        let mut table = Table::new(">...F .....");
        assert_eq!(table.act(A, "stop"), Ok(vec![]));
        table.play(A, &format!("go {word}"));
        assert_eq!((table.wait(DELAY * 3), table.pos(A)), (vec![], (0, 1)), "{word}");
    }
}

#[test]
fn one_early_step_is_held_with_its_direction_and_a_second_is_refused() {
    let mut table = Table::new(">...F .....");
    table.act(A, "step").unwrap();
    assert_eq!(table.act(A, "step"), Ok(vec![Event::StepHeld { player: A, dir: Dir::East }]));
    table.play(A, "right");
    assert_eq!(table.act(A, "step"), Err(Refusal::AlreadyHeld));
    assert_eq!(table.wait(DELAY - 1), []);
    assert_eq!(
        table.wait(1),
        [Event::StepReleased { player: A, result: Ok(Effect::Move(Dir::East)) }, moved(A, 0, 2)]
    );
    assert_eq!(table.player(A).facing, Dir::South);
}

#[test]
fn stop_cancels_a_held_step() {
    let mut table = Table::new(">...F");
    table.act(A, "step").unwrap();
    table.act(A, "step").unwrap();
    assert_eq!(table.act(A, "stop"), Ok(vec![Event::StepCancelled { player: A }]));
    assert_eq!(table.wait(DELAY * 2), []);
}

#[test]
fn no_mix_of_commands_beats_the_delay() {
    let mut table = Table::new(">...................F");
    for tick in 0..DELAY * 5 {
        for word in [["go", "step", "stop"], ["stop", "step", "go"]][usize::from(tick % 3 == 0)] {
            let _ = table.act(A, word);
        }
        table.wait(u64::from(tick + 1 < DELAY * 5));
    }
    assert_eq!(table.player(A).steps, 5);
}

#[test]
fn nobody_moves_during_the_countdown_and_it_is_not_counted() {
    let mut table = Table(Game::new(&maze(">.F"), setup("classic"), 0));
    table.apply(Command::Join(A, Seat::Blue)).unwrap();
    table.apply(Command::Start(Tick(300))).unwrap();
    assert_eq!((table.wait(299), table.act(A, "step")), (vec![], Err(Refusal::NotStarted)));
    assert_eq!(table.wait(1), [Event::Began]);
    table.play(A, "step");
    let view = table.view();
    assert_eq!((view.game_time(), view.time_in_game(table.player(A))), (Tick(DELAY), Tick(DELAY)));
}

#[test]
fn each_rule_set_bounds_the_delay_and_guards_are_capped() {
    let library = library();
    let settle = |rules: &str, delay: Option<f64>, guards: Option<u32>| {
        let options = Options { delay: delay.map(ticks), guards, ..Options::default() };
        Setup::new(&maze("F."), library.rule_set(rules).unwrap(), options)
            .map(|setup| (setup.delay.0, setup.guards))
    };
    assert_eq!(settle("classic", None, None), Ok((50, 2)));
    assert_eq!(settle("classic", Some(5.0), Some(20)), Ok((500, 20)));
    assert_eq!(settle("arcade", Some(0.15), Some(0)), Ok((15, 0)));
    for (rules, delay) in [("classic", 0.49), ("classic", 5.01), ("arcade", 0.14)] {
        assert!(matches!(settle(rules, Some(delay), None), Err(SetupError::Delay(..))));
    }
    assert_eq!(settle("classic", None, Some(21)), Err(SetupError::Guards));
    assert_eq!(settle("classic", None, Some(256)), Err(SetupError::Guards));
}
