//! Reading it all back.

use std::collections::BTreeMap;
use std::sync::Arc;

use card_rts_api::{Achievement, Look, Message};
use card_rts_rules::{Bot, Catalog, Command, Ending, Mode, Outcome, RULES_VERSION, Seat};
use gridkit::Tick;
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query, query_as, query_scalar};

use super::Store;
use crate::edition::Edition;
use crate::hall::{
    Hall, KEPT_MESSAGES, MatchId, Occupant, Room, RoomId, Session, Table, User, UserId,
};
use crate::secrets::TokenHash;

fn damaged(what: &str) -> sqlx::Error {
    sqlx::Error::Decode(what.to_owned().into())
}

impl Store {
    /// Brings the catalogue in step with `edition`, and reads users, rooms and running matches.
    pub async fn load(&mut self, edition: Arc<Edition>, seed: u64) -> sqlx::Result<Hall> {
        let mut hall = Hall::new(edition, seed);
        hall.journal.edition(&hall.edition);
        self.commit(std::mem::take(&mut hall.journal)).await?;
        let last = "SELECT (SELECT ifnull(max(id), 0) FROM room), (SELECT ifnull(max(id), 0) FROM message), (SELECT ifnull(max(id), 0) FROM match)";
        (hall.last_room.0, hall.last_message, hall.last_match.0) =
            query_as(last).fetch_one(&mut self.connection).await?;
        self.users(&mut hall).await?;
        self.rooms(&mut hall).await?;
        let running: Vec<i64> = query_scalar("SELECT id FROM match WHERE ending IS NULL")
            .fetch_all(&mut self.connection)
            .await?;
        for id in running {
            self.recall(&mut hall, MatchId(id)).await;
        }
        hall.open_first_rooms();
        self.commit(std::mem::take(&mut hall.journal)).await?;
        Ok(hall)
    }

    /// Brings a match into memory. One that cannot be read stays in the database as it is, and its
    /// players go on without it.
    pub async fn recall(&mut self, hall: &mut Hall, id: MatchId) {
        match self.table(hall, id).await {
            Ok(table) => hall.resume(table),
            Err(error) => {
                tracing::warn!("match {} cannot be read: {error}", id.0);
                hall.users
                    .values_mut()
                    .for_each(|user| _ = user.latest.take_if(|latest| *latest == id));
            }
        }
    }

    async fn users(&mut self, hall: &mut Hall) -> sqlx::Result<()> {
        let users = "SELECT *, (SELECT max(match_id) FROM match_player WHERE user_id = user.id) AS latest FROM user";
        for row in query(users).fetch_all(&mut self.connection).await? {
            let mut user = User::new(row.try_get("name")?, row.try_get("password_hash")?);
            (user.rating, user.latest) =
                (row.try_get("rating")?, row.try_get::<Option<i64>, _>("latest")?.map(MatchId));
            (user.wins, user.losses, user.draws) =
                (row.try_get("wins")?, row.try_get("losses")?, row.try_get("draws")?);
            let id = UserId(row.try_get("id")?);
            hall.names.insert(row.try_get("name_key")?, id);
            hall.users.insert(id, user);
        }
        let medals = "SELECT * FROM user_achievement JOIN achievement ON id = achievement_id ORDER BY user_achievement.rowid";
        for row in query(medals).fetch_all(&mut self.connection).await? {
            let look = Look {
                id: row.try_get("id")?,
                name: row.try_get("name")?,
                about: row.try_get("about")?,
                art: row.try_get("art")?,
            };
            if let Some(user) = hall.users.get_mut(&UserId(row.try_get("user_id")?)) {
                user.medals.push((
                    MatchId(row.try_get("match_id")?),
                    Achievement { look, medal: row.try_get("medal")? },
                ));
            }
        }
        let sessions =
            "SELECT token_hash, user_id, expires_at FROM session JOIN user ON id = user_id";
        for (token, user, expires_at) in query_as(sessions).fetch_all(&mut self.connection).await? {
            hall.sessions.insert(TokenHash(token), Session { user: UserId(user), expires_at });
        }
        Ok(())
    }

    async fn rooms(&mut self, hall: &mut Hall) -> sqlx::Result<()> {
        let rooms: Vec<(i64, String, Option<i64>)> =
            query_as("SELECT id, name, created_by FROM room WHERE NOT closed")
                .fetch_all(&mut self.connection)
                .await?;
        for (id, name, creator) in rooms {
            let mut room = Room::new(name, creator.map(UserId), Tick(0));
            for row in query("SELECT * FROM room_seat WHERE room_id = ? ORDER BY place LIMIT 2")
                .bind(id)
                .fetch_all(&mut self.connection)
                .await?
            {
                let ready = row.try_get("ready")?;
                room.seats.extend(
                    occupant(&row, hall, &hall.edition.catalog)
                        .ok()
                        .map(|occupant| (occupant, ready)),
                );
            }
            let latest = "SELECT message.id, name, text FROM message JOIN user ON user.id = user_id WHERE room_id = ? ORDER BY 1 DESC LIMIT ?";
            let kept = i64::try_from(KEPT_MESSAGES).unwrap_or(i64::MAX);
            for (message, user, text) in
                query_as(latest).bind(id).bind(kept).fetch_all(&mut self.connection).await?
            {
                room.messages.push_front(Message { id: message, room: id, user, text });
            }
            for user in room.people() {
                hall.user_mut(user).room = Some(RoomId(id));
            }
            hall.rooms.insert(RoomId(id), room);
        }
        Ok(())
    }

