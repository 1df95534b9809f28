//! The server. Each client is a `Session` entity, and each game a `Room` entity.

mod content;
mod outbox;
mod requests;
mod room;
mod round;
mod session;
mod tally;
mod updates;

use std::io;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use gridkit::{Phrase, Rng, phrase};
use gridkit_host::Archive;
use gridkit_host::discovery::Announcement;
use maze_rules::PlayerId;

pub use content::ServerContent;

use crate::headless::{self, Worker};
use crate::protocol::{FRAME, GAME, GameId, VERSION};
use crate::transport::{self, DatagramSocket, ServerTransport};

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    /// Another program has the port.
    #[error("port {} is in use: is another server running on this computer?", .0.port())]
    PortInUse(SocketAddr),
    /// The system refused the address for another reason.
    #[error("cannot listen on {0}: {1}")]
    Bind(SocketAddr, io::Error),
}

impl From<ServeError> for Phrase {
    fn from(error: ServeError) -> Self {
        match error {
            ServeError::PortInUse(address) => phrase!("maze-port-in-use", port = address.port()),
            ServeError::Bind(address, cause) => {
                phrase!("maze-cannot-listen", address = address.to_string(), cause = cause)
            }
        }
    }
}

/// A running server. Dropping it tells the clients and stops it.
pub struct Server {
    address: SocketAddr,
    clients: Arc<AtomicUsize>,
    paused: Paused,
    offers: Sender<ServerContent>,
    _announcement: Option<Announcement>,
    _worker: Worker,
}

impl Server {
    /// Starts serving `offer` on `address`, and announces `name` if that is on the LAN. Finished
    /// races go to `archive`.
    ///
    /// # Errors
    /// If the address cannot be bound.
    pub fn start(
        address: SocketAddr,
        name: &str,
        offer: ServerContent,
        seed: u64,
        archive: Option<Archive>,
    ) -> Result<Self, ServeError> {
        let refused = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ServeError::PortInUse(address),
            _ => ServeError::Bind(address, error),
        };
        let socket = transport::bind(address).map_err(refused)?;
        let address = socket.local_addr().map_err(refused)?;
        let announcement =
            Announcement::start(GAME, name, VERSION, address).unwrap_or_else(|error| {
                tracing::warn!("{error}; players can still type the address");
                None
            });
        let clients = Arc::new(AtomicUsize::new(0));
        let (count, (offers, inbox)) = (Arc::clone(&clients), mpsc::channel());
        let paused = Paused::default();
        let switch = paused.clone();
        let worker = Worker::spawn(FRAME, move || {
            let mut app = app(Box::new(socket), offer, inbox, seed, archive);
            let count_clients = move |sessions: Query<&session::Session>| {
                count.store(sessions.count(), Ordering::Relaxed);
            };
            app.insert_resource(switch).add_systems(PostUpdate, count_clients);
            Some(app)
        });
        Ok(Self { address, clients, paused, offers, _announcement: announcement, _worker: worker })
    }

    /// Serves other content from each game's next round on. A running round is never altered.
    pub fn offer(&self, offer: ServerContent) {
        // The server's thread lives as long as this does.
        let _ = self.offers.send(offer);
    }

    /// Stops or restarts time in all its games: for a server with one player, whose client then
    /// [holds its clock](crate::Client::hold_clock).
    pub fn set_paused(&self, paused: bool) {
        self.paused.0.store(paused, Ordering::Relaxed);
    }

    /// The address that it is bound to, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How many clients it has, counting those whose seats are being kept.
    pub fn clients(&self) -> usize {
        self.clients.load(Ordering::Relaxed)
    }
}

#[derive(Resource, Clone, Default)]
struct Paused(Arc<AtomicBool>);

fn is_running(paused: Option<Res<Paused>>) -> bool {
    paused.is_none_or(|paused| !paused.0.load(Ordering::Relaxed))
}

/// What all games on a server share.
#[derive(Resource)]
struct ServerState {
    offer: ServerContent,
    archive: Option<Archive>,
    rng: Rng,
    last_player: u32,
    last_game: u32,
}

impl ServerState {
    fn next_player(&mut self) -> PlayerId {
        self.last_player = self.last_player.wrapping_add(1);
        PlayerId(self.last_player)
    }

    fn next_game(&mut self) -> GameId {
        self.last_game = self.last_game.wrapping_add(1);
        GameId(self.last_game)
    }
}

pub(crate) fn app(
    socket: Box<dyn DatagramSocket>,
    offer: ServerContent,
    offers: Receiver<ServerContent>,
    seed: u64,
    archive: Option<Archive>,
) -> App {
    headless::app(|app| {
        app.add_plugins(transport::server_plugin)
            .insert_resource(ServerTransport::new(socket))
            .insert_resource(content::ContentUpdates(Mutex::new(offers)))
            .insert_resource(ServerState {
                offer,
                archive,
                rng: Rng::new(seed),
                last_player: 0,
                last_game: 0,
            })
            .add_systems(
                Update,
                (
                    session::track_links,
                    session::greet_connections,
                    session::drop_absent_clients,
                    content::take_offers,
                    // Time passes first, so that a request meets the game as it is now.
                    room::advance_rooms.run_if(is_running),
                    requests::serve_requests,
                    content::advance_cups,
                    updates::post_notices,
                    updates::send_updates,
                    room::archive_rounds,
                    room::close_empty_rooms,
                    updates::announce_closing.run_if(on_message::<AppExit>),
                )
                    .chain(),
            );
    })
}
