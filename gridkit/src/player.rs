//! Who plays: ids, and names for any language.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Phrase;

/// Names a client or a bot for as long as its server runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well a game's bots play.
pub trait BotSkill: Copy + 'static {
    /// Every skill, weakest first.
    const ALL: &[Self];

    /// What scripts call it: one English word in lower case, such as `easy`.
    fn word(self) -> &'static str;

    /// What players call such a bot. In English that is the word and `bot`, as in "Easy bot".
    fn bot_name(self) -> Phrase;
}

/// For a game without bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoBots {}

impl BotSkill for NoBots {
    const ALL: &[Self] = &[];

    fn word(self) -> &'static str {
        match self {}
    }

    fn bot_name(self) -> Phrase {
        match self {}
    }
}

/// A player's name. It displays in English, as replays store it and consoles print it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlayerName<S> {
    /// The same in every language.
    Person(String),
    /// With a number from the second of its skill on.
    Bot(S, Option<usize>),
}

impl<S: BotSkill> PlayerName<S> {
    /// The name that displays as `text`. A server lets no person have a bot's name.
    pub fn from_stored(text: &str) -> Self {
        let number = text.rsplit(' ').next().and_then(|last| last.parse().ok());
        let mut bots = S::ALL.iter().map(|&skill| Self::Bot(skill, number));
        bots.find(|bot| bot.to_string() == text).unwrap_or_else(|| Self::Person(text.to_owned()))
    }

    /// The name for someone who shares this one with others.
    pub fn numbered(&self, number: usize) -> Self {
        match self {
            Self::Person(name) => Self::Person(format!("{name} {number}")),
            Self::Bot(skill, _) => Self::Bot(*skill, Some(number)),
        }
    }
}

impl<S: BotSkill> fmt::Display for PlayerName<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => f.write_str(name),
            Self::Bot(skill, number) => {
                let (initial, rest) = skill.word().split_at_checked(1).unwrap_or_default();
                write!(f, "{}{rest} bot", initial.to_uppercase())?;
                number.map_or(Ok(()), |number| write!(f, " {number}"))
            }
        }
    }
}

impl<S: BotSkill> From<&PlayerName<S>> for Phrase {
    fn from(name: &PlayerName<S>) -> Self {
        match *name {
            PlayerName::Person(ref name) => name.into(),
            PlayerName::Bot(skill, number) => {
                Self::join(" ", [skill.bot_name()].into_iter().chain(number.map(Self::from)))
            }
        }
    }
}
