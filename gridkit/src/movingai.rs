//! The map and scenario files of the Moving AI pathfinding benchmarks.
//!
//! They are described in N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 4(2),
//! 2012. Moves go eight ways and cut no corners, as in [`Moves::Eight`](crate::path::Moves::Eight).
//!
//! ```
//! use gridkit::{Pos, movingai, text::Source};
//!
//! let map = movingai::read_map(&Source::new("a.map", "type octile\nheight 1\nwidth 3\nmap\n..@"))?;
//! let scenario = Source::new("a.scen", "version 1\n0 a.map 3 1 0 0 1 0 1.0");
//! assert_eq!(movingai::read_queries(&scenario, map.size())?[0].goal, Pos::new(0, 1));
//! # Ok::<(), gridkit::text::Fault>(())
//! ```

use crate::text::{Fault, Source, Span};
use crate::{Grid, Legend, Pos, Size};

/// One line of a scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Where the way starts.
    pub start: Pos,
    /// Where it ends.
    pub goal: Pos,
    /// The length of a shortest way in tiles, as the file rounds it.
    pub length: f64,
}

impl Query {
    /// Whether `length` is the file's, but for its rounding to as few as two decimals.
    pub fn agrees_with(&self, length: f64) -> bool {
        (length - self.length).abs() <= 0.0051 + 1e-6 * self.length
    }
}

/// Which tiles are open: `.`, `G` and the swamp `S`. Walls `@` and `O`, trees `T` and water `W`
/// are not.
///
/// # Errors
/// At the first thing that does not fit the format.
pub fn read_map(source: &Source) -> Result<Grid<bool>, Fault> {
    let mut lines = source.lines();
    let (mut height, mut width) = (None, None);
    let heading = loop {
        let line = lines
            .next()
            .ok_or_else(|| Fault::in_file(source.name(), "the line `map` is missing"))?;
        let number =
            |text: &str| text.parse::<usize>().map_err(|_| line.error("expected a whole number"));
        match line.text().split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["type", "octile"] => {}
            ["height", rows] => height = Some(number(rows)?),
            ["width", cols] => width = Some(number(cols)?),
            ["map"] => break line,
            _ => return Err(line.error("expected `type octile`, `height N`, `width N` or `map`")),
        }
    };
    let (height, width) = height
        .zip(width)
        .ok_or_else(|| heading.error("`height` and `width` come before the map"))?;
    let size = Size::new(height, width).map_err(|error| heading.error(error.to_string()))?;
    let rows: Vec<Span> = lines.take(height + 1).collect();
    if rows.len() != height {
        return Err(rows
            .last()
            .unwrap_or(&heading)
            .char_at(0)
            .error(format!("the map should have {height} rows")));
    }
    let legend = Legend::new(
        ".GS".chars().map(|glyph| (glyph, true)).chain("@OTW".chars().map(|glyph| (glyph, false))),
    );
    match Grid::from_rows(&rows.iter().map(Span::text).collect::<Vec<_>>(), &legend) {
        Ok(map) if map.size() == size => Ok(map),
        Ok(_) => Err(rows[0].error(format!("the map should have {width} columns"))),
        Err(error) => Err(error.faults().first().map_or_else(
            || heading.error("the map cannot be read"),
            |(pos, fault)| {
                rows[pos.row.unsigned_abs() as usize]
                    .char_at(pos.col.unsigned_abs() as usize)
                    .error(fault.to_string())
            },
        )),
    }
}

/// The queries of a scenario for a map of `size`. Its column of map names is ignored.
///
/// # Errors
/// At the first line that does not fit the format, or the map.
pub fn read_queries(source: &Source, size: Size) -> Result<Vec<Query>, Fault> {
    let mut lines = source.lines().filter(|line| !line.text().is_empty());
    if !lines.next().is_some_and(|line| line.text().trim_start().starts_with("version")) {
        return Err(source.span().char_at(0).error("a scenario starts with a `version` line"));
    }
    let query = |line: Span| {
        // Counted from the end, since a map's name may have blanks in it.
        let fields: Vec<&str> = line.text().split_whitespace().rev().take(9).collect();
        let [length, goal_y, goal_x, start_y, start_x, _, _, _, _] = fields[..] else {
            return Err(line.error(
                "expected bucket, map, width, height, start x and y, goal x and y, and length",
            ));
        };
        let number = |field: &str| {
            field.parse().map_err(|_| line.of(field).error("expected a whole number"))
        };
        let tile = |x: &str, y: &str| {
            let outside = || {
                line.of(x).error(format!(
                    "this is outside the map, which is {} wide and {} high",
                    size.cols(),
                    size.rows()
                ))
            };
            Some(Pos::new(number(y)?, number(x)?))
                .filter(|&pos| size.contains(pos))
                .ok_or_else(outside)
        };
        let parsed = length.parse().ok().filter(|length: &f64| length.is_finite());
        let length = parsed
            .ok_or_else(|| line.of(length).error("expected a number, with a point for decimals"))?;
        Ok(Query { start: tile(start_x, start_y)?, goal: tile(goal_x, goal_y)?, length })
    };
    lines.map(query).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n";

    #[test]
    fn files_are_read_with_their_quirks() {
        let map = read_map(&Source::new("m", &format!("{HEAD}.GS@\r\nOTW."))).unwrap();
        assert_eq!(
            map.find(true).map(|pos| (pos.row, pos.col)).collect::<Vec<_>>(),
            [(0, 0), (0, 1), (0, 2), (1, 3)]
        );
        let text =
            "version 1.0\n0\tmy maps/m.map\t4\t2\t0\t0\t2\t0\t2\n\n1 m 4 2 3 1 0 0 3.41\n\n\n";
        let queries = read_queries(&Source::new("s", text), map.size()).unwrap();
        assert_eq!(
            queries.iter().map(|query| query.start).collect::<Vec<_>>(),
            [Pos::new(0, 0), Pos::new(1, 3)]
        );
        assert!(queries[1].agrees_with(3.4142) && !queries[1].agrees_with(3.42));
    }

    #[test]
    fn mistakes_are_placed() {
        for (text, position) in [
            (format!("{HEAD}....\n..x."), (6, 3)),
            (format!("{HEAD}...."), (5, 1)),
            (format!("{HEAD}...\n..."), (5, 1)),
            ("height 9999\nwidth 1\nmap".to_owned(), (3, 1)),
            ("type tile".to_owned(), (1, 1)),
        ] {
            assert_eq!(
                read_map(&Source::new("m", &text)).unwrap_err().position(),
                Some(position),
                "{text}"
            );
        }
        for (line, column) in
            [("0 m 4 2 0 0 4 0 2", 13), ("0 m 4 2 0 0 1 0 1,5", 17), ("0 m 4 2", 1)]
        {
            let fault = read_queries(
                &Source::new("s", &format!("version 1\n{line}")),
                Size::new(2, 4).unwrap(),
            )
            .unwrap_err();
            assert_eq!(fault.position(), Some((2, column)), "{line}");
        }
    }
}
