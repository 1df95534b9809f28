//! Why a request failed.

use std::io::ErrorKind;

use crate::Problem;

/// Why a request failed.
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
    Unreachable(String),
    /// The server said no.
    #[error("{}", .1.message)]
    Refused(u16, Problem),
    /// The answer made no sense.
    #[error("that is not a Card RTS server of this version")]
    Foreign,
}

impl From<ureq::Error> for ClientError {
    fn from(error: ureq::Error) -> Self {
        Self::Unreachable(match error {
            ureq::Error::Json(error) if !error.is_io() && !error.is_eof() => return Self::Foreign,
            ureq::Error::Protocol(_) => return Self::Foreign,
            ureq::Error::HostNotFound => "no computer of that name was found".to_owned(),
            ureq::Error::Timeout(_) => "the server does not answer".to_owned(),
            ureq::Error::Io(error) if error.kind() == ErrorKind::ConnectionRefused => {
                "no server is running at that address".to_owned()
            }
            // The standard library has no kind for this.
            ureq::Error::Io(error) if error.to_string().contains("lookup address") => {
                "no computer of that name was found".to_owned()
            }
            ureq::Error::Io(error) => format!("the server cannot be reached: {error}"),
            other => format!("the server cannot be reached: {other}"),
        })
    }
}
