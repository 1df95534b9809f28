//! Parsing RON, with errors in an author's words.

use ron::error::{Error, SpannedError};
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::DeserializeSeed;

use super::typo::{likely_typo, wrong_kind_of_value};
use super::{Fault, Span, did_you_mean};

impl Span {
    /// Parses this piece as one RON value. `Some(..)` may be left out.
    ///
    /// # Errors
    /// At the first place that does not fit `T`.
    pub fn parse_ron<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Fault> {
        self.parse_ron_seed(std::marker::PhantomData)
    }

    pub(crate) fn parse_ron_seed<'a, S: DeserializeSeed<'a>>(
        &'a self,
        seed: S,
    ) -> Result<S::Value, Fault> {
        ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .from_str_seed(self.text(), seed)
            .map_err(|error| self.explain(&error))
    }

    /// The span of a value that was parsed from this piece, without the comments around it.
    pub(crate) fn of_raw(&self, raw: &RawValue) -> Self {
        self.of(raw.trim().get_ron())
    }

    fn explain(&self, error: &SpannedError) -> Fault {
        let byte = |at: ron::error::Position| {
            let lines = self.text().split_inclusive('\n').take(at.line.saturating_sub(1));
            let line = self.slice(lines.map(str::len).sum()..usize::MAX);
            line.char_at(at.col.saturating_sub(1)).start() - self.start()
        };
        // ron's span is what it last consumed: the culprit, or else the blanks before it.
        let (start, end) = (byte(error.span.start), byte(error.span.end));
        let consumed = self.slice(start..end);
        let about_a_value = matches!(
            error.code,
            Error::NoSuchEnumVariant { .. }
                | Error::NoSuchStructField { .. }
                | Error::DuplicateStructField { .. }
                | Error::InvalidValueForType { .. }
                | Error::IntegerOutOfBounds
                | Error::Message(_)
        );
        let place = if about_a_value { consumed } else { self.slice(end..usize::MAX).char_at(0) };
        match &error.code {
            Error::NoSuchEnumVariant { expected, found, .. } => place
                .error(format!("unknown name `{found}`"))
                .with_help(did_you_mean(found, expected.iter().copied())),
            Error::NoSuchStructField { expected, found, .. } => place
                .error(format!("unknown field `{found}`"))
                .with_help(did_you_mean(found, expected.iter().copied())),
            code @ Error::Message(_) => place.error(describe(code)),

            code => {
                let fault = place.error(describe(code));
                match wrong_kind_of_value(code, self.slice(start..usize::MAX).text())
                    .or_else(|| likely_typo(self, end))
                {
                    Some(help) => fault.with_help(help),
                    None => fault,
                }
            }
        }
    }
}

fn describe(code: &Error) -> String {
    match code {
        Error::Eof => "the text ends too soon".to_owned(),
        Error::ExpectedComma => "expected a comma or a closing bracket".to_owned(),
        Error::ExpectedInteger => "expected a whole number".to_owned(),

        Error::ExpectedString => "expected text in \"quotes\"".to_owned(),
        Error::ExpectedBoolean => "expected `true` or `false`".to_owned(),
        Error::ExceededRecursionLimit => "brackets lie too deep in each other".to_owned(),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => "expected a name".to_owned(),
        Error::IntegerOutOfBounds => "this number is out of range".to_owned(),
        Error::TrailingCharacters => "expected nothing more after the value".to_owned(),
        Error::ExpectedChar => "expected one character in 'single quotes'".to_owned(),
        Error::ExpectedArray => "expected a list in [square brackets]".to_owned(),
        Error::ExpectedArrayEnd => "expected a comma or `]`".to_owned(),
        Error::ExpectedMap => "expected pairs in {curly brackets}".to_owned(),
        Error::ExpectedMapColon => "expected a colon".to_owned(),
        Error::ExpectedMapEnd => "expected a comma or `}`".to_owned(),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. }
        | Error::ExpectedUnit
        | Error::ExpectedStructName(_) => "expected (round brackets)".to_owned(),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => {
            "expected a comma or `)`".to_owned()
        }
        Error::ExpectedStringEnd => "this text has no closing quote".to_owned(),
        Error::InvalidEscape(_) => "a backslash in text is written twice: \\\\".to_owned(),
        Error::UnclosedBlockComment => "this comment has no closing `*/`".to_owned(),
        Error::UnclosedLineComment => "a comment needs a line break after it".to_owned(),
        Error::UnexpectedChar(glyph) => format!("`{}` cannot stand here", glyph.escape_debug()),
        Error::ExpectedRawValue | Error::ExpectedOption => "expected a value".to_owned(),
        Error::ExpectedFloat
        | Error::FloatUnderscore
        | Error::UnderscoreAtBeginning
        | Error::InvalidIntegerDigit { .. } => "expected a number".to_owned(),
        Error::InvalidIdentifier(name) => format!("`{name}` cannot be a name"),
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::DuplicateStructField { field, .. } => format!("`{field}` is given twice"),
        Error::ExpectedDifferentLength { found, .. } => {
            format!("these brackets need more than {found} values")
        }
        other => {
            let text = other.to_string();
            let mut glyphs = text.chars();
            glyphs.next().into_iter().flat_map(char::to_lowercase).chain(glyphs).collect()
        }
    }
}
