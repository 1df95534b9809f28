//! The routes under `/api`, their description, and the pages.

mod accounts;
mod battle;
mod connections;
mod cup;
mod extract;
mod feeds;
mod history;
mod languages;
mod pages;
mod rooms;
mod sounds;

use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::response::Response;
use axum::routing::get;
use axum::{Json, Router, middleware};
pub(crate) use connections::{REQUEST_PATIENCE, serve};
use gridkit::phrase;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa_axum::router::OpenApiRouter;

use crate::db_writer::WriterHandle;
use crate::error::ApiError;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Card RTS",
        description = "Times are in seconds, and rates are a minute. Names and sentences are in the language that `?lang=` or `Accept-Language` asks for, or else in English. Beside the errors listed, any request may get 400 `invalid_body`, 401 `unauthorized`, 408 `timeout`, 413 `body_too_large`, 429 `rate_limited` or 503 `unavailable`.",
    ),
    security(("token" = [])),
    components(schemas(card_rts_api::Unread, card_rts_api::RoomChanges)),
)]
struct Description;

pub(crate) fn router(writer: WriterHandle) -> Router {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .merge(accounts::routes())
        .merge(rooms::routes())
        .merge(battle::routes())
        .merge(cup::routes())
        .merge(history::routes())
        .merge(feeds::routes())
        .merge(languages::routes())
        .merge(sounds::routes())
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    let describe = async move || ([(header::CONTENT_LANGUAGE, "en")], Json(description.clone()));
    router
        .route("/api/openapi.json", get(describe))
        .merge(pages::routes())
        .fallback(async |uri: Uri| {
            pages::redirect(uri.path()).ok_or_else(|| {
                ApiError::not_found("not_found", phrase!("card-server-no-such-route"))
            })
        })
        .method_not_allowed_fallback(async || {
            ApiError::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "method_not_allowed",
                phrase!("card-server-wrong-method"),
            )
        })
        .layer(DefaultBodyLimit::max(extract::MAX_BODY))
        .layer(middleware::from_fn_with_state(writer.clone(), languages::translate))
        .layer(middleware::map_response(guard))
        .with_state(writer)
}

/// Keeps a browser from taking anyone's text for a page, and a cache from keeping a token.
async fn guard(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
