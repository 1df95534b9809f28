//! Words in the player's language, for interface code.

use std::sync::LazyLock;

use bevy_egui::egui;
use gridkit::Phrase;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::{Languages, Translator};

/// The words of a message, as in `tr!(ui, "maze-keys", count = 2)`. The first argument is anything
/// that can [`Translate`].
#[macro_export]
macro_rules! tr {
    ($translate:expr, $($phrase:tt)+) => {{
        use $crate::ui::Translate as _;
        $translate.tr($crate::prelude::phrase!($($phrase)+))
    }};
}

/// Knows the player's language.
pub trait Translate {
    /// That language.
    fn translator(&self) -> Translator;

    /// The words for a phrase.
    fn tr(&self, phrase: impl Into<Phrase>) -> String {
        match phrase.into() {
            Phrase::Verbatim(text) => text,
            other => self.translator().format(&other),
        }
    }

    /// The translation of a name or a text of the content.
    fn tr_content(&self, text: &str) -> String {
        self.translator().content(text).to_owned()
    }
}

impl Translate for Translator {
    fn translator(&self) -> Translator {
        self.clone()
    }
}

impl Translate for egui::Context {
    /// In an app without the whole shell, it is the shell's English.
    fn translator(&self) -> Translator {
        static OWN: LazyLock<Languages> =
            LazyLock::new(|| Languages::load(&Content::default(), "", &mut Report::new()));
        self.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_else(|| OWN.english().clone())
    }
}

impl Translate for egui::Ui {
    fn translator(&self) -> Translator {
        self.ctx().translator()
    }
}

impl Translate for egui::Painter {
    fn translator(&self) -> Translator {
        self.ctx().translator()
    }
}
