//! A level as the editor holds it: a map of glyphs, and its other fields as their text.

use std::collections::BTreeMap;
use std::fmt::Write;

use gridkit::content::Record;
use gridkit::text::{Fault, Source};
use gridkit::{Grid, Pos, Size};
use serde::de::DeserializeOwned;

use crate::Form;

const INDENT: &str = "    ";

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Its file's stem.
    pub name: String,
    /// Each with its value in RON. Those that the form does not know are carried along.
    pub fields: Vec<(String, String)>,
    pub map: Grid<char>,
    pub pieces: BTreeMap<Pos, String>,
}

impl Draft {
    /// Takes any level that has a map, however faulty. Short rows are filled up with wall.
    pub fn parse(name: &str, source: &Source, form: &Form) -> Result<Self, Fault> {
        let record = Record::parse_versioned(&source.span(), 1)?;
        let (mut fields, mut rows, mut pieces) = (Vec::new(), Vec::<String>::new(), Vec::new());
        for (field, value) in record.fields() {
            match field {
                "map" => rows = value.parse_ron()?,
                _ if Some(field) == form.pieces => {
                    pieces = value.parse_ron::<Vec<(String, i32, i32)>>()?;
                }
                _ => fields.push((field.to_owned(), value.text().to_owned())),
            }
        }
        let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let (most, width) = (*form.sides.end(), rows.iter().map(Vec::len).max().unwrap_or(0));
        let size =
            Size::new(rows.len(), width).ok().filter(|size| size.rows().max(size.cols()) <= most);
        let size = size.ok_or_else(|| {
            record
                .span("map")
                .char_at(0)
                .error(format!("a level needs a `map` of at most {most} rows and columns"))
        })?;
        let map = Grid::from_fn(size, |pos| {
            rows[pos.row as usize].get(pos.col as usize).copied().unwrap_or(form.wall)
        });
        let pieces = pieces.into_iter().map(|(id, row, col)| (Pos::new(row, col), id));
        Ok(Self {
            name: name.to_owned(),
            fields,
            map,
            pieces: pieces.filter(|piece| size.contains(piece.0)).collect(),
        })
    }

    /// Tidy RON, with the map last.
    pub fn write(&self, form: &Form) -> String {
        let mut text = "(\n".to_owned();
        for (name, value) in &self.fields {
            // A value that ends in a comment would swallow its comma.
            let end = if value
                .lines()
                .last()
                .is_some_and(|line| line.contains("//") && !line.ends_with('"'))
            {
                "\n"
            } else {
                ""
            };
            let is_plain = !name.starts_with(char::is_numeric)
                && !name.contains(['.', '+', '-'])
                && name.is_ascii();
            let raw = if is_plain { "" } else { "r#" };
            let _ = writeln!(text, "{INDENT}{raw}{name}: {value}{end},");
        }
        let mut list = |name: &str, lines: Vec<String>| {
            let _ = writeln!(text, "{INDENT}{name}: [");
            for line in lines {
                let _ = writeln!(text, "{INDENT}{INDENT}{line},");
            }
            let _ = writeln!(text, "{INDENT}],");
        };
        if let Some(name) = form.pieces.filter(|_| !self.pieces.is_empty()) {
            list(
                name,
                self.pieces
                    .iter()
                    .map(|(pos, id)| format!("{:?}", (id, pos.row, pos.col)))
                    .collect(),
            );
        }
        list(
            "map",
            self.map.rows().map(|row| format!("{:?}", row.iter().collect::<String>())).collect(),
        );
        text + ")\n"
    }

    pub fn source(&self, form: &Form) -> Source {
        Source::new(&format!("{}.ron", self.name), &self.write(form))
    }

    /// The tile that a fault in the written text points at, if any.
    pub fn tile_of(&self, fault: &Fault, text: &str) -> Option<Pos> {
        let (line, column) = fault.position()?;
        // Two lines of brackets follow the map, and two lie between it and the pieces.
        let first = text.lines().count() - 1 - usize::from(self.map.size().rows());
        let Some(row) = line.checked_sub(first) else {
            return self.pieces.keys().rev().nth((first - line).checked_sub(3)?).copied();
        };
        let col = column.checked_sub(INDENT.len() * 2 + 2)?;
        Some(Pos::new(i32::try_from(row).ok()?, i32::try_from(col).ok()?))
            .filter(|&pos| self.map.size().contains(pos))
    }

