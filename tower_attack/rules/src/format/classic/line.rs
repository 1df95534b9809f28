//! The words of one line.

use std::ops::RangeInclusive;

use gridkit::Pos;
use gridkit::text::{Fault, Span};

/// A line without its comment: `--` at the start or after a blank.
pub fn uncommented(text: &str) -> &str {
    let starts_a_word =
        |&at: &usize| text[..at].chars().next_back().is_none_or(char::is_whitespace);
    &text[..text.match_indices("--").map(|found| found.0).find(starts_a_word).unwrap_or(text.len())]
}

/// The letter of a section's heading.
pub fn section(text: &str) -> Option<char> {
    match uncommented(text).trim().as_bytes() {
        &[b'(', letter, b')'] => {
            Some(char::from(letter.to_ascii_uppercase())).filter(|letter| "UWM".contains(*letter))
        }
        _ => None,
    }
}

/// Takes a line's words from the left. Round brackets part words as blanks do.
pub struct Words {
    rest: Span,
    /// The word last taken.
    pub last: Span,
}

impl Words {
    pub fn new(line: &Span) -> Self {
        Self { rest: line.slice(0..uncommented(line.text()).trim_end().len()), last: line.clone() }
    }

    fn next(&mut self) -> Option<&str> {
        let is_gap = |glyph: char| glyph.is_whitespace() || "()".contains(glyph);
        let start = self.rest.text().find(|glyph| !is_gap(glyph))?;
        let end =
            self.rest.text()[start..].find(is_gap).map_or(usize::MAX, |length| start + length);
        (self.last, self.rest) = (self.rest.slice(start..end), self.rest.slice(end..usize::MAX));
        Some(self.last.text())
    }

    fn word(&mut self, what: &str) -> Result<Span, Fault> {
        let end = self.rest.slice(usize::MAX..usize::MAX);
        self.next().ok_or_else(|| end.error(format!("{what} is missing")))?;
        Ok(self.last.clone())
    }

    pub fn glyph(&mut self, what: &str) -> Result<char, Fault> {
        let word = self.word(what)?;
        word.text().parse().map_err(|_| word.error(format!("{what} is one character")))
    }

    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T, Fault>
    where
        T: std::str::FromStr + PartialOrd + std::fmt::Display,
    {
        let word = self.word(what)?;
        let number = word.text().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            word.error(format!(
                "{what} is a whole number from {} to {}, not `{}`",
                range.start(),
                range.end(),
                word.text()
            ))
        })
    }

    /// A column and then a row, and where they are written.
    pub fn position(&mut self) -> Result<(Pos, Span), Fault> {
        let col = self.number("the column", i32::MIN..=i32::MAX)?;
        let span = self.last.clone();
        Ok((Pos::new(self.number("the row", i32::MIN..=i32::MAX)?, col), span))
    }

    pub fn finish(mut self) -> Result<(), Fault> {
        if self.next().is_some() {
            Err(self.last.error("expected nothing more on this line"))
        } else {
            Ok(())
        }
    }
}
