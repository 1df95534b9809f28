//! The server. Each client is a `Session` entity, and each game a `Room` entity.

mod requests;
mod room;
mod round;
mod session;
mod updates;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use gridkit::Rng;
use gridkit_host::discovery::Announcement;
use maze_rules::{Library, PlayerId};

use crate::headless::{self, Worker};
use crate::protocol::{GAME, GameId, VERSION};
use crate::transport::{self, ServerTransport, Wire};

/// 30 frames a second. At 60, renet alone takes most of a core for 1,000 clients.
const FRAME: Duration = Duration::from_micros(33_333);

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    /// Another program has the port.
    #[error("port {} is in use: is another server running on this computer?", .0.port())]
    PortInUse(SocketAddr),
    /// The system refused the address for another reason.
    #[error("cannot listen on {0}: {1}")]
    Bind(SocketAddr, io::Error),
    /// There is no sound maze, or no sound rule set.
    #[error("there is nothing to play: no maze or no rule set could be loaded")]
    NoContent,
}

/// A running server. Dropping it tells the clients and stops it.
pub struct Server {
    address: SocketAddr,
    clients: Arc<AtomicUsize>,
    _announcement: Option<Announcement>,
    _worker: Worker,
}

impl Server {
    /// Starts serving `library` on `address`, and announces `name` if that is on the LAN.
    ///
    /// # Errors
    /// If the address cannot be bound, or the library is empty.
    pub fn start(
        address: SocketAddr,
        name: &str,
        library: Library,
        seed: u64,
    ) -> Result<Self, ServeError> {
        if library.mazes().is_empty() || library.rule_sets().is_empty() {
            return Err(ServeError::NoContent);
        }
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
        let count = Arc::clone(&clients);
        let worker = Worker::spawn(FRAME, move || {
            let mut app = app(Box::new(socket), library, seed);
            let count_clients = move |sessions: Query<&session::Session>| {
                count.store(sessions.count(), Ordering::Relaxed);
            };
            app.add_systems(PostUpdate, count_clients);
            Some(app)
        });
        Ok(Self { address, clients, _announcement: announcement, _worker: worker })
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

/// What all games on a server share.
#[derive(Resource)]
struct House {
    library: Library,
    rng: Rng,
    last_player: u32,
    last_game: u32,
}

impl House {
    fn next_player(&mut self) -> PlayerId {
        self.last_player = self.last_player.wrapping_add(1);
        PlayerId(self.last_player)
    }

    fn next_game(&mut self) -> GameId {
        self.last_game = self.last_game.wrapping_add(1);
        GameId(self.last_game)
    }
}

pub(crate) fn app(wire: Box<dyn Wire>, library: Library, seed: u64) -> App {
    headless::app(|app| {
        app.add_plugins(transport::server_plugin)
            .insert_resource(ServerTransport::new(wire))
            .insert_resource(House { library, rng: Rng::new(seed), last_player: 0, last_game: 0 })
            .add_systems(
                Update,
                (
                    session::track_links,
                    session::greet_strangers,
                    session::mind_absences,
                    // Time passes first, so that a request meets the game as it is now.
                    room::advance_rooms,
                    requests::serve_requests,
                    updates::post_notices,
                    updates::send_updates,
                    room::close_empty_rooms,
                    updates::announce_closing.run_if(on_message::<AppExit>),
                )
                    .chain(),
            );
    })
}