    /// A field's value, unless it is left out or is not a `T`.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        Source::new("", self.text_of(name)?).span().parse_ron().ok()
    }

    pub fn text_of(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == name).map(|field| field.1.as_str())
    }

    pub fn set(&mut self, name: &str, value: String) {
        match self.fields.iter_mut().find(|field| field.0 == name) {
            Some(field) => field.1 = value,
            None => self.fields.push((name.to_owned(), value)),
        }
    }

    /// Adds or cuts rows at the bottom, and columns at the right.
    pub fn resized(&self, size: Size, wall: char) -> Self {
        let mut draft = Self {
            map: Grid::from_fn(size, |pos| self.map.get(pos).copied().unwrap_or(wall)),
            ..self.clone()
        };
        draft.pieces.retain(|&pos, _| size.contains(pos));
        draft
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn form() -> Form {
        Form {
            folder: "game/levels",
            extensions: &[],
            sides: 1..=9,
            wall: '#',
            floor: '.',
            pieces: Some("placed"),
            brushes: vec![],
            fields: vec![],
            blank: String::new(),
        }
    }

    pub fn draft(text: &str) -> Draft {
        Draft::parse("test", &Source::new("test.ron", text), &form()).unwrap()
    }

    #[test]
    fn a_level_is_written_tidily_with_the_fields_that_the_editor_does_not_know() {
        let mut draft = draft(
            "(map: [\"1.\", \"#\"], odd: {\"a\": (b: 1)} // Why\n, placed: [(\"t\", 0, 1)], title: \"x\")",
        );
        draft.set("title", format!("{:?}", "Žluť \"a\" //"));
        let text = draft.write(&form());
        assert!(text.ends_with("    placed: [\n        (\"t\", 0, 1),\n    ],\n    map: [\n        \"1.\",\n        \"##\",\n    ],\n)\n"), "{text}");
        let again = self::draft(&text);
        assert_eq!((&again.map, &again.pieces), (&draft.map, &draft.pieces));
        assert_eq!(again.get::<String>("title").unwrap(), "Žluť \"a\" //");
        assert!(again.text_of("odd").unwrap().starts_with("{\"a\": (b: 1)}"));
    }

    #[test]
    fn a_field_whose_name_must_be_raw_opens_again() {
        let draft = draft(r#"(r#3d: 1, r#a-b.c: 2, žába: 3, map: ["."])"#);
        assert_eq!(self::draft(&draft.write(&form())), draft);
    }

    #[test]
    fn a_fault_is_traced_back_to_its_tile() {
        let draft =
            draft(r#"(title: "T", placed: [("p", 0, 0), ("q", 0, 1)], map: ["...", "..X"])"#);
        let (source, text) = (draft.source(&form()), draft.write(&form()));
        let tile = |glyph| {
            let at = text.find(glyph).unwrap();
            draft.tile_of(&source.span().slice(at..at + 1).error(""), &text)
        };
        assert_eq!(
            [tile("X"), tile("q"), tile("p\""), tile("T"), tile("map")],
            [Some(Pos::new(1, 2)), Some(Pos::new(0, 1)), Some(Pos::new(0, 0)), None, None]
        );
    }

    proptest::proptest! {
        #[test]
        fn what_is_opened_is_written_so_that_it_opens_the_same(
            fields in r#"((r#[a-c0-9.+-]{1,2}|[a-cž_]{1,2}): (1|"[a/]{0,3}"|\[2, // "c"\n\]|'"')( // "c"\n| /\* c \*/)?, ){0,4}"#,
            rows in proptest::collection::vec("(?s).{1,4}", 1..4),
        ) {
            let draft = draft(&format!("({fields}map: {rows:?})"));
            proptest::prop_assert_eq!(self::draft(&draft.write(&form())), draft);
        }
    }
}
