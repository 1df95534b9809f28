//! Entries by id, merged across layers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use ron::value::RawValue;
use serde::de::DeserializeOwned;

use super::raw::RawEntries;
use super::{Bundle, Content, Record};
use crate::text::{Fault, Report, Span, closest, did_you_mean, has_extension};

/// More than any game needs; it keeps merging quick.
const MAX_ENTRIES: usize = 1024;

/// With `Remove`, the id that stands for all entries of the earlier layers.
pub(super) const ALL: &str = "*";

type Table = Vec<(String, Record)>;

/// Tables by their path and their number of layers. Each fault in a table looks one up, and a mod
/// may have a thousand.
#[derive(Clone, Debug, Default)]
pub(super) struct Merged(Arc<Mutex<BTreeMap<(String, usize), Table>>>);

impl Content {
    /// The entries of the table at `path`, in the order in which they were first defined.
    ///
    /// A table is a RON map from ids to structs, and every layer may have one:
    ///
    /// ```ron
    /// {
    ///     "rat": (speed: 9),           // a new entry, or new values for these fields
    ///     "bat": Replace(health: 1),   // forgets what earlier layers said
    ///     "elk": (loot: Merge({"fur": 2})), // changes one key of a map
    ///     "owl": Remove,
    /// }
    /// ```
    ///
    /// `"*": Remove` removes every entry of the earlier layers.
    ///
    /// A layer or an entry that cannot be parsed is reported and left out. It is an error if no layer
    /// has the file.
    pub fn table(&self, path: &str, report: &mut Report) -> Vec<(String, Record)> {
        if self.file(path).is_none() {
            let paths = self.layers.iter().flat_map(Bundle::iter).map(|file| file.0);
            let tables = paths.filter(|known| has_extension(known, "ron")).collect::<BTreeSet<_>>();
            report.push(
                Fault::in_file(path, "there is no such table")
                    .with_help(did_you_mean(path, tables)),
            );
        }
        merge_layers(&self.layers, path, report)
    }

    /// Where a field of a [table](Content::table)'s entry was written, or else the entry: for
    /// faults that show only once everything is loaded.
    pub fn place_of(&self, path: &str, id: &str, field: &str) -> Option<Span> {
        Some(self.record(path, self.layers.len(), id)?.span(field))
    }

    /// An entry as the first `count` layers have it.
    fn record(&self, path: &str, count: usize, id: &str) -> Option<Record> {
        self.with_table(path, count, |table| {
            table.iter().find(|entry| entry.0 == id).map(|entry| entry.1.clone())
        })
    }

    pub(super) fn with_table<T>(
        &self,
        path: &str,
        count: usize,
        read: impl FnOnce(&Table) -> T,
    ) -> T {
        let mut merged = self.merged.0.lock().unwrap_or_else(PoisonError::into_inner);
        read(
            merged
                .entry((path.to_owned(), count))
                .or_insert_with(|| merge_layers(&self.layers[..count], path, &mut Report::new())),
        )
    }

    /// The entries of a [table](Content::table), each turned into a value by `read`.
    ///
    /// An entry with an error is reported, and is then what it was before the layer that broke it;
    /// so a mistake in a mod does not take away what the mod meant to change.
    ///
    /// `read` may give up at the first wrong field, with `?`. It reports more in one go if it asks
    /// for every field first.
    pub fn entries<T>(
        &self,
        path: &str,
        report: &mut Report,
        read: impl Fn(&str, &mut Record) -> Option<T>,
    ) -> Vec<T> {
        // A `?` in `read` leaves fields unasked that it may know very well.
        self.read_entries(path, report, Record::finish_early, read)
    }

    /// For an entry that lacks fields: if it is new and its id is nearly an older one, it was meant to
    /// change that one.
    fn misspelt_id(&self, path: &str, id: &str, record: &Record) -> Option<Fault> {
        let place = record.span("");
        let is_here =
            |layer: &Bundle| layer.file(path).is_some_and(|file| file.name() == place.file());
        let older = self.with_table(path, self.layers.iter().position(is_here)?, |table| {
            table.iter().map(|entry| entry.0.clone()).collect::<Vec<_>>()
        });
        let meant = closest(id, older.iter().map(String::as_str)).filter(|&meant| meant != id)?;
        let fault = place.error(format!("there is no `{id}` to change"));
        Some(fault.with_help(format!(
            "did you mean `{meant}`? A new entry needs all its required fields"
        )))
    }

