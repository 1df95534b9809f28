//! Putting phrases into one language's words.

use std::collections::HashMap;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use gridkit::{Phrase, phrase};
use unic_langid::LanguageIdentifier;

pub(super) type Messages = FluentBundle<Arc<FluentResource>>;

/// One language, with English behind it for what it lacks. It is cheap to clone.
#[derive(Clone)]
pub struct Translator(pub(super) Arc<Language>);

pub(super) struct Language {
    pub id: LanguageIdentifier,
    pub code: String,
    pub messages: Messages,
    /// The files of `messages`. Later ones win.
    pub files: Vec<Arc<FluentResource>>,
    /// The translations of the content's texts, by those texts.
    pub content: HashMap<String, String>,
    pub fallback: Option<Translator>,
}

impl std::fmt::Debug for Translator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Translator").field(&self.code()).finish()
    }
}

/// Two are equal if one is a clone of the other, so a reloaded language differs from the old one.
impl PartialEq for Translator {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Translator {
    /// The language's code, such as `cs`.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// What the language calls itself, or else its code.
    pub fn name(&self) -> String {
        self.own_message("language-name", &FluentArgs::new()).unwrap_or_else(|| self.0.code.clone())
    }

    /// The words for a phrase. A message that no file has is shown as its key.
    pub fn format(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(code, args) => {
                let args =
                    args.iter().map(|(name, value)| (&**name, self.argument(value))).collect();
                let english = || self.0.fallback.as_ref()?.own_message(code, &args);
                self.own_message(code, &args).or_else(english).unwrap_or_else(|| code.to_string())
            }
            Phrase::Content(text) => self.content(text).to_owned(),
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Integer(number) => number.to_string(),
            Phrase::Thousandths(number) => (to_float(*number) / 1000.0).to_string(),
            Phrase::List(items) => match items.split_last() {
                Some((last, others @ [_, ..])) => {
                    let others = Phrase::join(", ", others);
                    self.format(&phrase!("list-and", others = others, last = last))
                }
                _ => items.iter().map(|item| self.format(item)).collect(),
            },
            Phrase::Joined(separator, parts) => {
                parts.iter().map(|part| self.format(part)).collect::<Vec<_>>().join(separator)
            }
        }
    }

    /// The translation of a name or a text of the content. Without one, it is the text itself.
    pub fn content<'a>(&'a self, text: &'a str) -> &'a str {
        let english = || self.0.fallback.as_ref()?.0.content.get(text);
        self.0.content.get(text).or_else(english).map_or(text, String::as_str)
    }

    /// The text of the language's own files, for a browser. Later ones win.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        self.0.files.iter().map(|file| file.source())
    }

    fn argument(&self, value: &Phrase) -> FluentValue<'static> {
        match *value {
            Phrase::Integer(number) => to_float(number).into(),
            Phrase::Thousandths(number) => (to_float(number) / 1000.0).into(),
            _ => self.format(value).into(),
        }
    }

    /// `None` also if it is faulty, such as by naming an argument that there is not.
    fn own_message(&self, code: &str, args: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.0.messages.get_message(code)?.value()?, Vec::new());
        let text = self.0.messages.format_pattern(pattern, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

#[expect(clippy::cast_precision_loss, reason = "Fluent's numbers are floats")]
fn to_float(number: i64) -> f64 {
    number as f64
}
