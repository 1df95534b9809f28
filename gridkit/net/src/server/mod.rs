//! The server. Each client is a `Session` entity, and each game a `Room` entity.

mod host;
mod outbox;
mod requests;
mod room;
mod session;
mod state;
mod updates;

use std::io;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use gridkit::{Phrase, Rng, phrase};
use gridkit_host::Archive;
use gridkit_host::discovery::Announcement;

pub use host::{CheckedPlan, Host, Round, Score};
use state::ServerState;

use crate::headless::{self, Worker};
use crate::protocol::{FRAME, protocol_id};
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
            ServeError::PortInUse(address) => phrase!("net-port-in-use", port = address.port()),
            ServeError::Bind(address, cause) => {
                phrase!("net-cannot-listen", address = address.to_string(), cause = cause)
            }
        }
    }
}

/// A running server. Dropping it tells the clients and stops it.
pub struct Server<G: Host> {
    address: SocketAddr,
    clients: Arc<AtomicUsize>,
    paused: Paused,
    offers: Sender<G::Content>,
    _announcement: Option<Announcement>,
    _worker: Worker,
}

impl<G: Host> Server<G> {
    /// Starts serving `offer` on `address`, and announces `name` if that is on the LAN. Finished
    /// rounds go to `archive`.
    ///
    /// # Errors
    /// If the address cannot be bound.
    pub fn start(
        address: SocketAddr,
        name: &str,
        offer: G::Content,
        seed: u64,
        archive: Option<Archive>,
    ) -> Result<Self, ServeError> {
        let plugin = ServerPlugin::<G>::bind(address, offer, seed, archive)?;
        let (address, offers) = (plugin.address, plugin.offers());
        let announcement =
            Announcement::start(G::GAME, name, G::VERSION, address).unwrap_or_else(|error| {
                tracing::warn!("{error}; players can still type the address");
                None
            });
        let clients = Arc::new(AtomicUsize::new(0));
        let count = Arc::clone(&clients);
        let paused = Paused::default();
        let switch = paused.clone();
        let worker = Worker::spawn(FRAME, move || {
            let mut app = headless::app(plugin);
            let count_clients = move |sessions: Query<&session::Session>| {
                count.store(sessions.count(), Ordering::Relaxed);
            };
            app.insert_resource(switch).add_systems(PostUpdate, count_clients);
            Some(app)
        });
        Ok(Self { address, clients, paused, offers, _announcement: announcement, _worker: worker })
    }

    /// Serves other content from each game's next round on. A running round is never altered.
    pub fn offer(&self, offer: G::Content) {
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

/// Serves a game from an app that has a clock. A [`Server`] runs one on a thread of its own.
pub struct ServerPlugin<G: Host> {
    address: SocketAddr,
    offers: Sender<G::Content>,
    /// A plugin is built through a shared reference, and these cannot be copied.
    resources: Mutex<Option<(ServerTransport, ServerState<G>)>>,
}

impl<G: Host> ServerPlugin<G> {
    /// Opens the socket. Finished rounds go to `archive`.
    ///
    /// # Errors
    /// If the address cannot be bound.
    pub fn bind(
        address: SocketAddr,
        content: G::Content,
        seed: u64,
        archive: Option<Archive>,
    ) -> Result<Self, ServeError> {
        let refused = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ServeError::PortInUse(address),
            _ => ServeError::Bind(address, error),
        };
        let socket = transport::bind(address).map_err(refused)?;
        Ok(Self::on(
            socket.local_addr().map_err(refused)?,
            Box::new(socket),
            content,
            seed,
            archive,
        ))
    }

    pub(crate) fn on(
        address: SocketAddr,
        socket: Box<dyn DatagramSocket>,
        content: G::Content,
        seed: u64,
        archive: Option<Archive>,
    ) -> Self {
        let (offers, inbox) = mpsc::channel();
        let state = ServerState {
            content,
            offers: Mutex::new(inbox),
            archive,
            rng: Rng::new(seed),
            last_player: 0,
            last_game: 0,
        };
        let transport = ServerTransport::new(socket, protocol_id(G::GAME));
        Self { address, offers, resources: Mutex::new(Some((transport, state))) }
    }

    /// The address that it is bound to, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where to send other content, which is served from each game's next round on.
    pub fn offers(&self) -> Sender<G::Content> {
        self.offers.clone()
    }
}

impl<G: Host> Plugin for ServerPlugin<G> {
    fn build(&self, app: &mut App) {
        let Some((transport, state)) =
            self.resources.lock().ok().and_then(|mut resources| resources.take())
        else {
            return;
        };
        let systems = (
            session::track_links::<G>,
            session::greet_connections::<G>,
            session::drop_absent_clients::<G>,
            state::take_offers::<G>,
            // Time passes first, so that a request meets the game as it is now.
            room::advance_rooms::<G>.run_if(is_running),
            requests::serve_requests::<G>,
            state::advance_cups::<G>,
            updates::post_notices::<G>,
            updates::send_updates::<G>,
            room::close_empty_rooms::<G>,
            updates::announce_closing::<G>.run_if(on_message::<AppExit>),
        );
        app.add_plugins(transport::server_plugin)
            .insert_resource(transport)
            .insert_resource(state)
            .add_systems(Update, systems.chain());
    }
}
