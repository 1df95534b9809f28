//! What belongs to this machine: its mazes, its settings, and the server that it hosts.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;
use gridkit::save::{SaveError, Stored};
use gridkit::text::Report;
use gridkit_host::{CommonArgs, Remembered, Settings};
use maze_net::{Plan, Request, Server};
use maze_rules::Library;
use serde::{Deserialize, Serialize};

use super::session::Session;
use crate::serve::Hosting;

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

#[derive(Resource)]
pub struct Home {
    common: CommonArgs,
    hosting: Hosting,
    library: Library,
    settings: Remembered<Settings>,
    bookmarks: Remembered<Bookmarks>,
    /// The LAN server and where others reach it. It outlives the host's own games.
    pub hosted: Option<(Server, Vec<SocketAddr>)>,
    /// Headings and messages that wait to be shown.
    pub alerts: VecDeque<(&'static str, String)>,
}

impl Home {
    pub fn new(common: CommonArgs, hosting: Hosting, library: Library, report: &Report) -> Self {
        let (settings, one) = Remembered::load(common.data_dir().join("settings.ron"));
        let (bookmarks, other) = Remembered::load(common.data_dir().join("maze.ron"));
        let unread = |error| {
            (
                "Settings not loaded",
                format!("{error}\nThe file is left as it is, and the defaults are used."),
            )
        };
        let mut alerts: VecDeque<_> = one.into_iter().chain(other).map(unread).collect();
        if report.has_errors() {
            alerts.push_back(("Some files were skipped", report.to_string()));
        }
        Self { common, hosting, library, settings, bookmarks, hosted: None, alerts }
    }

    pub fn name(&self) -> &str {
        &self.settings.get().name
    }

    pub fn rename(&mut self, name: &str) {
        let result = self.settings.update(|settings| name.trim().clone_into(&mut settings.name));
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
        self.library
            .maze(&self.bookmarks().maze)
            .or(self.library.mazes().first())
            .map(|maze| &**maze)
    }

    /// A game on a private server. With `at_once`, its countdown starts without a lobby.
    pub fn play_alone(&mut self, at_once: bool) -> Option<Session> {
        let server = self.start_server((Ipv4Addr::LOCALHOST, 0).into())?;
        let mut session = self.open_game(server.address())?;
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
            return Some(Session::connect(&server.address().to_string(), self.name()));
        }
        let server = self.start_server(self.hosting.address())?;
        let address = server.address();
        self.hosted = Some((server, gridkit_host::lan_addresses(address)));
        self.open_game(address)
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

    fn start_server(&mut self, address: SocketAddr) -> Option<Server> {
        let name = format!("{}'s server", self.name());
        let started = Server::start(address, &name, self.library.clone(), self.seed());
        started
            .map_err(|error| self.alerts.push_back(("Cannot start the server", error.to_string())))
            .ok()
    }

    fn open_game(&self, address: SocketAddr) -> Option<Session> {
        let plan = Plan::for_maze(&self.usual_maze()?.name);
        let mut session = Session::connect(&address.to_string(), self.name());
        session.send(Request::Create { plan, at_once: false });
        Some(session)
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
