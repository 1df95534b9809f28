//! A match, as one of its players sees it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Achievement, Change, CodedPhrase, Setup};

/// A card to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Play {
    /// Its id.
    pub card: String,
    /// 1 to 128 characters of the client's choosing. Sending it again in the same match plays nothing more.
    pub request_id: String,
    /// One of the card's `targets`. By default, the kind of the opponent's newest building.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
}

/// A card to take from a draft's pool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pick {
    /// Its id.
    pub card: String,
}

/// A draft that is under way. The match's clock and its towns stand still meanwhile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Draft {
    /// Every card that could be picked at the start, in an order that does not change.
    pub pool: Vec<PoolCard>,
    /// Whether it is the turn of `you`.
    pub your_turn: bool,
    /// Until a card is picked for whoever's turn it is.
    pub seconds_left: f64,
    /// How many picks are left, of both players together.
    pub picks_left: usize,
}

/// A card of a draft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PoolCard {
    /// Its id in the catalogue.
    pub id: String,
    /// Whether `you` picked it, or the opponent. Null while it is free.
    pub yours: Option<bool>,
}

/// Something that a card still does in a town, or will do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Effect {
    /// The card's id in the catalogue.
    pub card: String,
    /// `own`: the town's own card, while it lasts. `inflicted`: an attack, while it lasts. `due`: a card's `later`.
    pub kind: String,
    /// Until it ends, or comes due.
    pub seconds: f64,
}

/// An attack that landed, or a trap that was sprung, for a chart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Mark {
    /// When.
    pub seconds: f64,
    /// What it was called.
    pub name: String,
    /// Whether the player was its target.
    pub at_you: bool,
    /// The percentage that defences took off.
    pub blocked: i64,
    /// The target's Power after it.
    pub power: f64,
}

/// Stops or restarts the clock of a match against a bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pause {
    /// Whether it is to stand still.
    pub paused: bool,
}

/// What kind of match it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// The game itself.
    Duel,
    /// A few cards, and a bot that waits for each lesson.
    Tutorial,
    /// Every card, at no cost in resources. It counts for nothing.
    Sandbox,
}

/// Where a match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Its clock runs.
    Running,
    /// Its clock stands still.
    Paused,
    /// It has a result.
    Finished,
}

/// A player's running match, or else their last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Match {
    /// Its number.
    pub id: i64,
    /// Where it stands.
    pub status: Status,
    /// What kind it is.
    pub mode: Mode,
    /// Where it is played. A solo match has no room.
    pub room: Option<i64>,
    /// The id of the content that it began with.
    pub catalog: String,
    /// Whether it changes ratings.
    pub rated: bool,
    /// Its clock.
    pub seconds: f64,
    /// When the tie-breaks decide.
    pub time_limit: f64,
    /// The player's town.
    pub you: Side,
    /// The other.
    pub opponent: Side,
    /// The player's cards, in an order that does not change.
    pub cards: Vec<Offer>,
    /// The last attacks to arrive in either town, oldest first.
    pub landed: Vec<Landing>,
    /// In a tutorial, what to do now.
    pub lesson: Option<Lesson>,
    /// What the player has earned in it.
    pub earned: Vec<Achievement>,
    /// How it ended.
    pub result: Option<MatchResult>,
    /// Its preset, and whether it has a draft.
    #[serde(default)]
    pub setup: Setup,
    /// The draft, until its last pick.
    pub draft: Option<Draft>,
    /// The Power that wins.
    #[serde(default)]
    pub power_max: i64,
    /// Holding this much of any one of these wins too.
    #[serde(default)]
    pub goals: Vec<Change>,
    /// How to win it, in sentences.
    #[serde(default)]
    pub aim: String,
    /// Whether it is one of a cup's, which is never paused.
    #[serde(default)]
    pub cup: bool,
    /// Whether it is shown to a spectator: `you` is then the first seat, and there are no `cards` and no traps.
    #[serde(default)]
    pub watched: bool,
}

/// One town.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Side {
    /// Its player.
    pub name: String,
    /// Whether that is a bot.
    pub bot: bool,
    /// While its player is away, the seconds that they have left to come back. A bot waits.
    pub forfeits_in: Option<u64>,
    /// Whole amounts by id.
    pub resources: BTreeMap<String, i64>,
    /// Counts by id.
    pub buildings: BTreeMap<String, i64>,
    /// Levels by id.
    pub upgrades: BTreeMap<String, i64>,
    /// The resources with their fractions.
    pub exact: BTreeMap<String, f64>,
    /// The resources' change a minute.
    pub rates: BTreeMap<String, f64>,
    /// The output of upgraded buildings, in percent.
    pub output: BTreeMap<String, i64>,
    /// Buildings that lack an input, always or at times.
    pub idle: Vec<Idle>,
    /// Where its buildings stand, oldest first.
    pub town: Vec<Building>,
    /// What is up. The opponent's traps are left out.
    pub defences: Vec<Defence>,
    /// What cards still do here, or will do.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What is on its way here, oldest first.
    pub incoming: Vec<Attack>,
}

