//! The mazes and rule sets in `assets/`.

use gridkit::content::Content;
use gridkit::text::{Report, Source};
use gridkit::{Simulation, Tick};
use maze_rules::*;

const SEEDS: u64 = 20;

fn library() -> Library {
    let mut report = Report::new();
    let library = Library::load(&Content::new([gridkit_assets::built_in()]), &mut report);
    assert!(report.is_empty(), "{report}");
    library
}

/// Lets bots race for up to 20 minutes, and returns the winner's place in `skills` and its steps.
fn race(maze: &Maze, rules: &RuleSet, skills: &[Skill], seed: u64) -> Option<(usize, u32)> {
    let mut game = Game::new(maze, Setup::new(maze, rules, Options::default()).unwrap(), seed);
    let mut bots = Vec::new();
    for ((id, seat), &skill) in (0..).map(PlayerId).zip(Seat::ALL).zip(skills) {
        game.apply(&Command::Join(id, seat)).unwrap();
        bots.push((id, Bot::new(id, skill, seed)));
    }
    game.apply(&Command::Start(Tick(0))).unwrap();
    while game.progress().outcome.is_none() && game.now() < ticks(1200.0) {
        for (id, bot) in &mut bots {
            while bot.is_due(game.now()) {
                for action in bot.think(&game.view(*id)) {
                    let _ = game.apply(&Command::Act(*id, action));
                }
            }
        }
        game.tick();
    }
    match game.progress().outcome? {
        Outcome::Won(id) => Some((id.0 as usize, game.player(id)?.steps)),
        Outcome::AllDead => None,
    }
}

#[test]
fn there_are_at_least_eight_mazes_from_20_by_20_to_50_by_50() {
    let library = library();
    let sizes: Vec<(usize, usize)> =
        library.mazes().iter().map(|maze| maze.tiles.size().into()).collect();
    assert!(sizes.len() >= 8);
    assert_eq!((sizes[0], sizes[sizes.len() - 1]), ((20, 20), (50, 50)));
}

#[test]
fn every_maze_is_solvable_from_each_of_its_four_starts_in_about_as_many_steps() {
    for maze in library().mazes() {
        assert_eq!(maze.starts.len(), 4, "{}", maze.name);
        for &start in &maze.starts {
            let text = format::write(&Maze { starts: vec![start], ..Maze::clone(maze) });
            let steps = format::read("x", &Source::new("x.ron", &text))
                .0
                .unwrap()
                .solution
                .steps()
                .unwrap();
            assert!(
                steps.abs_diff(maze.solution.steps().unwrap()) <= 3,
                "{} from {}",
                maze.name,
                start.pos
            );
        }
    }
}

#[test]
fn without_guards_the_strong_bot_walks_the_solvers_number_of_steps() {
    let library = library();
    for maze in library.mazes() {
        let empty = Maze { guards: Some(0), ..Maze::clone(maze) };
        let steps = race(&empty, library.rule_set("classic").unwrap(), &[Skill::Strong], 0)
            .map(|won| won.1);
        assert_eq!(steps, maze.solution.steps(), "{}", maze.name);
    }
}

#[test]
#[ignore = "a balance run"]
fn the_strong_bot_wins_every_maze_for_most_seeds_and_outruns_the_easy_one() {
    let library = library();
    let classic = library.rule_set("classic").unwrap();
    for maze in library.mazes() {
        let wins = |skills: &[Skill]| {
            (0..SEEDS)
                .filter(|&seed| race(maze, classic, skills, seed).is_some_and(|won| won.0 == 0))
                .count()
        };
        let (strong, easy, duel) =
            (wins(&[Skill::Strong]), wins(&[Skill::Easy]), wins(&[Skill::Strong, Skill::Easy]));
        println!(
            "{:<10} of {SEEDS}: strong alone {strong}, easy alone {easy}, strong against easy {duel}",
            maze.name
        );
        assert!(strong >= 16 && easy >= 11 && duel >= 11, "{}", maze.name);
    }
}

#[test]
fn bots_finish_in_fog_in_generated_mazes_and_four_at_a_time() {
    let library = library();
    let mut mazes: Vec<Maze> = library.mazes()[..5].iter().map(|maze| Maze::clone(maze)).collect();
    mazes.extend((0..3).filter_map(|seed| generate(seed, 25, 35)));
    for maze in &mazes {
        for (rules, skills) in [
            ("arcade", &[Skill::Strong][..]),
            ("classic", &[Skill::Strong, Skill::Easy, Skill::Strong, Skill::Easy]),
        ] {
            let won = (0..4)
                .filter(|&seed| {
                    race(maze, library.rule_set(rules).unwrap(), skills, seed).is_some()
                })
                .count();
            assert!(won >= 3, "{} under {rules}: {won} of 4", maze.name);
        }
    }
}
