//! Kinds of ground, and the ways of crossing them.

use gridkit::content::{Record, fold_name};
use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

/// What a level's `map` uses for walls, floor, entrances and goals.
const TAKEN_GLYPHS: &str = "#. OE0123456789";
pub(crate) const SPEED_PERCENTS: std::ops::RangeInclusive<u8> = 10..=200;

/// How an attacker gets about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Movement {
    /// On dry ground.
    Walk,
    /// Also through water.
    Swim,
    /// Over everything.
    Fly,
}

impl Movement {
    pub(crate) const ALL: [Self; 3] = [Self::Walk, Self::Swim, Self::Fly];
}

/// Ground other than plain floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terrain {
    /// What files call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// Its character in a level's `map`.
    pub glyph: char,
    /// The stem of its picture.
    pub art: String,
    /// The share of their speed that attackers have on it, unless they fly.
    pub speed_percent: u8,
    /// Only swimmers and flyers cross it.
    pub water: bool,
    /// The defender may build on it.
    pub buildable: bool,
}

impl Terrain {
    pub(crate) fn read(id: &str, record: &mut Record) -> Option<Self> {
        let [name, art] =
            ["name", "art"].map(|field| record.optional(field).unwrap_or_else(|| id.to_owned()));
        let glyph = record.required::<char>("glyph");
        if glyph.is_some_and(|glyph| {
            TAKEN_GLYPHS.contains(glyph) || glyph.is_control() || glyph.is_whitespace()
        }) {
            record.refuse(
                "glyph",
                "a glyph is one character other than `#`, `.`, `O`, `E`, a digit or a blank",
            );
        }
        let speed_percent = record.optional_in("speed_percent", SPEED_PERCENTS).unwrap_or(100);
        let water = record.optional("water").unwrap_or(false);
        let buildable = record.optional("buildable").unwrap_or(!water);
        Some(Self {
            id: id.to_owned(),
            name,
            glyph: glyph?,
            art: fold_name(&art),
            speed_percent,
            water,
            buildable,
        })
    }

    /// What it does, in sentences.
    pub fn notes(&self) -> Vec<Phrase> {
        let notes = [
            self.water.then(|| phrase!("tower-terrain-water")),
            (self.speed_percent != 100)
                .then(|| phrase!("tower-terrain-speed", percent = self.speed_percent)),
            (!self.buildable).then(|| phrase!("tower-terrain-no-building")),
        ];
        notes.into_iter().flatten().collect()
    }
}
