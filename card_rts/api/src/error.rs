//! Why a request failed.

use std::io::ErrorKind;

use gridkit::{Phrase, phrase};

use crate::Problem;

/// Why a request failed. It displays in English, and converts to a [`Phrase`] for players.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// The text is no address.
    #[error(
        "`{0}` is not an address: write a host name or an IP address, with `:PORT` or `https://` if needed"
    )]
    Address(String),
    /// There was no answer, so the request may or may not have been carried out.
    #[error("{0}")]
    Unreachable(NoAnswer),
    /// The server said no.
    #[error("{}", .1.message)]
    Refused(u16, Problem),
    /// The answer made no sense.
    #[error("that is not a Card RTS server of this version")]
    Foreign,
}

/// Why there was no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum NoAnswer {
    /// The host's name does not resolve.
    #[error("no computer of that name was found")]
    UnknownHost,
    /// The connection was refused.
    #[error("no server is running at that address")]
    NotRunning,
    /// The wait was too long.
    #[error("the server does not answer")]
    Silent,
    /// A stream of events has ended.
    #[error("the connection was lost")]
    ConnectionLost,
    /// Anything else, in the system's own words.
    #[error("the server cannot be reached: {0}")]
    Other(String),
}

impl From<&ClientError> for Phrase {
    fn from(error: &ClientError) -> Self {
        match error {
            ClientError::Address(text) => phrase!("card-server-not-an-address", text = text),
            ClientError::Unreachable(why) => match why {
                NoAnswer::UnknownHost => phrase!("card-server-unknown-host"),
                NoAnswer::NotRunning => phrase!("card-server-not-running"),
                NoAnswer::Silent => phrase!("card-server-silent"),
                NoAnswer::ConnectionLost => phrase!("card-server-connection-lost"),
                NoAnswer::Other(cause) => phrase!("card-server-unreachable", cause = cause),
            },
            // A newer server may have a message that this client's language files lack.
            ClientError::Refused(_, problem) => Self::from(&problem.message),
            ClientError::Foreign => phrase!("card-server-foreign"),
        }
    }
}

impl From<ClientError> for Phrase {
    fn from(error: ClientError) -> Self {
        Self::from(&error)
    }
}

impl From<ureq::Error> for ClientError {
    fn from(error: ureq::Error) -> Self {
        Self::Unreachable(match error {
            ureq::Error::Json(error) if !error.is_io() && !error.is_eof() => return Self::Foreign,
            ureq::Error::Protocol(_) => return Self::Foreign,
            ureq::Error::HostNotFound => NoAnswer::UnknownHost,
            ureq::Error::Timeout(_) => NoAnswer::Silent,
            ureq::Error::Io(error) if error.kind() == ErrorKind::ConnectionRefused => {
                NoAnswer::NotRunning
            }
            // The standard library has no kind for this.
            ureq::Error::Io(error) if error.to_string().contains("lookup address") => {
                NoAnswer::UnknownHost
            }
            ureq::Error::Io(error) => NoAnswer::Other(error.to_string()),
            other => NoAnswer::Other(other.to_string()),
        })
    }
}
