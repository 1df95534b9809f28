//! The classic text format: a header such as `20x25`, then the rows.

use gridkit::Legend;
use gridkit::text::{Fault, Report, Source};

use super::rows::Rows;
use crate::{CLASSIC_SIDES, Kinds, Layout, Maze, Tile};

const KEY: &str = "use `w` wall, `p` floor, `k` key, `g` gate and one `f` finish";

pub(super) fn read(
    name: &str,
    source: &Source,
    kinds: &Kinds,
    report: &mut Report,
) -> Option<(Maze, Rows)> {
    let mut lines = source.lines();
    let Some(header) = lines.next() else {
        report.push(source.span().slice(0..0).error("the file is empty").with_help(HEADER));
        return None;
    };
    let Some((height, width)) = parse_header(header.text()) else {
        report.push(header.error("this is not a maze's header").with_help(HEADER));
        return None;
    };

    // No row is empty, so a blank line can only be spacing.
    let lines = lines.filter(|line| !line.text().is_empty());
    let rows = lines.map(|line| (line.text().to_owned(), line)).collect();
    let rows = Rows { texts: rows, whole: header, sides: CLASSIC_SIDES };
    rows.check_size((height, width), report);
    let glyphs = [
        ('w', Tile::WALL),
        ('p', Tile::FLOOR),
        ('k', Tile::KEY),
        ('g', Tile::GATE),
        ('f', Tile::FINISH),
    ];
    let both_cases =
        |(glyph, tile): (char, Tile)| [(glyph, tile), (glyph.to_ascii_uppercase(), tile)];
    let tiles = rows.grid(
        &Legend::new(glyphs.into_iter().flat_map(both_cases)),
        &Tile::FINISH,
        KEY,
        report,
    );

    let found_width = tiles.as_ref().map_or(width, |tiles| tiles.size().cols().into());
    if let Some(fault) = mismatch(&rows, (height, width), found_width) {
        report.push(fault);
    }
    let look = kinds.looks.first().cloned().unwrap_or_default();
    let layout = Layout { tiles: kinds.tiles.clone(), look, ..Layout::default() };
    Some((Maze::new(name, tiles?, layout), rows))
}

const HEADER: &str = "a classic maze begins with its rows and columns, such as `20x25`";

fn parse_header(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) = text.split_once(['x', 'X', '×'])?;
    Some((rows.trim().parse().ok()?, cols.trim().parse().ok()?))
}

fn mismatch(rows: &Rows, (height, width): (usize, usize), found_width: usize) -> Option<Fault> {
    let found_height = rows.texts.len();
    let fault = rows.whole.error(format!(
        "the header says {height} rows of {width}, but the map has {found_height} rows of {found_width}"
    ));
    if (found_height, found_width) == (height, width) {
        None
    } else if (found_width, found_height) == (height, width) {
        Some(fault.with_help("the header gives the rows first, then the columns"))
    } else {
        Some(fault)
    }
}
