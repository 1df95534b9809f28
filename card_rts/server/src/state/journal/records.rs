//! How each change to users, rooms and matches is written.

use card_rts_api::Message;
use card_rts_rules::catalog::Kind;
use card_rts_rules::{Catalog, Command, Holdings, Outcome, RULES_VERSION, Seat};
use gridkit::text::name_key;
use gridkit::{Checksum, Simulation};

use super::Journal;
use super::{PlayRow, Progress, run};
use crate::secrets::TokenHash;
use crate::state::{LiveMatch, MatchId, Occupant, Room, RoomId, User, UserId};

impl Journal {
    pub fn user_added(&mut self, id: UserId, user: &User) {
        let sql = "INSERT INTO user (id, name, name_key, password_hash) VALUES (?, ?, ?, ?)";
        run!(self, sql, id.0, &user.name, name_key(&user.name), &user.password_hash);
    }

    /// All that can change, but for the name.
    pub fn user(&mut self, id: UserId, user: &User) {
        run!(
            self,
            "UPDATE user SET password_hash = ?, rating = ?, wins = ?, losses = ?, draws = ?, modded_wins = ?, modded_matches = ?, chat_after = ? WHERE id = ?",
            &user.password_hash,
            user.rating,
            user.wins,
            user.losses,
            user.draws,
            user.modded_wins,
            user.modded_matches,
            user.chat_after,
            id.0,
        );
    }

    pub fn owner(&mut self, id: UserId, name: &str) {
        let sql = "UPDATE user SET is_owner = 1, name = ?, name_key = ? WHERE id = ?";
        run!(self, sql, name, name_key(name), id.0);
    }

    pub fn session(&mut self, token: &TokenHash, user: UserId, expires_at: i64) {
        run!(self, "INSERT OR REPLACE INTO session VALUES (?, ?, ?)", &token.0, user.0, expires_at);
    }

    pub fn session_ended(&mut self, token: &TokenHash) {
        run!(self, "DELETE FROM session WHERE token_hash = ?", &token.0);
    }

    pub fn room(&mut self, id: RoomId, room: &Room) {
        let sql = "INSERT INTO room (id, name, created_by, preset, draft) VALUES (?, ?, ?, ?, ?)";
        run!(
            self,
            sql,
            id.0,
            &room.name,
            room.creator.map(|user| user.0),
            &room.setup.preset,
            room.setup.draft
        );
    }

    pub fn room_closed(&mut self, id: RoomId) {
        run!(self, "UPDATE room SET closed = 1 WHERE id = ?", id.0);
    }

    pub fn seats(&mut self, id: RoomId, room: &Room) {
        run!(self, "UPDATE room SET chat_after = ? WHERE id = ?", room.chat_after, id.0);
        run!(self, "DELETE FROM room_seat WHERE room_id = ?", id.0);
        for (place, (occupant, ready)) in (0_u8..).zip(&room.seats) {
            let (user, strength, style) = columns(occupant);
            let sql = "INSERT INTO room_seat VALUES (?, ?, ?, ?, ?, ?)";
            run!(self, sql, id.0, place, user, strength, style, ready);
        }
    }

    pub fn message(&mut self, user: UserId, message: &Message, among_spectators: bool) {
        let sql = "INSERT INTO message (id, room_id, user_id, text, among_spectators) VALUES (?, ?, ?, ?, ?)";
        run!(self, sql, message.id, message.room, user.0, &message.text, among_spectators);
    }

    pub fn mute(&mut self, user: UserId, other: UserId, is_muted: bool) {
        let sql = if is_muted {
            "INSERT OR IGNORE INTO mute VALUES (?, ?)"
        } else {
            "DELETE FROM mute WHERE user_id = ? AND muted_id = ?"
        };
        run!(self, sql, user.0, other.0);
    }

    pub fn cup(&mut self, id: i64, state: &str) {
        run!(self, "REPLACE INTO cup VALUES (?, ?)", id, state);
    }

    /// Also clears what its players held, and were told, in their last match.
    pub fn match_begun(&mut self, live: &LiveMatch, seed: u64) {
        run!(
            self,
            "INSERT INTO match (id, room_id, content_id, rules_version, mode, seed, rated, modded, preset, draft) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            live.id.0,
            live.room.map(|room| room.0),
            live.content.id(),
            RULES_VERSION,
            live.game.mode().id(),
            seed.cast_signed(),
            live.rated,
            live.modded,
            &live.game.setup().preset,
            live.game.setup().draft
        );
        for seat in Seat::BOTH {
            let (user, strength, style) = columns(&live.player(seat).occupant);
            let sql = "INSERT INTO match_player (match_id, seat, user_id, bot_strength, bot_style) VALUES (?, ?, ?, ?, ?)";
            run!(self, sql, live.id.0, number(seat), user, strength, style);
        }
        for (_, user) in live.people() {
            self.holdings_cleared(user);
            run!(self, "DELETE FROM user_notification WHERE user_id = ?", user.0);
        }
    }

