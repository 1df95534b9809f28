//! Named fields that are typed one at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::RangeInclusive;

use ron::value::RawValue;
use serde::de::DeserializeOwned;

use super::raw::{FieldName, RawEntries, RawFields};
use crate::text::{Fault, Report, Severity, Span, closest, did_you_mean};

/// More than any game's record has; it keeps the search for repeats short.
const MAX_FIELDS: usize = 256;

/// The fields of a RON struct, `(name: value, ..)`, not yet given types.
///
/// Ask for each field that you know, then call [`Record::finish`]. A field that is wrong gives
/// `None` and adds a fault, so that one pass finds every mistake in a file.
///
/// ```
/// use gridkit::content::Record;
/// use gridkit::text::Source;
///
/// let source = Source::new("rat.ron", "(health: 0, sped: 5)");
/// let mut rat = Record::parse(&source.span())?;
/// assert_eq!(rat.required_in("health", 1..=99), None);
/// assert_eq!(rat.optional::<u32>("speed"), None);
///
/// let report = rat.finish();
/// assert_eq!(report.faults()[0].message(), "`health` must be from 1 to 99, not 0");
/// assert_eq!(report.faults()[1].help(), Some("did you mean `speed`?"));
/// # Ok::<(), gridkit::text::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    origin: Span,
    fields: Vec<Field>,
    known: Vec<&'static str>,
    /// The required fields that are not given.
    missing: Vec<&'static str>,
    /// Names that people try for a field, each with advice.
    mistaken: Vec<(&'static str, &'static str)>,
    report: Report,
}

#[derive(Clone, Debug)]
struct Field {
    name: Span,
    value: Span,
    /// If the value is a `Merge`: the values of earlier layers that it changes, oldest first.
    earlier: Vec<Span>,
}

impl Record {
    /// Splits a struct into its fields.
    ///
    /// # Errors
    /// If the text is not a RON struct.
    pub fn parse(span: &Span) -> Result<Self, Fault> {
        span.check_size()?;
        let RawFields(raw) = span.parse_ron()?;
        let opening = span.text().find('(').unwrap_or(0);
        let origin = span.slice(opening..opening + 1);
        if raw.len() > MAX_FIELDS {
            return Err(origin.error(format!("more than {MAX_FIELDS} fields")));
        }
        let mut record = Self {
            origin,
            fields: vec![],
            known: vec![],
            missing: vec![],
            mistaken: vec![],
            report: Report::new(),
        };
        for (FieldName::Any(name), value) in raw {
            if record.field(name).is_some() {
                record.report.push(span.of(name).error(format!("`{name}` is given twice")));
            } else {
                record.fields.push(Field {
                    name: span.of(name),
                    value: span.of_raw(value),
                    earlier: vec![],
                });
            }
        }
        Ok(record)
    }

    /// As [`Record::parse`], for a whole file whose optional `version` field must be `version`.
    ///
    /// # Errors
    /// Also if it names another version, whose fields could not be judged.
    pub fn parse_versioned(span: &Span, version: u32) -> Result<Self, Fault> {
        let mut record = Self::parse(span)?;
        match record.optional::<u32>("version") {
            Some(found) if found != version => Err(record
                .span("version")
                .error(format!("this release reads version {version}, not {found}"))
                .with_help("a file of a later version needs a newer release of the game")),
            _ => Ok(record),
        }
    }

