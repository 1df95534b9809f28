//! Files that other people wrote. They are not in the project: `GRIDKIT_CORPUS` names their folder.

use std::path::PathBuf;

use gridkit::text::Source;
use maze_rules::{Tile, format};
use serde_json::{Value, json};

#[test]
#[ignore = "needs GRIDKIT_CORPUS"]
fn classic_mazes_give_the_expected_figures() {
    let corpus = PathBuf::from(std::env::var_os("GRIDKIT_CORPUS").expect("GRIDKIT_CORPUS is set"));
    let expected: Value =
        serde_json::from_slice(&std::fs::read(corpus.join("expected.json")).unwrap()).unwrap();
    let mazes: Vec<_> = expected
        .as_object()
        .unwrap()
        .iter()
        .filter(|(path, _)| path.starts_with("maze/"))
        .collect();
    assert!(!mazes.is_empty());
    for (path, expected) in mazes {
        let (maze, report) = format::read("corpus", &Source::read(&corpus.join(path)).unwrap());
        assert!(report.is_empty(), "{report}");
        let maze = maze.unwrap();
        let found = json!({
            "rows": maze.tiles.size().rows(), "cols": maze.tiles.size().cols(),
            "keys": maze.count(Tile::Key), "gates": maze.count(Tile::Gate),
            "solvable": maze.solution.steps().is_some(), "steps": maze.solution.steps(),
        });
        assert_eq!(&found, expected, "{path}");
    }
}
