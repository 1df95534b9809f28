//! Sieges by the autopilot. Each save has a replay of the same name, which plays it to its end.

use std::path::Path;
use std::sync::Arc;

use gridkit::replay::Recorder;
use gridkit::text::{Report, Source};
use gridkit::{Simulation, Tick, save};
use tower_attack_rules::{Autopilot, Catalog, Command, Difficulty, Game, format};

pub fn record(folder: &Path) {
    let load = |mods| Catalog::load(&crate::content(mods), &mut Report::new()).expect("it loads");
    let (shipped, modded) = (load(&[]), load(&["assets/example_mods/tower_attack"]));
    for (level, difficulty) in shipped.levels().iter().zip(Difficulty::ALL.into_iter().cycle()) {
        let game = Game::new(Arc::clone(level), difficulty, level.seed);
        siege(&folder.join(format!("{}-{difficulty}", level.name)), game, Tick(250));
    }
    for (difficulty, seed) in Difficulty::ALL.into_iter().zip(1..) {
        for (name, catalog) in [("skirmish", &shipped), ("mod", &modded)] {
            let game = Game::new(Arc::new(catalog.skirmish(seed)), difficulty, seed);
            siege(&folder.join(format!("{name}-{difficulty}")), game, Tick(300 * (seed - 1)));
        }
    }
    for (name, file) in [
        ("classic-map", "classic/lane.map"),
        ("classic-save", "classic/lane.sav"),
        ("sketch", "level/sketch.txt"),
    ] {
        let source = Source::read(&crate::in_repository("tests/samples/readers").join(file));
        let loaded = format::read(name, &source.expect("it is there"), &shipped).0;
        let game = loaded.expect("it is sound").into_game(Difficulty::Normal, None);
        siege(&folder.join(name), game, Tick(40));
    }

    // The orders that the autopilot has no use for.
    let mut game = Game::new(Arc::clone(&shipped.levels()[4]), Difficulty::Hard, 9);
    let enlist = |kind| Command::Enlist { wave: 0, kind };
    game.apply(&enlist(0)).expect("there is gold");
    let orders = [
        enlist(1),
        enlist(2),
        Command::Reorder { wave: 0, from: 2, to: 0 },
        Command::Dismiss { wave: 0, slot: 1 },
        Command::GiveUp,
    ];
    store(&folder.join("given-up"), &game, &orders.map(|order| (Tick(0), order)), Tick(0));
}

fn siege(path: &Path, mut game: Game, saved_at: Tick) {
    Autopilot::default().play(&mut game, saved_at);
    let start = game.clone();
    let orders = Autopilot::default().play(&mut game, Tick(u64::MAX));
    store(path, &start, &orders, game.now());
}

fn store(path: &Path, start: &Game, orders: &[(Tick, Command)], end: Tick) {
    let (mut game, mut recorder) = (start.clone(), Recorder::new());
    let run_until = |game: &mut Game, tick: Tick| {
        while game.now() < tick {
            game.tick();
        }
    };
    for (tick, order) in orders.iter().cloned() {
        run_until(&mut game, tick);
        game.apply(&order).expect("it was carried out before");
        recorder.note(&game, order);
    }
    run_until(&mut game, end);
    let outcome = game.outcome().expect("it was played to its end");
    let result = format!("{outcome:?} against the {} defender", game.difficulty());
    let recording = recorder.finish(start.clone(), &game, &game.level().title, &result);
    save::write(&path.with_extension("replay"), &recording.expect("it is short"))
        .and_then(|()| save::write(&path.with_extension("sav"), start))
        .expect("the folder can be written");
}
