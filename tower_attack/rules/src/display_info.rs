//! How a type is named and shown.

use gridkit::content::{Record, fold_name};
use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

// A classic type is named by one of these, a space and its glyph.
pub(crate) const RAIDER: &str = "Raider";
pub(crate) const ARMOUR: &str = "Armour";
pub(crate) const ARCHER: &str = "Archer";
pub(crate) const MAGE: &str = "Mage";

/// What attacker and tower types have that the rules never read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DisplayInfo {
    /// What files call the type.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// Its character in classic files.
    pub glyph: char,
    /// Red, green and blue, for its route and its shots.
    pub colour: [u8; 3],
    /// The stem of its picture.
    pub art: String,
}

impl DisplayInfo {
    pub(crate) fn read(id: &str, record: &mut Record) -> Option<Self> {
        let name = record.optional("name").unwrap_or_else(|| id.to_owned());
        let art = fold_name(&record.optional::<String>("art").unwrap_or_else(|| id.to_owned()));
        record.advise(&["picture", "image", "sprite", "icon"], "its picture is named in `art`");
        record.advise(&["damage"], "its damage is its `attack`");
        record.advise(&["hp", "life"], "its hit points are its `health`");
        let glyph = record.required::<char>("glyph");
        if glyph.is_some_and(|glyph| !is_glyph(glyph)) {
            record.refuse("glyph", GLYPH_RULE);
        }
        let text = record.required::<String>("colour")?;
        let digits = text.strip_prefix('#').filter(|digits| {
            digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit())
        });
        let Some([_, colour @ ..]) =
            digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes)
        else {
            record.refuse("colour", "a colour is written as \"#rrggbb\"");
            return None;
        };
        Some(Self { id: id.to_owned(), name, glyph: glyph?, colour, art })
    }

    /// Its name, for any language. A classic file's types are in no table of the content, so they
    /// are known by the English names that they get when it is read, which saves keep.
    pub fn shown_name(&self) -> Phrase {
        let glyph = self.glyph;
        match self.name.strip_suffix(glyph).and_then(|rest| rest.strip_suffix(' ')) {
            Some(RAIDER) => phrase!("tower-classic-raider", glyph = glyph),
            Some(ARMOUR) => phrase!("tower-classic-armour", glyph = glyph),
            Some(ARCHER) => phrase!("tower-classic-archer", glyph = glyph),
            Some(MAGE) => phrase!("tower-classic-mage", glyph = glyph),
            _ => Phrase::content(&self.name),
        }
    }

    /// The fields that [`DisplayInfo::read`] takes.
    pub(crate) fn fields(&self) -> Vec<(&'static str, String)> {
        let [red, green, blue] = self.colour;
        vec![
            ("name", ron_of(&self.name)),
            ("glyph", ron_of(&self.glyph)),
            ("colour", format!("\"#{red:02x}{green:02x}{blue:02x}\"")),
            ("art", ron_of(&self.art)),
        ]
    }
}

pub(crate) const GLYPH_RULE: &str =
    "a glyph is one character other than `#`, `O`, a bracket, a digit or a blank";

pub(crate) fn is_glyph(glyph: char) -> bool {
    !"#O()[]".contains(glyph)
        && !glyph.is_ascii_digit()
        && !glyph.is_whitespace()
        && !glyph.is_control()
}

/// A value as RON on one line.
pub(crate) fn ron_of(value: &impl Serialize) -> String {
    ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new().depth_limit(0))
        .unwrap_or_default()
}
