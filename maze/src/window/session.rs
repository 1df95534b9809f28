//! The window's connection to a server, and what it has been told.

use std::collections::BTreeMap;

use bevy::prelude::*;
use gridkit::Dir;
use gridkit::content::Bundle;
use gridkit_bevy::Art;
use maze_net::{
    Answer, Catalog, Client, Denial, Download, GameSummary, Member, Notice, Plan, Request,
    RequestId, Server, Status,
};
use maze_rules::{Action, News, Refusal, SeenPlayer};

use super::Screen;
use super::home::Home;
use super::log::Log;
use super::preview::Previews;

/// A request with no answer yet.
struct Pending {
    request: Request,
    /// The player did not ask for it themselves, so a denial is not shown.
    quiet: bool,
}

#[derive(Resource)]
pub struct Session {
    /// Before the private server, so that it says goodbye first.
    pub client: Client,
    pub private_server: Option<Server>,
    pub address: String,
    pub catalog: Catalog,
    /// `None` until the first list has come.
    pub games: Option<Vec<GameSummary>>,
    pub previews: Previews,
    pub log: Log,
    /// This frame's news, and why this frame's actions were refused.
    pub news: Vec<News>,
    pub refusals: Vec<Refusal>,
    /// The lobby is shown in place of this round's board.
    pub planning_after: Option<u32>,
    /// The first round starts by itself, so its lobby would only flash by.
    pub skips_lobby: bool,
    /// The maze is the editor's.
    pub is_trial: bool,
    /// The round that began before the content changed.
    pub outdated: Option<u32>,
    /// Whether someone else has said something in this frame.
    pub has_heard_chat: bool,
    download: Download,
    /// The server's pictures, until they are taken into use.
    pictures: Option<Bundle>,
    pending: BTreeMap<RequestId, Pending>,
}

impl Session {
    pub fn connect(address: &str, name: &str) -> Self {
        let mut session = Self::new(Client::connect(address, name), address);
        session.fetch(Request::Catalog);
        session
    }

    pub fn new(client: Client, address: &str) -> Self {
        Self {
            client,
            private_server: None,
            address: address.to_owned(),
            catalog: Catalog::default(),
            games: None,
            previews: Previews::default(),
            log: Log::default(),
            news: Vec::new(),
            refusals: Vec::new(),
            planning_after: None,
            skips_lobby: false,
            is_trial: false,
            outdated: None,
            has_heard_chat: false,
            download: Download::default(),
            pictures: None,
            pending: BTreeMap::new(),
        }
    }

    /// Sends what the player asked for. If it is denied, they are told why.
    pub fn send(&mut self, request: Request) {
        self.pending.insert(self.client.send(request.clone()), Pending { request, quiet: false });
    }

    /// Sends what the window needs, unless that is on its way already.
    pub fn fetch(&mut self, request: Request) {
        if !self.awaits(|other| *other == request) {
            self.pending
                .insert(self.client.send(request.clone()), Pending { request, quiet: true });
        }
    }

    pub fn act(&mut self, action: Action) {
        self.send(Request::Act(action));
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
    pub fn not_owner(&self) -> Option<String> {
        let owner = self.client.room()?.owner;
        (Some(owner) != self.client.id())
            .then(|| format!("Only {} can change this game", self.client.name_of(owner)))
    }

    /// Leaves the game. A private server has nothing else to show, so it goes too.
    pub fn leave_game(&mut self, commands: &mut Commands) {
        if self.private_server.is_some() {
            commands.remove_resource::<Self>();
        } else {
            self.send(Request::Leave);
        }
    }

    /// The screen that fits, or `None` while there is nothing to show yet.
    pub(super) fn screen(&self) -> Option<Screen> {
        let is_first_game = self.games.is_none()
            && self.awaits(|request| matches!(request, Request::Create { .. }));
        match (self.client.room(), self.client.view()) {
            (Some(room), Some(_)) if self.planning_after != Some(room.round) => Some(Screen::Play),
            (Some(_), None) if self.skips_lobby => None,
            (Some(_), _) => Some(Screen::Room),
            (None, _) if self.client.id().is_none() || is_first_game => None,
            (None, _) => Some(Screen::Games),
        }
    }

    fn settle(&mut self, id: RequestId, result: Result<Answer, Denial>, home: &mut Home) {
        let Some(Pending { request, quiet }) = self.pending.remove(&id) else { return };
        match (request, result) {
            (Request::Act(action), Ok(Answer::Acted(effect))) => self.log.worked(action, effect),
            (Request::Act(action), Err(denial)) => {
                self.log.failed(action.word(), &denial);
                if let Denial::Rules(refusal) = denial {
                    self.refusals.push(refusal);
                }
            }
            (Request::Say(_), Err(denial)) => self.log.failed("say", &denial),
            (_, Ok(Answer::Catalog(catalog))) => {
                // This window's own servers have its own pictures.
                let is_guest = self.private_server.is_none() && home.shared_address(self).is_none();
                if is_guest && catalog.pictures != self.download.album() {
                    self.download = Download::new(catalog.pictures);
                    match self.download.request() {
                        Some(first) => self.fetch(first),
                        None => self.pictures = Some(Bundle::new("server")),
                    }
                }
                self.catalog = catalog;
            }
            (request, Ok(Answer::Pictures(part))) => {
                self.pictures = self.download.receive(&request, &part).or(self.pictures.take());
                if let Some(next) = self.download.request() {
                    self.fetch(next);
                }
            }
            (_, Ok(Answer::Games(games))) => self.games = Some(games),
            (_, Ok(Answer::Preview(choice, tiles))) => self.previews.insert(choice, tiles),
            (_, Ok(Answer::Entered(_))) => (self.log, self.planning_after) = (Log::default(), None),
            (_, Err(denial)) if !quiet => {
                home.alerts.push_back(("That did not work", denial.to_string()));
            }
            _ => {}
        }
    }
}

pub fn poll(
    mut commands: Commands,
    session: Option<ResMut<Session>>,
    mut home: ResMut<Home>,
    mut art: ResMut<Art>,
    mut art_version: Local<u64>,
) {
    if session.as_ref().is_none_or(DetectChanges::is_added) {
        art.clear_overlay();
    }
    let Some(session) = session.map(ResMut::into_inner) else { return };
    session.has_heard_chat = false;
    session.news.clear();
    session.refusals.clear();
    for notice in session.client.poll() {
        match notice {
            Notice::Reply(id, result) => session.settle(id, result, &mut home),
            Notice::News(news) => {
                session.log.news(news, &session.client);
                session.news.push(news);
            }
            Notice::Chat(id, text) => {
                session.log.chat(id, &text, &session.client);
                session.has_heard_chat |= Some(id) != session.client.id();
            }
            Notice::Content => {
                session.previews = Previews::default();
                session.fetch(Request::Catalog);
            }
            Notice::Presence(_, name, presence) => session.log.note(presence.sentence(&name)),
        }
    }
    if let Some(pictures) = session.pictures.take() {
        art.overlay(pictures, crate::GAME);
    }
    if std::mem::replace(&mut *art_version, art.version()) != art.version() {
        session.previews = Previews::default();
    }
    // On the board, the ending is shown there, so that the result and the log stay.
    if let Status::Ended(ending) = session.client.status()
        && session.screen() != Some(Screen::Play)
    {
        let heading = if session.client.id().is_some() { "Disconnected" } else { "Cannot connect" };
        home.alerts.push_back((heading, ending.to_string()));
        commands.remove_resource::<Session>();
    }
}
