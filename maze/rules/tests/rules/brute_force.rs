//! The solver against trying everything in a real game.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use gridkit::{Dir, Rng, Simulation, Tick};
use maze_rules::*;
use proptest::prelude::*;

use crate::table::*;

/// The glyphs that a random maze draws its special tiles from. Those that work together are together.
const SORTS: [&str; 12] =
    ["kG", "rRbB", "**", "~~~i", "nesw", "NESW", "LDd", "C_D", "CO_H", "xXxX", "Mjx", "~e~x"];

/// A map of so many rows and columns with these starts, and a finish in the far corner.
fn random_map(rng: &mut Rng, (rows, cols): (usize, usize), starts: &str, sorts: &[&str]) -> String {
    let glyphs: Vec<char> = (0..3).flat_map(|_| rng.pick(sorts).unwrap().chars()).collect();
    let mut any = |_| match rng.below(100) {
        0..14 => '#',
        14..50 => *rng.pick(&glyphs).unwrap(),
        _ => '.',
    };
    let mut tiles: Vec<char> = (0..rows * cols).map(&mut any).collect();
    if rng.percent(30) {
        let first = rng.below(tiles.len() / 2 - 3) + 2;
        (tiles[first], tiles[first + rows * cols / 2]) = ('T', 'T');
    }
    tiles.splice(..starts.len(), starts.chars());
    tiles[rows * cols - 1] = 'F';
    tiles.chunks(cols).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// A game in which a tick is half a beat.
fn begin(maze: &Maze, rules: &str) -> Table {
    let mut setup = Setup { delay: Tick(2), ..setup(rules) };
    (setup.rules.safe_start, setup.rules.drop_keys_after) = (Tick(0), Tick(u64::MAX));
    Table::seat(maze, setup, 0, maze.starts.len())
}

/// The fewest steps in which a game is won by any of the `moves`; `Err` if there are too many states.
fn fewest_steps(
    first: Table,
    has_clock: bool,
    moves: impl Fn(&Game) -> Vec<Table>,
) -> Result<Option<u32>, ()> {
    let (mut games, mut seen) = (vec![first.0], HashSet::new());
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((steps, index))) = queue.pop() {
        let view = games[index].view(A);
        if matches!(view.progress.outcome, Some(Outcome::Won(_) | Outcome::Escaped)) {
            return Ok(Some(steps));
        }
        let place = |seen: &SeenPlayer| {
            (
                seen.pos,
                seen.player.items.clone(),
                seen.player.carried,
                seen.player.ready_at - view.now,
            )
        };
        let key = (
            view.tiles.clone(),
            view.players.iter().map(place).collect::<Vec<_>>(),
            has_clock.then_some(view.now.0 % 16),
        );
        if view.players.iter().any(|seen| seen.player.is_dead()) || !seen.insert(key) {
            continue;
        }
        if seen.len() > 4000 {
            return Err(());
        }
        for next in moves(&games[index]) {
            queue.push(Reverse((
                next.view().players.iter().map(|seen| seen.player.steps).sum(),
                games.len(),
            )));
            games.push(next.0);
        }
    }
    Ok(None)
}

/// The game after a key press that takes effect at once.
fn pressed(game: &Game, player: PlayerId, dir: Dir) -> Option<Table> {
    let mut next = game.clone();
    for &turn in Action::turns(game.player(player)?.facing, dir) {
        next.apply(&Command::Act(player, turn)).ok()?;
    }
    let action = if next.check(player, Action::Take).is_ok() { Action::Take } else { Action::Step };
    let is_now = !matches!(next.check(player, action).ok()?, Effect::Hold(_));
    (is_now && next.apply(&Command::Act(player, action)).is_ok()).then_some(Table(next))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]
    #[test]
    fn the_fewest_steps_of_one_player_are_exact(seed: u64) {
        let map = random_map(&mut Rng::new(seed), (4, 6), "1", &SORTS);
        let maze = special("", &map);
        let moves = |game: &Game| {
            let mut waited = Table(game.clone());
            waited.wait(1);
            Dir::ALL.into_iter().filter_map(|dir| pressed(game, A, dir)).chain([waited]).collect()
        };
        if let Ok(expected) = fewest_steps(begin(&maze, "classic"), map.contains(['x', 'X']), moves) {
            prop_assert_eq!(maze.solution, expected.map_or(Solution::Unsolvable, Solution::Steps), "{}", map);
            prop_assert_eq!(maze.routes().pop().map(|route| route.len() - 1), expected.map(|steps| steps as usize), "{}", map);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]
    #[test]
    fn a_team_is_said_to_finish_exactly_if_it_can(seed: u64) {
        let map = random_map(&mut Rng::new(seed), (3, 5), "12", &["_D", "_H", "_d", "C_D", "rR", "LD", "NESW", "~~", "CO", "*"]);
        let maze = special("players: 2,", &map);
        let moves = |game: &Game| {
            let gifts = [A, B].into_iter().filter_map(|player| {
                let mut next = Table(game.clone());
                next.act(player, "give").ok().map(|_| next)
            });
            let steps = [A, B].into_iter().flat_map(|player| Dir::ALL.map(|dir| (player, dir))).filter_map(|(player, dir)| {
                let mut next = pressed(game, player, dir)?;
                next.settle(player);
                Some(next)
            });
            steps.chain(gifts).collect()
        };
        if let Ok(expected) = fewest_steps(begin(&maze, "coop"), false, moves) {
            let expected = if expected.is_some() { Solution::Solvable } else { Solution::Unsolvable };
            prop_assert_eq!(maze.solution, expected, "{}", map);
            prop_assert_eq!(maze.routes().len(), if expected == Solution::Solvable { 2 } else { 0 }, "{}", map);
        }
    }
}
