//! What a game's creator chooses.

use gridkit::{Phrase, Tick, phrase};
use serde::{Deserialize, Serialize};

use crate::{MAX_GUARDS, Maze, RuleSet, seconds};

/// How players are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spawn {
    /// On the file's starts, or else as [`Spawn::Fair`].
    #[default]
    Marked,
    /// About equally far from winning.
    Fair,
    /// Anywhere that is far enough from winning.
    Random,
    /// On the first free floor tile in reading order, facing north.
    First,
}

impl Spawn {
    /// All strategies.
    pub const ALL: [Self; 4] = [Self::Marked, Self::Fair, Self::Random, Self::First];

    /// The word that is typed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Marked => "marked",
            Self::Fair => "fair",
            Self::Random => "random",
            Self::First => "first",
        }
    }
}

/// What a step does to a player who faces you or has stood for long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contact {
    /// You change places.
    #[default]
    Swap,
    /// They die, and you take their keys.
    Kill,
}

impl Contact {
    /// Both choices.
    pub const ALL: [Self; 2] = [Self::Swap, Self::Kill];

    /// The word that is typed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Swap => "swap",
            Self::Kill => "kill",
        }
    }
}

/// A creator's wishes. What is `None` is left to the maze and the rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The time between two steps.
    pub delay: Option<Tick>,
    /// The number of guards.
    pub guards: Option<u32>,
    /// How players are placed.
    pub spawn: Spawn,
    /// What stepping at a player does.
    pub contact: Contact,
}

/// The settled terms of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The rule set.
    pub rules: RuleSet,
    /// The time between two steps of a player, or of a guard.
    pub delay: Tick,
    /// The number of guards.
    pub guards: u8,
    /// How players are placed.
    pub spawn: Spawn,
    /// What stepping at a player does.
    pub contact: Contact,
}

/// A wish that the rule set does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SetupError {
    /// The delay is outside these limits.
    Delay(Tick, Tick),
    /// There are too many guards.
    Guards,
}

impl From<SetupError> for Phrase {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Delay(least, most) => {
                phrase!("maze-setup-delay", least = seconds(least), most = seconds(most))
            }
            SetupError::Guards => phrase!("maze-setup-guards", most = MAX_GUARDS),
        }
    }
}

impl Setup {
    /// Settles `options` for a maze and a rule set.
    ///
    /// # Errors
    /// If the delay or the number of guards is out of range.
    pub fn new(maze: &Maze, rules: &RuleSet, options: Options) -> Result<Self, SetupError> {
        let delay = options.delay.unwrap_or(rules.default_delay);
        if !(rules.min_delay..=rules.max_delay).contains(&delay) {
            return Err(SetupError::Delay(rules.min_delay, rules.max_delay));
        }
        let guards = options.guards.unwrap_or(maze.guards.unwrap_or(rules.default_guards).into());
        let guards = u8::try_from(guards).ok().filter(|&guards| guards <= MAX_GUARDS);
        Ok(Self {
            rules: rules.clone(),
            delay,
            guards: guards.ok_or(SetupError::Guards)?,
            spawn: options.spawn,
            contact: options.contact,
        })
    }
}
