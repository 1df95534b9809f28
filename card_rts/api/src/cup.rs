//! A server's cup, and what a shared screen shows.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Player, Setup};

/// How a cup is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CupFormat {
    /// Everyone plays everyone once.
    RoundRobin,
    /// The winners go on. A draw is played again.
    Knockout,
}

/// A cup to open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NewCup {
    /// How it is played.
    pub format: CupFormat,
    /// How many take part, from 3 to 16. Bots take the seats that are empty at the start.
    pub players: usize,
    /// The bots' strength. By default, the weakest.
    pub strength: Option<String>,
    /// What its matches are like.
    #[serde(flatten)]
    pub setup: Setup,
}

/// Where a cup, or one of its pairings, stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// It has not begun. A cup takes entries.
    Waiting,
    /// It is being played.
    Running,
    /// It is decided.
    Finished,
}

/// The server's cup, or its last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Cup {
    /// Its number.
    pub id: i64,
    /// How it is played.
    pub format: CupFormat,
    /// Where it stands.
    pub stage: Stage,
    /// How many take part, once it has begun.
    pub players: usize,
    /// What its matches are like.
    #[serde(flatten)]
    pub setup: Setup,
    /// Who may start it: of the people still in it, the first to enter.
    pub owner: Option<String>,
    /// The last round that has begun, or 0.
    pub round: usize,
    /// How many it has.
    pub rounds: usize,
    /// The best first. Once the cup is finished, the first has won it.
    pub table: Vec<Entrant>,
    /// Those of every round that has begun, in order.
    pub pairings: Vec<Pairing>,
}

/// A line of a cup's table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Entrant {
    /// A user's name, or a bot's description.
    pub name: String,
    /// Whether it is a bot.
    pub bot: bool,
    /// Whether they have left, or stayed away. They lose each match until they join again.
    pub left: bool,
    /// Matches won.
    pub wins: usize,
    /// Matches drawn.
    pub draws: usize,
    /// Matches lost.
    pub losses: usize,
    /// Two for a win, and one for a draw.
    pub points: usize,
}

/// Two who are to play, or have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pairing {
    /// From 1.
    pub round: usize,
    /// Their names.
    pub players: [String; 2],
    /// Where it stands.
    pub stage: Stage,
    /// While it is played, the room to watch it in. Two bots play out of sight, and at once.
    pub room: Option<i64>,
    /// Null also in a draw.
    pub winner: Option<String>,
}

/// What a screen for the whole room shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Overview {
    /// The first 16 that are running in rooms.
    pub matches: Vec<MatchSummary>,
    /// The cup, or the last.
    pub cup: Option<Cup>,
    /// The first ten of the leaderboard.
    pub leaders: Vec<Player>,
}

/// A running match at a glance. Each pair is by seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct MatchSummary {
    /// Its room's number.
    pub room: i64,
    /// Its room's name.
    pub name: String,
    /// Who plays.
    pub players: [String; 2],
    /// Their Power.
    pub power: [i64; 2],
    /// The Power that wins.
    pub power_max: i64,
    /// How many buildings they have.
    pub buildings: [i64; 2],
    /// How many attacks are on their way to each.
    pub incoming: [usize; 2],
    /// Whether they are still picking their cards.
    pub drafting: bool,
    /// Until the tie-breaks decide.
    pub seconds_left: f64,
}