/// Buildings of one kind that lack an input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Idle {
    /// The kind.
    pub building: String,
    /// How many.
    pub count: i64,
    /// The input.
    pub lacks: String,
}

/// A building on its tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Building {
    /// Never used again in this town.
    pub id: u64,
    /// Its kind.
    pub building: String,
    /// Its row and column.
    pub tile: [i32; 2],
}

/// A defence that is up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Defence {
    /// What it is called.
    pub name: String,
    /// Its picture.
    pub art: String,
    /// The percentage that it takes off each kind of attack.
    pub blocks: BTreeMap<String, i64>,
    /// How long it still holds.
    pub seconds: f64,
}

/// An attack on its way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Attack {
    /// Its number in the match.
    pub id: u64,
    /// What it is called.
    pub name: String,
    /// Its picture.
    pub art: String,
    /// The id of its kind.
    pub kind: String,
    /// How long its whole march takes.
    pub delay: f64,
    /// How much of that is left.
    pub lands_in: f64,
    /// What it does if nothing weakens it.
    pub changes: Vec<Change>,
    /// For how long it goes on doing harm after it lands, if it does.
    pub lasts: Option<u32>,
    /// The percentage that the defences now up will take off.
    pub blocked: i64,
    /// Whether that would leave the target without Power, as things stand.
    pub fatal: bool,
    /// Its tiles in the attacker's town.
    pub way_out: Vec<[i32; 2]>,
    /// Its tiles in the target's town.
    pub way_in: Vec<[i32; 2]>,
}

/// An attack that has arrived.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Landing {
    /// Counts the match's landings from 1.
    pub number: u64,
    /// What it was called.
    pub name: String,
    /// Its picture.
    pub art: String,
    /// Whether the player was its target.
    pub at_you: bool,
    /// The percentage that defences took off.
    pub blocked: i64,
    /// What it did.
    pub changes: Vec<Change>,
    /// For how long it goes on doing harm, if it does.
    pub lasts: Option<u32>,
}

/// A card of this match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Offer {
    /// Its id in the catalogue.
    pub id: String,
    /// What players call it.
    pub name: String,
    /// The id of its group.
    pub group: String,
    /// Whether it can be played now.
    pub playable: bool,
    /// Why not.
    pub reason: Option<String>,
    /// The reason as a code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phrase: Option<CodedPhrase>,
    /// What it costs now.
    pub cost: Vec<Change>,
    /// The requirements and costs that are not met.
    pub missing: Vec<Missing>,
    /// What is left of its cooldown.
    pub cooldown: f64,
    /// How long until it is playable at the present rates; null if waiting is not enough.
    pub ready_in: Option<f64>,
    /// The kind of building that it would pull down.
    pub demolishes: Option<String>,
    /// The kinds of the opponent's buildings that it can be aimed at, if it takes a target.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<String>,
}

/// A requirement or a cost that is not met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Missing {
    /// The resource, building or upgrade.
    pub id: String,
    /// How many it takes.
    pub need: i64,
    /// How many there are.
    pub have: i64,
}

/// A step of the tutorial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Lesson {
    /// Counts from 1.
    pub number: usize,
    /// How many there are.
    pub of: usize,
    /// What to do.
    pub text: String,
    /// The card that it waits for.
    pub card: Option<String>,
}

/// A result, for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The player won.
    Won,
    /// The opponent did.
    Lost,
    /// Neither did.
    Drawn,
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MatchResult {
    /// For the player.
    pub outcome: Outcome,
    /// `power_max`, `power_zero`, `goal`, `time_limit`, `resigned` or `forfeit`.
    pub ending: String,
    /// The same in a sentence.
    pub text: String,
    /// The sentence as a code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phrase: Option<CodedPhrase>,
    /// Whether it entered the players' records. A match that is given up does so only if it ran for
    /// a minute and both sides played a card.
    pub counted: bool,
    /// The player's rating before and after, if it was rated.
    pub rating: Option<[i64; 2]>,
    /// The match every five seconds.
    pub history: Vec<Sample>,
    /// Every attack on either town, in order.
    #[serde(default)]
    pub attacks: Vec<Mark>,
}

/// A moment of a match. Each pair is the player's, then the opponent's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Sample {
    /// When.
    pub seconds: f64,
    /// Power.
    pub power: [f64; 2],
    /// How many buildings.
    pub buildings: [i64; 2],
    /// The worth of what the town makes in a minute, but for Power. One Gold is worth 1.
    #[serde(default)]
    pub economy: [f64; 2],
}
