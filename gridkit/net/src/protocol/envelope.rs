//! The messages on the wire, in postcard, on one reliable and ordered channel.
#![allow(missing_docs, reason = "the fields say what they hold")]

use std::time::Duration;

use bevy_renet::renet::{ChannelConfig, ConnectionConfig, SendType};
use gridkit::PlayerId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Notice, Protocol, RequestId, RoomInfo};

pub const CHANNEL: u8 = 0;
/// The most bytes that wait for a client. With more, renet disconnects it.
pub(crate) const MAX_BACKLOG: usize = 4 << 20;

/// The secret with which a client claims its seat again.
pub(crate) type Token = [u8; 16];

/// A client's first message. Each later one is a `(RequestId, Request)`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Hello {
    /// First in every version, so that any server can read it.
    pub version: u32,
    pub name: String,
    pub resume: Option<Resume>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Resume {
    pub token: Token,
    /// How many notices have arrived. The server sends the rest again.
    pub heard: u64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum ToClient<G: Protocol> {
    /// First in every version, so that any client can read it. Holds the server's version.
    WrongVersion(u32),
    Welcome {
        id: PlayerId,
        token: Token,
        /// The last request that was carried out. The client sends the later ones again.
        applied: RequestId,
        /// The number of the next notice, which is past `heard` if some were no longer kept.
        next_notice: u64,
    },
    /// The token's seat is gone.
    Expired,
    Update(Box<Update<G>>),
    Closing,
}

/// All that one frame changed for one client. The state comes before the notices, so that a reply
/// finds its effect already there.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Update<G: Protocol> {
    /// Unchanged, no room, or this room.
    pub room: Option<Option<RoomInfo<G>>>,
    pub board: Option<Board<G>>,
    pub notices: Vec<Notice<G>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub enum Board<G: Protocol> {
    Cleared,
    Whole(G::View),
    Changed(G::Change),
}

/// The same in every version of a game, so that a wrong version gets an answer rather than silence.
pub fn protocol_id(game: &str) -> u64 {
    let mut bytes = "gk-".bytes().chain(game.bytes());
    u64::from_be_bytes(std::array::from_fn(|_| bytes.next().unwrap_or(0)))
}

pub fn channels() -> ConnectionConfig {
    let channel = |max_memory_usage_bytes| {
        let send_type = SendType::ReliableOrdered { resend_time: Duration::from_millis(150) };
        vec![ChannelConfig { channel_id: CHANNEL, max_memory_usage_bytes, send_type }]
    };
    ConnectionConfig {
        available_bytes_per_tick: 60_000,
        server_channels_config: channel(MAX_BACKLOG),
        client_channels_config: channel(64 << 10),
    }
}

/// # Panics
/// If the message has a sequence or map of unknown length, as `serde(flatten)` makes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("the protocol's types can be serialised")
}

/// Reads a message from the front of `bytes`.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
