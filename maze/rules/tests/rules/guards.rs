use gridkit::path::DistanceField;
use gridkit::{Pos, Tick};
use maze_rules::*;

use crate::table::*;

fn guarded(rules: &str, guards: u8, pause_percent: u8) -> Setup {
    let mut setup = Setup { guards, ..setup(rules) };
    setup.rules.guard_pause_percent = pause_percent;
    setup
}

/// The only post six steps from the player is the corridor's end. With this seed the guard marches
/// west from there without turning back.
fn corridor(rules: &str) -> Table {
    Table::with(">k..... .###### F######", guarded(rules, 1, 0), 1)
}

#[test]
fn a_guard_kills_a_standing_player_whose_key_drops_and_the_game_ends() {
    let mut table = corridor("classic");
    table.play(A, "take");
    let mut events = table.wait(DELAY * 6);
    events.retain(|event| !matches!(event, Event::GuardMoved { .. } | Event::GuardDecided { .. }));
    let dropped = Event::KeysDropped { player: A, tiles: vec![Pos::new(0, 1)] };
    assert_eq!(
        events,
        [Event::Died { player: A, cause: Cause::Guard }, dropped, Event::Ended(Outcome::AllDead)]
    );
}

#[test]
fn no_timing_lets_a_player_pass_through_a_guard() {
    for head_start in 0..DELAY * 2 {
        let mut table = corridor("classic");
        table.wait(head_start);
        table.play(A, "take go");
        table.wait(DELAY * 4);
        assert_eq!(
            table.view().progress.outcome,
            Some(Outcome::AllDead),
            "after {head_start} ticks"
        );
    }
}

#[test]
fn a_player_who_leaves_a_tile_as_the_guard_enters_it_lives() {
    let mut table = Table::with("F.....<......", guarded("classic", 1, 0), 0);
    // A step towards the guard and a turn leave it on the player's heels, in step with them.
    table.wait(DELAY * 4);
    table.play(A, "left left");
    table.act(A, "step").unwrap();
    table.play(A, "left left go");
    assert_eq!((table.view().guards[0].pos, table.pos(A)), (Pos::new(0, 8), (0, 7)));
    table.wait(DELAY * 2);
    table.wait(DELAY * 5);
    assert_eq!(table.view().progress.outcome, Some(Outcome::Won(A)));
}

#[test]
fn a_disconnected_player_does_not_die() {
    let mut table = corridor("classic");
    table.play(A, "take");
    table.apply(Command::Disconnect(A)).unwrap();
    table.wait(DELAY * 6);
    assert_eq!((table.view().guards[0].pos, table.player(A).is_alive()), (Pos::new(0, 0), true));
    table.apply(Command::Reconnect(A)).unwrap();
    assert_eq!(table.pos(A), (0, 1));
}

#[test]
fn guards_start_far_keep_the_pace_pause_do_as_they_show_and_stay_off_keys_and_gates() {
    let library = library();
    let maze = library.maze("library").unwrap();
    for seed in 0..10 {
        let mut table = Table::seat(maze, Setup { guards: 20, ..setup("classic") }, seed, 4);
        let players = table.view().players.into_iter().filter_map(|seen| seen.pos);
        let steps =
            DistanceField::new(maze.tiles.size(), players, |pos| maze.tiles[pos] != Tile::WALL);
        assert_eq!(
            table.view().guards.iter().filter(|seen| steps.get(seen.pos).unwrap() >= 6).count(),
            20
        );

        (1..=4).for_each(|id| drop(table.apply(Command::Disconnect(PlayerId(id)))));
        let mut pauses = 0;
        for _ in 0..100 {
            let before = table.view().guards;
            assert_eq!(table.wait(DELAY - 1), []);
            table.wait(1);
            for (old, new) in before.iter().zip(table.view().guards) {
                assert!([old.pos, old.guard.next_tile(old.pos)].contains(&new.pos));
                assert_eq!(maze.tiles[new.pos], Tile::FLOOR);
                pauses += usize::from(!old.guard.moving);
            }
        }
        assert!((320..520).contains(&pauses), "{pauses} pauses in 2000 turns");
    }
}

#[test]
fn a_maze_too_small_for_the_distance_gets_fewer_guards() {
    assert_eq!(Table::with(">.......F", guarded("classic", 9, 0), 0).view().guards.len(), 2);
}

#[test]
fn only_arcade_guards_go_for_a_player_they_see() {
    let hall = ["......."; 6].join(" ").replacen('.', ">", 1) + " F######";
    let caught = |rules: &str| {
        let is_caught = |&seed: &u64| {
            let mut setup = guarded(rules, 1, 0);
            setup.rules.chase_radius = setup.rules.chase_radius.map(|_| 9);
            Table::with(&hall, setup, seed)
                .wait(DELAY * 11)
                .contains(&Event::Died { player: A, cause: Cause::Guard })
        };
        (0..20).filter(is_caught).count()
    };
    assert_eq!(caught("arcade"), 20);
    assert!(caught("classic") < 10);
}

#[test]
fn in_arcade_the_dead_come_back_after_five_seconds_clear_of_the_guard() {
    let mut table = corridor("arcade");
    table.play(A, "take");
    table.wait(DELAY * 6);
    assert_eq!(table.player(A).life, Life::Dead { at: Tick(300), cause: Cause::Guard });
    table.wait(499);
    assert_eq!((table.player(A).is_alive(), table.view().progress.outcome), (false, None));
    table.wait(1);
    assert_eq!((table.player(A).is_alive(), table.pos(A)), (true, (0, 6)));
}
