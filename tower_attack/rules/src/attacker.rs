//! Attackers: their types, and one on the map.

use std::collections::BTreeMap;

use gridkit::content::Record;
use gridkit::{Dir, Phrase, Pos, Tick, phrase};
use serde::{Deserialize, Serialize};

use crate::display_info::ron_of;
use crate::time::ACTION;
use crate::tower::damage_kind;
use crate::{DisplayInfo, MAX_FIGURE, MAX_RANGE, Movement, actions_per_second, share};

/// How an attacker chooses its way. As a phrase, it is a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Route {
    /// The fewest steps.
    #[default]
    Shortest,
    /// The least time under fire, and then the fewest steps.
    Cautious,
    /// At least this many tiles between two turns, or the shortest way if there is no such route.
    Straight(u8),
}

impl From<Route> for Phrase {
    fn from(route: Route) -> Self {
        match route {
            Route::Shortest => phrase!("tower-route-shortest"),
            Route::Cautious => phrase!("tower-route-cautious"),
            Route::Straight(tiles) => phrase!("tower-route-straight", tiles = tiles),
        }
    }
}

/// Something that an attacker does besides walking. As a phrase, it is a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum Trait {
    Shield { percent: u8, steps: u8, recharge: u8 },
    Heal { per_second: u32, range: u8 },
    Ward { percent: u8, range: u8 },
    Strike { damage: u32, range: u8 },
    Swim,
    Fly,
    Split { count: u8, percent: u8 },
    Burst { damage: u32, range: u8 },
    Boss,
}

impl From<Trait> for Phrase {
    fn from(one: Trait) -> Self {
        match one {
            Trait::Shield { recharge: 0, .. } => phrase!("tower-trait-dead-shield"),
            Trait::Shield { percent, steps, recharge } => {
                let seconds = format!("{:.2}", actions_per_second(recharge).recip());
                phrase!("tower-trait-shield", percent = percent, steps = steps, seconds = seconds)
            }
            Trait::Heal { per_second, range } => {
                phrase!("tower-trait-heal", range = range, health = per_second)
            }
            Trait::Ward { percent, range } => {
                phrase!("tower-trait-ward", range = range, percent = percent)
            }
            Trait::Strike { damage, range } => {
                phrase!("tower-trait-strike", range = range, damage = damage)
            }
            Trait::Swim => phrase!("tower-trait-swim"),
            Trait::Fly => phrase!("tower-trait-fly"),
            Trait::Split { count, percent } => {
                phrase!("tower-trait-split", count = count, percent = percent)
            }
            Trait::Burst { damage, range } => {
                phrase!("tower-trait-burst", range = range, damage = damage)
            }
            Trait::Boss => phrase!("tower-trait-boss"),
        }
    }
}

/// A kind of attacker that can be bought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttackerType {
    /// Its name and picture.
    #[serde(rename = "look")]
    pub info: DisplayInfo,
    /// Hit points.
    pub health: u32,
    /// From 0 to 100, which is five steps a second. At 0 it cannot be bought.
    pub speed: u8,
    /// The damage that it deals to the gate.
    pub attack: u32,
    /// In gold; above 0.
    pub price: u32,
    /// The percentage of damage that it is spared, by the tower's kind. Below 0 is a weakness.
    pub resistance: BTreeMap<String, i8>,
    /// How it chooses its way.
    pub route: Route,
    /// What else it does.
    pub traits: Vec<Trait>,
    /// What sending one adds to the income in a versus match.
    #[serde(default)]
    pub income: u32,
}

impl AttackerType {
    pub(crate) fn read(id: &str, record: &mut Record) -> Option<Self> {
        let info = DisplayInfo::read(id, record);
        let [health, price] =
            ["health", "price"].map(|field| record.required_in(field, 1..=MAX_FIGURE));
        let (speed, attack) =
            (record.required_in("speed", 0..=100), record.required_in("attack", 0..=MAX_FIGURE));
        record.advise(&["cost"], "what the player pays for an attacker is its `price`");
        let resistance = record
            .lenient_map("resistance")
            .into_iter()
            .map(|(kind, percent, _)| (kind, percent))
            .collect();
        let (route, traits) = (
            record.optional("route").unwrap_or_default(),
            record.optional("traits").unwrap_or_default(),
        );
        let income = record.optional_in("income", 0..=MAX_FIGURE);
        let read = Self {
            income: income.unwrap_or(usual_income(price?)),
            info: info?,
            health: health?,
            speed: speed?,
            attack: attack?,
            price: price?,
            resistance,
            route,
            traits,
        };
        for (field, rule) in read.problems() {
            record.refuse(field, rule);
        }
        Some(read)
    }

