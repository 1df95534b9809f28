//! The kinds of field that several tables share.

use std::ops::RangeInclusive;

use gridkit::content::{Content, Record, fold_name};
use gridkit::text::{Report, Span, did_you_mean};
use serde::Serialize;

use super::FOLDER;

/// The largest amount that a file may name.
pub(super) const MAX_AMOUNT: i64 = 1_000_000;
/// The longest time that a file may name, in seconds.
pub(super) const MAX_SECONDS: u32 = 7200;

/// How an entry is known and shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DisplayInfo {
    /// What files, the API and the database call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A sentence about it, or nothing.
    pub about: String,
    /// Its picture: `art/NAME`, or `icons/NAME` for one that the games share.
    pub art: String,
}

pub(super) struct Reader<'a> {
    pub content: &'a Content,
    pub report: &'a mut Report,
}

impl Reader<'_> {
    pub fn entries<T>(
        &mut self,
        file: &str,
        read: impl Fn(&str, &mut Record) -> Option<T>,
    ) -> Vec<T> {
        let path = format!("{FOLDER}/{file}");
        // A stored match has only the tables that its content had.
        if self.content.file(&path).is_none() {
            return Vec::new();
        }
        self.content.entries(&path, self.report, |id, record| {
            let is_plain = |glyph: char| glyph.is_alphanumeric() || "_-".contains(glyph);
            if !(1..=40).contains(&id.chars().count()) || !id.chars().all(is_plain) {
                record.refuse(
                    "",
                    format!("`{id}` cannot be an id: use 1 to 40 letters, digits, `_` or `-`"),
                );
            }
            // The game's later entries must not break a mod that was made before them.
            if record.optional("optional") == Some(true) && self.content.layers().len() > 1 {
                let mut trial = record.clone();
                read(id, &mut trial);
                let faults = trial.finish();
                if faults.has_errors()
                    && faults.faults().iter().all(|fault| self.content.is_own_file(fault.file()))
                {
                    return None;
                }
            }
            read(id, record)
        })
    }
}

/// A text of at most `limit` characters.
pub(super) fn text(record: &mut Record, field: &'static str, limit: usize) -> Option<String> {
    let text: String = record.optional(field)?;
    if text.chars().count() > limit {
        record.refuse(field, format!("`{field}` has at most {limit} characters"));
    }
    Some(text)
}

pub(super) fn picture(record: &mut Record, field: &'static str, default: &str) -> String {
    let name = fold_name(&text(record, field, 80).unwrap_or_else(|| default.to_owned()));
    if name.contains('/') { name } else { format!("art/{name}") }
}

/// Reads `name`, `about` and `art`. The name and the picture default to those of `like`, or to the id.
pub(super) fn info(id: &str, record: &mut Record, like: Option<&DisplayInfo>) -> DisplayInfo {
    record.advise(&["picture", "image", "sprite", "icon"], "its picture is named in `art`");
    record.advise(&["description"], "a sentence about it goes in `about`");
    DisplayInfo {
        id: id.to_owned(),
        name: text(record, "name", 40)
            .unwrap_or_else(|| like.map_or(id, |like| &like.name).to_owned()),
        about: text(record, "about", 300).unwrap_or_default(),
        art: picture(record, "art", like.map_or(id, |like| &like.art)),
    }
}

/// The index of `id` among `known`, or else a fault at `place`.
pub(super) fn find<'a>(
    record: &mut Record,
    place: &Span,
    what: &str,
    id: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Option<usize> {
    let index = known.clone().position(|other| other == id);
    if index.is_none() {
        record.push(
            place.error(format!("there is no {what} `{id}`")).with_help(did_you_mean(id, known)),
        );
    }
    index
}

/// The ids of `infos`.
pub(super) fn ids<T>(
    entries: &[T],
    info: fn(&T) -> &DisplayInfo,
) -> impl Iterator<Item = &str> + Clone {
    entries.iter().map(move |entry| info(entry).id.as_str())
}

/// A map from ids among `known` to numbers in `range`, as indices. Zeros are left out.
pub(super) fn numbers<'a>(
    record: &mut Record,
    field: &'static str,
    what: &str,
    known: impl Iterator<Item = &'a str> + Clone,
    range: RangeInclusive<i64>,
) -> Vec<(usize, i64)> {
    let mut numbers = Vec::new();
    for (id, number, place) in record.map::<i64>(field) {
        if !range.contains(&number) {
            let (low, high) = (range.start(), range.end());
            record.push(
                place.error(format!("`{id}` must be from {low} to {high} here, not {number}")),
            );
        }
        numbers.extend(find(record, &place, what, &id, known.clone()).map(|index| (index, number)));
    }
    numbers.retain(|pair| pair.1 != 0);
    numbers
}

/// Refuses `field` if the entry has none of `others`.
pub(super) fn needs_one_of(record: &mut Record, field: &'static str, others: &[&str]) {
    if record.has(field) && !others.iter().any(|other| record.has(other)) {
        record
            .refuse(field, format!("`{field}` means nothing without `{}`", others.join("` or `")));
    }
}
