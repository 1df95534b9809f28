//! Maze files: our RON format, and the classic text format.

mod classic;
mod legend;
mod native;
mod rows;
mod wiring;
mod writer;

use gridkit::text::{Report, Source, has_extension, plain_line};

pub use native::sketch;
pub(crate) use wiring::post;
pub use writer::write;

use crate::solver::{Verdict, assess};
use crate::{Kinds, Maze, Solution};
use rows::Rows;

/// Whether a file is in our own format.
pub fn is_ron(source: &Source) -> bool {
    has_extension(source.name(), "ron") || source.text().trim_start().starts_with(['(', '/', '#'])
}

/// Reads a maze in either format, and solves it.
///
/// A maze that is well formed but cannot be finished is returned together with that error, so
/// play it only if the report has no errors.
pub fn read(name: &str, source: &Source, kinds: &Kinds) -> (Option<Maze>, Report) {
    if let Err(fault) = source.span().check_size() {
        return (None, fault.into());
    }
    let mut report = Report::new();
    let read = if is_ron(source) { native::read } else { classic::read };
    let name = plain_line(name).unwrap_or_else(|| "maze".to_owned());
    let maze = read(&name, source, kinds, &mut report)
        .filter(|_| !report.has_errors())
        .map(|(maze, rows)| solve(maze, &rows, &mut report));
    (maze, report)
}

fn solve(mut maze: Maze, rows: &Rows, report: &mut Report) -> Maze {
    let Some(&first) = maze.origins().first() else {
        report.push(rows.whole.error("the maze has no floor to start on"));
        return Maze { solution: Solution::Unsolvable, ..maze };
    };
    let Verdict { solution, players, hopeless } = assess(&maze);
    (maze.solution, maze.players) = (solution, players);
    let help = if maze.layout.has_special_tiles {
        "look for a way that is cut, or a key, lever or plate that cannot be got at. A maze for a team says so with `players`"
    } else {
        "look for a wall across the way, or a gate with no key before it"
    };
    let warning = match (solution, maze.layout.team.zip(players)) {
        (Solution::Unknown, _) if maze.layout.has_special_tiles => Some(
            "there are too many ways to play this maze: the search for a solution gave up"
                .to_owned(),
        ),
        (Solution::Unknown, _) => Some(
            "there are too many ways to use these keys: the search for a solution gave up"
                .to_owned(),
        ),
        (_, Some((stated, fewest))) if fewest < stated => {
            Some(format!("`players` is {stated}, but {fewest} can finish"))
        }
        _ => None,
    };
    if let Some(message) = warning {
        report.push(rows.span(first).warning(message));
    }
    for start in hopeless {
        let message = match maze.layout.team {
            Some(team) => format!("{team} players cannot all reach the finish from their starts"),
            None => "the finish cannot be reached from this start".to_owned(),
        };
        report.push(rows.span(start).error(message).with_help(help));
    }
    maze
}
