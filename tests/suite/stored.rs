//! A real file of every format version still opens. The samples are never edited.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use card_rts_api::{Client, Credentials};
use card_rts_server::Server;
use gridkit::replay::{Playback, Recording, Replayable};
use gridkit::text::{Source, has_extension};
use gridkit::{Simulation, Tick};
use gridkit_host::Archive;
use maze_rules::{Kinds, Solution, format};
use serde_json::Value;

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
    let maze =
        format::read("x", &Source::read(&sample("v1/generated.ron")).unwrap(), &Kinds::default())
            .0
            .unwrap();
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

fn card_server(database: &str, folder: &Path, archive: Option<Archive>) -> Server {
    let config = card_rts_server::Config {
        bind: "127.0.0.1:0".parse().unwrap(),
        database: folder.join("cards.db"),
        name: String::new(),
        content: gridkit::content::Content::new([gridkit_assets::built_in()]),
        seed: 0,
        archive,
    };
    std::fs::copy(sample(database), &config.database).unwrap();
    Server::start(config, &mut gridkit::text::Report::new()).unwrap()
}

fn log_in(server: &Server, name: &str) -> Client {
    let client = Client::new(&server.address().to_string()).unwrap();
    let login = Credentials { name: name.to_owned(), password: "a long secret".to_owned() };
    client.with_token(&client.log_in(&login).unwrap().token)
}

#[test]
fn a_card_database_of_version_1_opens_and_its_running_match_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let server = card_server("v1/cards.db", folder.path(), None);
    let red = log_in(&server, "Red");

    let (game, best) = (red.current_match().unwrap(), &red.leaderboard().unwrap()[0]);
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

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let all = std::fs::read_dir(sample(folder)).unwrap().map(|entry| entry.unwrap().path());
    all.filter(|path| has_extension(path, extension)).collect()
}

fn played<G: Replayable>(path: &Path) -> Playback<G> {
    let mut playback = gridkit_host::open_replay::<G>(path).unwrap();
    playback.seek(Tick(u64::MAX));
    playback
}

/// Plays a game's replays, and compares each recorded result with what `tell` makes of the end.
fn verify_all<G: Replayable>(game: &str, count: usize, tell: fn(&G::Start, &G) -> String) {
    let mut paths = files(&format!("v1/{game}"), "replay");
    paths.push(sample(&format!("v1/{game}.replay")));
    assert_eq!(paths.len(), count);
    for path in paths {
        let playback = played::<G>(&path);
        let recording = playback.recording();
        assert!(playback.is_verified(), "{}", path.display());
        assert_eq!(tell(recording.start(), playback.game()), recording.result());
    }
}

#[test]
fn races_of_version_1_play_to_the_end_that_was_recorded() {
    verify_all::<maze_rules::Game>("maze", 20, |start, game| match game.progress().outcome {
        Some(maze_rules::Outcome::Won(id)) => format!("{} won", start.names()[&id]),
        Some(maze_rules::Outcome::AllDead) => "The maze won".to_owned(),
        _ => "Unfinished".to_owned(),
    });
}

#[test]
fn sieges_of_version_1_play_to_the_end_that_was_recorded() {
    verify_all::<tower_attack_rules::Game>("tower_attack", 23, |_, game| {
        format!("{:?} against the {} defender", game.outcome().unwrap(), game.difficulty())
    });
}

#[test]
fn card_matches_of_version_1_play_to_the_end_that_was_recorded() {
    verify_all::<card_rts_rules::Match>("card_rts", 11, |start, game| {
        let winner = game.outcome().unwrap().winner;
        winner.map_or("A draw".to_owned(), |seat| format!("{} won", start.names()[seat.index()]))
    });
}

#[test]
fn saves_of_version_1_go_on_to_the_end_that_their_release_reached() {
    let saves = files("v1/tower_attack", "sav");
    assert_eq!(saves.len(), 22);
    for path in saves {
        let mut game: tower_attack_rules::Game = gridkit::save::read(&path).unwrap();
        let rest: Recording<tower_attack_rules::Game> =
            gridkit::save::read(&path.with_extension("replay")).unwrap();
        let orders = rest.commands().iter().map(|(tick, order)| (*tick, Some(order)));
        for (tick, order) in orders.chain([(rest.end(), None)]) {
            (game.now().0..tick.0).for_each(|_| drop(game.tick()));
            order.inspect(|order| drop(game.apply(order).unwrap()));
        }
        assert!(rest.checksum().matches(&game), "{}", path.display());
    }
}

#[test]
fn a_replay_of_version_1_that_was_edited_is_not_verified() {
    let text = std::fs::read_to_string(sample("v1/maze.replay")).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text.replace("drop_keys_after: 6000", "drop_keys_after: 6001")).unwrap();
    assert!(!played::<maze_rules::Game>(file.path()).is_verified());
}

/// Whether `found` has all that `wanted` has, and perhaps more keys.
fn covers(found: &Value, wanted: &Value) -> bool {
    match (found, wanted) {
        (_, Value::Object(wanted)) => wanted.iter().all(|(key, value)| covers(&found[key], value)),
        (Value::Array(found), Value::Array(wanted)) => {
            found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| covers(a, b))
        }
        _ => found == wanted,
    }
}

/// `running.json` has what the release that stored the database showed each user last.
#[test]
fn running_card_matches_of_version_1_go_on_where_they_were_and_end_in_verified_replays() {
    let folder = tempfile::tempdir().unwrap();
    let archive = Archive::new(folder.path().join("replays"), u64::MAX);
    let server = card_server("v1/card_rts/running.db", folder.path(), Some(archive));
    let shown = std::fs::read(sample("v1/card_rts/running.json")).unwrap();
    let shown: BTreeMap<String, Value> = serde_json::from_slice(&shown).unwrap();
    let users: Vec<_> = shown.keys().map(|name| log_in(&server, name)).collect();
    for ((name, wanted), user) in shown.iter().zip(&users) {
        let found = serde_json::to_value(user.current_match().unwrap()).unwrap();
        assert!(covers(&found, wanted), "{name}: {found}");
    }
    let chat = log_in(&server, "Žofie").messages(1).unwrap();
    assert_eq!(chat.iter().map(|line| line.text.as_str()).collect::<Vec<_>>(), ["Good luck"]);

    let resigned = users.iter().filter(|user| user.resign().is_ok()).count();
    drop(server);
    let replays = Archive::new(folder.path().join("replays"), u64::MAX).list();
    assert_eq!((resigned, replays.len()), (9, 9));
    assert!(replays.iter().all(|replay| played::<card_rts_rules::Match>(&replay.0).is_verified()));
}
