use gridkit::text::Source;
use maze_rules::*;
use proptest::prelude::*;

use crate::table::kinds;

fn read_again(maze: &Maze) -> Option<Maze> {
    let (read, report) =
        format::read(&maze.name, &Source::new("x.ron", &format::write(maze)), kinds());
    assert!(report.is_empty(), "{report}");
    read
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]
    #[test]
    fn a_generated_maze_has_its_size_four_starts_and_a_way_from_each(seed: u64, rows in CLASSIC_SIDES, cols in CLASSIC_SIDES) {
        let maze = generate(seed, rows, cols, kinds()).unwrap();
        prop_assert_eq!((maze.tiles.size().rows(), maze.tiles.size().cols(), maze.starts.len()), (rows, cols, 4));
        prop_assert!(maze.gates() >= 2 && maze.keys() == maze.gates());
        prop_assert!(maze.solution.steps().unwrap() >= 30);
        prop_assert_eq!(read_again(&maze), Some(maze));
    }
}

#[test]
fn furnished_mazes_are_solvable_are_written_whole_and_use_every_sort_of_tile() {
    let furnished = |seed: u64| {
        furnish(
            generate(seed, 20 + u16::try_from(seed % 31).unwrap(), 35, kinds()).unwrap(),
            seed,
            kinds(),
        )
    };
    let mazes: Vec<Maze> = (0..60).map(furnished).collect();
    for maze in &mazes {
        assert!(maze.solution.steps().is_some() && maze.layout.has_special_tiles, "{}", maze.name);
        assert_eq!(read_again(maze).as_ref(), Some(maze));
    }
    for id in [
        "red_gate",
        "gem",
        "teleporter",
        "ice",
        "conveyor_east",
        "one_way_south",
        "lever",
        "plate",
        "crate",
        "spikes",
    ] {
        assert!(mazes.iter().any(|maze| maze.count(kinds().tiles.named(id).unwrap()) > 0), "{id}");
    }
    assert!(mazes.iter().any(|maze| !maze.wiring.posts.is_empty()));
}

#[test]
fn the_seed_decides_the_maze_and_the_size_is_bounded() {
    let generate = |seed, rows, cols| generate(seed, rows, cols, kinds());
    assert_eq!(generate(1, 20, 20), generate(1, 20, 20));
    assert_ne!(generate(1, 20, 20).unwrap().tiles, generate(2, 20, 20).unwrap().tiles);
    assert_eq!([generate(1, 19, 20), generate(1, 20, 51)], [None, None]);
}
