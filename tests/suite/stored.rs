//! A real file of every format version still opens. The samples are never edited.

use std::path::{Path, PathBuf};

use gridkit::text::Source;
use gridkit::{Simulation, Tick};
use maze_rules::{Solution, format};

fn sample(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(path)
}

#[test]
fn settings_of_version_1_open() {
    let settings: gridkit_host::Settings = gridkit::save::read(&sample("v1/settings.ron")).unwrap();
    assert_eq!(settings.name, "Blue");
}

#[test]
fn a_maze_of_version_1_opens() {
    let maze = format::read("x", &Source::read(&sample("v1/generated.ron")).unwrap()).0.unwrap();
    assert_eq!((maze.starts.len(), maze.guards, maze.solution), (4, Some(2), Solution::Steps(193)));
}

#[test]
fn a_siege_of_version_1_opens_and_goes_on() {
    let mut game: tower_attack_rules::Game = gridkit::save::read(&sample("v1/siege.sav")).unwrap();
    assert_eq!(
        (game.level().title.as_str(), game.now(), game.money()),
        ("The Spires", Tick(150), 540)
    );
    while game.is_running() {
        game.tick();
    }
    assert!(game.arrivals() > 0);
}
