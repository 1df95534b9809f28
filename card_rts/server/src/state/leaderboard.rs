//! The users in order: by achievements, then rating, then wins; the older user first among equals.

use std::cmp::Reverse;

use card_rts_api as api;
use gridkit_host::Translator;

use super::{ServerState, User, UserId};
use crate::content;

impl ServerState {
    /// Puts a user who is new, or whose record has changed, in their place.
    pub fn rank(&mut self, id: UserId) {
        let user = self.user_mut(id);
        let score = Reverse((user.medals.len(), user.rating, user.wins));
        let before = std::mem::replace(&mut user.score, score);
        self.ranking.remove(&(before, id));
        self.ranking.insert((score, id));
    }

    pub fn leaderboard(
        &self,
        offset: usize,
        limit: usize,
        language: &Translator,
    ) -> Vec<api::Player> {
        let page = self.ranking.iter().enumerate().skip(offset).take(limit);
        page.map(|(ahead, (_, id))| line(&self.users[id], ahead, language)).collect()
    }

    pub(super) fn own_line(&self, id: UserId, language: &Translator) -> api::Player {
        let user = &self.users[&id];
        line(user, self.ranking.range(..(user.score, id)).count(), language)
    }
}

fn line(user: &User, ahead: usize, language: &Translator) -> api::Player {
    api::Player {
        rank: ahead + 1,
        name: user.name.clone(),
        achievements: user.medals.len(),
        medals: user.medals.iter().map(|medal| content::medal(&medal.1, language)).collect(),
        wins: user.wins,
        losses: user.losses,
        draws: user.draws,
        rating: user.rating,
    }
}
