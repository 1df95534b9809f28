//! Files that other people wrote. They are not in the project: `GRIDKIT_CORPUS` names their folder.

use std::path::PathBuf;

use gridkit::text::Source;
use maze_rules::{Kinds, Tile, format};
use serde_json::{Value, json};
use tower_attack_rules::{Autopilot, Difficulty};

/// The files in one folder of the corpus, each with what `check` must report.
fn expectations(folder: &str) -> Vec<(Source, Value)> {
    let corpus = PathBuf::from(std::env::var_os("GRIDKIT_CORPUS").expect("GRIDKIT_CORPUS is set"));
    let expected: Value =
        serde_json::from_slice(&std::fs::read(corpus.join("expected.json")).unwrap()).unwrap();
    let inside = expected.as_object().unwrap().iter().filter(|(path, _)| path.starts_with(folder));
    let files: Vec<_> = inside
        .map(|(path, figures)| (Source::read(&corpus.join(path)).unwrap(), figures.clone()))
        .collect();
    assert!(!files.is_empty());
    files
}

#[test]
#[ignore = "needs GRIDKIT_CORPUS"]
fn classic_tower_files_give_the_expected_figures_and_play_to_an_end() {
    for (source, expected) in expectations("tower/") {
        let (loaded, report) =
            tower_attack_rules::format::read("corpus", &source, &crate::campaign::CATALOG);
        let loaded = loaded.unwrap_or_else(|| panic!("{report}"));
        let game = loaded.as_written();
        let level = game.level();
        let routes: Vec<_> =
            level.entrances().iter().map(|entrance| game.steps_from(entrance.1)).collect();
        let found = json!({
            "rows": level.tiles.size().rows(), "cols": level.tiles.size().cols(),
            "gate_hp": game.gate_health(), "money": game.money(),
            "attacker_types": level.attackers.len(), "tower_types": level.towers.len(),
            "attackers": game.attackers().len(), "towers": game.towers().len(), "routes": routes,
        });
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&found[key], value, "{key} of {}", source.name());
        }
        let mut game = loaded.into_game(Difficulty::Hard, None);
        Autopilot::default().play(&mut game, gridkit::Tick(1_000_000));
        assert!(game.outcome().is_some(), "{}", source.name());
    }
}

#[test]
#[ignore = "needs GRIDKIT_CORPUS"]
fn classic_mazes_give_the_expected_figures() {
    for (source, expected) in expectations("maze/") {
        let (maze, report) = format::read("corpus", &source, &Kinds::default());
        assert!(report.is_empty(), "{report}");
        let maze = maze.unwrap();
        let found = json!({
            "rows": maze.tiles.size().rows(), "cols": maze.tiles.size().cols(),
            "keys": maze.count(Tile::KEY), "gates": maze.count(Tile::GATE),
            "solvable": maze.solution.steps().is_some(), "steps": maze.solution.steps(),
        });
        assert_eq!(found, expected, "{}", source.name());
    }
}

#[test]
#[ignore = "needs GRIDKIT_CORPUS"]
fn every_moving_ai_query_comes_out_optimal_in_every_search() {
    use gridkit::movingai;
    use gridkit::path::{JumpMap, PreparedMap, Searcher, Terrain};

    let folder = PathBuf::from(std::env::var_os("GRIDKIT_CORPUS").expect("GRIDKIT_CORPUS is set"))
        .join("movingai");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (mut searcher, mut count) = (Searcher::new(), 0);
    for path in paths.filter(|path| gridkit::text::has_extension(path, "map")) {
        let open = movingai::read_map(&Source::read(&path).unwrap()).unwrap();
        let (editable, prepared) = (
            JumpMap::new(open.size(), |pos| open[pos]),
            PreparedMap::new(open.size(), |pos| open[pos]),
        );
        let scenario = Source::read(&path.with_added_extension("scen")).unwrap();
        for query in movingai::read_queries(&scenario, open.size()).unwrap() {
            let cost = searcher.find(&prepared, query.start, query.goal).found().unwrap().cost;
            assert!(query.agrees_with(cost.tiles()), "{query:?} in {}", path.display());
            assert_eq!(
                searcher.find(&editable, query.start, query.goal).found().unwrap().cost,
                cost
            );
            assert_eq!(
                searcher.find(editable.map(), query.start, query.goal).found().unwrap().cost,
                cost
            );
            count += 1;
        }
    }
    assert_eq!(count, 35_072);
}
