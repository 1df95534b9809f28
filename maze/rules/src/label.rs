//! A maze's title or description, for any language.

use std::fmt;

use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

/// A maze's `title` or `about`. It displays as maze files and replays store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    /// What its author wrote.
    Written(String),
    /// A generated maze's title.
    Random {
        /// Its rows.
        rows: u16,
        /// Its columns.
        cols: u16,
    },
    /// A generated maze's description.
    Seed(u64),
}

impl Label {
    /// The label that displays as `text`. A generated maze is thus translated even from a file.
    pub fn from_stored(text: &str) -> Self {
        let mut numbers =
            text.split(|glyph: char| !glyph.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let generated = match (numbers.next(), numbers.next()) {
            (Some(rows), Some(cols)) => rows
                .parse()
                .ok()
                .zip(cols.parse().ok())
                .map(|(rows, cols)| Self::Random { rows, cols }),
            (seed, _) => seed.and_then(|seed| seed.parse().ok()).map(Self::Seed),
        };
        generated
            .filter(|label| label.to_string() == text)
            .unwrap_or_else(|| Self::Written(text.to_owned()))
    }
}

impl Default for Label {
    fn default() -> Self {
        Self::Written(String::new())
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Written(text) => f.write_str(text),
            Self::Random { rows, cols } => write!(f, "Random {rows}×{cols}"),
            Self::Seed(seed) => write!(f, "Generated from seed {seed}."),
        }
    }
}

impl From<&Label> for Phrase {
    fn from(label: &Label) -> Self {
        match *label {
            Label::Written(ref text) => Self::content(text),
            Label::Random { rows, cols } => {
                phrase!("maze-random-title", rows = rows, columns = cols)
            }
            // As a number, a long seed would be rounded.
            Label::Seed(seed) => phrase!("maze-random-about", seed = seed.to_string()),
        }
    }
}
