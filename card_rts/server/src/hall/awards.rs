//! What follows from a change to a match: notifications, achievements, records and ratings.

use std::sync::Arc;

use card_rts_api as api;
use card_rts_rules::{Career, Mode, Opening, Outcome, Seat};
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

use super::{Hall, MatchId, UserId};
use crate::edition;

impl Hall {
    /// Runs after each tick and command. All that a result changes goes into one commit with the
    /// result itself, so it happens exactly once.
    pub(super) fn follow_up(&mut self, id: MatchId) {
        let table = &self.tables[&id];
        let (people, outcome) =
            (table.people(), table.game.outcome().filter(|_| table.result.is_none()));
        if let Some(outcome) = outcome {
            self.conclude(id, outcome);
        }
        for (seat, user) in people {
            self.notify(id, seat, user);
            self.award(id, seat, user);
            if self.users[&user]
                .streams
                .iter()
                .any(|stream| stream.shown != Some((id, self.tables[&id].version)))
            {
                self.stale.insert(user);
            }
        }
    }

    fn conclude(&mut self, id: MatchId, outcome: Outcome) {
        let table = self.table_mut(id);
        (table.result, table.paused) = (Some(outcome), false);
        let (people, room): (Vec<_>, _) = (table.people().collect(), table.room);
        let (is_called_off, counts, modded) = (table.is_called_off(), table.counts(), table.modded);
        table.rated &= counts;
        if let (true, &[(_, first), (_, second)]) = (table.rated, &people[..]) {
            let before = [first, second].map(|user| self.users[&user].rating);
            let gain = first_seat_gain(before, outcome);
            for (index, (user, after)) in
                [(first, before[0].saturating_add(gain)), (second, before[1].saturating_sub(gain))]
                    .into_iter()
                    .enumerate()
            {
                self.user_mut(user).rating = after;
                self.table_mut(id).players[index].rating = Some([before[index], after]);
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
        self.journal.match_ended(&self.tables[&id], outcome);
        if !is_called_off {
            self.record(id, outcome);
        }
        self.store_match(id);
        if let Some(room) = room {
            self.change_seats(room, |room| {
                room.running = None;
                room.seats.iter_mut().for_each(|seat| seat.1 = seat.0.user().is_none());
            });
        }
    }

    fn record(&mut self, id: MatchId, outcome: Outcome) {
        let recorder = std::mem::take(&mut self.table_mut(id).recorder);
        let table = &self.tables[&id];
        let names = Seat::BOTH.map(|seat| self.name_of(&table.player(seat).occupant));
        let result = outcome
            .winner
            .map_or("A draw".to_owned(), |seat| format!("{} won", names[seat.index()]));
        let title = names.join(" against ");
        let opening = Opening::new(&table.edition.content, &table.game, names);
        self.recordings.extend(recorder.finish(opening, &table.game, &title, &result));
    }

    fn notify(&mut self, id: MatchId, seat: Seat, user: UserId) {
        // Advice would distract from a lesson, and comes too late at the end.
        let is_quiet = |table: &super::Table| table.result.is_some() || table.game.is_teaching();
        let Some(table) = self.tables.get_mut(&id).filter(|table| !is_quiet(table)) else { return };
        let fired = &mut table.players[seat.index()].notifications;
        for (index, notification) in table.edition.catalog.notifications.iter().enumerate() {
            if table.game.meets(seat, &notification.when, None)
                && fired.iter().all(|fired| fired.0 != index)
            {
                fired.push((index, false));
                self.journal.notification(user, &notification.look.id);
                self.stale.insert(user);
            }
        }
    }

    fn award(&mut self, id: MatchId, seat: Seat, owner: UserId) {
        let (Some(table), Some(user)) = (self.tables.get_mut(&id), self.users.get_mut(&owner))
        else {
            return;
        };
        if table.game.mode() == Mode::Sandbox || table.game.is_teaching() || table.is_cut_short() {
            return;
        }
        let against_bot = table.players[seat.other().index()]
            .occupant
            .bot()
            .map(|bot| bot.strength().id.as_str());
        let matches = user.wins.saturating_add(user.losses).saturating_add(user.draws);
        let whole = Career { wins: user.wins, matches, against_bot };
        let unmodded = Career {
            wins: whole.wins.saturating_sub(user.modded_wins),
            matches: whole.matches.saturating_sub(user.modded_matches),
            against_bot,
        };
        // The game's own medals are earned by its own rules alone. A mod's count every match.
        let (career, before) = (if table.modded { whole } else { unmodded }, user.medals.len());
        for achievement in &table.edition.catalog.achievements {
            let name = &achievement.look.id;
            if table.game.meets(seat, &achievement.when, Some(career))
                && user.medals.iter().all(|medal| medal.1.look.id != *name)
                && !(table.modded && edition::is_shipped_achievement(name))
            {
                user.medals.push((id, edition::achievement(achievement)));
                self.journal.achievement(owner, name, id);
                table.version += 1;
            }
        }
        if user.medals.len() > before {
            self.rank(owner);
        }
    }

    /// The unread notifications, which become read.
    pub fn read_notifications(&mut self, user: UserId) -> Vec<api::Look> {
        let Some((id, seat, catalog)) = self
            .table_of(user)
            .map(|(table, seat)| (table.id, seat, Arc::clone(&table.edition.catalog)))
        else {
            return vec![];
        };
        let fired = self.table_mut(id).players[seat.index()].notifications.iter_mut();
        let unread =
            fired.filter_map(|(index, read)| (!std::mem::replace(read, true)).then_some(*index));
        let unread: Vec<_> =
            unread.map(|index| edition::look(&catalog.notifications[index].look)).collect();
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
