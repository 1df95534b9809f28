//! The parts of a request, each refused in the API's own words.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{
    ConnectInfo, FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Query, Request,
};
use axum::http::StatusCode;
use axum::http::request::Parts;
use gridkit::phrase;
use gridkit_host::Translator;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use serde::de::DeserializeOwned;

use super::languages::Language;
use crate::db_writer::WriterHandle;
use crate::error::{Answer, ApiError};
use crate::limit::stranger;
use crate::secrets::TokenHash;
use crate::state::{RoomId, ServerState, UserId};
use crate::store::{Lookup, Records};

pub(super) const MAX_BODY: usize = 16 << 10;
const BODY_PATIENCE: Duration = Duration::from_secs(10);

fn bearer(parts: &Parts) -> Option<TokenHash> {
    Some(TokenHash::of(parts.headers.typed_get::<Authorization<Bearer>>()?.token()))
}

/// A request that needs a login. Whether its token is good shows when it asks.
pub(super) struct LoggedIn {
    writer: WriterHandle,
    pub token: TokenHash,
    language: Translator,
}

impl FromRequestParts<WriterHandle> for LoggedIn {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, writer: &WriterHandle) -> Answer<Self> {
        Self::new(writer.clone(), bearer(parts), Language::of(parts, writer).chosen)
    }
}

impl LoggedIn {
    pub fn new(
        writer: WriterHandle,
        token: Option<TokenHash>,
        language: Translator,
    ) -> Answer<Self> {
        Ok(Self { writer, token: token.ok_or_else(ApiError::unauthorized)?, language })
    }

    /// As [`Self::ask`], for an answer in the request's language.
    pub async fn ask_in_language<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut ServerState, UserId, &Translator) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let language = self.language.clone();
        self.ask(move |state, user| work(state, user, &language)).await
    }

    /// Reads the user's history.
    pub async fn look_up(&self, lookup: impl FnOnce(Translator) -> Lookup) -> Answer<Records> {
        self.writer.look_up(self.token.clone(), lookup(self.language.clone())).await
    }

    /// As [`WriterHandle::ask`], for the token's user.
    pub async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut ServerState, UserId) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let token = Some(self.token.clone());
        self.writer
            .ask(token, |state, user| work(state, user.ok_or_else(ApiError::unauthorized)?))
            .await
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
        id.map(|id| Self(id.0)).map_err(|_| {
            ApiError::not_found("no_such_room", phrase!("card-server-room-not-a-number"))
        })
    }
}

/// The address that a request counts against. A proxy on this machine names it, as the last entry
/// of `X-Forwarded-For`. From any other machine that header is not believed. Callers whose
/// address the proxy gives in another form share one limit.
pub(super) struct Caller(pub IpAddr);

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer =
            peer.ok_or_else(|| ApiError::unavailable(phrase!("card-server-unknown-caller")))?.ip();
        let forwarded = || {
            parts.headers.get("x-forwarded-for")?;
            let named = client_ip::rightmost_x_forwarded_for(&parts.headers);
            Some(match named.unwrap_or(Ipv4Addr::UNSPECIFIED.into()).to_canonical() {
                // One subscriber has a whole /64 to choose from.
                IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
                ip @ IpAddr::V4(_) => ip,
            })
        };
        Ok(Self(stranger(peer).or_else(forwarded).unwrap_or(peer)))
    }
}

/// What follows the `?` of an address.
pub(super) struct Parameters<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Parameters<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        Query::try_from_uri(&parts.uri).map(|query| Self(query.0)).map_err(|rejection| {
            ApiError::invalid(
                "invalid_query",
                phrase!("card-server-invalid-query", cause = rejection.body_text()),
            )
        })
    }
}

/// A JSON body, whatever its `Content-Type`, so that a plain `curl -d` works. None counts as `{}`.
pub(super) struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Answer<Self> {
        let read = tokio::time::timeout(BODY_PATIENCE, Bytes::from_request(request, state)).await;
        let read = read.map_err(|_| {
            ApiError::new(StatusCode::REQUEST_TIMEOUT, "timeout", phrase!("card-server-body-late"))
        })?;
        let bytes = read.map_err(|rejection| match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => ApiError::new(
                status,
                "body_too_large",
                phrase!("card-server-body-too-large", limit = MAX_BODY),
            ),
            _ => ApiError::invalid("invalid_body", phrase!("card-server-body-unreadable")),
        })?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let parsed = serde_json::from_slice(if json.is_empty() { b"{}" } else { json });
        parsed.map(Self).map_err(|error| {
            ApiError::invalid(
                "invalid_body",
                phrase!("card-server-body-unexpected", cause = error.to_string()),
            )
        })
    }
}
