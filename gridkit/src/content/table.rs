//! Entries by id, merged across layers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use super::raw::RawEntries;
use super::{Bundle, Content, Record};
use crate::text::{Fault, Report, Span, did_you_mean};

/// More than any game needs; it keeps merging quick.
const MAX_ENTRIES: usize = 1024;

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
    ///     "owl": Remove,
    /// }
    /// ```
    ///
    /// A layer or an entry that cannot be parsed is reported and left out.
    pub fn table(&self, path: &str, report: &mut Report) -> Vec<(String, Record)> {
        merge_layers(&self.layers, path, report)
    }

    /// Where a field of a [table](Content::table)'s entry was written, or else the entry: for
    /// faults that show only once everything is loaded.
    pub fn place_of(&self, path: &str, id: &str, field: &str) -> Option<Span> {
        Some(self.record(path, self.layers.len(), id)?.span(field))
    }

    /// An entry as the first `count` layers have it.
    fn record(&self, path: &str, count: usize, id: &str) -> Option<Record> {
        let mut merged = self.merged.0.lock().unwrap_or_else(PoisonError::into_inner);
        let table = merged
            .entry((path.to_owned(), count))
            .or_insert_with(|| merge_layers(&self.layers[..count], path, &mut Report::new()));
        table.iter().find(|entry| entry.0 == id).map(|entry| entry.1.clone())
    }

    /// The entries of a [table](Content::table), each turned into a value by `read`.
    ///
    /// An entry with an error is reported, and is then what it was before the layer that broke it;
    /// so a mistake in a mod does not take away what the mod meant to change.
    pub fn entries<T>(
        &self,
        path: &str,
        report: &mut Report,
        read: impl Fn(&str, &mut Record) -> Option<T>,
    ) -> Vec<T> {
        let sound = |id: &str, mut record: Record, report: &mut Report| {
            let value = read(id, &mut record);
            let faults = record.finish();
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
    if table.len() + entries.len() > MAX_ENTRIES {
        return Err(whole.char_at(0).error(format!("a table has at most {MAX_ENTRIES} entries")));
    }
    let mut seen = BTreeSet::new();
    for (key, value) in entries {
        let (key, value) = (whole.of_raw(key), whole.of_raw(value));
        let Some(id) = report.keep(key.parse_ron::<String>()) else { continue };
        if !seen.insert(id.clone()) {
            report.push(key.error(format!("the id `{id}` is given twice")));
            continue;
        }
        let index = table.iter().position(|entry| entry.0 == id);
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
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(layers: &[&str]) -> (Vec<String>, Report) {
        let content = Content::new(layers.iter().enumerate().map(|(index, text)| {
            let mut bundle = Bundle::new(format!("layer{index}"));
            bundle.insert("t.ron", text.as_bytes());
            bundle
        }));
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
