//! Whether a game is over, and whether it can still be won.

use gridkit::{Pos, Tick};

use super::{Event, Game, PlayerState};
use crate::check::KnownState;
use crate::movement::Ground;
use crate::solver::{Entrant, is_hopeless, winnability};
use crate::{Life, Outcome, TICKS_PER_SECOND};

/// How long after a change among special tiles the solver is asked. A slide or a row of pushes is
/// then one question.
const REVIEW_AFTER: Tick = Tick(3 * TICKS_PER_SECOND as u64 / 2);

impl Game {
    /// Ends the game if it is decided, and sees to it that the odds are looked at if they changed.
    pub(super) fn judge(&mut self) {
        if self.progress.outcome.is_some() || self.progress.starts_at.is_none() {
            return;
        }
        let rules = &self.setup.rules;
        let is_through =
            |(pos, player): (Pos, &crate::Player)| player.is_alive() && self.traits(pos).finish;
        if self.hopefuls().next().is_none() {
            return match self.progress.leader {
                Some(_) => self.end_as_it_stands(),
                None => self.emit(Event::Ended(Outcome::AllDead)),
            };
        } else if rules.coop && self.players().all(is_through) {
            return self.emit(Event::Ended(Outcome::Escaped));
        } else if !self.events.iter().any(|event| self.changes_the_odds(event)) {
            return;
        }
        if self.layout.has_special_tiles || rules.coop {
            self.review_at = self.review_at.or(Some(self.now + REVIEW_AFTER));
        } else {
            self.review();
        }
    }

    fn changes_the_odds(&self, event: &Event) -> bool {
        match *event {
            Event::Scheduled { .. }
            | Event::Joined { .. }
            | Event::Left { .. }
            | Event::Died { .. }
            | Event::Respawned { .. }
            | Event::GateOpened { .. }
            | Event::KeysDropped { .. }
            | Event::Caught { .. }
            | Event::Freed { .. }
            | Event::Exchanged { .. }
            | Event::Pulled { .. }
            | Event::TileChanged { .. }
            | Event::Teleported { .. }
            | Event::Carried { .. } => true,
            Event::Moved { to, .. } => {
                self.layout.has_special_tiles
                    && (self.progress.stuck || !self.layout.tiles.is_calm(self.tile(to)))
            }
            _ => false,
        }
    }

    /// Those who can still move, now or after they come back; each where they will do so.
    fn hopefuls(&self) -> impl Iterator<Item = (Pos, &PlayerState)> {
        let returns = self.setup.rules.respawn_after.is_some();
        self.racers.iter().filter_map(move |(_, pos, racer)| match racer.player.life {
            Life::Alive => Some((pos, racer)),
            Life::Dead { .. } => returns.then_some((racer.home.pos, racer)),
            Life::Finished { .. } => None,
        })
    }

    /// Says when the game can no longer be won, or can be again.
    pub(super) fn review(&mut self) {
        let rules = &self.setup.rules;
        let stuck = if self.progress.leader.is_some() {
            false
        } else if self.layout.has_special_tiles || rules.coop {
            let mut entrants: Vec<Entrant> =
                self.hopefuls().map(|(pos, racer)| Entrant::at(pos, &racer.player)).collect();
            let is_held = |found: &(Pos, &crate::Player)| {
                rules.coop && rules.respawn_after.is_none() && found.1.is_dead()
            };
            entrants.extend(
                self.players().filter(is_held).map(|(pos, player)| Entrant::held(pos, player)),
            );
            let can_return = rules.respawn_after.is_some();
            let at_home: Vec<Entrant> = self
                .hopefuls()
                .filter(|_| can_return)
                .map(|(_, racer)| Entrant::at(racer.home.pos, &racer.player))
                .collect();
            let is_lost = |entrants: &[Entrant]| {
                is_hopeless(self.terrain(), entrants, rules.coop, self.progress.gems)
            };
            is_lost(&entrants) && (at_home.is_empty() || is_lost(&at_home))
        } else {
            let hopefuls: Vec<(Pos, u16)> =
                self.hopefuls().map(|(pos, racer)| (pos, racer.player.keys())).collect();
            winnability(&self.tiles, &hopefuls).is_hopeless()
        };
        if stuck != self.progress.stuck {
            self.emit(Event::Stuck(stuck));
        }
    }
}
