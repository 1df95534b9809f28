//! The maze's protocol, server and client, on `bevy_renet`. No renderer.
//!
//! A [`Server`] and a [`Client`] each run a small Bevy app on a thread of their own, so that a
//! stalled window or a blocked terminal costs nobody their connection. `docs/architecture.md`
//! describes the protocol.

mod client;
mod headless;
mod language;
mod protocol;
mod server;
#[cfg(test)]
mod tests;
mod transport;

pub use client::{Client, Ending, Status};
pub use language::in_english;
pub use protocol::{
    Answer, Catalog, Cup, DEFAULT_PORT, Denial, Download, GAME, GameId, GameSummary, Hint,
    MAX_CHAT_CHARS, MAX_CUP, MAX_NAME_CHARS, MazeChoice, MazeSummary, Member, Notice, Phase,
    PictureSet, Plan, Presence, Preview, Request, RequestId, RoomInfo, SEAT_GRACE, VERSION,
};
pub use server::{ServeError, Server, ServerContent};
