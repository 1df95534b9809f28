use gridkit::Pos;
use maze_rules::*;

use crate::table::*;

fn deadly(map: &str) -> Table {
    let mut table = Table::with(map, Setup { contact: Contact::Kill, ..setup("classic") }, 0);
    table.wait(300);
    table
}

#[test]
fn a_step_at_a_player_who_faces_you_swaps_places() {
    let mut table = Table::new("><.F");
    assert_eq!(
        table.act(A, "step"),
        Ok(vec![Event::Swapped { player: A, other: B }, moved(A, 0, 1)])
    );
    assert_eq!((table.pos(B), table.player(B).steps), ((0, 0), 0));
}

#[test]
fn a_player_who_looks_away_blocks_for_five_delays_however_they_turn() {
    let mut table = Table::new(">>.F");
    table.wait(DELAY * 5 - 1);
    table.play(B, "left");
    assert_eq!(table.act(A, "step"), Err(Refusal::Player));
    table.wait(1);
    table.play(A, "step");
    assert_eq!((table.pos(A), table.pos(B)), ((0, 1), (0, 0)));
}

#[test]
fn go_halts_at_a_player_and_never_kills() {
    let mut table = deadly(">.<F");
    table.play(A, "go");
    assert_eq!(table.wait(DELAY * 9), [Event::Halted { player: A, by: Some(Refusal::Player) }]);
}

#[test]
fn with_the_creators_option_the_step_kills_and_takes_the_keys() {
    let mut table = deadly(">k<GF");
    table.play(B, "take step");
    assert_eq!(
        table.act(A, "step"),
        Ok(vec![Event::Died { player: B, cause: Cause::Player(A) }, moved(A, 0, 1)])
    );
    assert_eq!((table.player(A).keys(), table.player(B).keys()), (1, 0));
    assert_eq!(table.act(B, "left"), Err(Refusal::Dead));
}

#[test]
fn a_client_has_one_life_and_a_game_four_players() {
    let mut table = Table::new("^^^^..F");
    assert_eq!(table.apply(Command::Join(PlayerId(5), Seat::Blue)), Err(Refusal::Full));
    table.apply(Command::Leave(B)).unwrap();
    assert_eq!(table.apply(Command::Join(B, Seat::Yellow)), Err(Refusal::OneLife));
    assert_eq!(table.apply(Command::Join(PlayerId(5), Seat::Blue)), Err(Refusal::SeatTaken));
    assert!(table.apply(Command::Join(PlayerId(5), Seat::Yellow)).is_ok());
}

#[test]
fn a_leavers_keys_drop_on_the_others_side_of_a_gate() {
    let mut table = Table::new(">k.G..>..F");
    table.play(A, "take");
    let events = table.apply(Command::Leave(A)).unwrap();
    assert_eq!(
        events,
        [Event::KeysDropped { player: A, tiles: vec![Pos::new(0, 4)] }, Event::Left { player: A }]
    );
}

#[test]
fn keys_drop_after_an_idle_minute_and_asking_about_them_is_still_idle() {
    let mut table = Table::new(">k...<GF");
    table.play(A, "take");
    table.wait(3000);
    table.play(A, "left");
    table.wait(5999);
    table.play(A, "keys");
    assert_eq!(table.keys_on_floor(), []);
    table.wait(1);
    assert_eq!((table.keys_on_floor(), table.player(A).keys()), (vec![(0, 1)], 0));
}

#[test]
fn a_disconnected_player_stands_still_does_not_block_and_comes_back_beside_whoever_is_there() {
    let mut table = deadly(">>...F");
    table.play(B, "go");
    table.apply(Command::Disconnect(B)).unwrap();
    table.play(A, "step step");
    assert_eq!((table.pos(A), table.pos(B), table.player(B).is_alive()), ((0, 2), (0, 2), true));
    table.apply(Command::Reconnect(B)).unwrap();
    assert_eq!((table.pos(B), table.player(B).away), ((0, 3), false));
}

#[test]
fn the_game_says_when_the_last_key_went_into_the_wrong_gate() {
    let mut table = Table::new(".G<k.GF");
    table.play(A, "left left take left left");
    assert_eq!(
        table.act(A, "open"),
        Ok(vec![Event::GateOpened { player: A, pos: Pos::new(0, 1) }, Event::Stuck(true)])
    );
}

#[test]
fn a_key_in_anothers_hand_still_counts_unless_they_are_walled_off() {
    for (map, stuck) in [(">k.>GF", false), (">k#>GF", true)] {
        let mut table = Table::new(map);
        table.play(A, "take");
        table.apply(Command::Join(C, Seat::Green)).unwrap();
        assert_eq!(table.view().progress.stuck, stuck, "{map}");
    }
}

#[test]
fn bots_that_wait_for_anothers_key_leave_the_gate_clear() {
    let mut table = Table::new(">k.......### .>>........G ..........#F");
    table.play(A, "take");
    table.run_bots(&mut bots(&[B, C]), 30 * DELAY);
    let resting = |id| table.view().now - table.player(id).moved_at >= gridkit::Tick(5 * DELAY);
    assert!(
        [B, C].into_iter().all(|id| resting(id) && (5..10).contains(&table.pos(id).1)),
        "{:?}",
        [B, C].map(|id| table.pos(id))
    );
}

#[test]
fn nobody_is_killed_at_their_start_before_they_could_move() {
    for rules in ["classic", "arcade", "party"] {
        let duel = || Table::with("><..F", Setup { contact: Contact::Kill, ..setup(rules) }, 0);
        let kills = |table: &mut Table| {
            table.act(A, "step").unwrap();
            table.player(B).is_dead()
        };
        assert!(!kills(&mut duel()), "{rules}: at once");

        let (mut late, mut awake) = (duel(), duel());
        late.wait(300);
        awake.play(B, "left right");
        assert!(kills(&mut late) && kills(&mut awake), "{rules}");
    }
}

#[test]
fn a_guard_passes_over_a_player_who_has_only_just_come_back() {
    let mut table =
        Table::on("party", r#"posts: [("patrol", 0, 1)], routes: [[(0, 1), (0, 0)]],"#, "1. ..");
    let deaths = |events: Vec<Event>| {
        events.iter().filter(|event| matches!(event, Event::Died { .. })).count()
    };
    assert_eq!(deaths(table.wait(299)), 0);
    assert_eq!(deaths(table.wait(100)), 1);
    assert_eq!(deaths(table.wait(300)), 0);
}
