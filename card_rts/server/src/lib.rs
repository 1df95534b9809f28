//! The REST server of Card RTS, on axum and sqlx.
//!
//! One task, the clerk, owns every user, room and match, and the one connection to the database.
//! It takes the requests that are waiting, carries them out in memory, commits what they changed
//! as one transaction, and only then answers them and sends events. So nobody ever sees what a
//! crash could undo, and a busy server needs few commits.

mod clerk;
mod edition;
mod error;
mod hall;
mod http;
mod limit;
mod rerun;
mod secrets;
mod server;
mod store;
mod text;

pub use error::ServerError;
pub use rerun::Rerun;
pub use server::{Config, Server};
