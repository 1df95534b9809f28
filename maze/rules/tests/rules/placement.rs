use gridkit::text::Source;
use gridkit::{Dir, Pos};
use maze_rules::*;

use crate::table::*;

/// The fewest steps to win from a tile, found by checking a file that starts there.
fn steps_from(maze: &Maze, (row, col): (i32, i32)) -> Option<u32> {
    let moved = Maze {
        starts: vec![Start { pos: Pos::new(row, col), facing: Dir::North }],
        ..maze.clone()
    };
    format::read("x", &Source::new("x.ron", &format::write(&moved)), kinds()).0?.solution.steps()
}

fn spawning(spawn: Spawn) -> Setup {
    Setup { spawn, ..setup("classic") }
}

#[test]
fn first_fills_the_floor_in_reading_order_facing_north() {
    let table = Table::seat(&maze("#k.# .>.F"), spawning(Spawn::First), 0, 3);
    assert_eq!([A, B, C].map(|id| table.pos(id)), [(0, 2), (1, 0), (1, 1)]);
    assert_eq!(table.player(C).facing, Dir::North);
}

#[test]
fn marked_uses_the_files_starts_and_then_falls_back_to_fair() {
    let maze = Maze { solution: Solution::Steps(4), ..maze("...v...F........") };
    let table = Table::seat(&maze, spawning(Spawn::Marked), 0, 2);
    assert_eq!((table.pos(A), table.player(A).facing), ((0, 3), Dir::South));
    assert!([2, 11, 12].contains(&table.pos(B).1), "{:?}", table.pos(B));
}

#[test]
fn fair_and_random_starts_can_win_and_are_far_enough_and_fair_ones_are_even() {
    for maze in library().mazes().iter().filter(|maze| maze.layout.team.is_none()) {
        let solution = maze.solution.steps().unwrap();
        for (seed, spawn) in (0..).zip([Spawn::Fair, Spawn::Random, Spawn::Fair, Spawn::Random]) {
            let table = Table::seat(maze, spawning(spawn), seed, 4);
            let steps = [1, 2, 3, 4].map(|id| steps_from(maze, table.pos(PlayerId(id))).unwrap());
            assert!(
                steps.iter().all(|steps| steps * 5 >= solution * 4),
                "{} {spawn:?} {steps:?}",
                maze.name
            );
            assert!(
                spawn == Spawn::Random || steps.iter().all(|steps| steps.abs_diff(solution) <= 2),
                "{} {steps:?}",
                maze.name
            );
        }
    }
}

#[test]
fn a_latecomer_starts_far_enough_whatever_the_strategy() {
    let maze = Maze { solution: Solution::Steps(10), ..maze("F.........<#... ###########....") };
    for spawn in Spawn::ALL {
        for seed in 0..10 {
            let mut table = Table::seat(&maze, spawning(spawn), seed, 1);
            table.apply(Command::Join(B, Seat::Yellow)).unwrap();
            assert!(matches!(table.pos(B), (0, 8..=10)), "{spawn:?}: {:?}", table.pos(B));
        }
    }
}

#[test]
fn a_latecomer_starts_six_steps_from_every_guard() {
    let library = library();
    let maze = library.maze("cloister").unwrap();
    for seed in 0..20 {
        let mut table = Table::seat(maze, Setup { guards: 6, ..spawning(Spawn::Random) }, seed, 1);
        table.apply(Command::Join(B, Seat::Yellow)).unwrap();
        let (row, col) = table.pos(B);
        let steps =
            gridkit::path::DistanceField::new(maze.tiles.size(), [Pos::new(row, col)], |pos| {
                maze.tiles[pos] != Tile::WALL
            });
        assert!(table.view().guards.iter().all(|seen| steps.get(seen.pos).unwrap() >= 6));
    }
}

#[test]
fn where_no_tile_is_far_enough_the_farthest_that_can_win_is_used() {
    let maze = Maze { solution: Solution::Steps(100), ..maze("...#..<..F") };
    let mut table = Table::seat(&maze, spawning(Spawn::Marked), 0, 1);
    table.apply(Command::Join(B, Seat::Yellow)).unwrap();
    assert_eq!(table.pos(B), (0, 4));
}

#[test]
fn a_maze_with_no_free_floor_refuses_a_player() {
    assert_eq!(Table::new(">F").apply(Command::Join(B, Seat::Yellow)), Err(Refusal::NoRoom));
}

#[test]
fn a_latecomer_is_not_put_past_the_gate_whose_key_another_holds() {
    let maze = Maze { solution: Solution::Steps(10), ..maze("..>k......G.F") };
    for seed in 0..20 {
        let mut table = Table::seat(&maze, spawning(Spawn::Marked), seed, 1);
        table.play(A, "take");
        table.apply(Command::Join(B, Seat::Yellow)).unwrap();
        assert!(table.pos(B).1 <= 8, "{:?}", table.pos(B));
    }
}
