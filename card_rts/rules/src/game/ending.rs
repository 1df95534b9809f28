//! Deciding whether a match is over.

use std::cmp::Ordering;

use crate::{Ending, Match, Outcome, Seat, UNIT};

impl Match {
    /// The outcome, if Power, a goal or the clock ends the match now.
    pub(crate) fn verdict(&self) -> Option<Outcome> {
        let catalog = self.catalog();
        let power = Seat::BOTH.map(|seat| self.side(seat).holdings().parts(catalog.power));
        // Less than one shows as 0, so it counts as none.
        let has_goal = Seat::BOTH.map(|seat| {
            catalog
                .terms
                .goals
                .iter()
                .any(|&(good, amount)| self.side(seat).holdings().amount(good) >= amount)
        });
        let ending = if power.iter().any(|&power| power < UNIT) {
            Ending::PowerZero
        } else if has_goal.contains(&true) {
            Ending::Goal
        } else if power.contains(&(catalog[catalog.power].max * UNIT)) {
            Ending::PowerMax
        } else if self.now >= self.deadline {
            Ending::TimeLimit
        } else {
            return None;
        };
        // Power comes first, so this also names who won by it, and settles both doing so at once.
        let [first, second] = Seat::BOTH.map(|seat| {
            let holdings = self.side(seat).holdings();
            (
                ending == Ending::Goal && has_goal[seat.index()],
                holdings.amount(catalog.power),
                holdings.buildings(catalog),
                holdings.wealth(catalog),
            )
        });
        let winner = match first.cmp(&second) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        };
        Some(Outcome { winner, ending })
    }
}
