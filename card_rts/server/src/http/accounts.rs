//! Users and logins.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use card_rts_api::{Credentials, PASSWORD_LENGTH, Player, Problem, Session};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::Body;
use crate::clerk::Desk;
use crate::error::{Answer, ApiError};
use crate::secrets::TokenHash;
use crate::secrets::{Passwords, new_token};

pub(super) fn routes() -> OpenApiRouter<Desk> {
    OpenApiRouter::new()
        .routes(routes!(sign_up))
        .routes(routes!(log_in, log_out))
        .routes(routes!(leaderboard))
        .layer(Extension(Passwords::new()))
}

/// Make a user, and log in
#[utoipa::path(post, path = "/api/users", request_body = Credentials, security(()), responses(
    (status = 201, body = Session, description = "A login"),
    (status = 400, body = Problem, description = "`invalid_name`, `invalid_password`"),
    (status = 409, body = Problem, description = "`name_taken`, `server_full`"),
    (status = 429, body = Problem, description = "`rate_limited`"),
))]
async fn sign_up(
    State(desk): State<Desk>,
    Extension(passwords): Extension<Passwords>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Answer<(StatusCode, Json<Session>)> {
    if !PASSWORD_LENGTH.contains(&password.chars().count()) {
        let (shortest, longest) = PASSWORD_LENGTH.into_inner();
        return Err(ApiError::invalid(
            "invalid_password",
            format!("a password has from {shortest} to {longest} characters"),
        ));
    }
    let name = desk.ask(None, move |hall, _| hall.attempt_sign_up(from.ip(), &name)).await?;
    let (hash, token) = (passwords.hash(&password).await?, new_token()?);
    let session = desk.ask(None, move |hall, _| hall.sign_up(&name, hash, token)).await?;
    Ok((StatusCode::CREATED, Json(session)))
}

/// Log in
#[utoipa::path(post, path = "/api/sessions", request_body = Credentials, security(()), responses(
    (status = 200, body = Session, description = "A login"),
    (status = 401, body = Problem, description = "`wrong_login`"),
    (status = 429, body = Problem, description = "`rate_limited`"),
))]
async fn log_in(
    State(desk): State<Desk>,
    Extension(passwords): Extension<Passwords>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Answer<Json<Session>> {
    let user = match desk.ask(None, move |hall, _| hall.attempt_login(from.ip(), &name)).await? {
        Some((user, hash)) => passwords.verify(&password, hash).await?.then_some(user),
        None => None,
    };
    let token = new_token()?;
    desk.ask(None, move |hall, _| hall.finish_login(from.ip(), user, token)).await.map(Json)
}

/// Log out
#[utoipa::path(delete, path = "/api/sessions", responses(
    (status = 204, description = "The token is void"),
))]
async fn log_out(State(desk): State<Desk>, token: TokenHash) -> Answer<StatusCode> {
    let work = desk.ask_as(token.clone(), move |hall, _| {
        hall.log_out(&token);
        Ok(StatusCode::NO_CONTENT)
    });
    work.await
}

/// Every player, most achievements first
#[utoipa::path(get, path = "/api/leaderboard", security(()), responses(
    (status = 200, body = Vec<Player>, description = "The players"),
))]
async fn leaderboard(
    State(desk): State<Desk>,
    token: Option<TokenHash>,
) -> Answer<Json<Vec<Player>>> {
    desk.ask(token, |hall, _| Ok(hall.leaderboard())).await.map(Json)
}
