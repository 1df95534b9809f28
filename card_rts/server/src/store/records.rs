//! How each change to users, rooms and matches is written.

use card_rts_api::Message;
use card_rts_rules::catalog::Kind;
use card_rts_rules::{Catalog, Command, Holdings, Outcome, RULES_VERSION, Seat};
use gridkit::{Simulation, Tick};
use serde_json::json;

use super::Journal;
use crate::hall::{MatchId, Occupant, Room, RoomId, Table, User, UserId};
use crate::secrets::TokenHash;
use crate::text;

const PLAYS: &str = "INSERT INTO play SELECT value->>0, value->>1, value->>2, value->>3, value->>4, value->>5, value->>6, value->>7 FROM json_each(?)";
const CLOCKS: &str = "UPDATE match SET clock = latest.clock FROM (SELECT value->>0 AS id, max(value->>1) AS clock FROM json_each(?) GROUP BY 1) AS latest WHERE match.id = latest.id";
const RESOURCES: &str =
    "REPLACE INTO user_resource SELECT value->>0, value->>1, value->>2 FROM json_each(?)";
const BUILDINGS: &str =
    "REPLACE INTO user_building SELECT value->>0, value->>1, value->>2 FROM json_each(?)";
const UPGRADES: &str =
    "REPLACE INTO user_upgrade SELECT value->>0, value->>1, value->>2 FROM json_each(?)";
const RATES: &str = "REPLACE INTO user_building_rate SELECT value->>0, value->>1, value->>2, (value->>3) / 100.0 FROM json_each(?)";

impl Journal {
    pub fn user(&mut self, id: UserId, user: &User) {
        self.run(
            "INSERT INTO user (id, name, name_key, password_hash, rating, wins, losses, draws) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT (id) DO UPDATE SET name = ?2, name_key = ?3, rating = ?5, wins = ?6, losses = ?7, draws = ?8",
            json!([id, user.name, text::key(&user.name), user.password_hash, user.rating, user.wins, user.losses, user.draws]),
        );
    }

    pub fn session(&mut self, token: &TokenHash, user: UserId, expires_at: i64) {
        self.run("INSERT INTO session VALUES (?, ?, ?)", json!([token.0, user, expires_at]));
    }

    pub fn session_ended(&mut self, token: &TokenHash) {
        self.run("DELETE FROM session WHERE token_hash = ?", json!([token.0]));
    }

    pub fn room(&mut self, id: RoomId, room: &Room) {
        self.run(
            "INSERT INTO room (id, name, created_by) VALUES (?, ?, ?)",
            json!([id, room.name, room.creator]),
        );
    }

    pub fn room_closed(&mut self, id: RoomId) {
        self.run("UPDATE room SET closed = 1 WHERE id = ?", json!([id]));
    }

    pub fn seats(&mut self, id: RoomId, room: &Room) {
        self.run("DELETE FROM room_seat WHERE room_id = ?", json!([id]));
        for (place, (occupant, ready)) in room.seats.iter().enumerate() {
            let (user, strength, style) = columns(occupant);
            self.run(
                "INSERT INTO room_seat VALUES (?, ?, ?, ?, ?, ?)",
                json!([id, place, user, strength, style, ready]),
            );
        }
    }

    pub fn message(&mut self, user: UserId, message: &Message) {
        self.run(
            "INSERT INTO message (id, room_id, user_id, text) VALUES (?, ?, ?, ?)",
            json!([message.id, message.room, user, message.text]),
        );
    }

    /// Also clears what its players held, and were told, in their last match.
    pub fn match_begun(&mut self, table: &Table, seed: u64) {
        self.run(
            "INSERT INTO match (id, room_id, content_id, rules_version, mode, seed, rated) VALUES (?, ?, ?, ?, ?, ?, ?)",
            json!([table.id, table.room, table.edition.id(), RULES_VERSION, table.game.mode().id(), seed.cast_signed(), table.rated]),
        );
        for (seat, player) in table.players.iter().enumerate() {
            let (user, strength, style) = columns(&player.occupant);
            self.run(
                "INSERT INTO match_player (match_id, seat, user_id, bot_strength, bot_style) VALUES (?, ?, ?, ?, ?)",
                json!([table.id, seat, user, strength, style]),
            );
        }
        for (_, user) in table.people() {
            self.holdings_cleared(user);
            self.run("DELETE FROM user_notification WHERE user_id = ?", json!([user]));
        }
    }

