//! Reading it all back.

use std::sync::Arc;

use card_rts_api::{Achievement, DisplayInfo, Message};
use gridkit::Tick;
use sqlx::{Row, SqliteConnection, query, query_as, query_scalar};

use super::resume::{occupant, resume, setup};
use crate::content::ContentVersion;
use crate::secrets::TokenHash;
use crate::state::{KEPT_MESSAGES, MatchId, Room, RoomId, ServerState, Session, User, UserId};

/// Brings the catalogue in step with `content`, and reads users, rooms and running matches, all
/// within the caller's transaction.
pub(super) async fn load(
    from: &mut SqliteConnection,
    content: Arc<ContentVersion>,
    seed: u64,
) -> sqlx::Result<ServerState> {
    let mut state = ServerState::new(content, seed);
    state.journal.content(&state.content);
    std::mem::take(&mut state.journal).write(from).await?;
    let last = "SELECT (SELECT ifnull(max(id), 0) FROM room), (SELECT ifnull(max(id), 0) FROM message), (SELECT ifnull(max(id), 0) FROM match)";
    (state.last_room.0, state.last_message, state.last_match.0) =
        query_as(last).fetch_one(&mut *from).await?;
    // Rows may still name a user whom an operator has deleted. A new user must not inherit them.
    let last_user = "SELECT ifnull(max(id), 0) FROM (SELECT id FROM user UNION ALL SELECT user_id FROM session \
        UNION ALL SELECT user_id FROM match_player UNION ALL SELECT user_id FROM message \
        UNION ALL SELECT user_id FROM user_achievement UNION ALL SELECT user_id FROM room_seat \
        UNION ALL SELECT user_id FROM mute UNION ALL SELECT muted_id FROM mute)";
    state.last_user.0 = query_scalar(last_user).fetch_one(&mut *from).await?;
    users(from, &mut state).await?;
    rooms(from, &mut state).await?;
    for id in
        query_scalar("SELECT id FROM match WHERE ending IS NULL").fetch_all(&mut *from).await?
    {
        resume(from, &mut state, MatchId(id)).await?;
    }
    if let Some((id, cup)) =
        query_as::<_, (i64, String)>("SELECT id, state FROM cup ORDER BY id DESC LIMIT 1")
            .fetch_optional(&mut *from)
            .await?
    {
        state.resume_cup(id, &cup);
    }
    state.open_first_rooms();
    std::mem::take(&mut state.journal).write(from).await?;
    Ok(state)
}

async fn users(from: &mut SqliteConnection, state: &mut ServerState) -> sqlx::Result<()> {
    let users = "SELECT *, (SELECT max(match_id) FROM match_player WHERE user_id = user.id) AS latest FROM user";
    for row in query(users).fetch_all(&mut *from).await? {
        let mut user = User::new(row.try_get("name")?, row.try_get("password_hash")?);
        (user.rating, user.latest) =
            (row.try_get("rating")?, row.try_get::<Option<i64>, _>("latest")?.map(MatchId));
        (user.wins, user.losses, user.draws) =
            (row.try_get("wins")?, row.try_get("losses")?, row.try_get("draws")?);
        let id = UserId(row.try_get("id")?);
        (user.modded_wins, user.modded_matches, user.chat_after) = (
            row.try_get("modded_wins")?,
            row.try_get("modded_matches")?,
            row.try_get("chat_after")?,
        );
        state.owner = state.owner.or(row.try_get::<bool, _>("is_owner")?.then_some(id));
        state.insert_user(id, user);
    }
    let medals = "SELECT * FROM user_achievement JOIN achievement ON id = achievement_id ORDER BY user_achievement.rowid";
    for row in query(medals).fetch_all(&mut *from).await? {
        let info = DisplayInfo {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            about: row.try_get("about")?,
            art: row.try_get("art")?,
        };
        let id = UserId(row.try_get("user_id")?);
        if let Some(user) = state.users.get_mut(&id) {
            user.medals.push((
                MatchId(row.try_get("match_id")?),
                Achievement { info, medal: row.try_get("medal")? },
            ));
            state.rank(id);
        }
    }
    for (user, muted) in query_as("SELECT user_id, muted_id FROM mute JOIN user ON id = muted_id")
        .fetch_all(&mut *from)
        .await?
    {
        if let Some(user) = state.users.get_mut(&UserId(user)) {
            user.muted.insert(UserId(muted));
        }
    }
    let sessions = "SELECT token_hash, user_id, expires_at FROM session JOIN user ON id = user_id";
    for (token, user, expires_at) in query_as(sessions).fetch_all(&mut *from).await? {
        state.insert_session(TokenHash(token), Session { user: UserId(user), expires_at });
    }
    Ok(())
}

async fn rooms(from: &mut SqliteConnection, state: &mut ServerState) -> sqlx::Result<()> {
    for row in query("SELECT * FROM room WHERE NOT closed").fetch_all(&mut *from).await? {
        let (id, creator): (i64, Option<i64>) = (row.try_get("id")?, row.try_get("created_by")?);
        let mut room = Room::new(row.try_get("name")?, creator.map(UserId), setup(&row)?, Tick(0));
        room.chat_after = row.try_get("chat_after")?;
        for row in query("SELECT * FROM room_seat WHERE room_id = ? ORDER BY place LIMIT 2")
            .bind(id)
            .fetch_all(&mut *from)
            .await?
        {
            let ready = row.try_get("ready")?;
            room.seats.extend(
                occupant(&row, state, &state.content.catalog)
                    .ok()
                    .map(|occupant| (occupant, ready)),
            );
        }
        let latest = "SELECT message.id, name, text FROM message JOIN user ON user.id = user_id WHERE room_id = ? AND NOT among_spectators ORDER BY 1 DESC LIMIT ?";
        let kept = i64::try_from(KEPT_MESSAGES).unwrap_or(i64::MAX);
        for (message, user, text) in
            query_as(latest).bind(id).bind(kept).fetch_all(&mut *from).await?
        {
            room.messages.push_front(Message { id: message, room: id, user, text });
        }
        for user in room.people() {
            state.user_mut(user).room = Some(RoomId(id));
        }
        state.rooms.insert(RoomId(id), room);
    }
    Ok(())
}
