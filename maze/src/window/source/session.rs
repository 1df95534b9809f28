//! What the window knows of the server that it is connected to.

use bevy::prelude::*;
use gridkit::Phrase;
use gridkit_lobby::ServerPictures;
use maze_net::{Catalog, Client, GameSummary, MazeChoice, Request, Server};
use maze_rules::{Outcome, PlayerId, SeenPlayer, View};

use super::local_player::LocalPlayer;

/// It reads as its first player, who works the menus.
#[derive(Resource, Deref, DerefMut)]
pub struct Session {
    /// The players come before the private server, so that they say goodbye first.
    #[deref]
    pub(super) first: LocalPlayer,
    /// The other players at this computer. Each has a connection of their own.
    pub(super) companions: Vec<LocalPlayer>,
    pub(super) private_server: Option<Server>,
    /// What all of them see together, if there are several and there is fog.
    pub(super) shared_view: Option<View>,
    pub address: String,
    /// What to tell friends, if this is the server that the window hosts.
    pub lan_address: Option<String>,
    pub catalog: Catalog,
    /// `None` until the first list has come.
    pub games: Option<Vec<GameSummary>>,
    /// The first round starts by itself, so its lobby would only flash by.
    pub skips_lobby: bool,
    /// The maze is the editor's.
    pub is_trial: bool,
    /// The round that began before the content changed.
    pub outdated: Option<u32>,
    pub(super) pictures: ServerPictures,
}

impl Session {
    pub(super) fn connect(address: &str, name: &str) -> Self {
        let mut session = Self::new(Client::connect(address, name), address);
        session.fetch(Request::Catalog);
        session
    }

    pub(super) fn new(client: Client, address: &str) -> Self {
        Self {
            first: LocalPlayer::new(client),
            companions: Vec::new(),
            private_server: None,
            shared_view: None,
            address: address.to_owned(),
            lan_address: None,
            catalog: Catalog::default(),
            games: None,
            skips_lobby: false,
            is_trial: false,
            outdated: None,
            pictures: ServerPictures::default(),
        }
    }

    /// Whether the server is this window's, and for its players alone.
    pub fn is_private(&self) -> bool {
        self.private_server.is_some()
    }

    /// How many of the clients of the window's LAN server are not this window.
    pub fn guests(session: Option<&Self>, hosted: &Server) -> usize {
        let own =
            session.filter(|own| own.lan_address.is_some()).map_or(0, |own| own.locals().count());
        hosted.clients().saturating_sub(own)
    }

    /// The board as this screen shows it.
    pub fn view(&self) -> Option<&View> {
        self.shared_view.as_ref().or(self.client.view())
    }

    /// The players at this computer, from the first.
    pub fn locals(&self) -> impl Iterator<Item = &LocalPlayer> {
        [&self.first].into_iter().chain(&self.companions)
    }

    pub(super) fn locals_mut(&mut self) -> impl Iterator<Item = &mut LocalPlayer> {
        [&mut self.first].into_iter().chain(&mut self.companions)
    }

    /// A player's place among those at this computer.
    pub fn local_index(&self, id: PlayerId) -> Option<usize> {
        self.locals().position(|local| local.client.id() == Some(id))
    }

    /// Those at this computer who are on the board.
    pub fn figures(&self) -> impl Iterator<Item = &SeenPlayer> {
        self.locals().filter_map(|local| self.view()?.player(local.client.id()?))
    }

    /// Whether someone here is in a race that leaving would forfeit.
    pub fn is_racing(&self) -> bool {
        self.view().is_some_and(|view| {
            let rules = &view.setup.rules;
            let returns = rules.respawn_after.is_some() || rules.coop;
            let has_life = |me: &SeenPlayer| me.player.is_alive() || me.player.is_dead() && returns;
            view.progress.outcome.is_none() && !view.progress.stuck && self.figures().any(has_life)
        })
    }

    /// Why the player may not change the game's terms, if so.
    pub fn not_owner(&self) -> Option<Phrase> {
        gridkit_lobby::not_owner(&self.client)
    }

    /// Whether someone at this computer has won, alone or with the team.
    pub fn has_won(&self) -> bool {
        match self.view().and_then(|view| view.progress.outcome) {
            Some(Outcome::Won(id)) => self.local_index(id).is_some(),
            Some(Outcome::Escaped) => self.me().is_some(),
            Some(Outcome::AllDead | Outcome::Stopped) | None => false,
        }
    }

    /// The maze after the one that is chosen.
    pub fn next_maze(&self) -> Option<MazeChoice> {
        Some(self.client.room()?.plan.maze.next(&self.catalog.mazes))
    }
}
