//! Maze files: our RON format, and the classic text format.

mod classic;
mod native;

use gridkit::content::Record;
use gridkit::text::{Report, Source, Span, has_extension, plain_line};
use gridkit::{AsciiFault, Grid, Legend, Pos};

pub use native::{tile, write};

use crate::solver::Solver;
use crate::{Maze, SIDES, Solution, Tile};

const MAX_TITLE_CHARS: usize = 40;
const MAX_ABOUT_CHARS: usize = 200;

/// Reads a maze in either format, and solves it.
///
/// A maze that is well formed but cannot be finished is returned together with that error, so
/// play it only if the report has no errors.
pub fn read(name: &str, source: &Source) -> (Option<Maze>, Report) {
    if let Err(fault) = source.span().check_size() {
        return (None, fault.into());
    }
    let mut report = Report::new();
    let is_ron = has_extension(source.name(), "ron")
        || source.text().trim_start().starts_with(['(', '/', '#']);
    let read = if is_ron { native::read } else { classic::read };
    let name = plain_line(name).unwrap_or_else(|| "maze".to_owned());
    let maze = read(&name, source, &mut report)
        .filter(|_| !report.has_errors())
        .map(|(maze, rows)| solve(maze, &rows, &mut report));
    (maze, report)
}

/// Reads the `title` and `about` that mazes and rule sets both have.
pub(crate) fn labels(record: &mut Record, name: &str) -> (String, String) {
    let mut label = |field: &'static str, most: usize| {
        let text = record.optional::<String>(field)?;
        if text.chars().count() > most {
            record.refuse(field, format!("`{field}` has at most {most} characters"));
        }
        plain_line(&text)
    };
    let title = label("title", MAX_TITLE_CHARS).unwrap_or_else(|| name.to_owned());
    (title, label("about", MAX_ABOUT_CHARS).unwrap_or_default())
}

/// A map's rows, each with its place in the file.
struct Rows {
    rows: Vec<(String, Span)>,
    /// What is blamed for a fault of the whole map.
    whole: Span,
}

impl Rows {
    fn span(&self, pos: Pos) -> Span {
        let row = usize::try_from(pos.row).ok().and_then(|row| self.rows.get(row));
        row.map_or(self.whole.clone(), |row| row.1.char_at(usize::try_from(pos.col).unwrap_or(0)))
    }

    /// Reads the map, and checks that it has one finish. `key` explains the legend.
    fn grid<T: Clone + PartialEq>(
        &self,
        legend: &Legend<T>,
        finish: &T,
        key: &str,
        report: &mut Report,
    ) -> Option<Grid<T>> {
        let texts: Vec<&str> = self.rows.iter().map(|row| row.0.as_str()).collect();
        let grid = Grid::from_rows(&texts, legend);
        for (pos, fault) in grid.as_ref().err().into_iter().flat_map(gridkit::AsciiError::faults) {
            report.push(match fault {
                AsciiFault::Unknown(_) => self.span(*pos).error(fault.to_string()).with_help(key),
                AsciiFault::Ragged { .. } => self.span(*pos).error(fault.to_string()),
                _ => {
                    report.push(self.whole.error(wrong_size(
                        texts.len(),
                        texts.first().map_or(0, |row| row.chars().count()),
                    )));
                    return None;
                }
            });
        }
        let mut finishes = (0..).zip(&texts).flat_map(|(row, text)| {
            let is_finish = move |(col, glyph)| {
                (legend.tile(glyph) == Some(finish)).then(|| Pos::new(row, col))
            };
            (0..).zip(text.chars()).filter_map(is_finish)
        });
        if finishes.next().is_none() {
            report.push(self.whole.error("the maze has no finish").with_help(key));
        }
        for pos in finishes.take(20) {
            report.push(self.span(pos).error("a second finish: a maze has exactly one"));
        }
        grid.ok()
    }
}

fn fits(rows: usize, cols: usize) -> bool {
    [rows, cols].iter().all(|&side| u16::try_from(side).is_ok_and(|side| SIDES.contains(&side)))
}

fn wrong_size(rows: usize, cols: usize) -> String {
    format!("a maze has {} to {} rows and columns, not {rows}x{cols}", SIDES.start(), SIDES.end())
}

fn solve(mut maze: Maze, rows: &Rows, report: &mut Report) -> Maze {
    let mut starts: Vec<Pos> = maze.starts.iter().map(|start| start.pos).collect();
    if starts.is_empty() {
        starts.extend(maze.tiles.find(Tile::Floor).next());
    }
    maze.solution = Solution::Unsolvable;
    let Some(&first) = starts.first() else {
        report.push(rows.whole.error("the maze has no floor to start on"));
        return maze;
    };
    maze.solution = Solver::new(&maze.tiles).solve(first);
    if maze.solution == Solution::Unknown {
        let message =
            "there are too many ways to use these keys: the search for a solution gave up";
        report.push(rows.span(first).warning(message));
    }
    for start in starts {
        let hopeless = crate::solver::thorough_winnability(&maze.tiles, start).is_hopeless();
        if hopeless || (start == first && maze.solution == Solution::Unsolvable) {
            let fault = rows.span(start).error("the finish cannot be reached from this start");
            report.push(
                fault.with_help("look for a wall across the way, or a gate with no key before it"),
            );
        }
    }
    maze
}
