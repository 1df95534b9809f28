//! Who is away, and what they lose by it.

use card_rts_rules::{Command, Seat, TICKS_A_SECOND, seconds};
use gridkit::Tick;

use super::{Hall, MatchId, Table, UserId};

/// Someone heard from within so many seconds is taken to be there.
const RECENT: u32 = 5;

impl Hall {
    /// Notes a request. What the user's absence has cost is settled first.
    pub(super) fn see(&mut self, user: UserId) {
        if let Some(id) = self.table_of(user).map(|(table, _)| table.id) {
            self.judge_absence(id, Some(user));
        }
        self.user_mut(user).seen = self.now;
    }

    fn absence(&self, table: &Table, seat: Seat) -> Tick {
        table.player(seat).occupant.user().map_or(Tick(0), |user| self.now - self.users[&user].seen)
    }

    /// Seconds until a player who is away forfeits.
    pub(super) fn forfeits_in(&self, table: &Table, seat: Seat) -> Option<u64> {
        let absence = Some(self.absence(table, seat))
            .filter(|&absence| absence >= seconds(RECENT) && table.result.is_none())?;
        Some((seconds(table.edition.catalog.terms.away_limit) - absence).0.div_ceil(TICKS_A_SECOND))
    }

    /// Ends a match that a player has been away from for too long. If the other has fallen silent
    /// too, the verdict waits until either returns, or both have run out of time.
    pub(super) fn judge_absence(&mut self, id: MatchId, returning: Option<UserId>) {
        let table = &self.tables[&id];
        // Such a match keeps nobody waiting, and holds no room.
        if table.paused && table.room.is_none() {
            return;
        }
        let limit = seconds(table.edition.catalog.terms.away_limit);
        let absence = Seat::BOTH.map(|seat| self.absence(table, seat));
        let is_decided = returning.is_some()
            || absence.iter().any(|&absence| absence < seconds(RECENT).min(Tick(limit.0 / 2)));
        let command = match absence.map(|absence| absence >= limit) {
            [true, true] => Command::Abandon,
            [true, false] if is_decided => Command::Forfeit(Seat::First),
            [false, true] if is_decided => Command::Forfeit(Seat::Second),
            _ => return,
        };
        // Refused only if the match is over already.
        let _ = self.command(id, &command, None);
    }

    /// Frees the seats of those who are away from a room with no match.
    pub(super) fn clear_seats(&mut self) {
        let limit = seconds(self.edition.catalog.terms.away_limit);
        let waiting =
            self.rooms.values().filter(|room| room.running.is_none()).flat_map(super::Room::people);
        let away: Vec<UserId> =
            waiting.filter(|user| self.now - self.users[user].seen >= limit).collect();
        for user in away {
            self.unseat(user);
        }
    }
}
