//! The browser client: its pages and their files, from `web/`.

use axum::Router;
use axum::body::Bytes;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use gridkit::phrase;
use headers::{ContentType, ETag, HeaderMapExt, IfNoneMatch};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

use crate::db_writer::WriterHandle;
use crate::error::{Answer, ApiError};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Nothing inline, nothing from another host, and no way to turn text into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const PAGES: [(&str, &str); 6] = [
    ("/", "login.html"),
    ("/rooms", "rooms.html"),
    ("/battle", "battle.html"),
    ("/achievements", "achievements.html"),
    ("/cup", "cup.html"),
    ("/screen", "screen.html"),
];

pub(super) fn routes() -> Router<WriterHandle> {
    let page = |name: &'static str| get(async move |headers: HeaderMap| file(name, &headers));
    let other = async |path: Result<Path<String>, PathRejection>, headers: HeaderMap| {
        file(path.as_ref().map_or("", |path| path), &headers)
    };
    let files = Router::new().route("/web/{*path}", get(other));
    PAGES.into_iter().fold(files, |routes, (path, name)| routes.route(path, page(name)))
}

/// For an address that a person has typed: the page that it nearly names, or else the first.
pub(super) fn redirect(path: &str) -> Option<Redirect> {
    let top = path.split('/').nth(1).unwrap_or_default();
    let meant = PAGES.iter().map(|page| page.0).find(|page| page[1..].eq_ignore_ascii_case(top));
    (!["api", "web"].contains(&top)).then(|| Redirect::to(meant.unwrap_or("/")))
}

fn file(path: &str, request: &HeaderMap) -> Answer<Response> {
    let found = FILES
        .get_file(path)
        .ok_or_else(|| ApiError::not_found("not_found", phrase!("card-server-no-such-file")))?;
    Ok(cacheable(Bytes::from_static(found.contents()), path, POLICY, request))
}

/// A file that a browser may keep, as long as it asks each time whether it has changed.
pub(super) fn cacheable(bytes: Bytes, name: &str, policy: &str, request: &HeaderMap) -> Response {
    let tag = format!("\"{}\"", hex::encode(&Sha256::digest(&bytes)[..8]));
    let tag: ETag = tag.parse().expect("digits in quotes are a tag");
    let is_known =
        request.typed_get::<IfNoneMatch>().is_some_and(|known| !known.precondition_passes(&tag));
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    let mut response = if is_known {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, bytes).into_response()
    };
    response
        .headers_mut()
        .typed_insert(ContentType::from(mime_guess::from_path(name).first_or_octet_stream()));
    response.headers_mut().typed_insert(tag);
    response
}
