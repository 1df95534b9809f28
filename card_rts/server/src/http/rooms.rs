//! Rooms and chat.

use axum::Json;
use axum::http::StatusCode;
use card_rts_api::{BotChoice, Match, Message, Mute, NewMessage, NewRoom, Problem, Room};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, LoggedIn};
use crate::db_writer::WriterHandle;
use crate::error::Answer;
use crate::state::RoomId;

pub(super) fn routes() -> OpenApiRouter<WriterHandle> {
    OpenApiRouter::new()
        .routes(routes!(rooms, create_room))
        .routes(routes!(join))
        .routes(routes!(leave))
        .routes(routes!(add_bot))
        .routes(routes!(watch))
        .routes(routes!(room_match))
        .routes(routes!(mutes, mute))
        .routes(routes!(messages, say))
}

/// All rooms
#[utoipa::path(get, path = "/api/rooms", responses(
    (status = 200, body = Vec<Room>, description = "The rooms"),
))]
async fn rooms(login: LoggedIn) -> Answer<Json<Vec<Room>>> {
    login.ask_in_language(|state, _, language| Ok(state.room_views(language))).await.map(Json)
}

/// Make a room
///
/// It is empty until someone joins, and closes after ten minutes empty.
#[utoipa::path(post, path = "/api/rooms", request_body = NewRoom, responses(
    (status = 201, body = Room, description = "The room"),
    (status = 400, body = Problem, description = "`invalid_name`, `unknown_preset`"),
    (status = 409, body = Problem, description = "`too_many_rooms`"),
))]
async fn create_room(
    login: LoggedIn,
    Body(room): Body<NewRoom>,
) -> Answer<(StatusCode, Json<Room>)> {
    let room = login
        .ask_in_language(move |state, user, language| state.create_room(user, room, language))
        .await?;
    Ok((StatusCode::CREATED, Json(room)))
}

/// Take a seat, or ask for a rematch
///
/// The first to join waits, and the second starts the match. After it, both join again for another.
#[utoipa::path(post, path = "/api/rooms/{id}/join", params(("id" = i64, Path, description = "The room")), responses(
    (status = 200, body = Room, description = "The room"),
    (status = 404, body = Problem, description = "`no_such_room`"),
    (status = 409, body = Problem, description = "`room_full`, `in_match`"),
))]
async fn join(login: LoggedIn, id: RoomId) -> Answer<Json<Room>> {
    login
        .ask_in_language(move |state, user, language| state.join(user, id, language))
        .await
        .map(Json)
}

/// Give up a seat, or stop watching
///
/// This resigns a match that is running there.
#[utoipa::path(post, path = "/api/rooms/{id}/leave", params(("id" = i64, Path, description = "The room")), responses(
    (status = 200, body = Room, description = "The room"),
    (status = 404, body = Problem, description = "`no_such_room`"),
))]
async fn leave(login: LoggedIn, id: RoomId) -> Answer<Json<Room>> {
    login
        .ask_in_language(move |state, user, language| state.leave(user, id, language))
        .await
        .map(Json)
}

/// Seat a bot opposite, and start
#[utoipa::path(post, path = "/api/rooms/{id}/bot", params(("id" = i64, Path, description = "The room")), request_body = BotChoice, responses(
    (status = 200, body = Room, description = "The room"),
    (status = 400, body = Problem, description = "`unknown_bot`"),
    (status = 403, body = Problem, description = "`not_in_room`"),
    (status = 404, body = Problem, description = "`no_such_room`"),
    (status = 409, body = Problem, description = "`room_full`, `in_match`"),
))]
async fn add_bot(login: LoggedIn, id: RoomId, Body(bot): Body<BotChoice>) -> Answer<Json<Room>> {
    login
        .ask_in_language(move |state, user, language| state.add_bot(user, id, &bot, language))
        .await
        .map(Json)
}

/// The room's last 100 messages
///
/// Players get the players', and spectators the spectators'. Those of muted users are left out.
#[utoipa::path(get, path = "/api/rooms/{id}/messages", params(("id" = i64, Path, description = "The room")), responses(
    (status = 200, body = Vec<Message>, description = "Oldest first"),
    (status = 403, body = Problem, description = "`not_in_room`"),
    (status = 404, body = Problem, description = "`no_such_room`"),
))]
async fn messages(login: LoggedIn, id: RoomId) -> Answer<Json<Vec<Message>>> {
    login.ask(move |state, user| state.messages(user, id)).await.map(Json)
}

/// Say something in the room
#[utoipa::path(post, path = "/api/rooms/{id}/messages", params(("id" = i64, Path, description = "The room")), request_body = NewMessage, responses(
    (status = 201, body = Message, description = "The message"),
    (status = 400, body = Problem, description = "`invalid_message`"),
    (status = 403, body = Problem, description = "`not_in_room`"),
    (status = 404, body = Problem, description = "`no_such_room`"),
    (status = 429, body = Problem, description = "`rate_limited`"),
))]
async fn say(
    login: LoggedIn,
    id: RoomId,
    Body(message): Body<NewMessage>,
) -> Answer<(StatusCode, Json<Message>)> {
    let message = login.ask(move |state, user| state.say(user, id, &message.text)).await?;
    Ok((StatusCode::CREATED, Json(message)))
}

/// Watch a room
///
/// The stream then has its matches as `watched`, and the spectators' chat. It gives up any seat.
/// Taking a seat ends it, and so do a minute away and a restart of the server.
#[utoipa::path(post, path = "/api/rooms/{id}/watch", params(("id" = i64, Path, description = "The room")), responses(
    (status = 200, body = Room, description = "The room"),
    (status = 404, body = Problem, description = "`no_such_room`"),
    (status = 409, body = Problem, description = "`room_full`, `in_match`"),
))]
async fn watch(login: LoggedIn, id: RoomId) -> Answer<Json<Room>> {
    login
        .ask_in_language(move |state, user, language| state.watch(user, id, language))
        .await
        .map(Json)
}

/// A room's running match, or else its last, as spectators see it
#[utoipa::path(get, path = "/api/rooms/{id}/match", params(("id" = i64, Path, description = "The room")), responses(
    (status = 200, body = Match, description = "The match"),
    (status = 404, body = Problem, description = "`no_such_room`, `no_match`"),
))]
async fn room_match(login: LoggedIn, id: RoomId) -> Answer<Json<Match>> {
    login.ask_in_language(move |state, _, language| state.room_match(id, language)).await.map(Json)
}

/// Those whose chat you do not get
#[utoipa::path(get, path = "/api/mutes", responses((status = 200, body = Vec<String>, description = "Their names")))]
async fn mutes(login: LoggedIn) -> Answer<Json<Vec<String>>> {
    login.ask(|state, user| Ok(state.muted_by(user))).await.map(Json)
}

/// Hide a user's chat, or show it again
#[utoipa::path(post, path = "/api/mutes", request_body = Mute, responses(
    (status = 200, body = Vec<String>, description = "The names of all who are muted"),
    (status = 404, body = Problem, description = "`no_such_user`"),
    (status = 409, body = Problem, description = "`too_many_muted`"),
))]
async fn mute(login: LoggedIn, Body(mute): Body<Mute>) -> Answer<Json<Vec<String>>> {
    login.ask(move |state, user| state.mute(user, mute)).await.map(Json)
}
