//! Pieces of a file that know their place.

use std::ops::Range;

use super::{Fault, MAX_LEVEL_BYTES, Severity, Source};

/// A piece of a [`Source`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    source: Source,
    range: Range<usize>,
}

impl Span {
    pub(super) fn new(source: Source, range: Range<usize>) -> Self {
        Self { source, range }
    }

    /// The text of this piece.
    pub fn text(&self) -> &str {
        &self.source.text()[self.range.clone()]
    }

    /// A part of this piece by bytes, cut to fit it and to whole characters.
    pub fn slice(&self, bytes: Range<usize>) -> Self {
        let at = |byte: usize| self.range.start + self.text().floor_char_boundary(byte);
        Self::new(self.source.clone(), at(bytes.start)..at(bytes.end.max(bytes.start)))
    }

    /// The character at `index` from 0, or the empty piece at the end if there are too few.
    pub fn char_at(&self, index: usize) -> Self {
        let text = self.text();
        let (byte, glyph) = text.char_indices().nth(index).unwrap_or((text.len(), '\0'));
        self.slice(byte..byte + glyph.len_utf8())
    }

    /// Of a string literal, what follows its opening quote, so that [`Span::char_at`] counts the
    /// string's own characters.
    pub fn after_quote(&self) -> Self {
        self.slice(self.text().find('"').map_or(0, |quote| quote + 1)..usize::MAX)
    }

    /// Refuses more text than a level or a table has, before a parser spends time and memory on it.
    ///
    /// # Errors
    /// If this piece is over [`MAX_LEVEL_BYTES`].
    pub fn check_size(&self) -> Result<(), Fault> {
        if self.range.len() as u64 > MAX_LEVEL_BYTES {
            return Err(Fault::in_file(
                self.source.name(),
                "a level or a table has at most 1 MiB of text",
            ));
        }
        Ok(())
    }

    /// An error about this piece.
    pub fn error(&self, message: impl Into<String>) -> Fault {
        Fault::at(self, Severity::Error, message.into())
    }

    /// A warning about this piece.
    pub fn warning(&self, message: impl Into<String>) -> Fault {
        Fault::at(self, Severity::Warning, message.into())
    }

    /// The span of `part`, which was borrowed from this span's text.
    pub(crate) fn of(&self, part: &str) -> Self {
        let start = part.as_ptr().addr().saturating_sub(self.text().as_ptr().addr());
        self.slice(start..start.saturating_add(part.len()))
    }

    pub(super) fn source(&self) -> &Source {
        &self.source
    }

    pub(super) fn start(&self) -> usize {
        self.range.start
    }
}
