//! What two mods both change.

use std::collections::BTreeMap;

use super::raw::RawEntries;
use super::record::merged_keys;
use super::{Bundle, Content, File, Record};
use crate::text::Span;

/// Something that two layers both set, each in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The layer whose version is not used.
    pub loser: usize,
    /// The later layer, whose version is.
    pub winner: usize,
    /// A file, an entry or a field, in words.
    pub what: String,
}

/// A field's name and text; or, for an entry that is removed or started afresh, no name.
type Change = (Option<String>, String);

impl Content {
    /// Where a layer overrules another, but for the first: that is the game's own, and is there to
    /// be changed. `is_table` says which paths are [tables](Content::table).
    pub fn conflicts(&self, is_table: impl Fn(&str) -> bool) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for (winner, later) in self.layers.iter().enumerate() {
            for (loser, earlier) in self.layers[..winner].iter().enumerate().skip(1) {
                let clashes = clashes(earlier, later, &is_table).into_iter();
                conflicts.extend(clashes.map(|what| Conflict { loser, winner, what }));
            }
        }
        conflicts
    }
}

fn clashes(earlier: &Bundle, later: &Bundle, is_table: impl Fn(&str) -> bool) -> Vec<String> {
    let stem = |path: &str| path.rsplit_once('.').map_or(path, |split| split.0).to_owned();
    let by_stem: BTreeMap<_, _> = earlier.iter().map(|(path, file)| (stem(path), file)).collect();
    let mut found = Vec::new();
    // What lies beside the games' folders is about the mod, and is not content.
    for (path, file) in later.iter().filter(|(path, _)| path.contains('/')) {
        let Some(other) = by_stem.get(&stem(path)).filter(|other| other.bytes() != file.bytes())
        else {
            continue;
        };
        if !is_table(path) {
            found.push(path.to_owned());
            continue;
        }
        let before = changes(other).unwrap_or_default();
        for (id, new) in changes(file).unwrap_or_default() {
            let Some(old) = before.get(&id).filter(|old| **old != new) else { continue };
            let is_whole = |changes: &[Change]| changes.iter().any(|change| change.0.is_none());
            if is_whole(&new) || old.iter().any(|change| change.1 == "Remove") {
                found.push(format!("`{id}` in {path}"));
                continue;
            }
            let overlap = |one: &str, other: &str| {
                one == other
                    || [(one, other), (other, one)].iter().any(|(part, whole)| {
                        part.strip_prefix(whole).is_some_and(|key| key.starts_with('.'))
                    })
            };
            let differs = |new: &&Change| {
                old.iter().any(|old| {
                    old.1 != new.1
                        && old
                            .0
                            .as_ref()
                            .zip(new.0.as_ref())
                            .is_some_and(|(old, new)| overlap(old, new))
                })
            };
            let fields = new.iter().filter(differs).filter_map(|change| change.0.as_ref());
            found.extend(fields.map(|field| format!("`{field}` of `{id}` in {path}")));
        }
    }
    found
}

/// A `Merge` changes each of its keys as a field of its own, such as `own.gold`.
fn changes_of_field(name: &str, value: &Span) -> Vec<Change> {
    let Some(keys) = merged_keys(value) else {
        return vec![(Some(name.to_owned()), value.text().to_owned())];
    };
    let pairs = keys.parse_ron().map_or(vec![], |RawEntries(pairs)| pairs);
    let change = |(key, value)| {
        (
            Some(format!("{name}.{}", keys.of_raw(key).text().trim_matches('"'))),
            keys.of_raw(value).text().to_owned(),
        )
    };
    pairs.into_iter().map(change).collect()
}

/// What a table does to each entry. `None` if it cannot be read, which loading reports.
fn changes(file: &File) -> Option<BTreeMap<String, Vec<Change>>> {
    let whole = file.source().ok()?.span();
    let RawEntries(entries) = whole.check_size().and_then(|()| whole.parse_ron()).ok()?;
    let entry = |(key, value)| {
        let (id, value) = (whole.of_raw(key).parse_ron().ok()?, whole.of_raw(value));
        let fields = value.text().strip_prefix("Replace").map(|fields| value.of(fields));
        let is_whole = fields.is_some() || value.text() == "Remove";
        let record = Record::parse(fields.as_ref().unwrap_or(&value)).ok();
        let fields = record.iter().flat_map(Record::fields);
        let fields = fields.flat_map(|(name, value)| changes_of_field(name, value));
        Some((id, fields.chain(is_whole.then(|| (None, value.text().to_owned()))).collect()))
    };
    Some(entries.into_iter().filter_map(entry).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mods_conflict_only_where_they_set_the_same_thing_differently() {
        let layer = |files: &[(&str, &str)]| {
            let mut bundle = Bundle::new("test");
            for (path, text) in files {
                bundle.insert(path, text.as_bytes());
            }
            bundle
        };
        let content = Content::new([
            layer(&[("g/t.ron", r#"{"rat": (a: 0, b: 0, c: 0)}"#), ("g/art/rat.svg", "0")]),
            layer(&[
                ("g/t.ron", r#"{"rat": (a: 1, b: 1), "bat": (a: 1), "owl": Replace(a: 1)}"#),
                ("g/art/rat.svg", "1"),
                ("g/art/same.svg", "1"),
                ("mod.ron", "1"),
            ]),
            layer(&[
                ("g/t.ron", r#"{"rat": (a: 2, b: 1, c: 2), "bat": Remove, "owl": (b: 2)}"#),
                ("g/art/rat.png", "2"),
                ("g/art/same.svg", "1"),
                ("mod.ron", "2"),
            ]),
        ]);
        let conflicts = content.conflicts(|path| path == "g/t.ron");
        assert!(conflicts.iter().all(|conflict| (conflict.loser, conflict.winner) == (1, 2)));
        let what: Vec<_> = conflicts.iter().map(|conflict| conflict.what.as_str()).collect();
        assert_eq!(what, ["g/art/rat.png", "`bat` in g/t.ron", "`a` of `rat` in g/t.ron"]);
    }
}
