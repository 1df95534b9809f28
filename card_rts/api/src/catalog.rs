//! What a server's content defines.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How an entry is known and shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct DisplayInfo {
    /// What the API calls it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A sentence about it, or nothing.
    pub about: String,
    /// The name of its picture.
    pub art: String,
}

/// The content that matches are played with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Catalog {
    /// A fingerprint of it.
    pub id: String,
    /// Whether it differs from what the game ships with.
    pub modded: bool,
    /// Power and the others.
    pub resources: Vec<Good>,
    /// What takes a tile.
    pub buildings: Vec<Good>,
    /// What changes buildings' output.
    pub upgrades: Vec<Good>,
    /// The groups of cards.
    pub groups: Vec<DisplayInfo>,
    /// What defences tell apart.
    pub attack_kinds: Vec<AttackKind>,
    /// Every card. A match offers some of them.
    pub cards: Vec<Card>,
    /// What can be earned.
    pub achievements: Vec<Achievement>,
    /// What players may be told in a match.
    pub notifications: Vec<DisplayInfo>,
    /// How well bots play, weakest first.
    pub strengths: Vec<Named>,
    /// What bots like.
    pub styles: Vec<Named>,
    /// The kinds of match to choose from.
    #[serde(default)]
    pub presets: Vec<Preset>,
    /// The pictures that mods add or change, as `FOLDER/FILE` under `/api/pictures/`.
    pub pictures: Vec<String>,
    /// The rows of a town, with the river to the right: `.` plot, `,` meadow, `=` road, `K` keep, `G` gate, `T` tree, `#` wall.
    pub town: Vec<String>,
}

/// A resource, a building or an upgrade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Good {
    /// Its id, name and picture.
    #[serde(flatten)]
    pub info: DisplayInfo,
    /// What it does, in a sentence.
    pub text: String,
    /// The most that a town can hold.
    pub max: i64,
    /// What one such building makes a minute, without upgrades. Negative rates are consumed.
    pub rates: Vec<Change>,
    /// The percentage that each level of this upgrade adds to buildings' output.
    pub boosts: Vec<Change>,
    /// The percentage that one such building takes off each kind of attack.
    #[serde(default)]
    pub blocks: BTreeMap<String, i64>,
    /// What one such building costs the opponent a minute.
    #[serde(default)]
    pub drains: Vec<Change>,
}

/// A number for one resource, building or upgrade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Change {
    /// Which.
    pub id: String,
    /// How many.
    pub amount: i64,
}

/// What defences tell apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct AttackKind {
    /// Its id, name and picture.
    #[serde(flatten)]
    pub info: DisplayInfo,
    /// The picture of those who march.
    pub marcher: String,
}

/// A card as it is printed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Card {
    /// Its id, name and picture.
    #[serde(flatten)]
    pub info: DisplayInfo,
    /// The id of its group.
    pub group: String,
    /// Its rules, a sentence a line.
    pub text: Vec<String>,
    /// Seconds between plays.
    pub cooldown: u32,
    /// What the player must hold.
    pub requires: Vec<Change>,
    /// Changes to the player's goods. The negative ones are the cost of its first play.
    pub own: Vec<Change>,
    /// Changes to the opponent's goods.
    pub opponent: Vec<Change>,
    /// Whether it pulls down one of the player's buildings.
    pub demolish: bool,
    /// For how long its defence is up, or its influence holds.
    pub lasts: Option<u32>,
    /// The gains in `own` are for each one that the player has of this.
    pub per: Option<String>,
    /// While it lasts, in the player's town: for a resource, a rate a minute; for a building, percent of output.
    #[serde(default)]
    pub influence: Vec<Change>,
    /// The same in the opponent's town.
    #[serde(default)]
    pub rival_influence: Vec<Change>,
    /// Changes to the player's goods that come `after` so long.
    #[serde(default)]
    pub later: Vec<Change>,
    /// When `later` comes.
    pub after: Option<u32>,
    /// With any changes here it is a hidden trap, and these befall the attacker.
    #[serde(default)]
    pub trap: Vec<Change>,
    /// How many it destroys of the kind of building that it is aimed at.
    #[serde(default)]
    pub razes: i64,
    /// The percentage of that kind's output that it stops.
    #[serde(default)]
    pub halts: i64,
    /// The id of its kind of attack.
    pub attack: Option<String>,
    /// The percentage that it takes off each kind of attack.
    pub blocks: BTreeMap<String, i64>,
}

/// Something earned once, and kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Achievement {
    /// Its id, name and picture, and how to earn it.
    #[serde(flatten)]
    pub info: DisplayInfo,
    /// `bronze`, `silver` or `gold`.
    pub medal: String,
}

/// A kind of match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Preset {
    /// What the API calls it.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// A sentence about it, or nothing.
    pub about: String,
}

/// A choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Named {
    /// What the API calls it.
    pub id: String,
    /// What players call it.
    pub name: String,
}

impl Catalog {
    /// The resource, building or upgrade with this id.
    pub fn good(&self, id: &str) -> Option<&Good> {
        let mut goods = self.resources.iter().chain(&self.buildings).chain(&self.upgrades);
        goods.find(|good| good.info.id == id)
    }

    /// The card with this id.
    pub fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.info.id == id)
    }

    /// The kind of attack with this id.
    pub fn attack_kind(&self, id: &str) -> Option<&AttackKind> {
        self.attack_kinds.iter().find(|kind| kind.info.id == id)
    }
}
