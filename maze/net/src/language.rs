//! The shipped languages, for what no mod and no setting may change.

use std::sync::LazyLock;

use gridkit::Phrase;
use gridkit::content::Content;
use gridkit::text::{Report, name_key};
use gridkit_host::Languages;
use maze_rules::{Name, Skill};

use crate::GAME;

static SHIPPED: LazyLock<Languages> = LazyLock::new(|| {
    Languages::load(&Content::new([gridkit_assets::built_in()]), GAME, &mut Report::new())
});

/// The words that scripts read and files store.
pub fn in_english(phrase: impl Into<Phrase>) -> String {
    SHIPPED.english().format(&phrase.into())
}

/// Whether a name would pass for a bot's in some language, such as `easy BOT 2`.
pub(crate) fn is_bot_name(name: &str) -> bool {
    let key = name_key(name);
    let stem = key.trim_end_matches(|glyph: char| glyph.is_ascii_digit()).trim_end();
    let bots = Skill::ALL.map(|skill| Phrase::from(&Name::Bot(skill, None)));
    SHIPPED.all().any(|language| bots.iter().any(|bot| name_key(&language.format(bot)) == stem))
}
