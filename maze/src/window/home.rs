//! What belongs to this machine: its mazes, its settings, and the server that it hosts.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;
use gridkit::content::{Bundle, Content};
use gridkit::save::{SaveError, Stored};
use gridkit::text::Report;
use gridkit_bevy::shell::Preferences;
use gridkit_host::{Archive, CommonArgs, Remembered};
use maze_net::{Offer, Plan, Request, Server};
use serde::{Deserialize, Serialize};

use super::session::Session;
use crate::serve::{Hosting, MAZES};

/// Where the player left off, in the data directory's `maze.ron`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmarks {
    /// The maze that "Play" starts.
    pub maze: String,
    /// The address last typed.
    pub address: String,
}

impl Stored for Bookmarks {
    const KIND: &str = "maze bookmarks";
    const VERSION: u32 = 1;
}

/// The content, and what a server makes of it.
#[derive(Clone)]
pub struct Stock(Content, Offer);

impl Stock {
    pub fn load(content: &Content, report: &mut Report) -> Option<Self> {
        Some(Self(content.clone(), Offer::load(content, report)?))
    }
}

#[derive(Resource)]
pub struct Home {
    common: CommonArgs,
    hosting: Hosting,
    stock: Stock,
    archive: Archive,
    preferences: Preferences,
    bookmarks: Remembered<Bookmarks>,
    /// The LAN server and where others reach it. It outlives the host's own games.
    pub hosted: Option<(Server, Vec<SocketAddr>)>,
    /// Headings and messages that wait to be shown.
    pub alerts: VecDeque<(&'static str, String)>,
}

impl Home {
    pub fn new(app: &mut App, common: CommonArgs, hosting: Hosting, stock: Stock) -> Self {
        let (bookmarks, problem) = Remembered::load(common.data_dir().join("maze.ron"));
        let unread = |error| {
            (
                "Settings not loaded",
                format!("{error}\nThe file is left as it is, and the defaults are used."),
            )
        };
        Self {
            archive: gridkit_bevy::replay::install::<maze_rules::Game>(app),
            preferences: app.world().resource::<Preferences>().clone(),
            alerts: problem.map(unread).into_iter().collect(),
            hosted: None,
            common,
            hosting,
            stock,
            bookmarks,
        }
    }

    /// Gives new content to this window's servers, for their next rounds.
    pub fn restock(&mut self, stock: Stock, session: Option<&mut Session>) {
        let (before, offer) = (std::mem::replace(&mut self.stock, stock).1, &self.stock.1);
        if let Some((server, _)) = &self.hosted {
            server.offer(offer.clone());
        }
        if let Some(session) = session.filter(|session| !session.is_trial)
            && let Some(server) = &session.private_server
        {
            server.offer(offer.clone());
            let (old, new) = (before.library(), offer.library());
            let outdated = session.client.room().filter(|room| {
                let (maze, rules) = (&room.maze.name, &room.plan.rules);
                old.maze(maze) != new.maze(maze) || old.rule_set(rules) != new.rule_set(rules)
            });
            session.outdated = outdated.map(|room| room.round).or(session.outdated);
        }
    }

    pub fn name(&self) -> String {
        self.preferences.get().name
    }

    pub fn rename(&mut self, name: &str) {
        let result = self.preferences.update(|settings| name.trim().clone_into(&mut settings.name));
        self.note(result);
    }

    pub fn bookmarks(&self) -> &Bookmarks {
        self.bookmarks.get()
    }

    pub fn bookmark(&mut self, change: impl FnOnce(&mut Bookmarks)) {
        let result = self.bookmarks.update(change);
        self.note(result);
    }

    fn note(&mut self, result: Result<(), SaveError>) {
        self.alerts.extend(result.err().map(|error| ("Settings not saved", error.to_string())));
    }

    pub fn seed(&self) -> u64 {
        self.common.seed()
    }

    /// The bookmarked maze, or else the smallest.
    pub fn usual_maze(&self) -> Option<&maze_rules::Maze> {
        let library = self.stock.1.library();
        library.maze(&self.bookmarks().maze).or(library.mazes().first()).map(|maze| &**maze)
    }

    /// A game on a private server. With `at_once`, its countdown starts without a lobby.
    pub fn play_alone(&mut self, at_once: bool) -> Option<Session> {
        let maze = self.usual_maze()?.name.clone();
        self.play_privately(self.stock.1.clone(), &maze, at_once)
    }

    /// A race in the maze that the editor has.
    pub fn try_out(&mut self, text: &str) -> Option<Session> {
        const NAME: &str = "from the editor";
        let mut layer = Bundle::new("editor");
        layer.insert(&format!("{MAZES}/{NAME}.ron"), text.as_bytes());
        let content = Content::new(self.stock.0.layers().iter().cloned().chain([layer]));
        let mut session =
            self.play_privately(Offer::load(&content, &mut Report::new())?, NAME, true)?;
        session.is_trial = true;
        Some(session)
    }

    fn play_privately(&mut self, offer: Offer, maze: &str, at_once: bool) -> Option<Session> {
        let server = self.start_server((Ipv4Addr::LOCALHOST, 0).into(), offer)?;
        let mut session = self.open_game(server.address(), maze);
        session.private_server = Some(server);
        if at_once {
            session.send(Request::Ready(true));
            session.skips_lobby = true;
        }
        Some(session)
    }

    /// A new game on a new LAN server, or the list of games on the one that is running.
    pub fn host(&mut self) -> Option<Session> {
        if let Some((server, _)) = &self.hosted {
            return Some(Session::connect(&server.address().to_string(), &self.name()));
        }
        let server = self.start_server(self.hosting.address(), self.stock.1.clone())?;
        let address = server.address();
        self.hosted = Some((server, gridkit_host::lan_addresses(address)));
        Some(self.open_game(address, &self.usual_maze()?.name))
    }

    /// How many clients of the hosted server are not this window.
    pub fn guests(&self, session: Option<&Session>) -> usize {
        let own =
            usize::from(session.is_some_and(|session| self.shared_address(session).is_some()));
        self.hosted.as_ref().map_or(0, |(server, _)| server.clients().saturating_sub(own))
    }

    /// What to tell friends, if `session` is on the hosted server.
    pub fn shared_address(&self, session: &Session) -> Option<String> {
        let (server, addresses) = self.hosted.as_ref()?;
        (session.address == server.address().to_string())
            .then(|| addresses.first().unwrap_or(&server.address()).to_string())
    }

    fn start_server(&mut self, address: SocketAddr, offer: Offer) -> Option<Server> {
        let name = format!("{}'s server", self.name());
        let started = Server::start(address, &name, offer, self.seed(), Some(self.archive.clone()));
        started
            .map_err(|error| self.alerts.push_back(("Cannot start the server", error.to_string())))
            .ok()
    }

    fn open_game(&self, address: SocketAddr, maze: &str) -> Session {
        let plan = Plan::for_maze(maze);
        let mut session = Session::connect(&address.to_string(), &self.name());
        session.send(Request::Create { plan, at_once: false });
        session
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bookmarks_of_version_1_open() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/samples/v1/maze.ron");
        assert_eq!(gridkit::save::read::<Bookmarks>(path.as_ref()).unwrap().maze, "cloister");
    }
}
