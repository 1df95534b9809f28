//! Why a server cannot run, and why a request is refused.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::{fmt, io};

use axum::Extension;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use card_rts_api::Problem;
use card_rts_rules::Refusal;
use gridkit::{Phrase, phrase};
use gridkit_host::Translator;

use crate::language::{coded, english};

/// Why a server cannot run. It displays in English, and converts to a [`Phrase`] for players.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    /// The content has faults that leave no game.
    Content,
    /// The address is taken, or is not this machine's.
    Bind(SocketAddr, io::Error),
    /// Another server has the database.
    InUse(PathBuf),
    /// The database has migrations that this release lacks.
    Newer(PathBuf),
    /// The database is damaged.
    Damaged(PathBuf, Phrase),
    /// The database is another program's, or cannot be read or written.
    Database(PathBuf, Phrase),
    /// The system refused a thread, or randomness.
    System(Phrase),
}

impl From<&ServerError> for Phrase {
    fn from(error: &ServerError) -> Self {
        match error {
            ServerError::Content => phrase!("card-server-no-game"),
            ServerError::Bind(address, cause) => {
                phrase!("card-server-cannot-listen", address = address.to_string(), cause = cause)
            }
            ServerError::InUse(path) => {
                phrase!("card-server-database-in-use", path = path.display())
            }
            ServerError::Newer(path) => {
                phrase!("card-server-database-newer", path = path.display())
            }
            ServerError::Damaged(path, cause) => {
                phrase!("card-server-database-damaged", path = path.display(), cause = cause)
            }
            ServerError::Database(path, cause) => {
                phrase!("card-server-database-unusable", path = path.display(), cause = cause)
            }
            ServerError::System(cause) => phrase!("card-server-cannot-run", cause = cause),
        }
    }
}

impl From<ServerError> for Phrase {
    fn from(error: ServerError) -> Self {
        Self::from(&error)
    }
}

impl fmt::Display for ServerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english(self))
    }
}

/// A refused request.
#[derive(Clone, Debug)]
pub(crate) struct ApiError {
    status: StatusCode,
    code: &'static str,
    pub message: Phrase,
    retry_after: Option<u64>,
}

pub(crate) type Answer<T> = Result<T, ApiError>;

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, message: Phrase) -> Self {
        Self { status, code, message, retry_after: None }
    }

    pub fn invalid(code: &'static str, message: Phrase) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn not_found(code: &'static str, message: Phrase) -> Self {
        Self::new(StatusCode::NOT_FOUND, code, message)
    }

    pub fn conflict(code: &'static str, message: Phrase) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub fn unauthorized() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", phrase!("card-server-unauthorized"))
    }

    pub fn too_many(message: Phrase, seconds: u64) -> Self {
        Self {
            retry_after: Some(seconds),
            ..Self::new(StatusCode::TOO_MANY_REQUESTS, "rate_limited", message)
        }
    }

    pub fn unavailable(message: Phrase) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", message)
    }

    /// For a failure of the system or of a library.
    pub fn failed(cause: impl fmt::Display) -> Self {
        Self::unavailable(phrase!("card-server-failed", cause = cause.to_string()))
    }

    pub fn into_problem(self, language: &Translator) -> Problem {
        Problem {
            error: self.code.to_owned(),
            message: language.format(&self.message),
            phrase: coded(self.message, language),
        }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::conflict(refusal.code(), refusal.into())
    }
}

/// The answer has no body yet. The layer that knows the request's language gives it one.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.status, Extension(self.clone())).into_response();
        if let Some(seconds) = self.retry_after {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
