//! Users and logins.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use card_rts_api::{
    Account, CodeLogin, Credentials, DeviceCode, LEADERBOARD_PAGE, NewPassword, NewUser,
    PASSWORD_LENGTH, Player, Problem, Session,
};
use gridkit::phrase;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Body, Caller, LoggedIn, Parameters};
use super::languages::Language;
use crate::db_writer::WriterHandle;
use crate::error::{Answer, ApiError};
use crate::secrets::{Passwords, TokenHash, new_code, new_token};

pub(super) fn routes() -> OpenApiRouter<WriterHandle> {
    OpenApiRouter::new()
        .routes(routes!(sign_up))
        .routes(routes!(log_in, log_out))
        .routes(routes!(log_in_with_code))
        .routes(routes!(account))
        .routes(routes!(set_password))
        .routes(routes!(device_code))
        .routes(routes!(leaderboard))
        .layer(Extension(Passwords::new()))
}

fn check_length(password: &str) -> Answer<()> {
    let (shortest, longest) = PASSWORD_LENGTH.into_inner();
    if PASSWORD_LENGTH.contains(&password.chars().count()) {
        return Ok(());
    }
    let message = phrase!("card-server-password-length", shortest = shortest, limit = longest);
    Err(ApiError::invalid("invalid_password", message))
}

/// Make a user, and log in
///
/// A name is enough. On plain HTTP, others on the network can read a password.
#[utoipa::path(post, path = "/api/users", request_body = NewUser, security(()), responses(
    (status = 201, body = Session, description = "A login"),
    (status = 400, body = Problem, description = "`invalid_name`, `invalid_password`"),
    (status = 409, body = Problem, description = "`name_taken`, `server_full`"),
    (status = 429, body = Problem, description = "`rate_limited`"),
))]
async fn sign_up(
    State(writer): State<WriterHandle>,
    Extension(passwords): Extension<Passwords>,
    Caller(from): Caller,
    Body(NewUser { name, password }): Body<NewUser>,
) -> Answer<(StatusCode, Json<Session>)> {
    password.as_deref().map(check_length).transpose()?;
    let name = writer.ask(None, move |state, _| state.attempt_sign_up(from, &name)).await?;
    let hash = match password {
        Some(password) => Some(passwords.hash(&password).await?),
        None => None,
    };
    let token = new_token()?;
    let session = writer.ask(None, move |state, _| state.sign_up(&name, hash, token)).await?;
    Ok((StatusCode::CREATED, Json(session)))
}

/// Log in
#[utoipa::path(post, path = "/api/sessions", request_body = Credentials, security(()), responses(
    (status = 200, body = Session, description = "A login"),
    (status = 401, body = Problem, description = "`wrong_login`"),
    (status = 429, body = Problem, description = "`rate_limited`"),
))]
async fn log_in(
    State(writer): State<WriterHandle>,
    Extension(passwords): Extension<Passwords>,
    Caller(from): Caller,
    Body(Credentials { name, password }): Body<Credentials>,
) -> Answer<Json<Session>> {
    let user = match writer.ask(None, move |state, _| state.attempt_login(from, &name)).await? {
        Some((user, hash)) => passwords.verify(&password, hash).await?.then_some(user),
        None => None,
    };
    let token = new_token()?;
    writer.ask(None, move |state, _| state.finish_login(from, user, token)).await.map(Json)
}

/// Log in with a one-time code from another device
#[utoipa::path(post, path = "/api/sessions/code", request_body = CodeLogin, security(()), responses(
    (status = 200, body = Session, description = "A login"),
    (status = 401, body = Problem, description = "`wrong_code`"),
    (status = 429, body = Problem, description = "`rate_limited`"),
))]
async fn log_in_with_code(
    State(writer): State<WriterHandle>,
    Caller(from): Caller,
    Body(CodeLogin { code }): Body<CodeLogin>,
) -> Answer<Json<Session>> {
    let token = new_token()?;
    writer.ask(None, move |state, _| state.log_in_with_code(from, &code, token)).await.map(Json)
}

/// Log out
#[utoipa::path(delete, path = "/api/sessions", responses(
    (status = 204, description = "The token is void"),
))]
async fn log_out(login: LoggedIn) -> Answer<StatusCode> {
    let token = login.token.clone();
    let work = login.ask(move |state, _| {
        state.log_out(&token);
        Ok(StatusCode::NO_CONTENT)
    });
    work.await
}

/// The user's own record
#[utoipa::path(get, path = "/api/account", responses(
    (status = 200, body = Account, description = "The record"),
))]
async fn account(login: LoggedIn) -> Answer<Json<Account>> {
    login.ask_in_language(|state, user, language| Ok(state.account(user, language))).await.map(Json)
}

/// Choose a first password
#[utoipa::path(post, path = "/api/account/password", request_body = NewPassword, responses(
    (status = 204, description = "It is set"),
    (status = 400, body = Problem, description = "`invalid_password`"),
    (status = 409, body = Problem, description = "`has_password`"),
))]
async fn set_password(
    Extension(passwords): Extension<Passwords>,
    login: LoggedIn,
    Body(NewPassword { password }): Body<NewPassword>,
) -> Answer<StatusCode> {
    // Asked first, so that nobody can make the server hash for nothing.
    login.ask(|state, user| state.require_no_password(user)).await?;
    check_length(&password)?;
    let hash = passwords.hash(&password).await?;
    login.ask(|state, user| state.set_password(user, hash)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Make a one-time code for another device
///
/// It replaces the user's last, and does not outlive a restart of the server.
#[utoipa::path(post, path = "/api/account/codes", responses(
    (status = 201, body = DeviceCode, description = "The code"),
))]
async fn device_code(login: LoggedIn) -> Answer<(StatusCode, Json<DeviceCode>)> {
    let code = new_code()?;
    let issued = login.ask(|state, user| Ok(state.issue_code(user, code))).await?;
    Ok((StatusCode::CREATED, Json(issued)))
}

#[derive(Deserialize)]
struct Page {
    offset: Option<usize>,
    limit: Option<usize>,
}

/// A page of the players, most achievements first
#[utoipa::path(
    get, path = "/api/leaderboard", security(()),
    params(
        ("offset" = Option<usize>, Query, description = "How many to pass over"),
        ("limit" = Option<usize>, Query, description = "How many to give: 100 at most, and by default"),
    ),
    responses(
        (status = 200, body = Vec<Player>, description = "The players. After a full page there may be more."),
        (status = 400, body = Problem, description = "`invalid_query`"),
    )
)]
async fn leaderboard(
    State(writer): State<WriterHandle>,
    token: Option<TokenHash>,
    language: Language,
    Parameters(Page { offset, limit }): Parameters<Page>,
) -> Answer<Json<Vec<Player>>> {
    let limit = limit.unwrap_or(usize::MAX).min(LEADERBOARD_PAGE);
    writer
        .ask(token, move |state, _| {
            Ok(state.leaderboard(offset.unwrap_or(0), limit, &language.chosen))
        })
        .await
        .map(Json)
}