    async fn edition(&mut self, hall: &Hall, id: &str) -> sqlx::Result<Arc<Edition>> {
        if let Some(edition) = hall.edition_with(id) {
            return Ok(Arc::clone(edition));
        }
        let files: Vec<(i64, String, Vec<u8>)> =
            query_as("SELECT layer, path, bytes FROM content_file WHERE content_id = ?")
                .bind(id)
                .fetch_all(&mut self.connection)
                .await?;
        let mut layers = BTreeMap::new();
        for (layer, path, bytes) in files {
            layers.entry(layer).or_insert_with(|| Bundle::new("stored")).insert(&path, &bytes);
        }
        let edition = Edition::load(Content::new(layers.into_values()), &mut Report::new());
        let mut edition = edition.ok_or_else(|| damaged("its content is damaged"))?;
        id.clone_into(&mut edition.view.id);
        Ok(Arc::new(edition))
    }

    async fn table(&mut self, hall: &Hall, id: MatchId) -> sqlx::Result<Table> {
        let row = query("SELECT * FROM match WHERE id = ?")
            .bind(id.0)
            .fetch_one(&mut self.connection)
            .await?;
        if row.try_get::<u32, _>("rules_version")? != RULES_VERSION {
            return Err(damaged("it was played by the rules of another release"));
        }
        let edition = self.edition(hall, row.try_get("content_id")?).await?;
        let players = query("SELECT * FROM match_player WHERE match_id = ? ORDER BY seat")
            .bind(id.0)
            .fetch_all(&mut self.connection)
            .await?;
        let [first, second] = &players[..] else { return Err(damaged("it lacks a player")) };
        let occupants =
            [occupant(first, hall, &edition.catalog)?, occupant(second, hall, &edition.catalog)?];
        let (mode, seed): (&str, i64) = (row.try_get("mode")?, row.try_get("seed")?);
        let mode = Mode::ALL
            .into_iter()
            .find(|known| known.id() == mode)
            .ok_or_else(|| damaged("its mode is unknown"))?;
        let room = row.try_get::<Option<i64>, _>("room_id")?.map(RoomId);
        let mut table = Table::new(id, room, edition, mode, seed.cast_unsigned(), occupants);
        (table.rated, table.paused) = (row.try_get("rated")?, row.try_get("paused")?);

        for play in query("SELECT * FROM play WHERE match_id = ? ORDER BY number")
            .bind(id.0)
            .fetch_all(&mut self.connection)
            .await?
        {
            table.run_until(Tick(play.try_get("tick")?));
            let command = command(&play)?;
            table
                .apply(&command, play.try_get("request_id")?)
                .map_err(|refusal| damaged(&format!("a play is refused: {refusal}")))?;
        }
        table.run_until(Tick(row.try_get("clock")?));
        let ending: Option<&str> = row.try_get("ending")?;
        if let Some(ending) = Ending::ALL.into_iter().find(|known| Some(known.id()) == ending) {
            table.result = Some(Outcome { winner: seat(&row, "winner_seat")?, ending });
        }
        for (player, row) in table.players.iter_mut().zip(&players) {
            let (before, after): (Option<i64>, Option<i64>) =
                (row.try_get("rating_before")?, row.try_get("rating_after")?);
            player.rating = before.zip(after).map(Into::into);
            let told = query_as(
                "SELECT notification_id, read FROM user_notification WHERE user_id = ? ORDER BY rowid",
            );
            let told: Vec<(String, bool)> = told
                .bind(player.occupant.user().map(|user| user.0))
                .fetch_all(&mut self.connection)
                .await?;
            let known = &table.edition.catalog.notifications;
            player.notifications = told
                .into_iter()
                .filter_map(|(id, read)| {
                    Some((known.iter().position(|of| of.look.id == id)?, read))
                })
                .collect();
        }
        Ok(table)
    }
}

fn occupant(row: &SqliteRow, hall: &Hall, catalog: &Catalog) -> sqlx::Result<Occupant> {
    let occupant = match row.try_get::<Option<i64>, _>("user_id")?.map(UserId) {
        Some(user) => hall.users.contains_key(&user).then_some(Occupant::Person(user)),
        None => Bot::new(catalog, row.try_get("bot_strength")?, row.try_get("bot_style")?)
            .map(Occupant::Bot),
    };
    occupant.ok_or_else(|| damaged("a player is unknown"))
}

fn seat(row: &SqliteRow, column: &str) -> sqlx::Result<Option<Seat>> {
    Ok(row
        .try_get::<Option<u8>, _>(column)?
        .and_then(|index| Seat::BOTH.get(usize::from(index)).copied()))
}

fn command(play: &SqliteRow) -> sqlx::Result<Command> {
    match (play.try_get("action")?, seat(play, "seat")?) {
        ("card", Some(seat)) => Ok(Command::Play(seat, play.try_get("card_id")?)),
        ("resign", Some(seat)) => Ok(Command::Resign(seat)),
        ("forfeit", Some(seat)) => Ok(Command::Forfeit(seat)),
        ("abandon", None) => Ok(Command::Abandon),
        _ => Err(damaged("a play is unknown")),
    }
}
