//! Choosing a client's language, and putting phrases into the API's terms.

use std::sync::{Arc, LazyLock};

use card_rts_api::{Argument, CodedPhrase};
use card_rts_rules::catalog::FOLDER;
use gridkit::Phrase;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::{Languages, Translator};

/// The entries of a request that are looked at. Browsers send a handful.
const MAX_WANTED: usize = 32;

/// The languages of the game without mods.
pub(crate) static SHIPPED: LazyLock<Arc<Languages>> = LazyLock::new(|| {
    let content = Content::new([gridkit_assets::built_in()]);
    Arc::new(Languages::load(&content, FOLDER, &mut Report::new()))
});

/// For logs, the database and replay files, which no mod's wording may change.
pub(crate) fn english(phrase: impl Into<Phrase>) -> String {
    SHIPPED.english().format(&phrase.into())
}

/// The codes of the languages that a client asks for, best first.
#[derive(Clone, Debug, Default)]
pub(crate) struct WantedLanguages(Vec<String>);

impl WantedLanguages {
    /// From values in the form of `Accept-Language`. Among equals, the earlier wins.
    pub fn parse<'a>(values: impl Iterator<Item = &'a str>) -> Self {
        // One at a time, since the crate's own sort may panic on `q=NaN`, and keeps `q=0`.
        let entries = values.flat_map(|value| value.split(',')).take(MAX_WANTED);
        let mut wanted: Vec<_> = entries
            .flat_map(|entry| accept_language::parse_with_quality(entry.trim()))
            .filter(|&(_, quality)| quality > 0.0 && quality <= 1.0)
            .collect();
        wanted.sort_by(|one, other| other.1.total_cmp(&one.1));
        Self(wanted.into_iter().map(|(code, _)| code).collect())
    }

    /// The best that there is, or else English.
    pub fn choose(&self, languages: &Languages) -> Translator {
        languages.find(&self.0).unwrap_or(languages.english()).clone()
    }
}

/// A message as the API gives it beside its words. `None` for any other phrase.
pub(crate) fn coded(phrase: Phrase, language: &Translator) -> Option<CodedPhrase> {
    if let Argument::Phrase(coded) = argument(phrase, language) { Some(coded) } else { None }
}

fn argument(phrase: Phrase, language: &Translator) -> Argument {
    match phrase {
        Phrase::Message(code, args) => {
            let args = args.into_iter().map(|(name, value)| (name, argument(value, language)));
            Argument::Phrase(CodedPhrase { code, args: args.collect() })
        }
        Phrase::Integer(number) => Argument::Integer(number),
        #[expect(clippy::cast_precision_loss, reason = "it was a float")]
        Phrase::Thousandths(number) => Argument::Fraction(number as f64 / 1000.0),
        text => Argument::Text(language.format(&text)),
    }
}
