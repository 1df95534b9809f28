//! Our own format: RON, with the map as rows of text.

use std::fmt::Write;

use gridkit::content::Record;
use gridkit::text::{Report, Source};
use gridkit::{Dir, Grid, Legend};

use super::{Rows, fits, labels, wrong_size};
use crate::{MAX_GUARDS, Maze, Solution, Start, Tile};

const VERSION: u32 = 1;
const KEY: &str =
    "use `#` wall, `.` floor, `k` key, `G` gate, one `F` finish, and `1` to `4` for starts";

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Tile(Tile),
    /// Numbered from 1.
    Start(u8),
}

impl Mark {
    fn tile(self) -> Tile {
        if let Self::Tile(tile) = self { tile } else { Tile::Floor }
    }
}

fn legend() -> Legend<Mark> {
    let tiles = [
        ('#', Tile::Wall),
        ('.', Tile::Floor),
        ('.', Tile::OpenGate),
        ('k', Tile::Key),
        ('K', Tile::Key),
        ('G', Tile::Gate),
        ('g', Tile::Gate),
        ('F', Tile::Finish),
        ('f', Tile::Finish),
    ];
    let starts = ('1'..='4').zip((1..).map(Mark::Start));
    Legend::new(tiles.into_iter().map(|(glyph, tile)| (glyph, Mark::Tile(tile))).chain(starts))
}

/// The tile that a glyph of a `map` stands for. A start is floor.
pub fn tile(glyph: char) -> Option<Tile> {
    legend().tile(glyph).map(|mark| mark.tile())
}

pub(super) fn read(name: &str, source: &Source, report: &mut Report) -> Option<(Maze, Rows)> {
    let mut record = report.keep(Record::parse_versioned(&source.span(), VERSION))?;
    let (title, about) = labels(&mut record, name);
    let guards = record.optional_in("guards", 0..=MAX_GUARDS);
    let facing: Vec<Dir> = record.optional("facing").unwrap_or_default();
    let (map, whole, facing_span) =
        (record.list::<String>("map"), record.span("map"), record.span("facing"));
    report.append(record.finish());

    let rows = map?.into_iter().map(|(text, span)| (text, span.after_quote())).collect();
    let rows = Rows { rows, whole: whole.char_at(0) };
    let marks = rows.grid(&legend(), &Mark::Tile(Tile::Finish), KEY, report)?;
    let (height, width) = marks.size().into();
    if !fits(height, width) {
        report.push(rows.whole.error(wrong_size(height, width)));
        return None;
    }

    let tiles = marks.map(|mark| mark.tile());
    let mut starts = find_starts(&marks, &tiles, &rows, report);
    if facing.len() > starts.len() {
        let message = format!("{} directions are given for {} starts", facing.len(), starts.len());
        report.push(facing_span.error(message));
    }
    for (start, dir) in starts.iter_mut().zip(facing) {
        start.facing = dir;
    }
    let solution = Solution::Unknown;
    Some((Maze { name: name.to_owned(), title, about, tiles, starts, guards, solution }, rows))
}

fn find_starts(
    marks: &Grid<Mark>,
    tiles: &Grid<Tile>,
    rows: &Rows,
    report: &mut Report,
) -> Vec<Start> {
    let mut starts = Vec::new();
    for number in 1..=4 {
        let mut found = marks.find(Mark::Start(number));
        starts.extend(found.next().map(|pos| Start::looking_out(tiles, pos)));
        for pos in found {
            report.push(rows.span(pos).error(format!("start {number} is marked twice")));
        }
    }
    starts
}

/// A maze as tidy RON, which [`read`](super::read) takes back.
pub fn write(maze: &Maze) -> String {
    let mut marks = maze.tiles.map(|&tile| Mark::Tile(tile));
    for (number, start) in (1..=4).zip(&maze.starts) {
        marks[start.pos] = Mark::Start(number);
    }
    let quoted = |text: &str| ron::to_string(text).unwrap_or_default();
    let mut lines = vec![
        format!("version: {VERSION},"),
        format!("title: {},", quoted(&maze.title)),
        format!("about: {},", quoted(&maze.about)),
    ];
    lines.extend(maze.guards.map(|guards| format!("guards: {guards},")));
    if maze.starts.iter().any(|start| *start != Start::looking_out(&maze.tiles, start.pos)) {
        let facing: Vec<Dir> = maze.starts.iter().map(|start| start.facing).collect();
        lines.push(format!("facing: {facing:?},"));
    }
    lines.push("map: [".to_owned());
    lines.extend(
        marks.to_ascii(&legend()).unwrap_or_default().lines().map(|row| format!("    \"{row}\",")),
    );
    lines.push("],".to_owned());
    lines.iter().fold("(\n".to_owned(), |mut text, line| {
        let _ = writeln!(text, "    {line}");
        text
    }) + ")\n"
}
