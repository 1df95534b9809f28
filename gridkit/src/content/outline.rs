//! A struct, list or map as it is written, so that a program can change it and keep its comments.

use std::fmt;

use ron::value::RawValue;

use super::raw::{FieldName, RawEntries, RawFields};
use crate::text::{Fault, Span};

/// The items of a RON struct, list or map with all that lies between them. It displays as the text
/// that it was parsed from, with the changes made since.
///
/// ```
/// use gridkit::content::Outline;
/// use gridkit::text::Source;
///
/// let source = Source::new("rat.ron", "(\n  // Tough.\n  health: 3, // Was 2.\n)");
/// let mut outline = Outline::parse(&source.span())?;
/// outline.items[0].value = "9".to_owned();
/// outline.insert(1, "speed", "5");
/// assert_eq!(outline.to_string(), "(\n  // Tough.\n  health: 9, // Was 2.\n  speed: 5,\n)");
/// # Ok::<(), gridkit::text::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// Up to the opening bracket.
    open: String,
    /// In order.
    pub items: Vec<Item>,
    /// From the end of the last item's line on.
    close: String,
    ends_with_comma: bool,
}

/// A field, an item of a list, or a pair of a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Blanks and comments.
    before: String,
    /// The name of a field, or a key as it is written. Empty in a list.
    pub name: String,
    /// The name as it is written, and all up to the value.
    label: String,
    /// As RON.
    pub value: String,
    /// What stands between it and its comma, and a comment after the comma on the same line.
    after: [String; 2],
}

impl Outline {
    /// Splits a struct, a list or a map.
    ///
    /// # Errors
    /// If it is none of these.
    pub fn parse(span: &Span) -> Result<Self, Fault> {
        let bare = span.of_raw(span.parse_ron()?);
        // The first byte, the name and the value of each item.
        let parts: Vec<(Span, &str, &RawValue)> = match bare.text().chars().next() {
            Some('[') => span
                .parse_ron::<Vec<&RawValue>>()?
                .into_iter()
                .map(|value| (span.of_raw(value), "", value))
                .collect(),
            Some('{') => {
                let pairs = span.parse_ron::<RawEntries>()?.0.into_iter();
                pairs.map(|(key, value)| (span.of_raw(key), key.trim().get_ron(), value)).collect()
            }
            _ => {
                let fields = span.parse_ron::<RawFields>()?.0.into_iter();
                fields.map(|(FieldName::Any(name), value)| (span.of(name), name, value)).collect()
            }
        };
        let (text, place) = (span.text(), |part: &Span| {
            part.bytes().start - span.bytes().start..part.bytes().end - span.bytes().start
        });
        let mut done = place(&bare).start + 1;
        let mut outline = Self {
            open: text[..done].to_owned(),
            items: Vec::new(),
            close: String::new(),
            ends_with_comma: true,
        };
        for (first, name, raw) in parts {
            let start = text[..place(&first).start].trim_end_matches("r#").len();
            let value = place(&span.of_raw(raw));
            let end = text.len() - skip_blanks(&text[value.end..]).len();
            outline.ends_with_comma = text[end..].starts_with(',');
            let before = outline.end_line(&text[done..start]);
            let inner = if outline.ends_with_comma { &text[value.end..end] } else { "" };
            done = if outline.ends_with_comma { end + 1 } else { value.end };
            let (label, value) = (text[start..value.start].to_owned(), text[value].to_owned());
            outline.items.push(Item {
                before,
                name: name.to_owned(),
                label,
                value,
                after: [inner.to_owned(), String::new()],
            });
        }
        outline.close = outline.end_line(&text[done..place(&bare).end]) + &text[place(&bare).end..];
        Ok(outline)
    }

    /// Gives the last item the comment that ends its line, and returns the rest of `between`.
    fn end_line(&mut self, between: &str) -> String {
        let line = between.find('\n').map_or("", |end| &between[..end]);
        match self.items.last_mut().filter(|_| line.trim_start().starts_with("//")) {
            Some(last) => {
                line.clone_into(&mut last.after[1]);
                between[line.len()..].to_owned()
            }
            None => between.to_owned(),
        }
    }

    /// Adds an item, indented as its neighbour is. `name` is empty in a list.
    pub fn insert(&mut self, index: usize, name: &str, value: &str) {
        let neighbour = self.items.get(index.saturating_sub(1)).map_or("", |item| &item.before);
        let follows_comment = index > 0 && !self.items[index - 1].after[1].is_empty();
        let before = match neighbour.rsplit_once('\n') {
            Some((_, line)) => format!("\n{}", &line[..line.len() - line.trim_start().len()]),
            None if follows_comment => "\n".to_owned(),
            None => " ".repeat(usize::from(index > 0)),
        };
        let label = if name.is_empty() { String::new() } else { format!("{name}: ") };
        self.items.insert(
            index,
            Item {
                before,
                name: name.to_owned(),
                label,
                value: value.to_owned(),
                after: Default::default(),
            },
        );
    }

