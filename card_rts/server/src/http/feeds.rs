//! The stream of events, the catalogue and its pictures.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use axum::response::sse::{KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use card_rts_api::{Catalog, Problem};
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::clerk::Desk;
use crate::error::{Answer, ApiError};
use crate::secrets::TokenHash;

pub(super) fn routes() -> OpenApiRouter<Desk> {
    OpenApiRouter::new().routes(routes!(events)).routes(routes!(catalog)).routes(routes!(picture))
}

/// Server-sent events
///
/// `rooms` has all rooms, and `match` the match, on connecting and at each change; a running match
/// comes at least once a second, and holds back `rooms` until it ends. `chat` has one message of
/// your room. `notifications` has `{unread}`: fetch them from `/api/notifications`. `content` says
/// that the catalogue or its pictures have changed. While a stream is open, its user is not away.
#[utoipa::path(get, path = "/api/events", params(("Last-Event-ID" = Option<String>, Header, description = "Resumes with the chat that was missed")), responses(
    (status = 200, body = String, content_type = "text/event-stream", description = "The stream"),
))]
async fn events(
    State(desk): State<Desk>,
    token: TokenHash,
    headers: HeaderMap,
) -> Answer<Response> {
    let last = headers.get("last-event-id").and_then(|id| id.to_str().ok()).map(str::to_owned);
    let open = desk.ask_as(token.clone(), move |hall, user| {
        Ok(hall.open_stream(user, token, last.as_deref()))
    });
    let mut receiver = open.await?;
    let stream = futures_util::stream::poll_fn(move |context| {
        receiver
            .poll_recv(context)
            .map(|event| event.map(|event| Ok::<_, Infallible>(event.into())))
    });
    let events = Sse::new(stream).keep_alive(KeepAlive::new().interval(Duration::from_secs(3)));
    // The header asks a proxy to pass each event on at once.
    Ok(([("x-accel-buffering", "no")], events).into_response())
}

#[derive(Deserialize)]
struct Wanted {
    id: Option<String>,
}

/// Resources, buildings, upgrades, cards, achievements and bots
#[utoipa::path(get, path = "/api/catalog", params(("id" = Option<String>, Query, description = "A match's `catalog`; by default, what new matches get")), security(()), responses(
    (status = 200, body = Catalog, description = "The catalogue"),
    (status = 404, body = Problem, description = "`no_such_catalog`"),
))]
async fn catalog(
    State(desk): State<Desk>,
    token: Option<TokenHash>,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Answer<Response> {
    let id =
        wanted.map_err(|rejection| ApiError::invalid("invalid_query", rejection.body_text()))?.0.id;
    let edition = desk.ask(token, move |hall, _| {
        let edition = id.map_or(Some(&hall.edition), |id| hall.edition_with(&id));
        edition
            .map(Arc::clone)
            .ok_or_else(|| ApiError::not_found("no_such_catalog", "no match here has that content"))
    });
    Ok(Json(&edition.await?.view).into_response())
}

/// A picture, as SVG or PNG
#[utoipa::path(
    get, path = "/api/pictures/{folder}/{file}", security(()),
    params(
        ("folder" = String, Path, description = "`art` or `icons`"),
        ("file" = String, Path, description = "Its name, with `.svg` or `.png`"),
    ),
    responses(
        (status = 200, description = "The picture"),
        (status = 404, body = Problem, description = "`no_such_picture`"),
    )
)]
async fn picture(
    State(desk): State<Desk>,
    path: Result<Path<(String, String)>, PathRejection>,
    headers: HeaderMap,
) -> Answer<Response> {
    let missing = || ApiError::not_found("no_such_picture", "there is no such picture");
    let Path((folder, file)) = path.map_err(|_| missing())?;
    let edition = desk.ask(None, |hall, _| Ok(Arc::clone(&hall.edition))).await?;
    let bytes = edition.picture(&format!("{folder}/{file}")).ok_or_else(missing)?.to_vec();
    let kind =
        if gridkit::text::has_extension(&file, "svg") { "image/svg+xml" } else { "image/png" };
    // A browser that opens a mod's SVG must run nothing in it, and fetch nothing for it.
    let policy = "default-src 'none'; style-src 'unsafe-inline'; sandbox";
    Ok(super::pages::cacheable(bytes.into(), kind, policy, &headers))
}
