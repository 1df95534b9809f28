//! What the window knows of the server that it is connected to.

use std::collections::BTreeMap;

use bevy::prelude::*;
use gridkit::{Dir, Phrase, phrase};
use maze_net::{Catalog, Client, Download, GameSummary, Member, Plan, Request, RequestId, Server};
use maze_rules::{Action, Effect, Outcome, Refusal, SeenPlayer};

/// A request with no answer yet.
pub(super) struct Pending {
    pub request: Request,
    /// The player did not ask for it themselves, so a denial is not shown.
    pub quiet: bool,
}

#[derive(Resource)]
pub struct Session {
    /// Before the private server, so that it says goodbye first.
    pub client: Client,
    pub(super) private_server: Option<Server>,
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
    pub(super) download: Download,
    pub(super) pending: BTreeMap<RequestId, Pending>,
}

impl Session {
    pub(super) fn connect(address: &str, name: &str) -> Self {
        let mut session = Self::new(Client::connect(address, name), address);
        session.fetch(Request::Catalog);
        session
    }

    pub(super) fn new(client: Client, address: &str) -> Self {
        Self {
            client,
            private_server: None,
            address: address.to_owned(),
            lan_address: None,
            catalog: Catalog::default(),
            games: None,
            skips_lobby: false,
            is_trial: false,
            outdated: None,
            download: Download::default(),
            pending: BTreeMap::new(),
        }
    }

    /// Sends what the player asked for. If it is denied, they are told why.
    pub(super) fn send(&mut self, request: Request) {
        self.pending.insert(self.client.send(request.clone()), Pending { request, quiet: false });
    }

    /// Sends what the window needs, unless that is on its way already.
    pub(super) fn fetch(&mut self, request: Request) {
        if !self.awaits(|other| *other == request) {
            self.pending
                .insert(self.client.send(request.clone()), Pending { request, quiet: true });
        }
    }

    /// Whether the server is this window's, and for this player alone.
    pub fn is_private(&self) -> bool {
        self.private_server.is_some()
    }

    pub fn awaits(&self, wanted: impl Fn(&Request) -> bool) -> bool {
        self.pending.values().any(|pending| wanted(&pending.request))
    }

    /// The actions that the server has not answered, oldest first.
    pub fn unanswered_actions(&self) -> impl Iterator<Item = Action> {
        self.pending.values().filter_map(|pending| match pending.request {
            Request::Act(action) => Some(action),
            _ => None,
        })
    }

    pub fn me(&self) -> Option<&SeenPlayer> {
        self.client.view()?.player(self.client.id()?)
    }

    /// What the rules would say to an action now, if the player has a board.
    pub fn check(&self, action: Action) -> Option<Result<Effect, Refusal>> {
        Some(self.client.view()?.check(self.client.id()?, action))
    }

    pub fn member(&self) -> Option<&Member> {
        self.client.room()?.member(self.client.id()?)
    }

    /// Whether the player is in a race that leaving would forfeit.
    pub fn is_racing(&self) -> bool {
        self.client.view().zip(self.me()).is_some_and(|(view, me)| {
            let has_life = me.player.is_alive() || view.setup.rules.respawn_after.is_some();
            view.progress.outcome.is_none() && !view.progress.stuck && has_life
        })
    }

    /// The way that the player will face once the server has caught up.
    pub fn facing(&self) -> Option<Dir> {
        let turn = |facing: Dir, action| match action {
            Action::Left => facing.left(),
            Action::Right => facing.right(),
            _ => facing,
        };
        Some(self.unanswered_actions().fold(self.me()?.player.facing, turn))
    }

    /// The next round's plan, with the changes that the server has yet to confirm.
    pub fn plan(&self) -> Option<Plan> {
        let latest = self.pending.values().rev().find_map(|pending| match &pending.request {
            Request::Configure(plan) => Some(plan),
            _ => None,
        });
        latest.or(self.client.room().map(|room| &room.plan)).cloned()
    }

    /// Why the player may not change the game's terms, if so.
    pub fn not_owner(&self) -> Option<Phrase> {
        let owner = self.client.room()?.owner;
        (Some(owner) != self.client.id())
            .then(|| phrase!("maze-only-owner", owner = self.client.name_of(owner)))
    }

    pub fn has_won(&self) -> bool {
        let outcome = self.client.view().and_then(|view| view.progress.outcome);
        self.client.id().is_some_and(|id| outcome == Some(Outcome::Won(id)))
    }

    /// The maze after the one that is chosen, or after the last the first.
    pub fn next_maze(&self) -> Option<String> {
        let (mazes, current) = (&self.catalog.mazes, &self.client.room()?.maze.name);
        let index = mazes.iter().position(|maze| maze.name == *current)?;
        mazes.get(index + 1).or(mazes.first()).map(|maze| maze.name.clone())
    }
}
