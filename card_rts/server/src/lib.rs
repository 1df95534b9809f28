//! The REST server of Card RTS, on axum and sqlx.
//!
//! One task, the `DbWriter`, owns every user, room and match, and the one connection to the database.
//! It takes the requests that are waiting, carries them out in memory, commits what they changed
//! as one transaction, and only then answers them and sends events. So nobody ever sees what a
//! crash could undo, and a busy server needs few commits.

mod content;
mod db_writer;
mod error;
mod http;
mod language;
mod limit;
mod replay_view;
mod secrets;
mod server;
mod state;
mod store;
mod text;

pub use error::ServerError;
pub use replay_view::ReplayView;
pub use server::{Config, Server};
