//! Running a cup: seating each pair, entering results, and going on without those who are gone.

use std::sync::Arc;

use card_rts_api::Stage;
use card_rts_rules::cup::Format;
use card_rts_rules::tournament::play_match;
use card_rts_rules::{Ending, Match, Mode, Outcome, Seat, seconds};
use gridkit::{Tick, phrase};
use tokio::sync::oneshot::error::TryRecvError;

use super::bots::in_background;
use super::{MatchId, Occupant, ServerState, UserId};
use crate::language::english;

/// The break after a result, in which it can be read, is this part of the content's `away_limit`.
const BREAK_SHARE: u64 = 4;

impl ServerState {
    pub(super) fn advance_cup(&mut self) {
        let Some(cup) = &self.cup else { return };
        let (limit, waited) =
            (seconds(self.content.catalog.terms.away_limit), self.now - cup.last_result);
        match cup.stage() {
            Stage::Finished => {}
            Stage::Waiting => {
                let gone = cup.people().find(|user| self.now - self.users[user].seen >= limit);
                if let Some(user) = gone {
                    self.change_cup(|cup| cup.remove(user));
                }
            }
            Stage::Running if cup.schedule.is_between_rounds() => {
                self.change_cup(|cup| cup.schedule.begin_round());
            }
            Stage::Running => {
                let pairings = cup.schedule.pairings().iter().enumerate();
                let due = pairings.filter(|(place, pairing)| {
                    !pairing.is_done && !cup.matches.contains_key(place)
                });
                let is_break = (cup.schedule.round() > 1 || cup.has_had_a_draw)
                    && waited < Tick(limit.0 / BREAK_SHARE);
                for (place, entrants) in
                    due.map(|(place, pairing)| (place, pairing.entrants)).collect::<Vec<_>>()
                {
                    self.advance_pairing(place, entrants, is_break, waited >= limit + limit);
                }
            }
        }
    }

    /// `is_late` once those who are away, or in another match, have had their time.
    fn advance_pairing(
        &mut self,
        place: usize,
        entrants: [usize; 2],
        is_break: bool,
        is_late: bool,
    ) {
        let Some(cup) = &self.cup else { return };
        let occupants = entrants.map(|entrant| self.cup_occupant(cup, entrant));
        let is_free = occupants.each_ref().map(|occupant| {
            occupant.user().is_none_or(|user| self.is_here(user) && !self.is_playing(user))
        });
        let is_out =
            [0, 1].map(|seat| cup.entrants[entrants[seat]].has_left || is_late && !is_free[seat]);
        if is_out.contains(&true) {
            let stayer = is_out
                .iter()
                .position(|&is_out| !is_out)
                .or((cup.schedule.format() == Format::Knockout).then_some(0));
            let absent: Vec<UserId> = occupants
                .iter()
                .filter_map(Occupant::user)
                .filter(|&user| is_late && !self.is_here(user))
                .collect();
            self.change_cup(|cup| {
                cup.schedule.record(place, stayer.map(|seat| entrants[seat]));
                for user in absent {
                    cup.remove(user);
                }
            });
            self.note_time_of_result();
        } else if let [Occupant::Bot(first), Occupant::Bot(second)] = &occupants {
            self.simulate(place, [first.clone(), second.clone()]);
        } else if !is_break && is_free == [true; 2] {
            let (round, setup) = (cup.schedule.round(), cup.setup.clone());
            let people: Vec<UserId> = occupants.iter().filter_map(Occupant::user).collect();
            let name = english(phrase!("card-server-cup-room", round = round));
            let room = self.add_room(name, people.first().copied(), setup);
            self.rooms.entry(room).and_modify(|room| room.cup_round = Some(round));
            for user in people {
                self.enter(user, room);
            }
            let id = self.start_in_room(room, occupants);
            self.match_mut(id).is_in_cup = true;
            self.change_cup(|cup| _ = cup.matches.insert(place, id));
        }
    }

    /// Nobody has to wait for two bots.
    fn simulate(&mut self, place: usize, bots: [card_rts_rules::Bot; 2]) {
        let (catalog, seed) = (
            Arc::clone(&self.content.catalog),
            self.next_seed() ^ self.now.0 ^ (place as u64) << 32,
        );
        let Some(cup) = &mut self.cup else { return };
        let setup = cup.setup.clone();
        let play = move || {
            play_match(&mut Match::with_setup(catalog, Mode::Duel, seed, setup), &bots, drop)
        };
        let winner =
            match cup.simulations.entry(place).or_insert_with(|| in_background(play)).try_recv() {
                Err(TryRecvError::Empty) => return,
                found => found.ok().and_then(|outcome| outcome.winner),
            };
        cup.simulations.remove(&place);
        // Two bots that draw might do so for ever.
        let winner = winner.or((cup.schedule.format() == Format::Knockout).then_some(Seat::First));
        self.record_pairing(place, winner);
    }

    fn record_pairing(&mut self, place: usize, winner: Option<Seat>) {
        let now = self.now;
        self.change_cup(|cup| {
            let entrants = cup.schedule.pairings()[place].entrants;
            cup.schedule.record(place, winner.map(|seat| entrants[seat.index()]));
            cup.matches.remove(&place);
            // A draw that is played again has a break before it, as a round has.
            if !cup.schedule.pairings()[place].is_done {
                (cup.last_result, cup.has_had_a_draw) = (now, true);
            }
        });
        self.note_time_of_result();
    }

    /// Only the result that ends a round starts the wait for the next, or others' matches would put off a walkover.
    fn note_time_of_result(&mut self) {
        if let Some(cup) = self.cup.as_mut().filter(|cup| cup.schedule.is_between_rounds()) {
            cup.last_result = self.now;
        }
    }

    /// Enters a match's result, if it is one of the cup's, and frees its players. Whoever forfeited it is taken to have left.
    pub(super) fn note_cup_result(&mut self, id: MatchId, outcome: Outcome) {
        let Some(place) = self
            .cup
            .as_ref()
            .and_then(|cup| Some(*cup.matches.iter().find(|entry| *entry.1 == id)?.0))
        else {
            return;
        };
        for (seat, user) in self.matches[&id].people() {
            self.unseat(user);
            if outcome.ending == Ending::Forfeit && outcome.winner != Some(seat) {
                self.change_cup(|cup| cup.remove(user));
            }
        }
        self.record_pairing(place, outcome.winner);
    }
}
