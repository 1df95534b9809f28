//! A bare drawing: `#` wall, `I` tower, `<=N` entrance N and `<=` an exit.

use gridkit::text::{Report, Source};
use gridkit::{Grid, Pos, Size};

use super::Drawing;
use crate::{Catalog, Level, Tile};

const KEY: &str =
    "a sketch has `#` wall, `I` tower, `<=1` to `<=9` entrances, `<=` exits, and blanks";

pub(super) fn read(
    name: &str,
    source: &Source,
    catalog: &Catalog,
    report: &mut Report,
) -> Option<Level> {
    let rows: Vec<_> = source.lines().collect();
    let drawing = Drawing { whole: rows.first()?.char_at(0), rows };
    let size =
        report.keep(drawing.size(drawing.rows.len(), drawing.rows[0].text().chars().count()))?;
    let (mut tiles, mut towers) = (Grid::filled(size, Tile::Floor), Vec::new());
    for (row, line) in (0..).zip(&drawing.rows) {
        if line.text().chars().count() < size.cols().into() {
            report.push(
                line.char_at(usize::MAX)
                    .warning("this row is shorter than the first, so the rest is floor"),
            );
        }
        let mut glyphs = (0..).map(|col| Pos::new(row, col)).zip(line.text().chars()).peekable();
        while let Some((pos, glyph)) = glyphs.next() {
            match glyph {
                _ if !size.contains(pos) => {
                    report.push(
                        drawing
                            .at(pos)
                            .error("this row is longer than the first, which sets the width"),
                    );
                    break;
                }
                '#' => tiles[pos] = Tile::Wall,
                'I' => towers.push((0, pos)),
                ' ' | '@' | '%' => {}
                '<' if glyphs.next_if(|next| next.1 == '=').is_some() => {
                    let digit = glyphs
                        .next_if(|next| ('1'..='9').contains(&next.1))
                        .and_then(|next| u8::try_from(next.1).ok());
                    mark(
                        &mut tiles,
                        pos,
                        digit.map_or(Tile::Exit, |digit| Tile::Entrance(digit - b'0')),
                    );
                }
                _ => report.push(
                    drawing
                        .at(pos)
                        .error(format!("`{}` is not a tile", glyph.escape_debug()))
                        .with_help(KEY),
                ),
            }
        }
    }
    let level = Level {
        name: name.to_owned(),
        title: name.to_owned(),
        placed: towers,
        stars: None,
        ..catalog.on_map(tiles)
    };
    drawing.vet(&level, report);
    Some(level)
}

/// A marker means the tile that it covers on the border, or else its first.
fn mark(tiles: &mut Grid<Tile>, start: Pos, tile: Tile) {
    let size: Size = tiles.size();
    let (last_row, last_col) = (i32::from(size.rows()) - 1, i32::from(size.cols()) - 1);
    let covered = (0..if tile == Tile::Exit { 2 } else { 3 })
        .map(|offset| start.offset(0, offset))
        .filter(|&pos| size.contains(pos));
    let meant = covered.clone().find(|pos| pos.col == 0 || pos.col == last_col).unwrap_or(start);
    for pos in covered {
        let is_border = pos.row == 0 || pos.row == last_row;
        tiles[pos] = if pos == meant {
            tile
        } else if is_border {
            Tile::Wall
        } else {
            Tile::Floor
        };
    }
}
