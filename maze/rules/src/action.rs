//! What a player can ask for, and the answers.

use gridkit::{Dir, Phrase, Pos, phrase};
use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// A player's command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// One tile forward.
    Step,
    /// Steps until something is in the way.
    Go,
    /// Halts `go`, and cancels a held step.
    Stop,
    /// Turns anticlockwise.
    Left,
    /// Turns clockwise.
    Right,
    /// Picks up the key ahead.
    Take,
    /// Spends a key on the gate ahead.
    Open,
    /// Says how many keys are held.
    Keys,
    /// Uses the pick-up that is held.
    Use,
    /// In co-op, hands a key to a friend who is next to the player.
    Give,
    /// Goes back to the last checkpoint, as after a death.
    Retreat,
    /// In co-op, marks a tile for the others: the one ahead, unless another is given.
    Ping(Option<Pos>),
}

impl Action {
    /// One for each word.
    pub const ALL: [Self; 12] = [
        Self::Step,
        Self::Go,
        Self::Stop,
        Self::Left,
        Self::Right,
        Self::Take,
        Self::Open,
        Self::Keys,
        Self::Use,
        Self::Give,
        Self::Retreat,
        Self::Ping(None),
    ];

    /// The word that is typed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Go => "go",
            Self::Stop => "stop",
            Self::Left => "left",
            Self::Right => "right",
            Self::Take => "take",
            Self::Open => "open",
            Self::Keys => "keys",
            Self::Use => "use",
            Self::Give => "give",
            Self::Retreat => "retreat",
            Self::Ping(_) => "ping",
        }
    }

    /// What its button says.
    pub fn label(self) -> Phrase {
        Phrase::key(match self {
            Self::Step => "maze-action-step",
            Self::Go => "maze-action-go",
            Self::Stop => "maze-action-stop",
            Self::Left => "maze-action-left",
            Self::Right => "maze-action-right",
            Self::Take => "maze-action-take",
            Self::Open => "maze-action-open",
            Self::Keys => "maze-action-keys",
            Self::Use => "maze-action-use",
            Self::Give => "maze-action-give",
            Self::Retreat => "maze-action-retreat",
            Self::Ping(_) => "maze-action-ping",
        })
    }

    /// The action for a word in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.word().eq_ignore_ascii_case(word))
    }

    /// The fewest turns that lead from facing one way to facing another.
    pub fn turns(from: Dir, to: Dir) -> &'static [Self] {
        if to == from {
            &[]
        } else if to == from.left() {
            &[Self::Left]
        } else if to == from.right() {
            &[Self::Right]
        } else {
            &[Self::Right, Self::Right]
        }
    }
}

/// What an accepted action does. As a phrase, it is a few words for the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// Moves one tile.
    Move(Dir),
    /// Holds the step until the delay is over.
    Hold(Dir),
    /// Changes places with the player in that direction.
    Swap(Dir, PlayerId),
    /// Kills the player in that direction, and takes their keys and their tile.
    Kill(Dir, PlayerId),
    /// Opens the gate in that direction.
    Open(Dir),
    /// Takes the key ahead.
    Take,
    /// Turns to face this way.
    Face(Dir),
    /// Sets off.
    Go,
    /// Stands still.
    Stop,
    /// Reports this many keys.
    Count(u16),
    /// Moves one tile, and pushes a crate.
    Push(Dir),
    /// Pulls the lever in that direction.
    Pull(Dir),
    /// Uses the pick-up.
    Use,
    /// Hands this player a key.
    Give(PlayerId),
    /// Goes back to the checkpoint.
    Retreat,
    /// Marks this tile.
    Ping(Pos),
}

impl From<Effect> for Phrase {
    fn from(effect: Effect) -> Self {
        match effect {
            Effect::Move(dir) => phrase!("maze-effect-move", direction = dir.to_string()),
            Effect::Hold(dir) => phrase!("maze-effect-hold", direction = dir.to_string()),
            Effect::Swap(..) => phrase!("maze-effect-swap"),
            Effect::Kill(..) => phrase!("maze-effect-kill"),
            Effect::Open(_) => phrase!("maze-effect-open"),
            Effect::Take => phrase!("maze-effect-take"),
            Effect::Face(dir) => phrase!("maze-effect-face", direction = dir.to_string()),
            Effect::Go => phrase!("maze-effect-go"),
            Effect::Stop => phrase!("maze-effect-stop"),
            Effect::Count(keys) => phrase!("maze-effect-count", count = keys),
            Effect::Push(dir) => phrase!("maze-effect-push", direction = dir.to_string()),
            Effect::Pull(_) => phrase!("maze-effect-pull"),
            Effect::Use => phrase!("maze-effect-use"),
            Effect::Give(_) => phrase!("maze-effect-give"),
            Effect::Retreat => phrase!("maze-effect-retreat"),
            Effect::Ping(_) => phrase!("maze-effect-ping"),
        }
    }
}

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant has its message")]
pub enum Refusal {
    Wall,
    Gate,
    Locked,
    Key,
    Player,
    AlreadyHeld,
    NoKeyAhead,
    NoGateAhead,
    NotStarted,
    AlreadyStarted,
    Over,
    Dead,
    Away,
    NotPlaying,
    Full,
    SeatTaken,
    OneLife,
    NoRoom,
    Blocked,
    OneWay,
    Crate,
    Door,
    Lever,
    Gems,
    Carried,
    Finished,
    NoPickup,
    NoSwap,
    NoKey,
    NoFriend,
    NotCoop,
    NoCheckpoints,
    OffTheMap,
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        Self::key(match refusal {
            Refusal::Wall => "maze-refusal-wall",
            Refusal::Gate => "maze-refusal-gate",
            Refusal::Locked => "maze-refusal-locked",
            Refusal::Key => "maze-refusal-key",
            Refusal::Player => "maze-refusal-player",
            Refusal::AlreadyHeld => "maze-refusal-already-held",
            Refusal::NoKeyAhead => "maze-refusal-no-key-ahead",
            Refusal::NoGateAhead => "maze-refusal-no-gate-ahead",
            Refusal::NotStarted => "maze-refusal-not-started",
            Refusal::AlreadyStarted => "maze-refusal-already-started",
            Refusal::Over => "maze-refusal-over",
            Refusal::Dead => "maze-refusal-dead",
            Refusal::Away => "maze-refusal-away",
            Refusal::NotPlaying => "maze-refusal-not-playing",
            Refusal::Full => "maze-refusal-full",
            Refusal::SeatTaken => "maze-refusal-seat-taken",
            Refusal::OneLife => "maze-refusal-one-life",
            Refusal::NoRoom => "maze-refusal-no-room",
            Refusal::Blocked => "maze-refusal-blocked",
            Refusal::OneWay => "maze-refusal-one-way",
            Refusal::Crate => "maze-refusal-crate",
            Refusal::Door => "maze-refusal-door",
            Refusal::Lever => "maze-refusal-lever",
            Refusal::Gems => "maze-refusal-gems",
            Refusal::Carried => "maze-refusal-carried",
            Refusal::Finished => "maze-refusal-finished",
            Refusal::NoPickup => "maze-refusal-no-pickup",
            Refusal::NoSwap => "maze-refusal-no-swap",
            Refusal::NoKey => "maze-refusal-no-key",
            Refusal::NoFriend => "maze-refusal-no-friend",
            Refusal::NotCoop => "maze-refusal-not-coop",
            Refusal::NoCheckpoints => "maze-refusal-no-checkpoints",
            Refusal::OffTheMap => "maze-refusal-off-the-map",
        })
    }
}
