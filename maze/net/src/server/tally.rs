//! Wins and cup points.

use maze_rules::{Outcome, View};

use crate::protocol::{Cup, RoomInfo};

impl RoomInfo {
    /// Begins the cup that the plan asks for, from no points; or gives up the one that it does not.
    pub(super) fn reset_cup(&mut self) {
        self.cup = (self.plan.cup > 1).then_some(Cup { played: 0, length: self.plan.cup });
        self.members.iter_mut().for_each(|member| member.points = 0);
    }

    /// Credits a round that has ended as `view` shows. Says whether a cup goes on to its next maze.
    pub(super) fn credit(&mut self, view: &View) -> bool {
        let has_escaped = view.progress.outcome == Some(Outcome::Escaped);
        let cup = self
            .cup
            .as_mut()
            .filter(|cup| !cup.is_over() && view.progress.outcome != Some(Outcome::Stopped));
        for member in &mut self.members {
            let place = view
                .player(member.id)
                .and_then(|seen| view.place(&seen.player).or(has_escaped.then_some(0)));
            member.wins += u32::from(place == Some(0));
            let points = place.and_then(|place| view.setup.rules.points.get(usize::from(place)));
            member.points += points.filter(|_| cup.is_some()).map_or(0, |&points| points.into());
        }
        cup.is_some_and(|cup| {
            cup.played += 1;
            !cup.is_over()
        })
    }
}
