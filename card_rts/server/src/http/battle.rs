//! The player's match.

use axum::Json;
use axum::http::{Method, StatusCode};
use card_rts_api::{DisplayInfo, Match, Pause, Pick, Play, Problem, Solo};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, LoggedIn};
use crate::db_writer::WriterHandle;
use crate::error::Answer;
use crate::state::ServerState;

pub(super) fn routes() -> OpenApiRouter<WriterHandle> {
    OpenApiRouter::new()
        .routes(routes!(current_match, start_solo))
        .routes(routes!(play))
        .routes(routes!(pick))
        .routes(routes!(pause))
        .routes(routes!(resign))
        .routes(routes!(notifications))
}

/// The running match, or else the last
#[utoipa::path(get, path = "/api/match", responses(
    (status = 200, body = Match, description = "The match"),
    (status = 404, body = Problem, description = "`no_match`, `match_not_resumed`"),
))]
async fn current_match(login: LoggedIn) -> Answer<Json<Match>> {
    login
        .ask_in_language(|state, user, language| state.current_match(user, language))
        .await
        .map(Json)
}

/// Start a match against a bot, in no room
#[utoipa::path(post, path = "/api/match", request_body = Solo, responses(
    (status = 201, body = Match, description = "The match"),
    (status = 400, body = Problem, description = "`unknown_bot`, `unknown_preset`"),
    (status = 409, body = Problem, description = "`in_match`"),
))]
async fn start_solo(login: LoggedIn, Body(solo): Body<Solo>) -> Answer<(StatusCode, Json<Match>)> {
    let started = login
        .ask_in_language(move |state, user, language| state.start_solo(user, solo, language))
        .await?;
    Ok((StatusCode::CREATED, Json(started)))
}

/// Play a card
///
/// The play is on disk before the answer. If no answer comes, send the same `request_id` again.
#[utoipa::path(post, path = "/api/match/plays", request_body = Play, responses(
    (status = 200, body = Match, description = "The match after the play"),
    (status = 400, body = Problem, description = "`invalid_request_id`"),
    (status = 404, body = Problem, description = "`no_match`, `match_not_resumed`"),
    (status = 409, body = Problem, description = "`unknown_card`, `not_offered`, `cooldown`, `requirements_not_met`, `no_target`, `drafting`, `paused`, `match_over`"),
))]
async fn play(login: LoggedIn, Body(play): Body<Play>) -> Answer<Json<Match>> {
    login
        .ask_in_language(move |state, user, language| state.play(user, play, language))
        .await
        .map(Json)
}

/// Take a card from the draft's pool
///
/// Sending the same card again changes nothing.
#[utoipa::path(post, path = "/api/match/picks", request_body = Pick, responses(
    (status = 200, body = Match, description = "The match after the pick"),
    (status = 404, body = Problem, description = "`no_match`, `match_not_resumed`"),
    (status = 409, body = Problem, description = "`unknown_card`, `not_offered`, `not_your_pick`, `paused`, `match_over`"),
))]
async fn pick(login: LoggedIn, Body(pick): Body<Pick>) -> Answer<Json<Match>> {
    login
        .ask_in_language(move |state, user, language| state.pick(user, pick.card, language))
        .await
        .map(Json)
}

/// Stop or restart a match against a bot
#[utoipa::path(post, path = "/api/match/pause", request_body = Pause, responses(
    (status = 200, body = Match, description = "The match"),
    (status = 404, body = Problem, description = "`no_match`, `match_not_resumed`"),
    (status = 409, body = Problem, description = "`not_solo`, `match_over`"),
))]
async fn pause(login: LoggedIn, Body(pause): Body<Pause>) -> Answer<Json<Match>> {
    login
        .ask_in_language(move |state, user, language| state.pause(user, pause.paused, language))
        .await
        .map(Json)
}

/// Give up the match
#[utoipa::path(post, path = "/api/match/resign", responses(
    (status = 200, body = Match, description = "The match"),
    (status = 404, body = Problem, description = "`no_match`, `match_not_resumed`"),
    (status = 409, body = Problem, description = "`match_over`"),
))]
async fn resign(login: LoggedIn) -> Answer<Json<Match>> {
    login.ask_in_language(ServerState::resign).await.map(Json)
}

/// The unread notifications, which become read
#[utoipa::path(get, path = "/api/notifications", responses(
    (status = 200, body = Vec<DisplayInfo>, description = "Oldest first"),
))]
async fn notifications(login: LoggedIn, method: Method) -> Answer<Json<Vec<DisplayInfo>>> {
    // An answer to HEAD has no body to deliver them in.
    let delivers = method == Method::GET;
    login
        .ask_in_language(move |state, user, language| {
            Ok(if delivers { state.read_notifications(user, language) } else { vec![] })
        })
        .await
        .map(Json)
}