    /// The fields that [`AttackerType::read`] takes.
    pub(crate) fn fields(&self) -> Vec<(&'static str, String)> {
        let mut fields = self.info.fields();
        let figures = [
            ("health", self.health),
            ("speed", self.speed.into()),
            ("attack", self.attack),
            ("price", self.price),
        ];
        fields.extend(figures.map(|(name, figure)| (name, figure.to_string())));
        fields.extend(
            (!self.resistance.is_empty()).then(|| ("resistance", ron_of(&self.resistance))),
        );
        fields.push(("route", ron_of(&self.route)));
        fields.extend((!self.traits.is_empty()).then(|| ("traits", ron_of(&self.traits))));
        fields.extend(
            (self.income != usual_income(self.price)).then(|| ("income", self.income.to_string())),
        );
        fields
    }

    /// The fields that are out of range, each with its rule.
    pub(crate) fn problems(&self) -> Vec<(&'static str, &'static str)> {
        let is_sound = |one: &Trait| match *one {
            Trait::Shield { percent, steps, recharge } => {
                percent <= 100 && steps > 0 && recharge <= 100
            }
            Trait::Ward { percent, range } => percent <= 100 && range <= MAX_RANGE,
            Trait::Swim | Trait::Fly | Trait::Boss | Trait::Split { .. } => true,
            Trait::Heal { per_second: figure, range }
            | Trait::Strike { damage: figure, range }
            | Trait::Burst { damage: figure, range } => figure <= MAX_FIGURE && range <= MAX_RANGE,
        };
        let kinds: std::collections::HashSet<_> =
            self.traits.iter().map(std::mem::discriminant).collect();
        let checks = [
            ((1..=MAX_FIGURE).contains(&self.health), "health", "health is from 1 to 1000000"),
            ((1..=MAX_FIGURE).contains(&self.price), "price", "a price is from 1 to 1000000"),
            (self.speed <= 100, "speed", "a speed is at most 100"),
            (
                self.resistance.values().all(|percent| (-100..=100).contains(percent)),
                "resistance",
                "a resistance is from -100 to 100",
            ),
            (
                !matches!(self.route, Route::Straight(0 | 33..)),
                "route",
                "a straight run is from 1 to 32 tiles",
            ),
            (
                self.traits.iter().all(is_sound),
                "traits",
                "percentages and speeds are at most 100, ranges at most 64, and steps at least 1",
            ),
            (
                self.split().is_none_or(|(count, percent)| {
                    (1..=8).contains(&count) && (1..=100).contains(&percent)
                }),
                "traits",
                "an attacker splits into 1 to 8, each with 1 to 100 percent",
            ),
            (kinds.len() == self.traits.len(), "traits", "a trait is given twice"),
        ];
        checks.into_iter().filter(|check| !check.0).map(|check| (check.1, check.2)).collect()
    }

    /// Its shield's percentage, steps and recharge speed.
    pub(crate) fn shield(&self) -> Option<(u8, u8, u8)> {
        self.traits.iter().find_map(|one| match *one {
            Trait::Shield { percent, steps, recharge } => Some((percent, steps, recharge)),
            _ => None,
        })
    }

    /// Into how many it splits, and their share of its health and attack.
    pub(crate) fn split(&self) -> Option<(u8, u8)> {
        self.traits.iter().find_map(|one| match *one {
            Trait::Split { count, percent } => Some((count, percent)),
            _ => None,
        })
    }