    fn read_entries<T>(
        &self,
        path: &str,
        report: &mut Report,
        finish_failed: fn(Record) -> Report,
        read: impl Fn(&str, &mut Record) -> Option<T>,
    ) -> Vec<T> {
        let sound = |id: &str, mut record: Record, report: &mut Report| {
            let value = read(id, &mut record);
            if let Some(fault) =
                record.is_incomplete().then(|| self.misspelt_id(path, id, &record)).flatten()
            {
                report.push(fault);
                return None;
            }
            let faults = if value.is_some() { record.finish() } else { finish_failed(record) };
            let value = value.filter(|_| !faults.has_errors());
            report.append(faults);
            value
        };
        let earlier = |id: &str| {
            (1..self.layers.len())
                .rev()
                .find_map(|count| sound(id, self.record(path, count, id)?, &mut Report::new()))
        };
        let table = self.table(path, report).into_iter();
        table
            .filter_map(|(id, record)| sound(&id, record, report).or_else(|| earlier(&id)))
            .collect()
    }
}

impl Content {
    /// The [entries](Content::entries) of a table with their ids, each read into a struct.
    ///
    /// ```
    /// use gridkit::content::{Bundle, Content};
    /// use gridkit::text::Report;
    ///
    /// #[derive(Debug, PartialEq, serde::Deserialize)]
    /// struct Beast { health: u32, #[serde(default)] flies: bool }
    ///
    /// let (mut base, mut tweak) = (Bundle::new("base"), Bundle::new("tweak"));
    /// base.insert("beasts.ron", br#"{ "rat": (health: 3) }"#);
    /// tweak.insert("beasts.ron", br#"{ "rat": (flies: true) }"#);
    /// let beasts = Content::new([base, tweak]).deserialize_entries("beasts.ron", &mut Report::new());
    /// assert_eq!(beasts, [("rat".to_owned(), Beast { health: 3, flies: true })]);
    /// ```
    pub fn deserialize_entries<T: DeserializeOwned>(
        &self,
        path: &str,
        report: &mut Report,
    ) -> Vec<(String, T)> {
        // A struct has named all its fields even when it fails, so no unknown one is let off.
        self.read_entries(path, report, Record::finish, |id, record| {
            Some((id.to_owned(), record.deserialize()?))
        })
    }
}

impl Record {
    /// A [table](Content::table) that may be left out.
    pub fn table(&mut self, name: &'static str) -> Vec<(String, Self)> {
        let mut table = Vec::new();
        self.read_field(name, |span, report| {
            let merged = merge_layer(&mut table, span, report);
            report.keep(merged);
        });
        table
    }
}

/// The ids that a layer of a table removes, each with its place.
pub(super) fn removed_ids(
    whole: &Span,
    entries: &[(&RawValue, &RawValue)],
) -> impl Iterator<Item = (String, Span)> {
    let removals = entries.iter().filter(|entry| whole.of_raw(entry.1).text() == "Remove");
    removals.map(|entry| whole.of_raw(entry.0)).filter_map(|key| Some((key.parse_ron().ok()?, key)))
}

fn merge_layers(layers: &[Bundle], path: &str, report: &mut Report) -> Vec<(String, Record)> {
    let mut table = Vec::new();
    for file in layers.iter().filter_map(|layer| layer.file(path)) {
        let merged =
            file.source().and_then(|source| merge_layer(&mut table, &source.span(), report));
        report.keep(merged);
    }
    table
}

