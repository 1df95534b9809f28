//! A level as the editor holds it: a map of glyphs, and its other fields as their text.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use gridkit::content::{Item, Outline, Record};
use gridkit::text::{Fault, Source};
use gridkit::{Grid, Pos, Size};
use serde::de::DeserializeOwned;

use crate::Form;

#[derive(Clone, Debug)]
pub struct Draft {
    /// Its file's stem.
    pub name: String,
    /// Each with its value in RON. Those that the form does not know are carried along.
    pub fields: Vec<(String, String)>,
    pub map: Grid<char>,
    pub pieces: BTreeMap<Pos, String>,
    /// The file as it was opened, for its comments and its order.
    written: Arc<Outline>,
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.fields, &self.map, &self.pieces)
            == (&other.name, &other.fields, &other.map, &other.pieces)
    }
}

impl Draft {
    /// Takes any level that has a map, however faulty. Short rows are filled up with wall.
    pub fn parse(name: &str, source: &Source, form: &Form) -> Result<Self, Fault> {
        // What the editor adds ends its lines so, and a file has one kind of line end.
        let source = Source::new(source.name(), &source.text().replace("\r\n", "\n"));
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
            written: Arc::new(Outline::parse(&source.span())?),
        })
    }

    /// The file as it was opened, with the changes made since.
    pub fn write(&self, form: &Form) -> String {
        let (mut level, mut seen) = (Outline::clone(&self.written), BTreeSet::new());
        level.break_lines(1);
        // Of a field that is given twice, the first counts.
        level.retain(|item| {
            let is_known = item.name == "map"
                || Some(&*item.name) == form.pieces
                || self.text_of(&item.name).is_some();
            is_known && seen.insert(item.name.clone())
        });
        for (name, value) in &self.fields {
            let old = field(&mut level, name);
            if old != value {
                *old = with_comments(old, value).unwrap_or_else(|| value.clone());
            }
        }
        if let Some(name) =
            form.pieces.filter(|name| !self.pieces.is_empty() || seen.contains(*name))
        {
            self.write_pieces(field(&mut level, name));
        }
        self.write_map(field(&mut level, "map"));
        level.to_string().trim_end().to_owned() + "\n"
    }

    fn write_map(&self, text: &mut String) {
        let Some(mut list) = outline_of(text) else { return };
        let mut count = 0;
        list.retain(|_| {
            count += 1;
            count <= self.map.size().rows()
        });
        for (index, row) in self.map.rows().enumerate() {
            let row = format!("{:?}", String::from_iter(row));
            match list.items.get_mut(index) {
                Some(item) => item.value = row,
                None => list.insert(index, "", &row),
            }
        }
        list.break_lines(2);
        *text = list.to_string();
    }

    fn write_pieces(&self, text: &mut String) {
        let Some(mut list) = outline_of(text) else { return };
        let mut unwritten = self.pieces.clone();
        list.retain(|item| {
            piece(&item.value).is_some_and(|(id, pos)| {
                unwritten.get(&pos) == Some(&id) && unwritten.remove(&pos).is_some()
            })
        });
        let is_new = list.items.is_empty();
        for (pos, id) in &unwritten {
            list.insert(list.items.len(), "", &format!("{:?}", (id, pos.row, pos.col)));
        }
        if is_new {
            list.break_lines(2);
        }
        *text = list.to_string();
    }

    pub fn source(&self, form: &Form) -> Source {
        Source::new(&format!("{}.ron", self.name), &self.write(form))
    }

    /// The tiles that faults in the written text point at.
    pub fn tiles_of<'a>(
        &self,
        faults: impl Iterator<Item = &'a Fault>,
        written: &Source,
        form: &Form,
    ) -> Vec<Pos> {
        let Ok(mut record) = Record::parse(&written.span()) else { return vec![] };
        let rows = record.list::<String>("map").unwrap_or_default();
        let pieces = form
            .pieces
            .and_then(|name| record.list::<(String, i32, i32)>(name))
            .unwrap_or_default();
        let tile = |at: usize| {
            let in_map = (0..)
                .zip(&rows)
                .find(|row| row.1.1.after_quote().bytes().contains(&at))
                .and_then(|(row, (_, span))| {
                    let before = written.text().get(span.after_quote().bytes().start..at)?;
                    Some(Pos::new(row, before.chars().count().try_into().ok()?))
                });
            in_map.or_else(|| {
                pieces
                    .iter()
                    .find(|piece| piece.1.bytes().contains(&at))
                    .map(|&((_, row, col), _)| Pos::new(row, col))
            })
        };
        faults
            .filter_map(|fault| tile(fault.span()?.bytes().start))
            .filter(|&pos| self.map.size().contains(pos))
            .collect()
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

/// The value of a field, which is added before the map if it is new.
fn field<'a>(level: &'a mut Outline, name: &str) -> &'a mut String {
    let find = |level: &Outline, name: &str| level.items.iter().position(|item| item.name == name);
    let index = find(level, name).unwrap_or_else(|| {
        let index = find(level, "map")
            .filter(|&map| map + 1 == level.items.len())
            .unwrap_or(level.items.len());
        level.insert(index, name, "[]");
        index
    });
    &mut level.items[index].value
}

