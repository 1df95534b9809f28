//! What follows from a change to a match: notifications, achievements, records and ratings.

use std::sync::Arc;

use card_rts_api as api;
use card_rts_rules::{Career, Match, MatchStart, Mode, Outcome, Seat};
use gridkit::phrase;
use gridkit::replay::{Recorder, Recording};
use gridkit_host::Translator;
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::{MatchId, ServerState, UserId};
use crate::content;
use crate::language::english;

impl ServerState {
    /// Runs after each tick and command. All that a result changes goes into one commit with the
    /// result itself, so it happens exactly once.
    pub(super) fn follow_up(&mut self, id: MatchId) {
        let live = &self.matches[&id];
        let (people, outcome) =
            (live.people(), live.game.outcome().filter(|_| live.result.is_none()));
        if let Some(outcome) = outcome {
            self.conclude(id, outcome);
        }
        for (seat, user) in people {
            self.notify(id, seat, user);
            self.award(id, seat, user);
            if self.users[&user]
                .streams
                .iter()
                .any(|stream| stream.shown != Some((id, self.matches[&id].version)))
            {
                self.stale.insert(user);
            }
        }
    }

    fn conclude(&mut self, id: MatchId, outcome: Outcome) {
        let live = self.match_mut(id);
        (live.result, live.paused) = (Some(outcome), false);
        let (people, room): (Vec<_>, _) = (live.people().collect(), live.room);
        let (is_called_off, counts, modded) = (live.is_called_off(), live.counts(), live.modded);
        live.rated &= counts;
        if let (true, &[(_, first), (_, second)]) = (live.rated, &people[..]) {
            let before = [first, second].map(|user| self.users[&user].rating);
            let gain = first_seat_gain(before, outcome);
            for (index, (user, after)) in
                [(first, before[0].saturating_add(gain)), (second, before[1].saturating_sub(gain))]
                    .into_iter()
                    .enumerate()
            {
                self.user_mut(user).rating = after;
                self.match_mut(id).players[index].rating = Some([before[index], after]);
            }
        }
        for (seat, id) in people.into_iter().filter(|_| counts) {
            let user = self.user_mut(id);
            let tally = match outcome.winner {
                Some(winner) if winner == seat => &mut user.wins,
                Some(_) => &mut user.losses,
                None => &mut user.draws,
            };
            *tally = tally.saturating_add(1);
            user.modded_matches = user.modded_matches.saturating_add(modded.into());
            let is_modded_win = modded && outcome.winner == Some(seat);
            user.modded_wins = user.modded_wins.saturating_add(is_modded_win.into());
            self.journal.user(id, &self.users[&id]);
            self.rank(id);
        }
        self.journal.match_ended(&self.matches[&id], outcome);
        if !is_called_off {
            let recorder = std::mem::take(&mut self.match_mut(id).recorder);
            self.recordings.extend(self.recording(&self.matches[&id], recorder));
        }
        self.store_match(id);
        self.note_cup_result(id, outcome);
        if let Some(room) = room {
            self.change_seats(room, |room| {
                room.running = None;
                room.seats.iter_mut().for_each(|seat| seat.1 = seat.0.user().is_none());
            });
        }
    }

    /// The replay of a match that is over.
    pub fn recording(
        &self,
        live: &super::LiveMatch,
        recorder: Recorder<Match>,
    ) -> Option<Recording<Match>> {
        let names = Seat::BOTH.map(|seat| self.name_of(&live.player(seat).occupant));
        let result = match live.result?.winner {
            Some(seat) => phrase!("card-server-replay-won", winner = &names[seat.index()]),
            None => phrase!("card-server-replay-drawn"),
        };
        let title = phrase!("card-server-replay-title", first = &names[0], second = &names[1]);
        let opening = MatchStart::new(&live.content.files, &live.game, names.map(english));
        let recording = recorder.finish(opening, &live.game, &english(&title), &english(&result));
        recording.map(|recording| recording.with_phrases(title, result))
    }

