//! The stream of events, the catalogue and its pictures.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use card_rts_api::{Catalog, Problem, Ticket};
use gridkit::phrase;
use serde::Deserialize;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{LoggedIn, Parameters};
use super::languages::Language;
use crate::db_writer::WriterHandle;
use crate::error::{Answer, ApiError};
use crate::secrets::{TokenHash, new_token};
use crate::state::StreamOptions;

pub(super) fn routes() -> OpenApiRouter<WriterHandle> {
    OpenApiRouter::new()
        .routes(routes!(events))
        .routes(routes!(ticket))
        .routes(routes!(catalog))
        .routes(routes!(picture))
}

/// Make a ticket for the stream of events
///
/// A browser's `EventSource` cannot send a header, and a token does not belong in an address.
#[utoipa::path(post, path = "/api/events/tickets", responses(
    (status = 201, body = Ticket, description = "The ticket"),
))]
async fn ticket(login: LoggedIn) -> Answer<(StatusCode, Json<Ticket>)> {
    let ticket = new_token()?;
    let token = login.token.clone();
    let issued = login.ask(|state, user| Ok(state.issue_ticket(user, token, ticket)));
    Ok((StatusCode::CREATED, Json(issued.await?)))
}

#[derive(Deserialize)]
struct StreamQuery {
    ticket: Option<String>,
    last_event_id: Option<String>,
    rooms: Option<RoomEvents>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RoomEvents {
    Whole,
    Changes,
}

/// Server-sent events
///
/// `watched` has the match of the room that you watch. `cup` has the cup, or null, at each change.
/// `rooms` has all rooms, and `match` the match, on connecting and at each change; a running match
/// comes at least once a second, and holds back news of rooms until it ends. `chat` has one message
/// of your room. `notifications` has `{unread}`: fetch them from `/api/notifications`. `content`
/// says that the catalogue or its pictures have changed. `notice` has a `Problem`: your match could
/// not be resumed. While a stream is open, its user is not away.
#[utoipa::path(
    get, path = "/api/events",
    params(
        ("Last-Event-ID" = Option<String>, Header, description = "Resumes with the chat that was missed"),
        ("last_event_id" = Option<String>, Query, description = "The same"),
        ("lang" = Option<String>, Query, description = "A language's code, in place of `Accept-Language`"),
        ("rooms" = Option<String>, Query, description = "With `changes`, a change comes as `room_changes` and not as the `whole` list"),
        ("ticket" = Option<String>, Query, description = "In place of the token. The stream then fills its silences with `alive` events, and not with comments."),
    ),
    responses(
        (status = 200, body = String, content_type = "text/event-stream", description = "The stream"),
    )
)]
async fn events(
    State(writer): State<WriterHandle>,
    token: Option<TokenHash>,
    headers: HeaderMap,
    language: Language,
    Parameters(query): Parameters<StreamQuery>,
) -> Answer<Response> {
    let mut keep_alive = KeepAlive::new().interval(Duration::from_secs(3));
    let token = match query.ticket {
        Some(ticket) => {
            // `EventSource` hides comments, so a page could not tell silence from a dead line.
            keep_alive = keep_alive.event(Event::default().event("alive").data("{}"));
            Some(writer.ask(None, move |state, _| state.redeem_ticket(&ticket)).await?)
        }
        None => token,
    };
    let login = LoggedIn::new(writer, token, language.chosen)?;
    let token = login.token.clone();
    let last = headers.get("last-event-id").and_then(|id| id.to_str().ok()).map(str::to_owned);
    let options = StreamOptions {
        last_event: last.or(query.last_event_id),
        wants_room_changes: query.rooms == Some(RoomEvents::Changes),
        wanted_languages: language.wanted,
    };
    let open = login.ask(|state, user| Ok(state.open_stream(user, token, options)));
    let mut receiver = open.await?;
    let stream = futures_util::stream::poll_fn(move |context| {
        receiver
            .poll_recv(context)
            .map(|event| event.map(|event| Ok::<_, Infallible>(event.into())))
    });
    let events = Sse::new(stream).keep_alive(keep_alive);
    // The header asks a proxy to pass each event on at once.
    Ok(([("x-accel-buffering", "no")], events).into_response())
}

#[derive(Deserialize)]
struct FeedQuery {
    id: Option<String>,
}

/// Resources, buildings, upgrades, cards, achievements and bots
#[utoipa::path(get, path = "/api/catalog", params(("id" = Option<String>, Query, description = "A match's `catalog`; by default, what new matches get")), security(()), responses(
    (status = 200, body = Catalog, description = "The catalogue"),
    (status = 404, body = Problem, description = "`no_such_catalog`"),
))]
async fn catalog(
    State(writer): State<WriterHandle>,
    token: Option<TokenHash>,
    language: Language,
    Parameters(FeedQuery { id }): Parameters<FeedQuery>,
) -> Answer<Response> {
    let content = writer.ask(token, move |state, _| {
        let content =
            id.map_or_else(|| Some(Arc::clone(&state.content)), |id| state.content_with(&id));
        content.ok_or_else(|| {
            ApiError::not_found("no_such_catalog", phrase!("card-server-no-such-catalog"))
        })
    });
    let json = content.await?.json(&language.chosen);
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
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
    State(writer): State<WriterHandle>,
    path: Result<Path<(String, String)>, PathRejection>,
    headers: HeaderMap,
) -> Answer<Response> {
    let missing = || ApiError::not_found("no_such_picture", phrase!("card-server-no-such-picture"));
    let Path((folder, file)) = path.map_err(|_| missing())?;
    let content = writer.ask(None, |state, _| Ok(Arc::clone(&state.content))).await?;
    let bytes = content.picture(&format!("{folder}/{file}")).ok_or_else(missing)?.to_vec();
    // A browser that opens a mod's SVG must run nothing in it, and fetch nothing for it.
    let policy =
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";
    Ok(super::pages::cacheable(bytes.into(), &file, policy, &headers))
}
