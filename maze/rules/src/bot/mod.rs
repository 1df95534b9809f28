//! Computer players. They see a [`View`], fog included, and answer with a player's own actions.

mod basic;
mod danger;
mod dodge;
mod navigation;
mod racer;
mod solo;
mod team;
mod team_search;

use gridkit::{BotSkill, Phrase, Tick, phrase};
use serde::{Deserialize, Serialize};

use crate::{Action, PlayerId, View};
use racer::Bot;
use team::Team;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    /// Takes the first way that it finds, dawdles, and notices guards late.
    Easy,
    /// Takes the shortest way at full pace, and thinks ahead about guards.
    Strong,
}

impl Skill {
    /// Both strengths.
    pub const ALL: [Self; 2] = [Self::Easy, Self::Strong];
}

impl BotSkill for Skill {
    const ALL: &[Self] = &Self::ALL;

    fn bot_name(self) -> Phrase {
        match self {
            Self::Easy => phrase!("maze-bot-easy"),
            Self::Strong => phrase!("maze-bot-strong"),
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Strong => "strong",
        }
    }
}

/// The computer players of one game. In co-op they share one plan.
#[derive(Clone, Debug, Default)]
pub struct Bots {
    bots: Vec<Bot>,
    team: Team,
}

impl Bots {
    /// Lets a bot play as `id`.
    pub fn add(&mut self, id: PlayerId, skill: Skill, seed: u64) {
        self.bots.retain(|bot| bot.id != id);
        self.bots.push(Bot::new(id, skill, seed));
    }

    /// The next bot that is due, and what it does on seeing its view. Apply the actions, refused or
    /// not, and ask again until no bot is due.
    pub fn think(
        &mut self,
        now: Tick,
        view_of: impl FnOnce(PlayerId) -> View,
    ) -> Option<(PlayerId, Vec<Action>)> {
        let index = self.bots.iter().position(|bot| bot.is_due(now))?;
        let (id, ids): (_, Vec<PlayerId>) =
            (self.bots[index].id, self.bots.iter().map(|bot| bot.id).collect());
        let view = view_of(id);
        if view.player(id).is_none() {
            self.bots.remove(index);
            return Some((id, Vec::new()));
        }
        let order = if view.setup.rules.coop { self.team.order(&view, &ids, id) } else { None };
        Some((id, self.bots[index].think(&view, order)))
    }
}
