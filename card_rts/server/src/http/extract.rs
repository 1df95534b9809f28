//! The parts of a request, each refused in the API's own words.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;

use crate::error::{Answer, ApiError};
use crate::hall::RoomId;
use crate::secrets::TokenHash;

pub(super) const MAX_BODY: usize = 16 << 10;
const BODY_PATIENCE: Duration = Duration::from_secs(10);

fn bearer(parts: &Parts) -> Option<TokenHash> {
    let (scheme, token) =
        parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| TokenHash::of(token.trim()))
}

impl<S: Sync> FromRequestParts<S> for TokenHash {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        bearer(parts).ok_or_else(ApiError::unauthorized)
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for TokenHash {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Infallible> {
        Ok(bearer(parts))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for RoomId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        let id = <Path<i64> as FromRequestParts<S>>::from_request_parts(parts, state).await;
        id.map(|id| Self(id.0))
            .map_err(|_| ApiError::not_found("no_such_room", "a room's id is a number"))
    }
}

/// A JSON body, whatever its `Content-Type`, so that a plain `curl -d` works. None counts as `{}`.
pub(super) struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Answer<Self> {
        let read = tokio::time::timeout(BODY_PATIENCE, Bytes::from_request(request, state)).await;
        let read = read.map_err(|_| {
            ApiError::new(StatusCode::REQUEST_TIMEOUT, "timeout", "the body did not arrive")
        })?;
        let bytes = read.map_err(|rejection| match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => ApiError::new(
                status,
                "body_too_large",
                format!("a body has at most {MAX_BODY} bytes"),
            ),
            _ => ApiError::invalid("invalid_body", "the body cannot be read"),
        })?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let parsed = serde_json::from_slice(if json.is_empty() { b"{}" } else { json });
        parsed.map(Self).map_err(|error| {
            ApiError::invalid("invalid_body", format!("the body is not the JSON expected: {error}"))
        })
    }
}
