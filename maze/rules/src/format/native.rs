//! Reading our own format: RON, with the map as rows of text.

use std::sync::Arc;

use gridkit::content::Record;
use gridkit::text::{Report, Source};
use gridkit::{Dir, Grid};

use super::legend::{self, Mark};
use super::rows::Rows;
use super::wiring::Written;
use crate::{Kinds, Layout, Look, MAX_GUARDS, Maze, SIDES, Start, Tile, fields, ticks};

pub(super) const VERSION: u32 = 1;
const KEY: &str = "use `#` wall, `.` floor, `k` key, `G` gate, one `F` finish, `1` to `4` for starts, and the glyphs of `maze/tiles.ron`";

fn read_look(record: &mut Record, kinds: &Kinds) -> Look {
    let ids = kinds.looks.iter().map(|look| look.id.as_str());
    let index = record
        .optional::<String>("look")
        .and_then(|id| fields::find(record, "look", "look", &id, ids));
    kinds.looks.get(index.unwrap_or(0)).cloned().unwrap_or_default()
}

/// A map in the look and with the legend of a file, however faulty both are. What is not known is
/// floor. For the editor.
pub fn sketch(map: &Grid<char>, source: &Source, kinds: &Kinds) -> Maze {
    let mut layout = Layout::default();
    if let Ok(mut record) = Record::parse(&source.span()) {
        layout.tiles = legend::read(&mut record, &kinds.tiles, &mut Report::new());
        layout.look = read_look(&mut record, kinds);
    }
    let marks = legend::marks(&layout.tiles);
    Maze::new(
        "",
        map.map(|&glyph| marks.tile(glyph).map_or(Tile::FLOOR, |mark| mark.tile())),
        layout,
    )
}

pub(super) fn read(
    name: &str,
    source: &Source,
    kinds: &Kinds,
    report: &mut Report,
) -> Option<(Maze, Rows)> {
    let mut record = report.keep(Record::parse_versioned(&source.span(), VERSION))?;
    let (title, about) = fields::labels(&mut record, "title", name);
    let guards = record.optional_in("guards", 0..=MAX_GUARDS);
    let facing: Vec<Dir> = record.optional("facing").unwrap_or_default();
    // For these three, 0 or 1 is what leaving them out means, so that the editor can say so.
    let par = record.optional_in("par", 0..=3600_u16).filter(|&seconds| seconds > 0);
    let gems = record.optional_in("gems", 0..=999_u16).filter(|&gems| gems > 0);
    let team = record.optional_in("players", 1..=4_u8).filter(|&players| players > 1);
    let (look, written) = (read_look(&mut record, kinds), Written::read(&mut record));
    let set = legend::read(&mut record, &kinds.tiles, report);
    let map = record.list::<String>("map");
    let [whole, facing_span, gems_span, team_span] =
        ["map", "facing", "gems", "players"].map(|field| record.span(field));
    report.append(record.finish());

    let rows = map?.into_iter().map(|(text, span)| (text, span.after_quote())).collect();
    let rows = Rows { texts: rows, whole: whole.char_at(0), sides: SIDES };
    let marks = rows.grid(&legend::marks(&set), &Mark::Tile(Tile::FINISH), KEY, report)?;
    rows.check_size(marks.size().into(), report).then_some(())?;
    let tiles = marks.map(|mark| mark.tile());
    let mut starts = find_starts(&marks, &tiles, &rows, report);
    if facing.len() > starts.len() {
        let message = format!("{} directions are given for {} starts", facing.len(), starts.len());
        report.push(facing_span.error(message));
    }
    for (start, dir) in starts.iter_mut().zip(facing) {
        start.facing = dir;
    }
    if let Some(team) = team.filter(|&team| usize::from(team) > starts.len()) {
        report.push(team_span.error(format!("{team} players need {team} starts in the map")));
    }
    let lying = tiles.tiles().iter().filter(|&&tile| set.traits(tile).gem).count();
    let lying = u16::try_from(lying).unwrap_or(u16::MAX);
    if let Some(gems) = gems.filter(|&gems| gems > lying) {
        report.push(
            gems_span.error(format!("the finish needs {gems} gems, but the map has {lying}")),
        );
    }
    let layout = Layout {
        tiles: set,
        guards: kinds.guards.clone(),
        look,
        gems: gems.unwrap_or(lying),
        team,
        ..Layout::default()
    };
    let par = par.map(|seconds| ticks(seconds.into()));
    let mut maze = Maze { title, about, par, starts, guards, ..Maze::new(name, tiles, layout) };
    maze.wiring = Arc::new(written.resolve(&maze, &rows, report));
    Some((maze, rows))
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
