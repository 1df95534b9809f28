//! Towers: their types, and one on the map.

use gridkit::content::Record;
use gridkit::{Phrase, Tick, phrase};
use serde::{Deserialize, Serialize};

use crate::display_info::ron_of;
use crate::{DisplayInfo, MAX_FIGURE, MAX_RANGE, Movement, Seconds, share};

/// Whom a tower fires at. As a phrase, it is a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Targeting {
    /// The attacker with the fewest steps to go.
    #[default]
    First,
    /// The one with the most steps to go.
    Last,
    /// The one with the most health.
    Strongest,
    /// The one with the least.
    Weakest,
    /// Everyone in range.
    All,
}

impl From<Targeting> for Phrase {
    fn from(targeting: Targeting) -> Self {
        match targeting {
            Targeting::First => phrase!("tower-targets-first"),
            Targeting::Last => phrase!("tower-targets-last"),
            Targeting::Strongest => phrase!("tower-targets-strongest"),
            Targeting::Weakest => phrase!("tower-targets-weakest"),
            Targeting::All => phrase!("tower-targets-all"),
        }
    }
}

/// Which attackers a tower can hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hits {
    /// All of them.
    #[default]
    Both,
    /// Those that walk or swim.
    Ground,
    /// Those that fly.
    Air,
}

impl Hits {
    /// Whether one that moves like this is among them.
    pub fn includes(self, movement: Movement) -> bool {
        self == Self::Both || (self == Self::Air) == (movement == Movement::Fly)
    }
}

/// A step by which a tower is improved. As a phrase, it lists what it adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    /// Out of the defender's budget.
    pub cost: u32,
    /// Adds this share of the type's attack, and of its burning.
    #[serde(default)]
    pub attack_percent: u16,
    /// Adds this share of the type's speed.
    #[serde(default)]
    pub speed_percent: u16,
    /// Adds these tiles.
    #[serde(default)]
    pub range: u8,
}

impl From<Upgrade> for Phrase {
    fn from(Upgrade { attack_percent, speed_percent, range, .. }: Upgrade) -> Self {
        let gains = [
            (attack_percent > 0).then(|| phrase!("tower-upgrade-attack", percent = attack_percent)),
            (speed_percent > 0).then(|| phrase!("tower-upgrade-speed", percent = speed_percent)),
            (range > 0).then(|| phrase!("tower-upgrade-range", range = range)),
        ];
        Self::join(", ", gains.into_iter().flatten())
    }
}

/// A tower's figures with its upgrades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are those of `TowerType`")]
pub struct Stats {
    pub attack: u32,
    pub speed: u8,
    pub range: u8,
    /// Its damage as a percentage of its type's.
    pub power_percent: u32,
}

const MAX_UPGRADES: usize = 2;

/// What a shot does besides its damage. Slowing and burning reach everyone whom the shot hits, by
/// splash and chain too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum Effect {
    Slow { percent: u8, seconds: Seconds },
    Splash { percent: u8, range: u8 },
    Burn { per_second: u32, seconds: Seconds },
    Chain { percent: u8, range: u8, jumps: u8 },
}

impl Effect {
    /// The effect as a sentence, with the level's floor on slowing taken into account.
    pub fn sentence(self, slow_floor_percent: u8) -> Phrase {
        match self {
            Self::Slow { percent, seconds } => {
                let percent = percent.min(100_u8.saturating_sub(slow_floor_percent));
                phrase!("tower-effect-slow", percent = percent, seconds = seconds)
            }
            Self::Splash { percent, range } => {
                phrase!("tower-effect-splash", percent = percent, range = range)
            }
            Self::Burn { per_second, seconds } => {
                phrase!("tower-effect-burn", damage = per_second, seconds = seconds)
            }
            Self::Chain { percent, range, jumps } => {
                phrase!("tower-effect-chain", jumps = jumps, range = range, percent = percent)
            }
        }
    }
}

