//! A file's name and text.

use std::sync::Arc;

/// A file's name and text. Clones share the text.
///
/// A file is UTF-8, or UTF-16 with a byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: Arc<str>,
    /// A `String`, so that a large file is not copied on its way in.
    text: Arc<String>,
}

impl Source {
    /// Text that is already in memory. `name` is what messages call it.
    pub fn new(name: &str, text: &str) -> Self {
        Self::from_string(name, text.to_owned())
    }

    pub(super) fn from_string(name: &str, mut text: String) -> Self {
        // Text that has been through a program which ignores the mark still begins with it.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Self { name: name.into(), text: text.into() }
    }

    /// What messages call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// As `str::lines`, but a carriage return alone ends a line too, and text always has a last line.
pub(super) fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (line, end) = rest?.split_at(rest?.find(['\r', '\n']).unwrap_or(rest?.len()));
        // Converting CRLF to CRLF once more leaves a doubled CR: still one line end.
        rest = ["\r\r\n", "\r\n", "\r", "\n"].iter().find_map(|kind| end.strip_prefix(kind));
        Some(line)
    })
}
