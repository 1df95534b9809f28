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

/// Lets bots play for up to 20 minutes.
fn play(maze: &Maze, rules: &RuleSet, skills: &[Skill], seed: u64) -> View {
    let mut game = Game::new(maze, Setup::new(maze, rules, Options::default()).unwrap(), seed);
    let mut bots = Bots::default();
    for ((id, seat), &skill) in (0..).map(PlayerId).zip(Seat::ALL).zip(skills) {
        game.apply(&Command::Join(id, seat)).unwrap();
        bots.add(id, skill, seed);
    }
    game.apply(&Command::Start(Tick(0))).unwrap();
    while game.progress().outcome.is_none() && game.now() < ticks(1200.0) {
        while let Some((id, actions)) = bots.think(game.now(), |id| game.view(id)) {
            for action in actions {
                let _ = game.apply(&Command::Act(id, action));
            }
        }
        game.tick();
    }
    game.view(PlayerId(0))
}

/// The winner's place in `skills`, and its steps.
fn race(maze: &Maze, rules: &RuleSet, skills: &[Skill], seed: u64) -> Option<(usize, u32)> {
    let view = play(maze, rules, skills, seed);
    let Some(Outcome::Won(id)) = view.progress.outcome else { return None };
    Some((id.0 as usize, view.player(id)?.player.steps))
}

/// The mazes of only keys, gates and roaming guards.
fn basic(library: &Library) -> Vec<&Maze> {
    library
        .mazes()
        .iter()
        .map(|maze| &**maze)
        .filter(|maze| !maze.layout.has_special_tiles)
        .collect()
}

fn campaign(library: &Library, index: usize) -> Vec<&Maze> {
    library.campaigns()[index].mazes.iter().map(|name| &**library.maze(name).unwrap()).collect()
}

#[test]
fn the_campaigns_use_every_kind_of_tile_every_posted_guard_and_every_look() {
    let library = library();
    let (solo, team) = (campaign(&library, 0), campaign(&library, 1));
    assert!(solo.len() >= 20 && team.len() >= 6);
    assert!(solo.iter().all(|maze| maze.players == Some(1) && maze.solution.steps().is_some()));
    assert!(team.iter().all(|maze| maze.players > Some(1) && maze.players == maze.layout.team));

    let (mazes, kinds) = ([solo, team].concat(), library.kinds());
    for (tile, kind) in kinds.tiles.iter().filter(|(_, kind)| kind.glyph.is_some()) {
        assert!(mazes.iter().any(|maze| maze.count(tile) > 0), "{}", kind.id);
    }
    for (index, kind) in (0..).zip(&kinds.guards).skip(1) {
        assert!(
            mazes.iter().flat_map(|maze| &maze.wiring.posts).any(|post| post.kind == index),
            "{}",
            kind.id
        );
    }
    assert!(kinds.looks.iter().all(|look| mazes.iter().any(|maze| maze.layout.look == *look)));
}

#[test]
fn in_each_maze_of_the_campaign_the_strong_bot_earns_gold_and_the_easy_one_finishes() {
    let library = library();
    let party = library.rule_set("party").unwrap();
    for maze in campaign(&library, 0) {
        let strong = play(maze, party, &[Skill::Strong], 0);
        assert_eq!(
            Medal::earned(strong.game_time(), maze.par.unwrap()),
            Some(Medal::Gold),
            "{}",
            maze.name
        );
        for skills in
            [&[Skill::Easy][..], &[Skill::Strong, Skill::Easy, Skill::Strong, Skill::Easy]]
        {
            assert!(race(maze, party, skills, 0).is_some(), "{} with {skills:?}", maze.name);
        }
    }
}

#[test]
fn bots_finish_each_co_op_maze_as_its_team_and_as_four() {
    let library = library();
    for maze in campaign(&library, 1) {
        for skills in [vec![Skill::Easy; maze.layout.team.unwrap().into()], vec![Skill::Strong; 4]]
        {
            let view = play(maze, library.rule_set("coop").unwrap(), &skills, 0);
            assert_eq!(
                view.progress.outcome,
                Some(Outcome::Escaped),
                "{} with {skills:?}",
                maze.name
            );
        }
    }
}

#[test]
fn there_are_at_least_eight_mazes_from_20_by_20_to_50_by_50() {
    let library = library();
    let sizes: Vec<(usize, usize)> =
        basic(&library).iter().map(|maze| maze.tiles.size().into()).collect();
    assert!(sizes.len() >= 8);
    assert_eq!((sizes[0], sizes[sizes.len() - 1]), ((20, 20), (50, 50)));
}

#[test]
fn every_maze_is_solvable_from_each_of_its_four_starts_in_about_as_many_steps() {
    let library = library();
    for maze in library.mazes().iter().filter(|maze| maze.layout.team.is_none()) {
        assert_eq!(maze.starts.len(), 4, "{}", maze.name);
        for &start in &maze.starts {
            let text = format::write(&Maze { starts: vec![start], ..Maze::clone(maze) });
            let steps = format::read("x", &Source::new("x.ron", &text), library.kinds())
                .0
                .unwrap()
                .solution
                .steps()
                .unwrap();
            assert!(
                steps.abs_diff(maze.solution.steps().unwrap()) <= 3,
                "{} from {}: {steps}",
                maze.name,
                start.pos
            );
        }
    }
}

#[test]
fn without_guards_the_strong_bot_walks_the_solvers_number_of_steps() {
    let library = library();
    for maze in library.mazes().iter().filter(|maze| maze.layout.team.is_none()) {
        let wiring = Wiring { posts: Vec::new(), ..Wiring::clone(&maze.wiring) }.into();
        let empty = Maze { guards: Some(0), wiring, ..Maze::clone(maze) };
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
    for maze in basic(&library) {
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
    let generated = |seed| generate(seed, 25, 35, library.kinds()).unwrap();
    mazes.extend(
        (0..3)
            .map(generated)
            .chain((0..2).map(|seed| furnish(generated(seed), seed, library.kinds()))),
    );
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
