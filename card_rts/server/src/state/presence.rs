//! Who is away, and what they lose by it.

use card_rts_rules::{Command, Seat, TICKS_A_SECOND, seconds};
use gridkit::Tick;

use super::{LiveMatch, MatchId, RoomId, ServerState, UserId};

/// Someone heard from within so many seconds is taken to be there.
const RECENT: u32 = 5;

impl ServerState {
    /// Notes a request. What the user's absence has cost is settled first.
    pub(super) fn see(&mut self, user: UserId) {
        if let Some(id) = self.match_of(user).map(|(live, _)| live.id) {
            self.judge_absence(id, Some(user));
        }
        let (now, user) = (self.now, self.user_mut(user));
        (user.seen, user.is_connected) = (now, true);
    }

    pub(super) fn is_here(&self, user: UserId) -> bool {
        let user = &self.users[&user];
        user.is_connected && self.now - user.seen < seconds(RECENT)
    }

    fn absence(&self, live: &LiveMatch, seat: Seat) -> Tick {
        live.player(seat).occupant.user().map_or(Tick(0), |user| self.now - self.users[&user].seen)
    }

    /// Seconds until a player who is away forfeits.
    pub(super) fn forfeits_in(&self, live: &LiveMatch, seat: Seat) -> Option<u64> {
        let can_forfeit = live.result.is_none() && live.lone_person().is_none();
        let absence = Some(self.absence(live, seat))
            .filter(|&absence| absence >= seconds(RECENT) && can_forfeit)?;
        Some((seconds(live.content.catalog.terms.away_limit) - absence).0.div_ceil(TICKS_A_SECOND))
    }

    /// Ends a match that a player has been away from for too long. If the other has fallen silent
    /// too, the verdict waits until either returns, or both have run out of time.
    pub(super) fn judge_absence(&mut self, id: MatchId, returning: Option<UserId>) {
        let live = &self.matches[&id];
        if live.result.is_some() {
            return;
        }
        if let Some(user) = live.lone_person() {
            return self.wait_for(user, id);
        }
        let limit = seconds(live.content.catalog.terms.away_limit);
        let absence = Seat::BOTH.map(|seat| self.absence(live, seat));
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

    /// A bot waits for its opponent however long, but not in a room that others could use.
    fn wait_for(&mut self, user: UserId, id: MatchId) {
        let (live, player) = (&self.matches[&id], &self.users[&user]);
        let (absence, room) = (self.now - player.seen, live.room);
        let is_gone = absence >= seconds(live.content.catalog.terms.away_limit);
        // A program that keeps no stream open may just be thinking.
        if !live.paused && (is_gone || (!player.is_connected && absence >= seconds(RECENT))) {
            self.set_paused(id, true);
        }
        if let Some(room) = room.filter(|_| is_gone) {
            self.match_mut(id).room = None;
            self.journal.match_left_its_room(id);
            self.change_seats(room, |room| room.running = None);
            self.unseat(user);
        }
    }

    /// Shows who is away from a room with no match, and says whether that has changed.
    pub(super) fn note_who_is_away(&mut self, id: RoomId) -> bool {
        let room = &self.rooms[&id];
        let away = [0, 1].map(|place| {
            let person = room.seats.get(place).and_then(|seat| seat.0.user());
            room.running.is_none() && person.is_some_and(|user| !self.is_here(user))
        });
        self.rooms.get_mut(&id).is_some_and(|room| std::mem::replace(&mut room.away, away) != away)
    }

    /// In rooms with no match, frees the seats of those who stay away, and starts the matches that
    /// were waiting for someone to come back.
    pub(super) fn check_waiting_rooms(&mut self) {
        let limit = seconds(self.content.catalog.terms.away_limit);
        let waiting =
            self.rooms.iter().filter(|(_, room)| room.running.is_none() && !room.seats.is_empty());
        for id in waiting.map(|(&id, _)| id).collect::<Vec<_>>() {
            let is_gone = |user: &UserId| self.now - self.users[user].seen >= limit;
            for user in self.rooms[&id].people().filter(is_gone).collect::<Vec<_>>() {
                self.unseat(user);
            }
            if self.note_who_is_away(id) {
                self.room_log.note(id);
            }
            self.start_if_ready(id);
        }
    }
}
