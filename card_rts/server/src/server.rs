//! Starting and stopping.

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use card_rts_api::Session;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_host::Archive;
use gridkit_host::discovery::Announcement;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use crate::content::ContentVersion;
use crate::db_writer::{self, WriterHandle};
use crate::{ServerError, http, secrets};

/// What a server starts with.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where it listens. Port 0 picks a free one.
    pub bind: SocketAddr,
    /// Its database, which is made if it is not there.
    pub database: PathBuf,
    /// What it is called on the LAN.
    pub name: String,
    /// What new matches are played with.
    pub content: Content,
    /// What the seeds of its matches follow from.
    pub seed: u64,
    /// Where its finished matches are recorded.
    pub archive: Option<Archive>,
}

/// A server on threads of its own. Dropping it stores the matches' clocks and stops it.
pub struct Server {
    address: SocketAddr,
    writer: WriterHandle,
    db_writer: JoinHandle<()>,
    runtime: Runtime,
    _announcement: Option<Announcement>,
}

impl Server {
    /// Opens the database, resumes its running matches, and listens. Faults in the content go to
    /// `report`.
    ///
    /// # Errors
    /// If the content, the address or the database cannot be used.
    pub fn start(config: Config, report: &mut Report) -> Result<Self, ServerError> {
        let content = ContentVersion::load(config.content, report).ok_or(ServerError::Content)?;
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build();
        let runtime = runtime.map_err(|error| ServerError::System(error.into()))?;
        let listen = || {
            let (listener, _context) = (TcpListener::bind(config.bind)?, runtime.enter());
            listener.set_nonblocking(true)?;
            Ok((listener.local_addr()?, tokio::net::TcpListener::from_std(listener)?))
        };
        let (address, listener) =
            listen().map_err(|error| ServerError::Bind(config.bind, error))?;
        let (writer, db_writer) = runtime.block_on(db_writer::start(
            &config.database,
            Arc::new(content),
            config.seed,
            config.archive,
        ))?;

        runtime.spawn(http::serve(listener, http::router(writer.clone()), http::REQUEST_PATIENCE));
        let announced =
            Announcement::start(card_rts_api::GAME, &config.name, card_rts_api::VERSION, address);
        let announcement = announced.inspect_err(|error| tracing::warn!("{error}")).ok().flatten();
        Ok(Self { address, writer, db_writer, runtime, _announcement: announcement })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Plays new matches with other content, and tells clients so. Running matches keep theirs,
    /// but are shown in the new languages.
    ///
    /// # Errors
    /// If the content leaves no game, in which case nothing changes.
    pub fn offer(&self, content: Content, report: &mut Report) -> Result<(), ServerError> {
        let content = ContentVersion::load(content, report).ok_or(ServerError::Content)?;
        self.runtime.block_on(self.writer.reload(content));
        Ok(())
    }

    /// Ends the match that the player at this machine has against a bot, as if it had not been
    /// played: for a restart with new content.
    ///
    /// # Errors
    /// If the database cannot be written.
    pub fn call_off_solo(&self) -> Result<(), ServerError> {
        let done = self.writer.ask(None, |state, _| state.call_off());
        self.runtime.block_on(done).map_err(|error| ServerError::System(error.message))
    }

    /// Logs in the player at this machine, who has no password and is the same user each time.
    /// They take `name`, with a number after it if someone else has it.
    ///
    /// # Errors
    /// If the name is not allowed, or the database cannot be written.
    pub fn log_in_owner(&self, name: &str) -> Result<Session, ServerError> {
        let name = name.to_owned();
        let session =
            self.writer.ask(None, move |state, _| state.log_in_owner(&name, secrets::new_token()?));
        self.runtime.block_on(session).map_err(|error| ServerError::System(error.message))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime.block_on(async {
            self.writer.close().await;
            let _ = (&mut self.db_writer).await;
        });
    }
}