    /// A field that may be left out.
    pub fn optional<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        self.known.push(name);
        let value = self.whole_value(name)?;
        self.report.keep(value.parse_ron())
    }

    /// A field that must be there.
    pub fn required<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        self.require(name);
        self.optional(name)
    }

    /// A number that may be left out, but is otherwise in `range`.
    pub fn optional_in<T>(&mut self, name: &'static str, range: RangeInclusive<T>) -> Option<T>
    where
        T: DeserializeOwned + PartialOrd + Display,
    {
        self.known.push(name);
        let span = &self.whole_value(name)?;
        let rule = format!("`{name}` must be from {} to {}", range.start(), range.end());
        let out_of_range = span.error(format!("{rule}, not {}", span.text()));
        let checked = match span.parse_ron::<T>() {
            Ok(value) if range.contains(&value) => Ok(value),
            Ok(_) => Err(out_of_range),
            Err(_)
                if span.parse_ron::<f64>().is_ok_and(|number| number.fract() == 0.0)
                    && !span.text().contains('.') =>
            {
                Err(out_of_range)
            }
            Err(_) if span.parse_ron::<f64>().is_ok() => {
                Err(span.error("expected a whole number").with_help(rule))
            }
            Err(fault) if fault.help().is_some() => Err(fault),
            Err(fault) => Err(fault.with_help(rule)),
        };
        self.report.keep(checked)
    }

    /// A number that must be there, and in `range`.
    pub fn required_in<T>(&mut self, name: &'static str, range: RangeInclusive<T>) -> Option<T>
    where
        T: DeserializeOwned + PartialOrd + Display,
    {
        self.require(name);
        self.optional_in(name, range)
    }

    /// A list that must be there, with the place of each item.
    pub fn list<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<Vec<(T, Span)>> {
        self.require(name);
        self.known.push(name);
        let list = self.whole_value(name)?;
        let raw: Vec<&RawValue> = self.report.keep(list.parse_ron())?;
        let count = raw.len();
        let spans = raw.into_iter().map(|item| list.of_raw(item));
        let items: Vec<_> =
            spans.filter_map(|span| Some((self.report.keep(span.parse_ron())?, span))).collect();
        (items.len() == count).then_some(items)
    }

    /// As [`Record::list`], for a list that may be left out. One with a fault is empty.
    pub fn optional_list<T: DeserializeOwned>(&mut self, name: &'static str) -> Vec<(T, Span)> {
        self.known.push(name);
        self.has(name).then(|| self.list(name)).flatten().unwrap_or_default()
    }

    /// A map from names to values that may be left out, in the order written and with the place
    /// of each name. A pair with a fault is reported and left out.
    ///
    /// In a [table](super::Content::table), `Merge({"gold": 5, "wood": Remove})` changes only those
    /// keys of an earlier layer's map.
    pub fn map<T: DeserializeOwned>(&mut self, name: &'static str) -> Vec<(String, T, Span)> {
        self.read_map(name, Severity::Error)
    }

    /// As [`Record::map`], but a key that is given twice is only a warning, and its last value counts.
    pub fn lenient_map<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> Vec<(String, T, Span)> {
        self.read_map(name, Severity::Warning)
    }

    fn read_map<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        repeats: Severity,
    ) -> Vec<(String, T, Span)> {
        self.known.push(name);
        let Some(field) = self.field(name).cloned() else { return vec![] };
        let (mut pairs, mut places) = (Vec::new(), BTreeMap::<String, usize>::new());
        for layer in field.earlier.iter().chain([&field.value]) {
            let (changes, mut seen) = (merged_keys(layer), BTreeSet::new());
            let whole = changes.as_ref().unwrap_or(layer);
            let Some(RawEntries(raw)) = self.report.keep(whole.parse_ron()) else { continue };
            for (key, value) in raw {
                let (place, value) = (whole.of_raw(key), whole.of_raw(value));
                let Some(key) = self.report.keep(place.parse_ron::<String>()) else { continue };
                let twice = || place.error(format!("`{key}` is given twice"));
                match (seen.insert(key.clone()), repeats) {
                    (true, _) => {}
                    (false, Severity::Warning) => self
                        .report
                        .push(twice().into_warning().with_help("only this last value counts")),
                    (false, Severity::Error) => {
                        self.report.push(twice());
                        continue;
                    }
                }
                if changes.is_some() && value.text() == "Remove" {
                    let Some(index) = places.remove(&key) else {
                        let help = did_you_mean(&key, places.keys().map(String::as_str));
                        self.report.push(
                            place.error(format!("there is no `{key}` to remove")).with_help(help),
                        );
                        continue;
                    };
                    pairs[index] = None;
                } else if let Some(value) = self.report.keep(value.parse_ron()) {
                    let index = *places.entry(key.clone()).or_insert_with(|| {
                        pairs.push(None);
                        pairs.len() - 1
                    });
                    pairs[index] = Some((key, value, place));
                }
            }
        }
        pairs.into_iter().flatten().collect()
    }

    /// The value of a field that is not a map.
    fn whole_value(&mut self, name: &str) -> Option<Span> {
        let value = self.field(name)?.value.clone();
        if merged_keys(&value).is_some() {
            let fault =
                value.error(format!("`Merge` changes some keys of a map, and `{name}` is not one"));
            self.report.push(fault.with_help("give its whole value"));
            return None;
        }
        Some(value)
    }

    /// Gives `advice` to whoever writes one of these fields, which do not exist.
    pub fn advise(&mut self, mistaken: &[&'static str], advice: &'static str) {
        self.mistaken.extend(mistaken.iter().map(|&name| (name, advice)));
    }

    /// Lets `read` take a field's text, if there is one, and report on it.
    pub(super) fn read_field(&mut self, name: &'static str, read: impl FnOnce(&Span, &mut Report)) {
        self.known.push(name);
        if let Some(span) = self.field(name).map(|field| field.value.clone()) {
            read(&span, &mut self.report);
        }
    }

    /// Every field's name and value, as written.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &Span)> {
        self.fields.iter().map(|field| (field.name.text(), &field.value))
    }

    /// Whether a field is given.
    pub fn has(&self, name: &str) -> bool {
        self.field(name).is_some()
    }

    /// Adds an error about a field's value.
    pub fn refuse(&mut self, name: &str, message: impl Into<String>) {
        self.report.push(self.span(name).error(message));
    }

    /// Adds a fault of the caller's making.
    pub fn push(&mut self, fault: Fault) {
        self.report.push(fault);
    }

    /// Where a field's value is; for a field that is left out, where the record opens.
    pub fn span(&self, name: &str) -> Span {
        self.field(name).map_or(&self.origin, |field| &field.value).clone()
    }

    /// The faults so far, and one for each field that was never asked for. A field that is missing
    /// only because it is misspelt counts once.
    pub fn finish(mut self) -> Report {
        for Field { name, .. } in
            self.fields.iter().filter(|field| !self.known.contains(&field.name.text()))
        {
            let advice = self.advice_for(name.text()).map(str::to_owned);
            let help =
                advice.unwrap_or_else(|| did_you_mean(name.text(), self.known.iter().copied()));
            let meant = closest(name.text(), self.known.iter().copied());
            self.missing.retain(|&missing| Some(missing) != meant);
            self.report
                .push(name.error(format!("unknown field `{}`", name.text())).with_help(help));
        }
        match &self.missing[..] {
            [] => {}
            [one] => self.report.push(self.origin.error(format!("the field `{one}` is missing"))),
            all => self.report.push(
                self.origin.error(format!("these fields are missing: `{}`", all.join("`, `"))),
            ),
        }
        self.report
    }

    /// As [`Record::finish`], after a reader gave up and so may not have asked for all that it knows.
    /// A field counts as unknown only if it is a known mistake, or looks like one that is absent.
    pub(super) fn finish_early(mut self) -> Report {
        let absent: Vec<&str> = self.known.iter().copied().filter(|name| !self.has(name)).collect();
        let is_unasked = |field: &&Field| !self.known.contains(&field.name.text());
        let is_wrong = |field: &Field| {
            self.advice_for(field.name.text()).is_some()
                || closest(field.name.text(), absent.iter().copied()).is_some()
        };
        let (wrong, others): (Vec<_>, Vec<_>) =
            self.fields.iter().filter(is_unasked).cloned().partition(is_wrong);
        if wrong.is_empty()
            && !others.is_empty()
            && self.missing.is_empty()
            && !self.report.has_errors()
        {
            // So it gave up at a field that it had asked for as optional.
            self.missing.extend(self.known.last().filter(|last| absent.contains(last)));
        }
        self.fields = wrong;
        self.finish()
    }

    /// Whether a required field is not given.
    pub(super) fn is_incomplete(&self) -> bool {
        !self.missing.is_empty()
    }

    fn advice_for(&self, name: &str) -> Option<&'static str> {
        self.mistaken.iter().find(|mistake| mistake.0 == name).map(|mistake| mistake.1)
    }

    /// Notes that a reader knows these fields.
    pub(super) fn allow(&mut self, names: &[&'static str]) {
        self.known.extend(names);
    }

    /// Lays the fields of `patch` over these.
    pub(super) fn merge(&mut self, mut patch: Self) {
        for field in patch.fields.iter_mut().filter(|field| merged_keys(&field.value).is_some()) {
            let old = self.field(field.name.text()).into_iter();
            field.earlier =
                old.flat_map(|old| old.earlier.iter().chain([&old.value])).cloned().collect();
        }
        self.fields.retain(|field| patch.field(field.name.text()).is_none());
        self.fields.extend(patch.fields);
        self.report.append(patch.report);
    }

    fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name.text() == name)
    }

    pub(super) fn require(&mut self, name: &'static str) {
        if self.field(name).is_none() && !self.missing.contains(&name) {
            self.missing.push(name);
        }
    }
}

