//! Races between bots, in which players also come, go and lose their connection.

use std::collections::BTreeMap;
use std::path::Path;

use gridkit::replay::Recorder;
use gridkit::text::{Report, Source};
use gridkit::{Rng, Simulation, Tick, save};
use maze_rules::{
    Action, Bots, Command, Contact, Game, Library, MatchStart, Maze, Options, Outcome, PlayerId,
    RuleSet, Seat, Setup, Skill, Spawn, format,
};

/// A race that nobody wins is recorded up to here.
const LONGEST: Tick = Tick(12_000);

pub fn record(folder: &Path) {
    let shipped = Library::load(&crate::content(&[]), &mut Report::new());
    let mut mazes = shipped.mazes().iter().cycle();
    let mut seed = 0;
    for rules in shipped.rule_sets() {
        for spawn in Spawn::ALL {
            for contact in Contact::ALL {
                seed += 1;
                let maze = mazes.next().expect("mazes are shipped");
                let name = [&rules.name, spawn.word(), contact.word(), &maze.name].join("-");
                let options = Options { spawn, contact, ..Options::default() };
                race(&folder.join(name), maze, rules, options, seed);
            }
        }
    }
    let modded = Library::load(&crate::content(&["assets/example_mods/maze"]), &mut Report::new());
    let (vault, rules) = (modded.maze("vault").expect("the mod has it"), &modded.rule_sets()[0]);
    race(&folder.join("mod"), vault, rules, Options::default(), 17);
    let crowded = Options { guards: Some(20), delay: Some(Tick(100)), ..Options::default() };
    race(&folder.join("slow-with-20-guards"), vault, rules, crowded, 18);
    let file = Source::read(&crate::in_repository("tests/samples/readers/maze/vault.txt"));
    let classic =
        format::read("vault", &file.expect("it is there"), modded.kinds()).0.expect("it is sound");
    race(&folder.join("classic-file"), &classic, rules, Options::default(), 19);
}

fn race(path: &Path, maze: &Maze, rules: &RuleSet, options: Options, seed: u64) {
    let setup = Setup::new(maze, rules, options).expect("the options are in range");
    let (mut game, mut recorder) = (Game::new(maze, setup.clone(), seed), Recorder::new());
    let mut order = |game: &mut Game, command| {
        if game.apply(&command).is_ok() {
            recorder.note(game, command);
        }
    };
    let [strong, easy, idler, latecomer] = [1, 2, 3, 4].map(PlayerId);
    for (id, seat) in [strong, easy, idler].into_iter().zip(Seat::ALL) {
        order(&mut game, Command::Join(id, seat));
    }
    order(&mut game, Command::Start(Tick(300)));
    let mut bots = Bots::default();
    for (id, skill) in [(strong, Skill::Strong), (easy, Skill::Easy), (idler, Skill::Strong)] {
        bots.add(id, skill, seed);
    }
    let mut rng = Rng::new(seed);
    while game.progress().outcome.is_none() && game.now() < LONGEST {
        game.tick();
        let now = game.now();
        match now.0 {
            600 => order(&mut game, Command::Join(latecomer, Seat::Pink)),
            900 => order(&mut game, Command::Disconnect(easy)),
            1400 => order(&mut game, Command::Reconnect(easy)),
            3000 => order(&mut game, Command::Leave(latecomer)),
            _ if rng.percent(4) => {
                let action = Action::ALL[rng.below(Action::ALL.len())];
                order(&mut game, Command::Act(latecomer, action));
            }
            _ => {}
        }
        // The idler stops with keys in hand, and so drops them in a long race.
        while let Some((id, actions)) = bots.think(now, |id| game.view(id)) {
            for action in actions.into_iter().filter(|_| id != idler || now < Tick(2000)) {
                order(&mut game, Command::Act(id, action));
            }
        }
    }
    let names = BTreeMap::from([1, 2, 3, 4].map(|id| (PlayerId(id), format!("Player {id}"))));
    let result = match game.progress().outcome {
        Some(Outcome::Won(id)) => format!("{} won", names[&id]),
        Some(Outcome::AllDead) => "The maze won".to_owned(),
        Some(Outcome::Escaped) => "The team won".to_owned(),
        Some(Outcome::Stopped) | None => "Unfinished".to_owned(),
    };
    let opening = MatchStart::new(maze, setup, seed, names);
    let recording = recorder.finish(opening, &game, &maze.title, &result).expect("it is short");
    save::write(&path.with_extension("replay"), &recording).expect("the folder can be written");
}
