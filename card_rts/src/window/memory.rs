//! What this game remembers between runs.

use std::collections::BTreeMap;

use card_rts_api::{BotChoice, Named, Preset, Setup};
use card_rts_rules::Catalog;
use gridkit::save::Stored;
use gridkit_host::Translator;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// Whether the tutorial's lessons have been done.
    pub taught: bool,
    /// Whether a match is running in the window's own database.
    pub unfinished: bool,
    /// The last choice of a bot.
    pub strength: Option<String>,
    pub style: Option<String>,
    /// The last choice of a preset, and of a draft.
    pub preset: Option<String>,
    pub draft: bool,
    /// The last address typed.
    pub address: String,
    /// A name and a token for each server, which is all that leads to a user without a password.
    pub logins: BTreeMap<String, (String, String)>,
    /// The logins that those replaced. On a LAN, different servers take turns at one address.
    earlier_logins: BTreeMap<String, Vec<(String, String)>>,
}

impl Memory {
    /// The remembered bot, as far as these choices have it.
    pub fn bot(&self, strengths: &[Named], styles: &[Named]) -> BotChoice {
        let known = |id: &Option<String>, choices: &[Named]| {
            id.clone().filter(|id| choices.iter().any(|choice| choice.id == *id))
        };
        BotChoice { strength: known(&self.strength, strengths), style: known(&self.style, styles) }
    }

    /// The remembered kind of match, as far as these presets have it.
    pub fn setup(&self, presets: &[Preset]) -> Setup {
        let known = presets
            .iter()
            .find(|preset| Some(&preset.id) == self.preset.as_ref())
            .or(presets.first());
        Setup { preset: known.map(|preset| preset.id.clone()), draft: self.draft }
    }

    /// Every name and token that was given out at this address, newest first.
    pub fn logins_at(&self, url: &str) -> Vec<(String, String)> {
        let earlier = self.earlier_logins.get(url).into_iter().flatten().rev();
        let logins = self.logins.get(url).into_iter().chain(earlier);
        logins.filter(|login| !login.1.is_empty()).cloned().collect()
    }

    pub fn add_login(&mut self, url: &str, login: (String, String)) {
        let mut earlier = self.logins_at(url);
        earlier.retain(|other| *other != login);
        earlier.reverse();
        self.earlier_logins.insert(url.to_owned(), earlier);
        self.logins.insert(url.to_owned(), login);
    }
}

impl Stored for Memory {
    const KIND: &str = "card_rts memory";
    const VERSION: u32 = 1;
    const MAX_BYTES: u64 = gridkit::save::SMALL_FILE_BYTES;
    const IS_SECRET: bool = true;
}

/// The strengths and the styles of the bots in this window's own content.
pub fn own_bots(catalog: &Catalog, translator: &Translator) -> (Vec<Named>, Vec<Named>) {
    let named = |id: &str, name: &str| Named {
        id: id.to_owned(),
        name: translator.content(name).to_owned(),
    };
    let strengths = catalog.strengths.iter().map(|of| named(&of.id, &of.name));
    (strengths.collect(), catalog.styles.iter().map(|of| named(&of.id, &of.name)).collect())
}

/// The presets in this window's own content.
pub fn own_presets(catalog: &Catalog, translator: &Translator) -> Vec<Preset> {
    let words = |text: &str| translator.content(text).to_owned();
    catalog
        .presets
        .iter()
        .map(|of| Preset { id: of.id.clone(), name: words(&of.name), about: words(&of.about) })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_at_a_second_server_with_the_same_address_keeps_the_first() {
        let login = |token: &str| ("Ada".to_owned(), token.to_owned());
        let mut memory = Memory::default();
        for token in ["one", "two", "three", "one"] {
            memory.add_login("here", login(token));
        }
        assert_eq!(memory.logins_at("here"), ["one", "three", "two"].map(login));
        assert_eq!(memory.logins_at("there"), []);
    }
}
