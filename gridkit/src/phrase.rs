//! Text for players that is not yet in any language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Something to tell a player, as a code and its arguments. Rules and servers make phrases, and each
/// player's own program puts them into words, with `gridkit_host::Translator`.
///
/// Strings and numbers convert to phrases. A string is then shown as it is, in every language.
///
/// ```
/// use gridkit::{Phrase, phrase};
///
/// let found = phrase!("maze-found", player = "Ada", thing = Phrase::content("Gem"), count = 2);
/// assert_eq!(found.code(), Some("maze-found"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phrase {
    /// The message with this key in the language files, and its arguments by name.
    Message(Cow<'static, str>, Vec<(Cow<'static, str>, Phrase)>),
    /// A name or a text from the content, such as a level's title. A language may translate it.
    Content(String),
    /// Text that is never translated, such as a player's name or a path.
    Verbatim(String),
    /// A whole number. As an argument, it chooses a plural form.
    Integer(i64),
    /// A number with a fraction, in thousandths.
    Thousandths(i64),
    /// A list, as in "a, b and c".
    List(Vec<Phrase>),
    /// Phrases with a separator between them.
    Joined(Cow<'static, str>, Vec<Phrase>),
}

/// Makes a [`Phrase::Message`] of a key, and of arguments that convert to phrases.
#[macro_export]
macro_rules! phrase {
    ($code:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::Message(
            ::std::borrow::Cow::Borrowed($code),
            ::std::vec![$((stringify!($name).into(), $crate::Phrase::from($value))),*],
        )
    };
}

impl Phrase {
    /// A message without arguments. If no language has the key, the key itself is shown.
    pub const fn key(code: &'static str) -> Self {
        Self::Message(Cow::Borrowed(code), Vec::new())
    }

    /// A name or a text from the content.
    pub fn content(text: impl Into<String>) -> Self {
        Self::Content(text.into())
    }

    /// A list, as in "a, b and c".
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// Phrases with a separator between them, such as the space between sentences.
    pub fn join(separator: &'static str, parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Joined(separator.into(), parts.into_iter().map(Into::into).collect())
    }

    /// Its key, if it is a message.
    pub fn code(&self) -> Option<&str> {
        if let Self::Message(code, _) = self { Some(code) } else { None }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<&Self> for Phrase {
    fn from(phrase: &Self) -> Self {
        phrase.clone()
    }
}

macro_rules! from_text {
    ($($text:ty),*) => {$(
        impl From<$text> for Phrase {
            fn from(text: $text) -> Self {
                Self::Verbatim(text.to_string())
            }
        }
    )*};
}
from_text!(
    &str,
    String,
    &String,
    char,
    std::path::Display<'_>,
    &std::io::Error,
    std::io::Error,
    crate::text::Report
);

macro_rules! from_integer {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Phrase {
            fn from(number: $integer) -> Self {
                Self::Integer(TryFrom::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
from_integer!(u8, u16, u32, u64, usize, i16, i32, i64);

impl From<f64> for Phrase {
    #[expect(clippy::cast_possible_truncation, reason = "it saturates, and NaN becomes 0")]
    fn from(number: f64) -> Self {
        Self::Thousandths((number * 1000.0).round() as i64)
    }
}

impl From<f32> for Phrase {
    fn from(number: f32) -> Self {
        f64::from(number).into()
    }
}
