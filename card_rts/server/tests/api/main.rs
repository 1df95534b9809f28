//! A real server on loopback and a database file, through its HTTP routes.

mod accounts;
mod battle;
mod content;
mod cup;
mod damage;
mod database;
mod guests;
mod languages;
mod leaderboard;
mod nonsense;
mod pages;
mod presence;
mod ratings;
mod resuming;
mod rooms;
mod setups;
mod spectators;
mod streams;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use card_rts_api::{Client, ClientError, Credentials, Events, Match, Update};
use card_rts_server::{Config, Server, ServerError};
use gridkit::content::{Bundle, Content};
use gridkit::text::Report;
use gridkit_host::Archive;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

/// Cards that end a match quickly.
const CHEATS: (&str, &str) = (
    "cards",
    r#"{
        "gift": (group: "trade", core: true, cooldown: 0, own: {"iron": 1}),
        "hoard": (group: "trade", core: true, own: {"gold": 500, "ploughs": 1}),
        "crown": (group: "trade", core: true, own: {"power": 200}),
        "dart": (group: "attack", core: true, attack: "troops", delay: 5, opponent: {"farm": -1}),
    }"#,
);

struct Site {
    server: Option<Server>,
    folder: tempfile::TempDir,
}

impl Site {
    fn new(patch: &[(&str, &str)]) -> Self {
        let mut site = Self { server: None, folder: tempfile::tempdir().unwrap() };
        site.restart(patch);
        site
    }

    fn database(&self) -> PathBuf {
        self.folder.path().join("cards.db")
    }

    fn archive(&self) -> Archive {
        Archive::new(self.folder.path().join("replays"), Archive::MAX_RECENT_BYTES)
    }

    fn start(
        &self,
        bind: std::net::SocketAddr,
        patch: &[(&str, &str)],
    ) -> Result<Server, ServerError> {
        let (content, mut report) = (content(patch), Report::new());
        let archive = Some(self.archive());
        let server = Server::start(
            Config {
                bind,
                database: self.database(),
                name: String::new(),
                content,
                seed: 1,
                archive,
            },
            &mut report,
        );
        assert!(!report.has_errors(), "{report}");
        server
    }

    /// On the same port, so that clients carry on.
    fn restart(&mut self, patch: &[(&str, &str)]) {
        let bind = self.server.take().map_or_else(any_port, |server| server.address());
        self.server = Some(self.start(bind, patch).unwrap());
    }

    fn visitor(&self) -> Client {
        Client::new(&self.server.as_ref().unwrap().address().to_string()).unwrap()
    }

    fn user(&self, name: &str) -> Client {
        self.visitor()
            .with_token(&self.visitor().sign_up(&credentials(name, "secret")).unwrap().token)
    }

    /// Two users in a match in room 1.
    fn duel(&self) -> [Client; 2] {
        ["Ada", "Bo"]
            .map(|name| self.user(name))
            .map(|client| client.join(1).map(|_| client).unwrap())
    }

    /// Stops the server, changes its database, and starts it again.
    fn edit(&mut self, sql: &str, patch: &[(&str, &str)]) {
        let address = self.server.take().unwrap().address();
        self.sql(sql);
        self.server = Some(self.start(address, patch).unwrap());
    }

    /// Moves the running matches on by a minute.
    fn skip_a_minute(&mut self, patch: &[(&str, &str)]) {
        self.edit("UPDATE match SET clock = clock + 600 WHERE ending IS NULL", patch);
    }

    /// Any request. The answer may be a refusal or a redirect.
    fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> ureq::http::Response<ureq::Body> {
        let config =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_redirects(0);
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.visitor().url()));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        config.build().new_agent().run(request.body(body).unwrap()).unwrap()
    }

    /// The rows of a query of one text column.
    fn sql(&self, query: &str) -> Vec<String> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let mut connection =
                SqliteConnection::connect(self.database().to_str().unwrap()).await.unwrap();
            let rows =
                sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&mut connection).await.unwrap();
            connection.close().await.unwrap();
            rows
        })
    }
}

fn content(patch: &[(&str, &str)]) -> Content {
    let mut bundle = Bundle::new("mod");
    for (file, text) in patch {
        let extension = if file.contains('.') { "" } else { ".ron" };
        bundle.insert(&format!("card_rts/{file}{extension}"), text.as_bytes());
    }
    Content::new([gridkit_assets::built_in(), bundle])
}

fn any_port() -> std::net::SocketAddr {
    "127.0.0.1:0".parse().unwrap()
}

fn credentials(name: &str, password: &str) -> Credentials {
    Credentials { name: name.to_owned(), password: password.to_owned() }
}

/// The status and code of a refusal.
#[track_caller]
fn refusal<T: std::fmt::Debug>(answer: Result<T, ClientError>) -> String {
    match answer {
        Err(ClientError::Refused(status, problem)) if !problem.message.is_empty() => {
            format!("{status} {}", problem.error)
        }
        other => panic!("not refused: {other:?}"),
    }
}

#[track_caller]
fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(40), "it never happened");
        std::thread::sleep(Duration::from_millis(50));
    }
}

fn view(client: &Client) -> Match {
    client.current_match().unwrap()
}

/// The next event that is wanted.
#[track_caller]
fn next<T>(events: &mut Events, wanted: impl Fn(Update) -> Option<T>) -> T {
    eventually(|| wanted(events.wait().unwrap()))
}
