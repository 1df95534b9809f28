//! What either side can do while a wave runs.

use gridkit::content::Record;
use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::{MAX_FIGURE, MAX_RANGE, Seconds, Side};

/// What an ability does within its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "`Ability::sentence` explains each")]
pub enum Power {
    Smoke { seconds: Seconds },
    Heal { percent: u8 },
    Stun { seconds: Seconds },
    Volley { damage: u32 },
    Tar { percent: u8, seconds: Seconds },
    Repair { percent: u8 },
}

impl Power {
    /// Who has it.
    pub fn side(self) -> Side {
        match self {
            Self::Smoke { .. } | Self::Heal { .. } | Self::Stun { .. } => Side::Attacker,
            Self::Volley { .. } | Self::Tar { .. } | Self::Repair { .. } => Side::Defender,
        }
    }
}

/// Something that a player aims at the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ability {
    /// What files call it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// The stem of its icon.
    pub art: String,
    /// In tiles from where it is aimed.
    pub range: u8,
    /// What it does.
    pub power: Power,
}

impl Ability {
    /// How many of a side's abilities have a key.
    pub const KEYS: usize = 6;

    /// The warning for the first ability past those.
    pub(crate) fn has_no_key(&self) -> String {
        format!(
            "`{}` has a button but no key, so the terminal cannot use it: give a side at most {} abilities",
            self.id,
            Self::KEYS
        )
    }

    pub(crate) fn read(id: &str, record: &mut Record) -> Option<Self> {
        let [name, art] =
            ["name", "art"].map(|field| record.optional(field).unwrap_or_else(|| id.to_owned()));
        let (range, power) = (record.required_in("range", 0..=MAX_RANGE), record.required("power"));
        match power {
            Some(
                Power::Heal { percent: 101.. }
                | Power::Tar { percent: 101.., .. }
                | Power::Repair { percent: 101.. },
            ) => record.refuse("power", "`percent` is from 0 to 100"),
            Some(Power::Volley { damage }) if damage > MAX_FIGURE => {
                record.refuse("power", "`damage` is at most 1000000");
            }
            _ => {}
        }
        Some(Self {
            id: id.to_owned(),
            name,
            art: gridkit::content::fold_name(&art),
            range: range?,
            power: power?,
        })
    }

    /// What it does, in words.
    pub fn sentence(&self) -> Phrase {
        let range = self.range;
        match self.power {
            Power::Smoke { seconds } => {
                phrase!("tower-power-smoke", seconds = seconds, range = range)
            }
            Power::Heal { percent } => {
                phrase!("tower-power-heal", range = range, percent = percent)
            }
            Power::Stun { seconds } => {
                phrase!("tower-power-stun", range = range, seconds = seconds)
            }
            Power::Volley { damage } => {
                phrase!("tower-power-volley", range = range, damage = damage)
            }
            Power::Tar { percent, seconds } => {
                phrase!("tower-power-tar", range = range, percent = percent, seconds = seconds)
            }
            Power::Repair { percent } => {
                phrase!("tower-power-repair", range = range, percent = percent)
            }
        }
    }
}