fn outline_of(text: &str) -> Option<Outline> {
    Outline::parse(&Source::new("", text).span()).ok()
}

fn piece(text: &str) -> Option<(String, Pos)> {
    let (id, row, col) = Source::new("", text).span().parse_ron().ok()?;
    Some((id, Pos::new(row, col)))
}

/// A new list or map, with the comments and the layout of the one that it replaces.
fn with_comments(old: &str, new: &str) -> Option<String> {
    let is_alike = old.starts_with(['[', '{']) && old.chars().next() == new.chars().next();
    let (mut kept, new) = (outline_of(old).filter(|_| is_alike)?, outline_of(new)?);
    let is_same = |one: &Item, other: &Item| {
        one.name == other.name && (!one.name.is_empty() || one.value == other.value)
    };
    kept.retain(|old| new.items.iter().any(|new| is_same(old, new)));
    for item in &new.items {
        match kept.items.iter_mut().find(|old| is_same(old, item)) {
            Some(old) => old.value.clone_from(&item.value),
            None => kept.insert(kept.items.len(), &item.name, &item.value),
        }
    }
    Some(kept.to_string())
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
        assert!(
            text.starts_with("(\n    map: [\n        \"1.\",\n        \"##\",\n    ],\n    odd:"),
            "{text}"
        );
        let again = self::draft(&text);
        assert_eq!((&again.map, &again.pieces), (&draft.map, &draft.pieces));
        assert_eq!(again.get::<String>("title").unwrap(), "Žluť \"a\" //");
        assert!(again.text_of("odd").unwrap().starts_with("{\"a\": (b: 1)}"));
    }

    #[test]
    fn comments_and_the_order_of_fields_survive_every_kind_of_change() {
        const LEVEL: &str = r##"// By me.
(
    map: [
        "#1#", // The way in.
        // A room.
        "...",
    ],

    /* Tuned. */
    money: 300, // Was 200.
    types: [
        "a", // Cheap.
        "b", // Dear.
    ],
    placed: [("t", 1, 2) /* East. */, ("t", 1, 0)],
)
// The end.
"##;
        let mut draft = draft(&LEVEL.replace('\n', "\r\n"));
        assert_eq!(draft.write(&form()), LEVEL);

        draft = draft.resized(Size::new(3, 3).unwrap(), '#');
        draft.map[Pos::new(0, 0)] = '.';
        draft.pieces.insert(Pos::new(1, 1), "u".to_owned());
        draft.set("money", "5".to_owned());
        draft.set("types", r#"["a", "b", "c"]"#.to_owned());
        draft.set("seed", "1".to_owned());
        let expected = LEVEL
            .replace("#1#", ".1#")
            .replace("\"...\",", "\"...\",\n        \"###\",")
            .replace("300", "5")
            .replace("Dear.", "Dear.\n        \"c\",")
            .replace("1, 0)],", "1, 0), (\"u\", 1, 1)],\n    seed: 1,");
        assert_eq!(draft.write(&form()), expected);

        draft = draft.resized(Size::new(1, 2).unwrap(), '#');
        draft.fields.clear();
        let text = draft.write(&form());
        assert_eq!(self::draft(&text), draft);
        assert!(
            ["A room.", "Tuned.", "Was 200.", "East."].iter().all(|comment| text.contains(comment)),
            "{text}"
        );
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
            draft
                .tiles_of([source.span().slice(at..at + 1).error("")].iter(), &source, &form())
                .pop()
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