    pub fn holdings_cleared(&mut self, user: UserId) {
        run!(self, "DELETE FROM user_resource WHERE user_id = ?", user.0);
        run!(self, "DELETE FROM user_building WHERE user_id = ?", user.0);
        run!(self, "DELETE FROM user_upgrade WHERE user_id = ?", user.0);
        run!(self, "DELETE FROM user_building_rate WHERE user_id = ?", user.0);
        self.holdings.remove(&user);
    }

    /// The command that `live` has just carried out.
    pub fn play(&mut self, live: &LiveMatch, command: &Command, request_id: Option<&str>) {
        let (action, seat, card) = match command {
            Command::Play(seat, card) | Command::Aim(seat, card, _) => {
                ("card", Some(*seat), Some(card.clone()))
            }
            Command::Pick(seat, card) => ("pick", Some(*seat), Some(card.clone())),
            Command::Resign(seat) => ("resign", Some(*seat), None),
            Command::Forfeit(seat) => ("forfeit", Some(*seat), None),
            Command::Abandon => ("abandon", None, None),
        };
        self.plays.push(PlayRow {
            live: live.id,
            number: live.commands.cast_signed(),
            tick: live.game.now().0.cast_signed(),
            action,
            seat: seat.map(number),
            card,
            user: seat.and_then(|seat| live.player(seat).occupant.user()),
            request_id: request_id.map(str::to_owned),
            target: if let Command::Aim(_, _, target) = command {
                Some(target.clone())
            } else {
                None
            },
        });
    }

    /// A match's clock, and a checksum of its state.
    pub fn progress(&mut self, live: &LiveMatch) {
        let (tick, plays) = (live.game.now().0.cast_signed(), live.commands.cast_signed());
        self.progress.insert(live.id, Progress { tick, plays, checksum: Checksum::of(&live.game) });
    }

    pub fn paused(&mut self, id: MatchId, paused: bool) {
        run!(self, "UPDATE match SET paused = ? WHERE id = ?", paused, id.0);
    }

    pub fn match_left_its_room(&mut self, id: MatchId) {
        run!(self, "UPDATE match SET room_id = NULL WHERE id = ?", id.0);
    }

    /// What differs from `before`. With no `before`, all but the buildings and upgrades at zero.
    pub fn holdings(
        &mut self,
        user: UserId,
        catalog: &Catalog,
        now: &Holdings,
        before: Option<&Holdings>,
    ) {
        let own = self.holdings.entry(user).or_default();
        for (id, good) in catalog.all_goods() {
            let (rows, unwritten) = match good.kind {
                Kind::Resource { .. } => (&mut own.resources, -1),
                Kind::Building { .. } => (&mut own.buildings, 0),
                Kind::Upgrade { .. } => (&mut own.upgrades, 0),
            };
            if now.amount(id) != before.map_or(unwritten, |before| before.amount(id)) {
                rows.push((good.info.id.clone(), now.amount(id)));
            }
            if before.is_none_or(|before| before.output(id) != now.output(id)) {
                for (resource, hundredths) in now.rates(catalog, id) {
                    #[expect(clippy::cast_precision_loss, reason = "a rate is far below 2^52")]
                    let rate = hundredths as f64 / 100.0;
                    own.rates.push((good.info.id.clone(), catalog[resource].info.id.clone(), rate));
                }
            }
        }
    }

    pub fn match_ended(&mut self, live: &LiveMatch, outcome: Outcome) {
        let sql = "UPDATE match SET ending = ?, winner_seat = ?, rated = ?, paused = 0, finished_at = unixepoch() WHERE id = ?";
        run!(self, sql, outcome.ending.id(), outcome.winner.map(number), live.rated, live.id.0);
        for seat in Seat::BOTH {
            if let Some([before, after]) = live.player(seat).rating {
                let sql = "UPDATE match_player SET rating_before = ?, rating_after = ? WHERE match_id = ? AND seat = ?";
                run!(self, sql, before, after, live.id.0, number(seat));
            }
        }
    }

    pub fn achievement(&mut self, user: UserId, achievement: &str, live: MatchId) {
        let sql =
            "INSERT INTO user_achievement (user_id, achievement_id, match_id) VALUES (?, ?, ?)";
        run!(self, sql, user.0, achievement, live.0);
    }

    pub fn notification(&mut self, user: UserId, notification: &str) {
        let sql = "INSERT INTO user_notification (user_id, notification_id) VALUES (?, ?)";
        run!(self, sql, user.0, notification);
    }

    pub fn notifications_read(&mut self, user: UserId) {
        run!(self, "UPDATE user_notification SET read = 1 WHERE user_id = ?", user.0);
    }
}

fn number(seat: Seat) -> u8 {
    seat as u8
}

/// `user_id`, `bot_strength` and `bot_style`.
fn columns(occupant: &Occupant) -> (Option<i64>, Option<&str>, Option<&str>) {
    match occupant {
        Occupant::Person(user) => (Some(user.0), None, None),
        Occupant::Bot(bot) => (None, Some(&bot.strength().id), Some(&bot.style().id)),
    }
}