    /// How it gets about.
    pub fn movement(&self) -> Movement {
        let of_trait = |one: &Trait| match one {
            Trait::Fly => Movement::Fly,
            Trait::Swim => Movement::Swim,
            _ => Movement::Walk,
        };
        self.traits.iter().map(of_trait).max().unwrap_or(Movement::Walk)
    }

    /// Whether a release has at most one such, which nothing slows.
    pub fn is_boss(&self) -> bool {
        self.traits.contains(&Trait::Boss)
    }

    /// What sets it apart, in sentences, the most telling first.
    pub fn notes(&self) -> Vec<Phrase> {
        let resistances =
            self.resistance.iter().filter(|(_, percent)| **percent != 0).map(|(kind, &signed)| {
                let (kind, percent) = (damage_kind(kind), signed.unsigned_abs());
                if signed > 0 {
                    phrase!("tower-resistance", percent = percent, kind = kind)
                } else {
                    phrase!("tower-weakness", percent = percent, kind = kind)
                }
            });
        let traits = self.traits.iter().copied().map(Phrase::from);
        traits.chain(resistances).chain([self.route.into()]).collect()
    }

    /// The percentage of a kind of damage that gets through.
    pub fn exposure(&self, kind: &str) -> u32 {
        (100 - i32::from(self.resistance.get(kind).copied().unwrap_or(0))).max(0).unsigned_abs()
    }
}

pub(crate) fn usual_income(price: u32) -> u32 {
    price / 10
}

/// An attacker on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attacker {
    /// Grows with each attacker that enters.
    pub id: u64,
    /// Its type's place in the level.
    pub kind: usize,
    /// The wave that it came with.
    pub wave: usize,
    /// Its tile.
    pub pos: Pos,
    /// The way of its last step.
    pub heading: Option<Dir>,
    /// Hit points left.
    pub health: u32,
    /// The hit points that it came in with. A save of version 1 gets them from the type.
    #[serde(default)]
    pub full_health: u32,
    /// It is a piece of one that has split, and splits no further.
    #[serde(default)]
    pub is_piece: bool,
    /// It is on its way to the waypoint.
    #[serde(default)]
    pub is_detouring: bool,
    /// Steps for which its shield stays up.
    pub shielded: u8,
    /// The percentage of its speed that is left, and until when.
    pub slowed: Option<(u8, Tick)>,
    /// The damage a second, until when, and the type of the tower that lit it.
    pub burning: Option<(u32, Tick, usize)>,
    /// Tiles that it must still go straight.
    pub(crate) committed: u8,
    pub(crate) progress: u32,
    pub(crate) recharge: u32,
}

impl Attacker {
    pub(crate) fn new(
        id: u64,
        kind: usize,
        of: &AttackerType,
        wave: usize,
        pos: Pos,
        health: u32,
    ) -> Self {
        let recharge = if of.shield().is_some_and(|shield| shield.2 > 0) { ACTION } else { 0 };

        Self {
            id,
            kind,
            wave,
            pos,
            heading: None,
            health,
            full_health: health,
            is_piece: false,
            is_detouring: false,
            shielded: 0,
            slowed: None,
            burning: None,
            committed: 0,
            progress: 0,
            recharge,
        }
    }

    /// A saved attacker may have more than its full health, and keeps that.
    pub(crate) fn heal(&mut self, amount: u32) {
        self.health = self.health.saturating_add(amount).min(self.full_health).max(self.health);
    }

    /// Its part of a figure of its type: less than the whole if it is a piece.
    pub(crate) fn portion(&self, of: &AttackerType, figure: u32) -> u32 {
        of.split()
            .filter(|_| self.is_piece)
            .map_or(figure, |(_, percent)| share(figure, percent.into()))
    }

    /// Slowing does not stack: the stronger holds, and an equal one starts afresh.
    pub(crate) fn slow(&mut self, of: &AttackerType, percent_left: u8, until: Tick) {
        if !of.is_boss() && self.slowed.is_none_or(|slowed| percent_left <= slowed.0) {
            self.slowed = Some((percent_left, until));
        }
    }

    /// How far it has got towards its next step, in thousandths.
    pub fn stride(&self) -> u32 {
        self.progress.min(ACTION) / (ACTION / 1000)
    }
}