/// The map within `Merge(..)`.
pub(super) fn merged_keys(value: &Span) -> Option<Span> {
    let inside =
        value.text().strip_prefix("Merge")?.trim_start().strip_prefix('(')?.strip_suffix(')')?;
    Some(value.of(inside.trim_end().trim_end_matches(',')))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dir;
    use crate::text::Source;

    fn faults(text: &str) -> Vec<String> {
        let mut report = Report::new();
        if let Some(mut record) = report.keep(Record::parse(&Source::new("x", text).span())) {
            record.required_in("size", 1..=9_u8);
            record.optional::<Dir>("facing");
            record.optional::<String>("name");
            record.optional_in("delay", 0.5..=5.0);
            report = record.finish();
        }
        let line = |fault: &Fault| {
            let (line, col) = fault.position().unwrap();
            format!("{line}:{col} {} / {}", fault.message(), fault.help().unwrap_or("-"))
        };
        report.faults().iter().map(line).collect()
    }

    #[test]
    fn every_wrong_field_is_reported_at_its_place() {
        assert_eq!(
            faults("(\n size: /* c */ -3,\n facing: Nort,\n nane: \"x\",\n size: 2, delay: NaN)"),
            [
                "5:2 `size` is given twice / -",
                "2:16 `size` must be from 1 to 9, not -3 / -",
                "3:10 unknown name `Nort` / did you mean `North`?",
                "5:18 `delay` must be from 0.5 to 5, not NaN / -",
                "4:2 unknown field `nane` / did you mean `name`?",
            ]
        );
        assert_eq!(faults("()"), ["1:1 the field `size` is missing / -"]);
    }

    #[test]
    fn typical_slips_are_named() {
        for (text, cause) in [
            ("(size: 1, delay: 0,5)", "0.5"),
            ("(size: 1, name: “x”)", "curly quotes"),
            ("(size: 1, name: \"x\"\n", "closing bracket is missing"),
            ("(size: 1\n name: \"x\")", "2:2 expected a comma"),
            ("(size: 1.5)", "expected a whole number"),
        ] {
            assert!(faults(text)[0].contains(cause), "{text}: {:?}", faults(text));
        }
    }
}