/// A kind is any word and has no entry in the content, so one message translates them all.
pub(crate) fn damage_kind(kind: &str) -> Phrase {
    phrase!("tower-damage-kind", kind = kind)
}

/// A kind of tower that the defender can build.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TowerType {
    /// Its name and picture.
    #[serde(rename = "look")]
    pub info: DisplayInfo,
    /// The kind of its damage, which attackers may resist.
    pub kind: String,
    /// Hit points. With none it cannot be destroyed.
    pub health: Option<u32>,
    /// From 0 to 100, which is five shots a second.
    pub speed: u8,
    /// In tiles, in a straight line, over walls.
    pub range: u8,
    /// The damage of a shot.
    pub attack: u32,
    /// The percentage of a strike's damage that it is spared.
    pub resistance: u8,
    /// Out of the defender's budget; above 0.
    pub cost: u32,
    /// Whom it fires at.
    pub targeting: Targeting,
    /// What else its shots do.
    pub effects: Vec<Effect>,
    /// Which attackers it can hit.
    #[serde(default)]
    pub hits: Hits,
    /// Bought one after the other.
    #[serde(default)]
    pub upgrades: Vec<Upgrade>,
    /// Only a level places it. It is never built, sold or stunned.
    #[serde(default)]
    pub boss: bool,
}

impl TowerType {
    pub(crate) fn read(id: &str, record: &mut Record) -> Option<Self> {
        let (info, kind) = (DisplayInfo::read(id, record), record.required("kind"));
        let health = record.optional_in("health", 0..=MAX_FIGURE).filter(|&health| health > 0);
        let (speed, range) =
            (record.required_in("speed", 0..=100), record.required_in("range", 0..=MAX_RANGE));
        let (attack, cost) = (
            record.required_in("attack", 0..=MAX_FIGURE),
            record.required_in("cost", 1..=MAX_FIGURE),
        );
        record.advise(&["price"], "what the defender pays for a tower is its `cost`");
        let resistance = record.optional_in("resistance", 0..=100).unwrap_or(0);
        let (targeting, effects) = (
            record.optional("targeting").unwrap_or_default(),
            record.optional("effects").unwrap_or_default(),
        );
        let hits = record.optional("hits").unwrap_or_default();
        let upgrades = record.optional("upgrades").unwrap_or_default();
        let boss = record.optional("boss").unwrap_or(false);
        let read = Self {
            hits,
            upgrades,
            boss,
            info: info?,
            kind: kind?,
            health,
            speed: speed?,
            range: range?,
            attack: attack?,
            resistance,
            cost: cost?,
            targeting,
            effects,
        };
        for (field, rule) in read.problems() {
            record.refuse(field, rule);
        }
        Some(read)
    }

