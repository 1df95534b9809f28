//! The cup, and the overview for a shared screen.

use axum::Json;
use axum::http::StatusCode;
use card_rts_api::{Cup, NewCup, Overview, Problem};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, LoggedIn};
use crate::db_writer::WriterHandle;
use crate::error::Answer;
use crate::state::ServerState;

pub(super) fn routes() -> OpenApiRouter<WriterHandle> {
    OpenApiRouter::new()
        .routes(routes!(cup, open_cup))
        .routes(routes!(join_cup))
        .routes(routes!(leave_cup))
        .routes(routes!(start_cup))
        .routes(routes!(overview))
}

/// The server's cup, or else its last
#[utoipa::path(get, path = "/api/cup", responses(
    (status = 200, body = Cup, description = "The cup"),
    (status = 404, body = Problem, description = "`no_cup`"),
))]
async fn cup(login: LoggedIn) -> Answer<Json<Cup>> {
    login.ask_in_language(|state, _, language| state.cup_view(language)).await.map(Json)
}

/// Open a cup, and enter it
///
/// A server has one at a time.
#[utoipa::path(post, path = "/api/cup", request_body = NewCup, responses(
    (status = 201, body = Cup, description = "The cup"),
    (status = 400, body = Problem, description = "`invalid_players`, `unknown_bot`, `unknown_preset`"),
    (status = 409, body = Problem, description = "`cup_exists`"),
))]
async fn open_cup(login: LoggedIn, Body(cup): Body<NewCup>) -> Answer<(StatusCode, Json<Cup>)> {
    let cup = login
        .ask_in_language(move |state, user, language| state.open_cup(user, cup, language))
        .await?;
    Ok((StatusCode::CREATED, Json(cup)))
}

/// Enter the cup, or come back to it
///
/// Once it has begun, the server seats each pair and starts their match.
#[utoipa::path(post, path = "/api/cup/join", responses(
    (status = 200, body = Cup, description = "The cup"),
    (status = 404, body = Problem, description = "`no_cup`"),
    (status = 409, body = Problem, description = "`cup_full`, `cup_begun`"),
))]
async fn join_cup(login: LoggedIn) -> Answer<Json<Cup>> {
    login.ask_in_language(ServerState::join_cup).await.map(Json)
}

/// Leave the cup
///
/// This resigns your match in it, and loses those that follow.
#[utoipa::path(post, path = "/api/cup/leave", responses(
    (status = 204, description = "You are out of it"),
    (status = 404, body = Problem, description = "`no_cup`"),
))]
async fn leave_cup(login: LoggedIn) -> Answer<StatusCode> {
    login.ask_in_language(ServerState::leave_cup).await.map(|()| StatusCode::NO_CONTENT)
}

/// Fill the empty seats with bots, and begin
#[utoipa::path(post, path = "/api/cup/start", responses(
    (status = 200, body = Cup, description = "The cup"),
    (status = 403, body = Problem, description = "`not_owner`"),
    (status = 404, body = Problem, description = "`no_cup`"),
    (status = 409, body = Problem, description = "`cup_begun`"),
))]
async fn start_cup(login: LoggedIn) -> Answer<Json<Cup>> {
    login.ask_in_language(ServerState::start_cup).await.map(Json)
}

/// The running matches, the cup and the leaders
#[utoipa::path(get, path = "/api/overview", responses((status = 200, body = Overview, description = "The overview")))]
async fn overview(login: LoggedIn) -> Answer<Json<Overview>> {
    login.ask_in_language(|state, _, language| Ok(state.overview(language))).await.map(Json)
}
