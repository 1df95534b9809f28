//! The browser client: four pages and their files, from `web/`.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use include_dir::{Dir, include_dir};

use crate::clerk::Desk;
use crate::error::{Answer, ApiError};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Nothing inline, nothing from another host, and no way to turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

pub(super) fn routes() -> Router<Desk> {
    let page = |name: &'static str| get(async move |headers: HeaderMap| file(name, &headers));
    let other = async |path: Result<Path<String>, PathRejection>, headers: HeaderMap| {
        file(path.as_ref().map_or("", |path| path), &headers)
    };
    Router::new()
        .route("/", page("login.html"))
        .route("/rooms", page("rooms.html"))
        .route("/battle", page("battle.html"))
        .route("/achievements", page("achievements.html"))
        .route("/web/{*path}", get(other))
}

fn file(path: &str, request: &HeaderMap) -> Answer<Response> {
    let found = FILES
        .get_file(path)
        .ok_or_else(|| ApiError::not_found("not_found", "there is no such file"))?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Ok(cacheable(Bytes::from_static(found.contents()), kind, POLICY, request))
}

/// A file that a browser may keep, as long as it asks each time whether it has changed.
pub(super) fn cacheable(bytes: Bytes, kind: &str, policy: &str, request: &HeaderMap) -> Response {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let tag = format!("\"{:x}\"", hasher.finish());
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, &tag),
    ];
    if request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, bytes).into_response()
    }
}