    pub fn holdings_cleared(&mut self, user: UserId) {
        for (sql, rows) in [
            ("DELETE FROM user_resource WHERE user_id = ?", RESOURCES),
            ("DELETE FROM user_building WHERE user_id = ?", BUILDINGS),
            ("DELETE FROM user_upgrade WHERE user_id = ?", UPGRADES),
            ("DELETE FROM user_building_rate WHERE user_id = ?", RATES),
        ] {
            self.run(sql, json!([user]));
            self.drop_rows(rows, &json!(user));
        }
    }

    /// The command that `table` has just carried out.
    pub fn play(&mut self, table: &Table, command: &Command, request_id: Option<&str>) {
        let (action, seat, card) = match command {
            Command::Play(seat, card) => ("card", Some(*seat), Some(card)),
            Command::Resign(seat) => ("resign", Some(*seat), None),
            Command::Forfeit(seat) => ("forfeit", Some(*seat), None),
            Command::Abandon => ("abandon", None, None),
        };
        let user = seat.and_then(|seat| table.player(seat).occupant.user());
        self.add_row(
            PLAYS,
            json!([
                table.id,
                table.commands,
                table.game.now(),
                action,
                seat.map(Seat::index),
                card,
                user,
                request_id
            ]),
        );
    }

    pub fn clock(&mut self, id: MatchId, now: Tick) {
        self.add_row(CLOCKS, json!([id, now]));
    }

    pub fn paused(&mut self, id: MatchId, paused: bool) {
        self.run("UPDATE match SET paused = ? WHERE id = ?", json!([paused, id]));
    }

    /// What differs from `before`. With no `before`, all but the buildings and upgrades at zero.
    pub fn holdings(
        &mut self,
        user: UserId,
        catalog: &Catalog,
        now: &Holdings,
        before: Option<&Holdings>,
    ) {
        for (id, good) in catalog.all_goods() {
            let (sql, unwritten) = match good.kind {
                Kind::Resource { .. } => (RESOURCES, -1),
                Kind::Building { .. } => (BUILDINGS, 0),
                Kind::Upgrade { .. } => (UPGRADES, 0),
            };
            if now.amount(id) != before.map_or(unwritten, |before| before.amount(id)) {
                self.add_row(sql, json!([user, good.look.id, now.amount(id)]));
            }
            if before.is_none_or(|before| before.output(id) != now.output(id)) {
                for (resource, hundredths) in now.rates(catalog, id) {
                    self.add_row(
                        RATES,
                        json!([user, good.look.id, catalog[resource].look.id, hundredths]),
                    );
                }
            }
        }
    }

    pub fn match_ended(&mut self, table: &Table, outcome: Outcome) {
        self.run(
            "UPDATE match SET ending = ?, winner_seat = ?, paused = 0, finished_at = unixepoch() WHERE id = ?",
            json!([outcome.ending.id(), outcome.winner.map(Seat::index), table.id]),
        );
        for (seat, player) in table.players.iter().enumerate() {
            if let Some([before, after]) = player.rating {
                self.run("UPDATE match_player SET rating_before = ?, rating_after = ? WHERE match_id = ? AND seat = ?", json!([before, after, table.id, seat]));
            }
        }
    }

    pub fn achievement(&mut self, user: UserId, achievement: &str, table: MatchId) {
        self.run(
            "INSERT INTO user_achievement (user_id, achievement_id, match_id) VALUES (?, ?, ?)",
            json!([user, achievement, table]),
        );
    }

    pub fn notification(&mut self, user: UserId, notification: &str) {
        self.run(
            "INSERT INTO user_notification (user_id, notification_id) VALUES (?, ?)",
            json!([user, notification]),
        );
    }

    pub fn notifications_read(&mut self, user: UserId) {
        self.run("UPDATE user_notification SET read = 1 WHERE user_id = ?", json!([user]));
    }
}

/// `user_id`, `bot_strength` and `bot_style`.
fn columns(occupant: &Occupant) -> (Option<UserId>, Option<&str>, Option<&str>) {
    match occupant {
        Occupant::Person(user) => (Some(*user), None, None),
        Occupant::Bot(bot) => (None, Some(&bot.strength().id), Some(&bot.style().id)),
    }
}
