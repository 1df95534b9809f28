//! What the window knows of the server that it is connected to, and what it may ask.

use bevy::prelude::*;
use gridkit_lobby::ServerPictures;
use gridkit_net::{GameId, Link};
use tower_attack_net::{Catalog, Client, GameSummary, Request, Server, TowerVersus};
use tower_attack_rules::versus::{Seat, Strength};

#[derive(Message, Clone, Debug)]
pub enum SessionRequest {
    /// Open a lobby with a bot, on a private server.
    PlayComputer(Strength),
    /// Make a game on a new LAN server, or list the games of the one that is running.
    Host,
    StopHosting,
    Connect(String),
    Disconnect,
    LeaveGame,
    /// Go from a finished match to its lobby.
    ShowLobby,
    /// What the player asks of the server. If it is denied, they are told why.
    Send(Request),
    /// What the window needs from the server, unless that is on its way already.
    Fetch(Request),
}

#[derive(Resource, Deref, DerefMut)]
pub struct Session {
    /// It comes before the private server, so that it says goodbye first.
    #[deref]
    link: Link<TowerVersus>,
    pub(super) private_server: Option<Server>,
    pub(super) address: String,
    /// What to tell friends, if this is the server that the window hosts.
    pub(super) lan_address: Option<String>,
    pub(super) catalog: Catalog,
    /// `None` until the first list has come.
    pub(super) games: Option<Vec<GameSummary>>,
    pub(super) pictures: ServerPictures,
    /// The game and the round that the client has a view of.
    pub(super) round: Option<(GameId, u32)>,
    /// That round is on the screen, and not its lobby.
    pub(super) shows_board: bool,
}

impl Session {
    pub(super) fn connect(address: &str, name: &str) -> Self {
        let mut link = Link::new(Client::connect(address, name));
        link.fetch(Request::Catalog);
        Self {
            link,
            private_server: None,
            address: address.to_owned(),
            lan_address: None,
            catalog: Catalog::default(),
            games: None,
            pictures: ServerPictures::default(),
            round: None,
            shows_board: false,
        }
    }

    /// Whether the server is this window's, and for its player alone.
    pub(super) fn is_private(&self) -> bool {
        self.private_server.is_some()
    }

    /// The player's seat in the match.
    pub(super) fn seat(&self) -> Option<Seat> {
        self.client.view()?.seat_of(self.client.id()?)
    }

    /// Whether the player is in a match that leaving would forfeit.
    pub(super) fn is_playing(&self) -> bool {
        self.seat().is_some()
            && self.client.view().is_some_and(|view| view.versus.verdict().is_none())
    }

    /// How many of the clients of the window's LAN server are not this window.
    pub(super) fn guests(session: Option<&Self>, hosted: &Server) -> usize {
        hosted.clients().saturating_sub(session.is_some_and(|own| own.lan_address.is_some()).into())
    }
}
