//! Pieces of a file that know their place.

use std::ops::Range;

use super::source::{Source, split_lines};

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

    /// The span of `part`, which was borrowed from this span's text.
    pub fn of(&self, part: &str) -> Self {
        let start = part.as_ptr().addr().saturating_sub(self.text().as_ptr().addr());
        self.slice(start..start.saturating_add(part.len()))
    }

    /// Its place in the text of its file.
    pub fn bytes(&self) -> Range<usize> {
        self.range.clone()
    }

    /// What messages call its file.
    pub fn file(&self) -> &str {
        self.source.name()
    }

    pub(super) fn source(&self) -> &Source {
        &self.source
    }

    pub(super) fn start(&self) -> usize {
        self.range.start
    }
}

impl Source {
    /// The whole text, as a span.
    pub fn span(&self) -> Span {
        Span::new(self.clone(), 0..self.text().len())
    }

    /// The lines without trailing blanks, and without the blank lines before and after the text.
    pub fn lines(&self) -> impl Iterator<Item = Span> {
        let whole = self.span();
        let lines = split_lines(self.text().trim_end()).map(str::trim_end);
        lines.skip_while(|line| line.is_empty()).map(move |line| whole.of(line))
    }

    /// Every line as it is, without its line end.
    pub fn whole_lines(&self) -> impl Iterator<Item = Span> {
        let whole = self.span();
        split_lines(self.text()).map(move |line| whole.of(line))
    }
}
