//! Every reader of files that we wrote, for the property tests and the fuzzer. None may panic, and
//! what it accepts must be fit to play.

use std::sync::{Arc, LazyLock};

use gridkit::content::{Bundle, Content};
use gridkit::replay::{Playback, Replayable};
use gridkit::text::{Report, Source};
use gridkit::{Simulation, Tick, movingai, save};
use tower_attack_rules::{Catalog, Command, Difficulty, Game, format};

/// Reads some bytes, and says whether they were free of errors.
pub type Reader = fn(&[u8]) -> bool;

/// Each has samples under its name in `tests/samples/readers/`.
pub const READERS: [(&str, Reader); 7] = [
    ("maze", maze),
    ("level", level),
    ("classic", classic),
    ("types", |bytes| table(bytes, "tower_attack/")),
    ("cards", |bytes| table(bytes, "card_rts/")),
    ("stored", stored),
    ("movingai", moving_ai),
];

/// The shipped tables, without the levels and pictures that would only slow each case down.
static TABLES: LazyLock<Bundle> = LazyLock::new(|| {
    let (shipped, mut tables) = (gridkit_assets::built_in(), Bundle::new("assets"));
    let is_table = |path: &str| path.matches('/').count() == 1 && !path.ends_with("campaigns.ron");
    for (path, file) in shipped.iter().filter(|(path, _)| is_table(path)) {
        tables.set(path, Some(file));
    }
    tables
});
static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::load(&Content::new([TABLES.clone()]), &mut Report::new()).unwrap());

/// Faults are also put into words, since that indexes their files.
fn is_sound(report: &Report) -> bool {
    assert_eq!(report.to_string().is_empty(), report.is_empty());
    !report.has_errors()
}

fn maze(bytes: &[u8]) -> bool {
    static KINDS: LazyLock<maze_rules::Kinds> = LazyLock::new(|| {
        maze_rules::Kinds::load(&Content::new([gridkit_assets::built_in()]), &mut Report::new())
    });
    let Ok(source) = Source::decode("maze", bytes) else { return false };
    let (maze, report) = maze_rules::format::read("maze", &source, &KINDS);
    let Some(maze) = maze.filter(|_| is_sound(&report)) else { return is_sound(&report) };
    let again = maze_rules::format::read(
        "maze",
        &Source::new("maze", &maze_rules::format::write(&maze)),
        &(&*maze.layout).into(),
    )
    .0;
    assert_eq!(again.map(|again| again.tiles), Some(maze.tiles));
    true
}

fn play(mut game: Game) {
    for command in (0..4).map(|kind| Command::Enlist { wave: 0, kind }).chain([Command::Release]) {
        let _ = game.apply(&command);
    }
    for _ in 0..30 {
        game.tick();
    }
}

fn siege(name: &str, bytes: &[u8]) -> bool {
    let Ok(source) = Source::decode(name, bytes) else { return false };
    let (loaded, report) = format::read("level", &source, &CATALOG);
    if let Some(loaded) = loaded {
        let _ = format::write_classic(&loaded);
        play(loaded.as_written());
    }
    is_sound(&report)
}

fn level(bytes: &[u8]) -> bool {
    siege("level.ron", bytes)
}

fn classic(bytes: &[u8]) -> bool {
    siege("level.map", bytes) | siege("level.sav", bytes)
}

/// The first line is a comment that names the table.
fn table(bytes: &[u8], game: &str) -> bool {
    let first = String::from_utf8_lossy(&bytes[..bytes.len().min(40)]);
    let is_named =
        |path: &&str| first.contains(path) && (path.starts_with(game) || path.starts_with("maze/"));
    let Some(path) = TABLES.iter().map(|file| file.0).find(is_named) else { return false };
    let (mut layer, mut report) = (Bundle::new("mod"), Report::new());
    layer.insert(path, bytes);
    let content = Content::new([TABLES.clone(), layer]);
    if path.starts_with("maze/") {
        maze_rules::Library::load_rules(&content, &mut report);
    } else if path.starts_with("tower_attack/") {
        if let Some(catalog) = Catalog::load(&content, &mut report) {
            play(Game::before_building(Arc::new(catalog.skirmish(1)), Difficulty::Easy, 1));
        }
    } else if let Some(catalog) = card_rts_rules::Catalog::load(&content, &mut report) {
        catalog.audit(&content, |_| true, &mut report);
        let mut game = card_rts_rules::Match::new(Arc::new(catalog), card_rts_rules::Mode::Duel, 1);
        for _ in 0..30 {
            game.tick();
        }
    }
    is_sound(&report)
}

fn replay<G: Replayable>(source: &Source) -> bool {
    let recording = save::parse(source).map_err(|error| error.to_string());
    let Ok(mut playback) = recording
        .and_then(|recording| Playback::<G>::new(recording).map_err(|error| error.to_string()))
    else {
        return false;
    };
    playback.seek(playback.first_tick() + Tick(300));
    true
}

fn stored(bytes: &[u8]) -> bool {
    let Ok(source) = Source::decode("stored", bytes) else { return false };
    save::parse::<Game>(&source).map(play).is_ok()
        || save::parse::<gridkit_host::Settings>(&source).is_ok()
        || replay::<maze_rules::Game>(&source)
        || replay::<Game>(&source)
        || replay::<card_rts_rules::Match>(&source)
}

fn moving_ai(bytes: &[u8]) -> bool {
    let Ok(source) = Source::decode("map", bytes) else { return false };
    let queries = movingai::read_queries(&source, gridkit::Size::new(5, 9).unwrap()).map(drop);
    [movingai::read_map(&source).map(drop), queries]
        .into_iter()
        .any(|result| result.map_err(|fault| fault.to_string()).is_ok())
}