    /// The fields that [`TowerType::read`] takes.
    pub(crate) fn fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = self.info.fields();
        fields.push(("kind", ron_of(&self.kind)));
        fields.extend(self.health.map(|health| ("health", health.to_string())));
        let figures = [
            ("speed", self.speed.into()),
            ("range", self.range.into()),
            ("attack", self.attack),
            ("resistance", self.resistance.into()),
            ("cost", self.cost),
        ];
        fields.extend(figures.map(|(name, figure)| (name, figure.to_string())));
        fields.push(("targeting", ron_of(&self.targeting)));
        fields.extend((!self.effects.is_empty()).then(|| ("effects", ron_of(&self.effects))));
        fields.extend((self.hits != Hits::Both).then(|| ("hits", ron_of(&self.hits))));
        fields.extend((!self.upgrades.is_empty()).then(|| ("upgrades", ron_of(&self.upgrades))));
        fields.extend(self.boss.then(|| ("boss", "true".to_owned())));
        fields
    }

    /// The fields that are out of range, each with its rule.
    pub(crate) fn problems(&self) -> Vec<(&'static str, &'static str)> {
        let is_sound = |effect: &Effect| match *effect {
            Effect::Slow { percent, .. } => percent <= 100,
            Effect::Splash { percent, range } | Effect::Chain { percent, range, .. } => {
                percent <= 100 && range <= MAX_RANGE
            }
            Effect::Burn { per_second, .. } => per_second <= MAX_FIGURE,
        };
        let kinds: std::collections::HashSet<_> =
            self.effects.iter().map(std::mem::discriminant).collect();
        let checks = [
            (self.cost > 0, "cost", "a cost is above 0"),
            (
                self.speed <= 100 && self.resistance <= 100,
                "speed",
                "speed and resistance are at most 100",
            ),
            (self.range <= MAX_RANGE, "range", "a range is at most 64"),
            (
                self.effects.iter().all(is_sound),
                "effects",
                "percentages are at most 100, ranges at most 64, and damage at most 1000000",
            ),
            (self.upgrades.len() <= MAX_UPGRADES, "upgrades", "a tower has at most two upgrades"),
            (
                self.upgrades.iter().all(|upgrade| (1..=MAX_FIGURE).contains(&upgrade.cost)),
                "upgrades",
                "an upgrade costs from 1 to 1000000",
            ),
            (kinds.len() == self.effects.len(), "effects", "an effect is given twice"),
        ];
        checks.into_iter().filter(|check| !check.0).map(|check| (check.1, check.2)).collect()
    }

    /// What it does, in sentences, on a level with this floor on slowing.
    pub fn notes(&self, slow_floor_percent: u8) -> Vec<Phrase> {
        let deals = phrase!("tower-deals", kind = damage_kind(&self.kind));
        let mut notes = vec![Phrase::join(" ", [self.targeting.into(), deals])];
        notes.extend(match self.hits {
            Hits::Both => None,
            Hits::Ground => Some(phrase!("tower-hits-ground")),
            Hits::Air => Some(phrase!("tower-hits-air")),
        });
        notes.extend(self.boss.then(|| phrase!("tower-boss-tower")));
        notes.extend(self.effects.iter().map(|effect| effect.sentence(slow_floor_percent)));
        notes.extend(
            (self.resistance > 0).then(|| phrase!("tower-sturdy", percent = self.resistance)),
        );
        notes
    }

    /// Its figures after so many upgrades.
    pub fn stats(&self, rank: u8) -> Stats {
        let (mut power_percent, mut speed_percent, mut range) = (100, 100, self.range);
        if rank == 0 {
            return Stats { attack: self.attack, speed: self.speed, range, power_percent };
        }
        for upgrade in self.upgrades.iter().take(rank.into()) {
            power_percent += u32::from(upgrade.attack_percent);
            speed_percent += u32::from(upgrade.speed_percent);
            range = range.saturating_add(upgrade.range).min(MAX_RANGE);
        }
        let speed = u8::try_from(share(self.speed.into(), speed_percent).min(100)).unwrap_or(100);
        Stats { attack: share(self.attack, power_percent), speed, range, power_percent }
    }

    /// What it has cost, with so many upgrades.
    pub fn cost_at(&self, rank: u8) -> u32 {
        self.upgrades
            .iter()
            .take(rank.into())
            .fold(self.cost, |cost, upgrade| cost.saturating_add(upgrade.cost))
    }

    /// Whether it ever does anything.
    pub(crate) fn is_armed(&self) -> bool {
        self.speed > 0 && (self.attack > 0 || !self.effects.is_empty())
    }
}

/// A tower on the map, apart from where it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tower {
    /// Its type's place in the level.
    pub kind: usize,
    /// Hit points left, if it has any to lose.
    pub health: Option<u32>,
    /// It does nothing before this tick.
    pub stunned_until: Tick,
    /// How many upgrades it has.
    #[serde(default)]
    pub rank: u8,
    /// What has been paid for it in this turn, which selling gives back in full.
    #[serde(default)]
    pub(crate) just_paid: u32,
    pub(crate) progress: u32,
}
