//! Rooms, chat and records.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Achievement, CodedPhrase, Mode, Outcome};

/// The body of every answer with a status of 400 or more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Problem {
    /// A code for programs, such as `room_full`.
    pub error: String,
    /// A sentence for people.
    pub message: String,
    /// The message as a code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phrase: Option<CodedPhrase>,
}

/// A place for two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Room {
    /// Its number.
    pub id: i64,
    /// Its name.
    pub name: String,
    /// How many seats are taken, by people or bots.
    pub players: usize,
    /// Whether a match is running in it.
    pub playing: bool,
    /// Who is in it.
    pub seats: Vec<RoomSeat>,
    /// What its matches are like.
    #[serde(flatten)]
    pub setup: Setup,
    /// How many watch.
    #[serde(default)]
    pub spectators: usize,
}

/// What a match's creator chooses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Setup {
    /// The id of one of the catalogue's presets. By default, the usual terms hold.
    pub preset: Option<String>,
    /// Whether the players pick their cards in turns. By default they share a draw.
    #[serde(default)]
    pub draft: bool,
}

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomSeat {
    /// A user's name, or a bot's description.
    pub name: String,
    /// Whether it is a bot.
    pub bot: bool,
    /// Whether they want a match. After one, both must ask again.
    pub ready: bool,
    /// Whether they have closed the game, or been silent for 5 s. No match starts until they are back.
    pub away: bool,
}

/// What has happened to the list of rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomChanges {
    /// Rooms that are new or have changed.
    pub changed: Vec<Room>,
    /// The ids of rooms that are gone.
    pub closed: Vec<i64>,
}

impl RoomChanges {
    /// Brings a list that is ordered by id up to date.
    pub fn apply_to(self, rooms: &mut Vec<Room>) {
        rooms.retain(|room| !self.closed.contains(&room.id));
        for room in self.changed {
            match rooms.binary_search_by_key(&room.id, |known| known.id) {
                Ok(place) => rooms[place] = room,
                Err(place) => rooms.insert(place, room),
            }
        }
    }
}

/// A room to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NewRoom {
    /// 1 to 32 characters.
    pub name: String,
    /// What its matches are to be like.
    #[serde(flatten)]
    pub setup: Setup,
}

/// A bot, by the ids in the catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BotChoice {
    /// By default, the weakest.
    pub strength: Option<String>,
    /// By default, any.
    pub style: Option<String>,
}

/// A match against a bot, in no room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Solo {
    /// By default, a duel.
    pub mode: Option<Mode>,
    /// The opponent. A tutorial's is always the weakest.
    #[serde(flatten)]
    pub bot: BotChoice,
    /// A tutorial takes neither choice, and a sandbox no draft.
    #[serde(flatten)]
    pub setup: Setup,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Message {
    /// Later messages have larger ids.
    pub id: i64,
    /// Where it was said.
    pub room: i64,
    /// Who said it.
    pub user: String,
    /// Plain text.
    pub text: String,
}

/// Something to say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NewMessage {
    /// 1 to 300 characters.
    pub text: String,
}

/// Says that `GET /api/notifications` has something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Unread {
    /// How many notifications are waiting.
    pub unread: usize,
}

/// A line of the leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Player {
    /// Their place, from 1.
    pub rank: usize,
    /// The user's name.
    pub name: String,
    /// How many they have earned.
    pub achievements: usize,
    /// Which, oldest first.
    pub medals: Vec<Achievement>,
    /// Matches won, against people or bots.
    pub wins: u32,
    /// Matches lost.
    pub losses: u32,
    /// Matches drawn.
    pub draws: u32,
    /// Elo, from 1000. Only unmodded matches between people change it.
    pub rating: i64,
}

/// Whose chat to hide, or to show again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Mute {
    /// A user's name.
    pub name: String,
    /// Whether it is to be hidden.
    pub muted: bool,
}

/// A finished match of the user's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PastMatch {
    /// Its number.
    pub id: i64,
    /// When it ended, in Unix seconds.
    pub finished_at: i64,
    /// A user's name, or a bot's description.
    pub opponent: String,
    /// For the user.
    pub outcome: Outcome,
    /// As in a match's result.
    pub ending: String,
    /// How long it took, with any draft.
    pub seconds: f64,
    /// Its preset, and whether it had a draft.
    #[serde(flatten)]
    pub setup: Setup,
}
