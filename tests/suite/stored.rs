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

#[test]
fn a_card_database_of_version_1_opens_and_its_running_match_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let config = card_rts_server::Config {
        bind: "127.0.0.1:0".parse().unwrap(),
        database: folder.path().join("cards.db"),
        name: String::new(),
        content: gridkit::content::Content::new([gridkit_host::built_in()]),
        seed: 0,
        archive: None,
    };
    std::fs::copy(sample("v1/cards.db"), &config.database).unwrap();
    let server = card_rts_server::Server::start(config, &mut gridkit::text::Report::new()).unwrap();
    let client = card_rts_api::Client::new(&server.address().to_string()).unwrap();
    let login =
        card_rts_api::Credentials { name: "Red".to_owned(), password: "a long secret".to_owned() };
    let red = client.with_token(&client.log_in(&login).unwrap().token);

    let (game, best) = (red.current_match().unwrap(), &client.leaderboard().unwrap()[0]);
    assert_eq!((best.name.as_str(), best.rating, best.achievements), ("Red", 1016, 3));
    assert_eq!(
        (game.status, game.seconds.to_string()),
        (card_rts_api::Status::Paused, "100.3".to_owned())
    );
    assert_eq!(
        game.opponent.resources.values().copied().collect::<Vec<_>>(),
        [48, 38, 6, 50, 2, 3, 17]
    );
    assert!(red.pause(false).and_then(|_| red.play("sawmill", "new")).is_ok());
}

fn verified<G: gridkit::replay::Replayable>(path: &str) -> String {
    let mut playback = gridkit_host::open_replay::<G>(&sample(path)).unwrap();
    playback.seek(Tick(u64::MAX));
    assert!(playback.is_verified(), "{path}");
    playback.recording().result().to_owned()
}

#[test]
fn replays_of_version_1_play_to_the_end_that_was_recorded() {
    assert_eq!(verified::<maze_rules::Game>("v1/maze.replay"), "Player won");
    assert_eq!(
        verified::<tower_attack_rules::Game>("v1/tower_attack.replay"),
        "Lost against the normal defender"
    );
    assert!(verified::<card_rts_rules::Match>("v1/card_rts.replay").contains("bot"));
}