    fn notify(&mut self, id: MatchId, seat: Seat, user: UserId) {
        // Advice would distract from a lesson, and comes too late at the end.
        let is_quiet = |live: &super::LiveMatch| {
            live.result.is_some() || live.game.is_teaching() || live.game.draft().is_some()
        };
        let Some(live) = self.matches.get_mut(&id).filter(|live| !is_quiet(live)) else { return };
        let fired = &mut live.players[seat.index()].notifications;
        for (index, notification) in live.content.catalog.notifications.iter().enumerate() {
            if live.game.meets(seat, &notification.when, None)
                && fired.iter().all(|fired| fired.0 != index)
            {
                fired.push((index, false));
                self.journal.notification(user, &notification.info.id);
                self.stale.insert(user);
            }
        }
    }

    fn award(&mut self, id: MatchId, seat: Seat, owner: UserId) {
        let (Some(live), Some(user)) = (self.matches.get_mut(&id), self.users.get_mut(&owner))
        else {
            return;
        };
        // A preset may start a town with what a medal asks for.
        let is_given = |when: &[card_rts_rules::Condition]| {
            live.game.is_off_the_usual_terms()
                && !when.iter().any(card_rts_rules::Condition::is_about_a_career)
        };
        if live.game.mode() == Mode::Sandbox || live.game.is_teaching() || live.is_cut_short() {
            return;
        }
        let against_bot =
            live.players[seat.other().index()].occupant.bot().map(|bot| bot.strength().id.as_str());
        let matches = user.wins.saturating_add(user.losses).saturating_add(user.draws);
        let whole = Career { wins: user.wins, matches, against_bot };
        let unmodded = Career {
            wins: whole.wins.saturating_sub(user.modded_wins),
            matches: whole.matches.saturating_sub(user.modded_matches),
            against_bot,
        };
        // The game's own medals are earned by its own rules alone. A mod's count every match.
        let (career, before) = (if live.modded { whole } else { unmodded }, user.medals.len());
        for achievement in &live.content.catalog.achievements {
            let name = &achievement.info.id;
            if live.game.meets(seat, &achievement.when, Some(career))
                && user.medals.iter().all(|medal| medal.1.info.id != *name)
                && !is_given(&achievement.when)
                && !(live.modded && content::is_shipped_achievement(name))
            {
                user.medals.push((id, content::achievement(achievement)));
                self.journal.achievement(owner, name, id);
                live.version += 1;
            }
        }
        if user.medals.len() > before {
            self.rank(owner);
        }
    }

    /// The unread notifications, which become read.
    pub fn read_notifications(
        &mut self,
        user: UserId,
        language: &Translator,
    ) -> Vec<api::DisplayInfo> {
        let Some((id, seat, catalog)) = self
            .match_of(user)
            .map(|(live, seat)| (live.id, seat, Arc::clone(&live.content.catalog)))
        else {
            return vec![];
        };
        let fired = self.match_mut(id).players[seat.index()].notifications.iter_mut();
        let unread =
            fired.filter_map(|(index, read)| (!std::mem::replace(read, true)).then_some(*index));
        let unread: Vec<_> = unread
            .map(|index| content::info(&catalog.notifications[index].info, language))
            .collect();
        if !unread.is_empty() {
            self.journal.notifications_read(user);
        }
        unread
    }
}

/// What the first seat's rating gains, and the second's loses.
#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "ratings are in the thousands"
)]
fn first_seat_gain(ratings: [i64; 2], outcome: Outcome) -> i64 {
    let [first, second] = ratings.map(|rating| EloRating { rating: rating as f64 });
    let outcome = match outcome.winner {
        Some(Seat::First) => Outcomes::WIN,
        Some(Seat::Second) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    (elo(&first, &second, &outcome, &EloConfig::new()).0.rating - first.rating).round() as i64
}
