//! Addresses as people type them.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

use gridkit::{Phrase, phrase};

/// Why text is not an address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    /// It has the wrong shape.
    #[error("`{0}` is not an address: write a host name or an IP address, with `:PORT` if needed")]
    Malformed(String),
    /// No machine has that name.
    #[error("no computer called `{0}` was found")]
    UnknownHost(String),
}

impl From<AddressError> for Phrase {
    fn from(error: AddressError) -> Self {
        match error {
            AddressError::Malformed(text) => phrase!("address-malformed", text = text),
            AddressError::UnknownHost(host) => phrase!("address-unknown", host = host),
        }
    }
}

/// Reads `HOST`, `HOST:PORT`, or `:PORT` for this machine. Looking up a name may block.
///
/// IPv4 is preferred, since that is what a server binds unless told otherwise.
///
/// # Errors
/// If the text is malformed, or the name is unknown.
pub fn resolve(text: &str, default_port: u16) -> Result<SocketAddr, AddressError> {
    let text = text.trim();
    if let Ok(address) = text.parse() {
        return Ok(address);
    }
    if let Ok(ip) = text.trim_start_matches('[').trim_end_matches(']').parse() {
        return Ok(SocketAddr::new(ip, default_port));
    }
    let malformed = || AddressError::Malformed(text.to_owned());
    let (host, port) = match text.split_once(':') {
        Some(("", port)) => ("127.0.0.1", port.parse().map_err(|_| malformed())?),
        Some((host, port)) => (host, port.parse().map_err(|_| malformed())?),
        None => (text, default_port),
    };
    // The system would read `47615` or `10.5` as an IP address, which nobody means.
    let is_number = host.chars().all(|glyph| glyph.is_ascii_digit() || glyph == '.');
    if (is_number && host.parse::<Ipv4Addr>().is_err()) || host.contains([' ', '/']) {
        return Err(malformed());
    }
    let found =
        (host, port).to_socket_addrs().into_iter().flatten().min_by_key(SocketAddr::is_ipv6);
    found.ok_or_else(|| AddressError::UnknownHost(host.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_port_and_the_host_may_each_be_left_out() {
        for (text, expected) in [
            (" 127.0.0.1 ", "127.0.0.1:7"),
            ("127.0.0.1:9", "127.0.0.1:9"),
            (":9", "127.0.0.1:9"),
            ("::1", "[::1]:7"),
            ("[::1]:9", "[::1]:9"),
            ("localhost", "127.0.0.1:7"),
        ] {
            assert_eq!(resolve(text, 7).unwrap().to_string(), expected);
        }
    }

    #[test]
    fn slips_are_refused_without_a_look_up() {
        for text in ["", "47615", "127.0.1", "localhost:99999", "a b", "udp://localhost"] {
            assert_eq!(resolve(text, 7), Err(AddressError::Malformed(text.into())));
        }
    }
}
