//! What is the player's own: settings, content, and the server in this process.

use std::collections::{BTreeMap, VecDeque};
use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;
use card_rts_api::Client;
use card_rts_rules::Catalog;
use card_rts_server::{Config, Server};
use gridkit::content::Content;
use gridkit::save::Stored;
use gridkit::text::Report;
use gridkit_bevy::shell::Preferences;
use gridkit_host::{Archive, CommonArgs, Remembered, Settings};
use serde::{Deserialize, Serialize};

use super::session::{Place, Session};

/// What this game remembers between runs, in `card_rts/memory.ron`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// Whether the tutorial's lessons have been done.
    pub taught: bool,
    /// Whether a match is running in the window's own database.
    pub unfinished: bool,
    /// The last choice of a bot.
    pub strength: Option<String>,
    pub style: Option<String>,
    /// The last address typed.
    pub address: String,
    /// A name and a token for each server, which is all that leads to a user without a password.
    pub logins: BTreeMap<String, (String, String)>,
    /// The logins that those replaced. On a LAN, different servers take turns at one address.
    earlier_logins: BTreeMap<String, Vec<(String, String)>>,
}

impl Memory {
    /// Every name and token that was given out at this address, newest first.
    pub fn logins_at(&self, url: &str) -> Vec<(String, String)> {
        let earlier = self.earlier_logins.get(url).into_iter().flatten().rev();
        let logins = self.logins.get(url).into_iter().chain(earlier);
        logins.filter(|login| !login.1.is_empty()).cloned().collect()
    }

    pub fn add_login(&mut self, url: &str, login: (String, String)) {
        let mut earlier = self.logins_at(url);
        earlier.retain(|other| *other != login);
        earlier.reverse();
        self.earlier_logins.insert(url.to_owned(), earlier);
        self.logins.insert(url.to_owned(), login);
    }
}

impl Stored for Memory {
    const KIND: &str = "card_rts memory";
    const VERSION: u32 = 1;
    const IS_SECRET: bool = true;
}

/// The content, and what the rules make of it.
#[derive(Clone)]
pub struct Stock {
    pub content: Content,
    pub catalog: Catalog,
}

#[derive(Resource)]
pub struct Home {
    common: CommonArgs,
    host_on: SocketAddr,
    pub stock: Stock,
    archive: Archive,
    preferences: Preferences,
    memory: Remembered<Memory>,
    /// Headings and texts that wait to be shown.
    pub alerts: VecDeque<(&'static str, String)>,
}

impl Home {
    pub fn new(app: &mut App, common: CommonArgs, host_on: SocketAddr, stock: Stock) -> Self {
        let (memory, problem) = Remembered::load(common.data_dir().join("card_rts/memory.ron"));
        let unread =
            problem.map(|error| ("A file cannot be read, and is left as it is", error.to_string()));
        Self {
            archive: gridkit_bevy::replay::install::<card_rts_rules::Match>(app),
            preferences: app.world().resource::<Preferences>().clone(),
            alerts: unread.into_iter().collect(),
            common,
            host_on,
            stock,
            memory,
        }
    }

    pub fn name(&self) -> String {
        self.preferences.get().name
    }

    pub fn rename(&mut self, name: &str) {
        let stored = self.preferences.update(|settings| name.trim().clone_into(&mut settings.name));
        self.report("Your name cannot be remembered", stored);
    }

    pub fn memory(&self) -> &Memory {
        self.memory.get()
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut Memory)) {
        let stored = self.memory.update(change);
        self.report("Your choices cannot be remembered", stored);
    }

    /// Starts a server on the player's own database, and logs them in.
    pub fn open(&mut self, place: Place) -> Option<Session> {
        let loopback = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
        let config = Config {
            bind: if place == Place::Host { self.host_on } else { loopback },
            database: self.common.data_dir().join("card_rts/local.db"),
            name: format!("{}'s game", self.name()),
            content: self.stock.content.clone(),
            seed: self.common.seed(),
            archive: Some(self.archive.clone()),
        };
        let start = || -> Result<Session, Box<dyn std::error::Error>> {
            // The window shows the content's faults.
            let server = Server::start(config, &mut Report::new())?;
            let login = server
                .log_in_owner(&self.name())
                .or_else(|_| server.log_in_owner(&Settings::default().name))?;
            let mut address = server.address();
            if address.ip().is_unspecified() {
                address.set_ip(if address.is_ipv4() {
                    loopback.ip()
                } else {
                    std::net::Ipv6Addr::LOCALHOST.into()
                });
            }
            Ok(Session::new(
                place,
                Client::new(&address.to_string())?.with_token(&login.token),
                login.name,
                Some(server),
            ))
        };
        let session = start();
        self.report("The game cannot start", session)
    }

    fn report<T>(&mut self, heading: &'static str, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|error| self.alerts.push_back((heading, error.to_string()))).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_at_a_second_server_with_the_same_address_keeps_the_first() {
        let login = |token: &str| ("Ada".to_owned(), token.to_owned());
        let mut memory = Memory::default();
        for token in ["one", "two", "three", "one"] {
            memory.add_login("here", login(token));
        }
        assert_eq!(memory.logins_at("here"), ["one", "three", "two"].map(login));
        assert_eq!(memory.logins_at("there"), []);
    }
}
