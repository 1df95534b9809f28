//! Advice on a word that is not known.

use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

const MAX_LISTED: usize = 24;

/// What [`gridkit::text::did_you_mean`] says, for any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// This word is nearly the same.
    Near(String),
    /// None is near, and these are all that there are.
    All(Vec<String>),
    /// None is near, and these are the first of many.
    First(Vec<String>),
}

impl Hint {
    /// For a word that is not among the `known` ones.
    pub fn new<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();

        let listed = known.iter().take(MAX_LISTED).map(|&word| word.to_owned());
        match gridkit::text::closest(found, known.iter().copied()) {
            Some(word) => Self::Near(word.to_owned()),
            None if known.len() > MAX_LISTED => Self::First(listed.collect()),
            None => Self::All(listed.collect()),
        }
    }
}

impl From<&Hint> for Phrase {
    fn from(hint: &Hint) -> Self {
        let quoted = |word: &String| phrase!("net-hint-quoted", word = word);
        let list = |words: &[String]| Self::join(", ", words.iter().map(quoted));
        match hint {
            Hint::Near(word) => phrase!("net-hint-near", word = quoted(word)),
            Hint::All(words) if words.is_empty() => phrase!("net-hint-none"),
            Hint::All(words) => phrase!("net-hint-all", words = list(words)),
            Hint::First(words) => phrase!("net-hint-first", words = list(words)),
        }
    }
}