    /// Removes the items that `keep` says no to. Their comments move to the end.
    pub fn retain(&mut self, mut keep: impl FnMut(&Item) -> bool) {
        let mut comments = String::new();
        for Item { before, label, after, .. } in self.items.extract_if(.., |item| !keep(item)) {
            // All that follows the colon is blanks and comments.
            let in_label = label.split_once(':').map_or("", |split| split.1).trim_start();
            let in_label = if in_label.starts_with('/') { in_label } else { "" };
            for comment in [&before, in_label, &after[0], &after[1]]
                .map(str::trim)
                .into_iter()
                .filter(|text| !text.is_empty())
            {
                comments += &["\n    ", comment].concat();
            }
        }
        if !comments.is_empty() && !self.close.starts_with('\n') {
            comments.push('\n');
        }
        self.close.insert_str(0, &comments);
    }

    /// Puts each item on a line of its own, at a depth of indentation, unless any is so already.
    pub fn break_lines(&mut self, depth: usize) {
        if self.items.iter().all(|item| !item.before.contains('\n')) && !self.items.is_empty() {
            let indent = |depth: usize| format!("\n{}", "    ".repeat(depth));
            self.items
                .iter_mut()
                .for_each(|item| item.before = indent(depth) + item.before.trim_start());
            (self.close, self.ends_with_comma) =
                (indent(depth.saturating_sub(1)) + self.close.trim_start(), true);
        }
    }
}

/// What follows the blanks and comments that `text` begins with.
fn skip_blanks(mut text: &str) -> &str {
    let mut depth = 0_usize;
    loop {
        text = text.trim_start();
        let mut glyphs = text.chars();
        text = if let Some(rest) = text.strip_prefix("/*") {
            depth += 1;
            rest
        } else if let Some(rest) = text.strip_prefix("*/").filter(|_| depth > 0) {
            depth -= 1;
            rest
        } else if depth > 0 && glyphs.next().is_some() {
            glyphs.as_str()
        } else if text.starts_with("//") {
            text.split_once('\n').map_or("", |split| split.1)
        } else {
            return text;
        };
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.open)?;
        for (index, Item { before, label, value, after: [inner, comment], .. }) in
            self.items.iter().enumerate()
        {
            let next = self.items.get(index + 1).map(|next| &next.before);
            let comma = if next.is_some() || self.ends_with_comma { "," } else { "" };
            write!(f, "{before}{label}{value}{inner}{comma}{comment}")?;
            // A comment must not swallow what has come to stand after it.
            if !comment.is_empty() && !next.unwrap_or(&self.close).starts_with('\n') {
                writeln!(f)?;
            }
        }
        f.write_str(&self.close)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Source;

    fn outline(text: &str) -> Outline {
        Outline::parse(&Source::new("x", text).span()).unwrap()
    }

    proptest::proptest! {
        #[test]
        fn it_displays_as_it_was_written_and_keeps_every_comment_through_changes(
            kind in 0..3_usize,
            gaps in proptest::collection::vec(r"( |\n|/\* ([a,(]|/\*,\*/)\n? \*/|// [b,)]\n){0,2}", 14),
            has_last_comma: bool,
            removed in 0..3_usize,
            added in 0..3_usize,
        ) {
            let (open, names, close) = [("(", ["a:", "r#b.c:", "d :"], ")"), ("[", ["", "", ""], "]"), ("{", ["1:", "\"x\":", "3:"], "}")][kind];
            let parts = [open, names[0], "1", ",", names[1], "[2, 3]", ",", names[2], "\"//\"", if has_last_comma { "," } else { "" }, close, ""];
            let text: String = gaps.iter().zip(parts).flat_map(|(gap, part)| [gap.as_str(), part]).collect();
            let mut changed = outline(&text);
            proptest::prop_assert_eq!(changed.to_string(), text.as_str());

            let gone = changed.items[removed].clone();
            changed.retain(|item| *item != gone);
            changed.insert(added, ["e", "", "4"][kind], "true");
            changed.break_lines(1);
            let values = |outline: &Outline| outline.items.iter().map(|item| item.value.clone()).collect::<Vec<_>>();
            proptest::prop_assert_eq!(values(&outline(&changed.to_string())), values(&changed));
            let comments = |text: &str| text.matches("/* ").count() + text.matches("// ").count();
            proptest::prop_assert_eq!(comments(&changed.to_string()), comments(&text));
        }
    }
}
