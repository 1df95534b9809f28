use gridkit::text::Source;
use maze_rules::*;
use proptest::prelude::*;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(400))]

    #[test]
    fn a_generated_maze_has_its_size_four_starts_and_a_way_from_each(seed: u64, rows in SIDES, cols in SIDES) {
        let maze = generate(seed, rows, cols).unwrap();
        prop_assert_eq!((maze.tiles.size().rows(), maze.tiles.size().cols(), maze.starts.len()), (rows, cols, 4));
        prop_assert!(maze.count(Tile::Gate) >= 2 && maze.count(Tile::Key) == maze.count(Tile::Gate));
        prop_assert!(maze.solution.steps().unwrap() >= 30);

        let (read, report) = format::read(&maze.name, &Source::new("x.ron", &format::write(&maze)));
        prop_assert!(report.is_empty(), "{}", report);
        prop_assert_eq!(read, Some(maze));
    }
}

#[test]
fn the_seed_decides_the_maze_and_the_size_is_bounded() {
    assert_eq!(generate(1, 20, 20), generate(1, 20, 20));
    assert_ne!(generate(1, 20, 20).unwrap().tiles, generate(2, 20, 20).unwrap().tiles);
    assert_eq!([generate(1, 19, 20), generate(1, 20, 51)], [None, None]);
}
