//! What a player is called, for any language.

use std::fmt;

use gridkit::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::Skill;

/// A player's name. It displays as replays store it, and as the console prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Name {
    /// The same in every language.
    Person(String),
    /// With a number from the second of its strength on.
    Bot(Skill, Option<usize>),
}

impl Name {
    /// The name that displays as `text`. A server lets no person have a bot's name.
    pub fn from_stored(text: &str) -> Self {
        let number = text.rsplit(' ').next().and_then(|last| last.parse().ok());
        let mut bots = Skill::ALL.into_iter().map(|skill| Self::Bot(skill, number));
        bots.find(|bot| bot.to_string() == text).unwrap_or_else(|| Self::Person(text.to_owned()))
    }

    /// The name for someone who shares this one with others.
    #[must_use]
    pub fn numbered(&self, number: usize) -> Self {
        match self {
            Self::Person(name) => Self::Person(format!("{name} {number}")),
            Self::Bot(skill, _) => Self::Bot(*skill, Some(number)),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, number) = match self {
            Self::Person(name) => (name.as_str(), None),
            Self::Bot(Skill::Easy, number) => ("Easy bot", *number),
            Self::Bot(Skill::Strong, number) => ("Strong bot", *number),
        };
        f.write_str(name)?;
        number.map_or(Ok(()), |number| write!(f, " {number}"))
    }
}

impl From<&Name> for Phrase {
    fn from(name: &Name) -> Self {
        let (bot, number) = match *name {
            Name::Person(ref name) => return name.into(),
            Name::Bot(Skill::Easy, number) => (phrase!("maze-bot-easy"), number),
            Name::Bot(Skill::Strong, number) => (phrase!("maze-bot-strong"), number),
        };
        Self::join(" ", [bot].into_iter().chain(number.map(Self::from)))
    }
}