fn merge_layer(
    table: &mut Vec<(String, Record)>,
    whole: &Span,
    report: &mut Report,
) -> Result<(), Fault> {
    whole.check_size()?;
    let RawEntries(entries) = whole.parse_ron()?;
    let too_many = || whole.char_at(0).error(format!("a table has at most {MAX_ENTRIES} entries"));
    // A layer may remove every entry and add as many.
    if entries.len() > 2 * MAX_ENTRIES {
        return Err(too_many());
    }
    let (before, mut seen) = (table.clone(), BTreeSet::new());
    if removed_ids(whole, &entries).any(|removed| removed.0 == ALL) {
        table.retain(|entry| entry.0 == ALL);
    }
    for (key, value) in entries {
        let (key, value) = (whole.of_raw(key), whole.of_raw(value));
        let Some(id) = report.keep(key.parse_ron::<String>()) else { continue };
        if !seen.insert(id.clone()) {
            report.push(key.error(format!("the id `{id}` is given twice")));
            continue;
        }
        let index = table.iter().position(|entry| entry.0 == id);
        if id == ALL && value.text() == "Remove" && index.is_none() {
            // Wherever it stands, it spares this layer's own entries.
            continue;
        }
        if value.text() == "Remove" {
            if let Some(index) = index {
                table.remove(index);
            } else {
                let help = did_you_mean(&id, table.iter().map(|entry| entry.0.as_str()));
                report.push(key.error(format!("there is no `{id}` to remove")).with_help(help));
            }
            continue;
        }
        let replacement = value.text().strip_prefix("Replace").map(|fields| value.of(fields));
        let fields = replacement.as_ref().unwrap_or(&value);
        let Some(record) = report.keep(Record::parse(fields)) else { continue };
        match index {
            Some(index) if replacement.is_some() => table[index].1 = record,
            Some(index) => table[index].1.merge(record),
            None => table.push((id, record)),
        }
    }
    if table.len() > MAX_ENTRIES {
        *table = before;
        return Err(too_many());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn content(layers: &[&str]) -> Content {
        Content::new(layers.iter().enumerate().map(|(index, text)| {
            let mut bundle = Bundle::new(format!("layer{index}"));
            bundle.insert("t.ron", text.as_bytes());
            bundle
        }))
    }

    fn messages(report: &Report) -> Vec<String> {
        let line = |fault: &Fault| {
            format!("{} {} / {}", fault.file(), fault.message(), fault.help().unwrap_or("-"))
        };
        report.faults().iter().map(line).collect()
    }

    fn load(layers: &[&str]) -> (Vec<String>, Report) {
        let content = content(layers);
        let (mut report, mut entries) = (Report::new(), Vec::new());
        for (id, mut record) in content.table("t.ron", &mut report) {
            let [a, b] = ["a", "b"].map(|name| record.optional::<u8>(name).unwrap_or(0));
            entries.push(format!("{id} {a} {b}"));
            report.append(record.finish());
        }
        (entries, report)
    }

    #[test]
    fn a_layer_adds_changes_replaces_and_removes() {
        let (entries, report) = load(&[
            r#"{"x": (a: 1, b: 2), "y": (a: 3, b: 4), "z": ()}"#,
            r#"{"new": (a: 7), "x": (b: 5), "y": Replace(b: 6), "z": Remove}"#,
        ]);
        assert_eq!(entries, ["x 1 5", "y 0 6", "new 7 0"]);
        assert!(report.is_empty(), "{report}");
    }

    #[test]
    fn the_limit_counts_the_entries_that_a_table_ends_with() {
        let layer = |ids: std::ops::Range<u32>, value: &str| {
            ids.map(|id| format!("\"{id}\": {value},")).collect::<Vec<_>>().concat()
        };
        let base = format!("{{{}}}", layer(0..600, "(a: 1)"));
        for patch in
            [layer(0..600, "(a: 2)"), layer(600..1200, "(a: 2)") + &layer(0..600, "Remove")]
        {
            let (entries, report) = load(&[&base, &format!("{{{patch}}}")]);
            assert!(
                report.is_empty()
                    && entries.len() == 600
                    && entries.iter().all(|entry| entry.ends_with(" 2 0")),
                "{report}"
            );
        }
        let (entries, report) = load(&[&base, &format!("{{{}}}", layer(599..1025, "(a: 2)"))]);
        assert_eq!(messages(&report), ["layer1/t.ron a table has at most 1024 entries / -"]);
        assert_eq!((entries.len(), entries[599].as_str()), (600, "599 1 0"));
    }

    #[test]
    fn a_reader_that_gives_up_early_does_not_make_right_fields_unknown() {
        let read = |_: &str, record: &mut Record| {
            Some([
                record.required::<u8>("health")?,
                record.optional("armour")?,
                record.required("speed")?,
            ])
        };
        for (entry, expected) in [
            ("(health: -1, armour: 1, speed: 2)", &["this number is out of range"][..]),
            ("(helth: 1, armour: 1, speed: 2)", &["unknown field `helth`"]),
            ("(health: 1, speed: 2)", &["the field `armour` is missing"]),
            ("(health: 1, armour: 1, speed: 2, wings: 2)", &["unknown field `wings`"]),
        ] {
            let mut report = Report::new();
            assert!(
                content(&[&format!("{{\"rat\": {entry}}}")])
                    .entries("t.ron", &mut report, read)
                    .is_empty()
            );
            assert_eq!(report.faults().iter().map(Fault::message).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn a_layer_empties_a_table_in_one_line_wherever_that_stands() {
        let (entries, report) =
            load(&[r#"{"x": (a: 1), "y": (a: 2)}"#, r#"{"y": (b: 3), "*": Remove, "z": ()}"#]);
        assert!(report.is_empty() && entries == ["y 0 3", "z 0 0"], "{entries:?} {report}");
    }

    #[test]
    fn layers_change_single_keys_of_a_map() {
        let read = |layers: &[&str]| {
            let mut report = Report::new();
            let maps = content(layers).entries("t.ron", &mut report, |_, record| {
                record.optional::<u8>("a");
                Some(
                    record
                        .map::<u8>("m")
                        .into_iter()
                        .map(|(key, value, _)| format!("{key}{value}"))
                        .collect::<Vec<_>>()
                        .join(" "),
                )
            });
            (maps.concat(), messages(&report).concat())
        };
        let base = r#"{"x": (m: {"a": 1, "b": 2, "c": 3})}"#;
        assert_eq!(
            read(&[
                base,
                r#"{"x": (m: Merge({"b": 7, "d": 4}))}"#,
                r#"{"x": (m: Merge ( {"a": Remove}, ))}"#
            ]),
            ("b7 c3 d4".to_owned(), String::new())
        );
        assert_eq!(
            read(&[base, r#"{"x": (m: Merge({"b": 7}))}"#, r#"{"x": (m: {"e": 5})}"#]).0,
            "e5"
        );
        assert_eq!(
            read(&[base, r#"{"x": (m: Merge({"bb": Remove}))}"#]),
            (
                "a1 b2 c3".to_owned(),
                "layer1/t.ron there is no `bb` to remove / did you mean `b`?".to_owned()
            )
        );
        assert!(read(&[base, r#"{"x": (a: Merge({"b": 7}))}"#]).1.contains("`a` is not one"));
    }

    #[test]
    fn a_misspelt_id_and_missing_fields_are_each_reported_once() {
        let mut report = Report::new();
        let layers = [r#"{"scout": (a: 1, b: 2, c: 3)}"#, r#"{"scuot": (a: 2), "wolf": (b: 1)}"#];
        content(&layers).entries("t.ron", &mut report, |_, record| {
            Some(["a", "b", "c"].map(|name| record.required::<u8>(name)))
        });
        assert_eq!(
            messages(&report),
            [
                "layer1/t.ron there is no `scuot` to change / did you mean `scout`? A new entry needs all its required fields",
                "layer1/t.ron these fields are missing: `a`, `c` / -"
            ]
        );
    }

    #[test]
    fn a_misspelt_path_is_a_fault() {
        let mut report = Report::new();
        assert!(content(&["{}"]).table("tt.ron", &mut report).is_empty());
        assert_eq!(messages(&report), ["tt.ron there is no such table / did you mean `t.ron`?"]);
    }

    #[test]
    fn a_struct_is_filled_from_all_layers_and_each_wrong_field_is_blamed_in_its_own_file() {
        #[derive(Debug, PartialEq, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Beast {
            health: u8,
            #[serde(rename = "faces")]
            facing: crate::Dir,
            name: Option<String>,
        }
        let mut report = Report::new();
        let beasts: Vec<(String, Beast)> = content(&[
r#"{"rat": (health: 1, faces: East), "bat": (health: 2, faces: West)}"#,
r#"{"rat": (name: "Rat"), "bat": (health: 999, faces: Wets, wings: 2), "owl": (health: 3)}"#, ]).deserialize_entries("t.ron", &mut report);
        let rat = Beast { health: 1, facing: crate::Dir::East, name: Some("Rat".to_owned()) };
        let bat = Beast { health: 2, facing: crate::Dir::West, name: None };
        assert_eq!(beasts, [("rat".to_owned(), rat), ("bat".to_owned(), bat)]);
        let found: Vec<_> =
            report.faults().iter().map(|fault| (fault.file(), fault.message())).collect();
        let expected = [
            "this number is out of range",
            "unknown name `Wets`",
            "unknown field `wings`",
            "the field `faces` is missing",
        ];
        assert_eq!(found, expected.map(|message| ("layer1/t.ron", message)));
    }

    #[test]
    fn a_fault_names_the_layer_that_has_it() {
        let (entries, report) = load(&[
            r#"{"rat": (a: 1), "rat": ()}"#,
            r#"{"rat": (b: "x"), "rap": Remove}"#,
            "{ broken",
        ]);
        assert_eq!(entries, ["rat 1 0"]);
        let places: Vec<_> =
            report.faults().iter().map(|f| (f.file(), f.position().unwrap().1)).collect();
        assert_eq!(
            places,
            [("layer0/t.ron", 17), ("layer1/t.ron", 19), ("layer2/t.ron", 9), ("layer1/t.ron", 13)]
        );
    }
}
