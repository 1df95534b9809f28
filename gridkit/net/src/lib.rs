//! A server and a client for any game, on `bevy_renet`. No renderer.
//!
//! This crate does what every networked game needs: the greeting, requests that apply once, seats
//! that are kept through an outage, rooms with bots and spectators, chat, LAN discovery, and
//! sending a mod's pictures. A game names its own messages in a [`Protocol`], and plays its rounds
//! as a [`Host`]. `examples/net/networked.rs` is a whole one.
//!
//! A [`Server`] and a [`Client`] each run their plugin in a small Bevy app on a thread of its own,
//! so that a stalled window or a blocked terminal costs nobody their connection.

pub mod cli;
mod client;
mod headless;
mod protocol;
mod server;
pub mod testing;
mod transport;

pub use client::{Client, ClientPlugin, Ending, Link, Pending, Status};
pub use protocol::{
    Answer, Cup, Denial, Download, GameId, GameSummary, Hint, MAX_CHAT_CHARS, MAX_NAME_CHARS,
    Member, Name, Notice, Phase, PictureSet, Pictures, Presence, Protocol, Request, RequestId,
    RoomInfo, SEAT_GRACE, Wire,
};
pub use server::{CheckedPlan, Host, Round, Score, ServeError, Server, ServerPlugin};

/// What crosses the wire, for load tests and for clients that misbehave on purpose.
pub mod wire {
    pub use crate::protocol::{
        Board, CHANNEL, FRAME, Hello, LULL, Resume, ToClient, Update, channels, decode, encode,
        protocol_id,
    };
}
