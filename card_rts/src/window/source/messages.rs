//! What the window asks of the source, and what it is told.

use bevy::prelude::*;
use card_rts_api::{
    BotChoice, Credentials, DeviceCode, DisplayInfo, Landing, Mode, NewCup, Outcome, Setup, Status,
};
use gridkit::Phrase;

/// Whose server it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// This window's, on loopback.
    Alone,
    /// This window's, on the LAN.
    Host,
    Guest,
    /// Nobody's: a replay is being watched.
    Replay,
}

/// A way in to someone else's server.
#[derive(Clone)]
pub enum Login {
    Name(String),
    Code(String),
    Password(Credentials),
}

#[derive(Message, Clone)]
pub enum Request {
    /// Start this window's own server.
    Open(Place),
    Connect(String),
    LogIn(Login),
    /// Play the remembered bot. A match that is still running is resumed, or else resigned.
    StartSolo {
        mode: Mode,
        resume: bool,
    },
    /// Call off a solo match whose content has changed, and start it again.
    Restart,
    /// A card that takes a target asks for one, if there is a choice.
    Play(String),
    /// A card, and the kind of building to aim it at.
    Aim(String, String),
    Pick(String),
    Pause(bool),
    Resign,
    CreateRoom(String, Setup),
    Watch(i64),
    Join(i64),
    LeaveRoom,
    AddBot(BotChoice),
    Say(String),
    /// Hide a user's chat, or show it again.
    Mute(String, bool),
    OpenCup(NewCup),
    JoinCup,
    LeaveCup,
    StartCup,
    /// The page after so many matches.
    History(usize),
    /// Put the replay of a match among this computer's.
    FetchReplay(i64),
    /// The page after so many players.
    Leaderboard(usize),
    Account,
    DeviceCode,
    SetPassword(String),
    LogOut,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// A session has begun, other than for a solo match.
    Opened(Place),
    /// The server answers, but does not know the player.
    LoginNeeded,
    LoggedOut,
    DeviceCode(DeviceCode),
    PasswordSet,
    Refused(Phrase),
    /// Someone else has said something.
    ChatHeard,
    /// The view is of another match than before.
    Began {
        is_at_start: bool,
    },
    /// The server has sent a match that is not over.
    Unfinished(Status),
    /// The server could not resume the player's match.
    CutOff,
    CardPlayed,
    /// The player must say what this card is aimed at.
    TargetNeeded(String),
    /// A card has been drafted, by either side.
    Picked,
    ReplayFetched(i64),
    /// The server has sent the match that the player watches.
    Watching,
    /// The player's town has a new building.
    Built,
    Launched {
        at_you: bool,
    },
    Landed(Landing),
    Notified(DisplayInfo),
    Earned(DisplayInfo),
    Ended(Outcome),
}
