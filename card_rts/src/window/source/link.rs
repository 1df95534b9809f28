//! Talking to a server from threads, so that no frame waits for it.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use card_rts_api::{
    Account, Catalog, Client, ClientError, DisplayInfo, MAX_PICTURES, Message, PastMatch, Player,
    Update,
};
use gridkit::content::Bundle;

use super::messages::GameEvent;

const RETRY: Duration = Duration::from_millis(700);

/// What comes back.
pub enum Incoming {
    /// The stream is open.
    Connected,
    /// It is not, and is being tried again.
    Disconnected(ClientError),
    Update(Update),
    /// Comes before the first match that is played with it.
    MatchCatalog(Catalog),
    /// What new matches are played with.
    Catalog(Catalog),
    /// The pictures of the server's mods, laid out as a mod.
    Pictures(Bundle),
    Notifications(Vec<DisplayInfo>),
    Messages(Vec<Message>),
    /// A page of it, and how many players come before that.
    Leaderboard(usize, Vec<Player>),
    Account(Account),
    /// The names of those who are muted.
    Mutes(Vec<String>),
    /// A page of it, and how many matches come before that.
    History(usize, Vec<PastMatch>),
    /// A match's number, and the text of its replay.
    Replay(i64, String),
    /// The answer to a play of this card.
    Played(String, Result<(), ClientError>),
    LoggedOut,
    Event(GameEvent),
    Done,
}

type Call = Box<dyn FnOnce(&Client) -> Result<Incoming, ClientError> + Send>;

/// One thread sends requests in order, and another reads the stream. Both end after this is dropped.
pub struct Link {
    requests: Sender<Call>,
    incoming: Mutex<Receiver<Incoming>>,
    /// `None` with no server.
    listener: Option<Listener>,
}

impl Link {
    /// The server is asked for its texts in the language with this code.
    pub fn open(client: Client, language: &str) -> Self {
        let ((requests, queue), (report, incoming)) = (channel::<Call>(), channel());
        let listener = Listener {
            client: client.clone(),
            report: report.clone(),
            language: language.to_owned(),
            number: 0,
            progress: Arc::default(),
        };
        listener.start();
        thread::spawn(move || {
            for request in queue {
                let answer = request(&client);
                let _ = report.send(
                    answer
                        .unwrap_or_else(|error| Incoming::Event(GameEvent::Refused(error.into()))),
                );
            }
        });
        Self { requests, incoming: Mutex::new(incoming), listener: Some(listener) }
    }

    /// With no server.
    pub fn offline() -> Self {
        Self { requests: channel().0, incoming: Mutex::new(channel().1), listener: None }
    }

    /// A stream keeps its language, so another takes over, which begins with the catalogue, the rooms
    /// and the match. The old one cannot be woken, and closes at its next event.
    pub fn set_language(&mut self, code: &str) {
        if let Some(listener) = self.listener.as_mut().filter(|listener| listener.language != code)
        {
            listener.number = listener.retire();
            code.clone_into(&mut listener.language);
            listener.start();
        }
    }

    pub fn ask(
        &self,
        request: impl FnOnce(&Client) -> Result<Incoming, ClientError> + Send + 'static,
    ) {
        let _ = self.requests.send(Box::new(request));
    }

    /// Sends a request whose effect the stream will show.
    pub fn tell<T>(
        &self,
        request: impl FnOnce(&Client) -> Result<T, ClientError> + Send + 'static,
    ) {
        self.ask(|client| request(client).map(|_| Incoming::Done));
    }

    pub fn incoming(&self) -> Vec<Incoming> {
        self.incoming.lock().map(|incoming| incoming.try_iter().collect()).unwrap_or_default()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.listener.as_ref().map(Listener::retire);
    }
}

/// Reads the stream in one language, and opens it again whenever it breaks.
#[derive(Clone)]
struct Listener {
    client: Client,
    report: Sender<Incoming>,
    language: String,
    number: u64,
    progress: Arc<Mutex<Progress>>,
}

/// What a link's listeners share, so that one goes on exactly where the last stopped.
#[derive(Default)]
struct Progress {
    /// The number of the only listener that may pass events on.
    current: u64,
    /// Of the last event that was passed on.
    last_id: Option<String>,
    /// Every new stream repeats a notice, which a change of language should not bring up again.
    has_had_notice: bool,
}

impl Listener {
    fn start(&self) {
        self.client.set_language(&self.language);
        let listener = self.clone();
        thread::spawn(move || {
            while let Err(error) = listener.listen() {
                listener.pass_on(Incoming::Disconnected(error), None);
                thread::sleep(RETRY);
            }
        });
    }

    /// Returns the number of the next listener.
    fn retire(&self) -> u64 {
        let mut progress = self.progress();
        progress.current += 1;
        progress.current
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_current(&self) -> bool {
        self.progress().current == self.number
    }

    fn pass_on(&self, incoming: Incoming, id: Option<&str>) {
        let mut progress = self.progress();
        if progress.current != self.number {
            return;
        }
        progress.last_id = id.map(str::to_owned).or(progress.last_id.take());
        match incoming {
            Incoming::Update(Update::Notice(_)) if progress.has_had_notice => return,
            Incoming::Update(Update::Notice(_)) => progress.has_had_notice = true,
            Incoming::Disconnected(_) => progress.has_had_notice = false,
            _ => {}
        }
        let _ = self.report.send(incoming);
    }

    /// Passes on one stream's events, until it breaks or this listener is retired.
    fn listen(&self) -> Result<(), ClientError> {
        if !self.is_current() {
            return Ok(());
        }
        let (client, last_id) = (&self.client, self.progress().last_id.clone());
        let mut events = client.events(last_id.as_deref())?;
        self.pass_on(self.fetch_content()?, None);
        self.pass_on(Incoming::Connected, None);
        let mut catalog = String::new();
        loop {
            let incoming = match events.wait()? {
                _ if !self.is_current() => return Ok(()),
                Update::Notifications(_) => {
                    // Fetching marks them as read, so the next listener would not get them.
                    let _ = self.report.send(Incoming::Notifications(client.notifications()?));
                    Incoming::Done
                }
                Update::Content => self.fetch_content()?,
                update => {
                    if let Update::Match(game) | Update::Watched(game) = &update
                        && game.catalog != catalog
                    {
                        self.pass_on(
                            Incoming::MatchCatalog(client.catalog(Some(&game.catalog))?),
                            None,
                        );
                        catalog.clone_from(&game.catalog);
                    }
                    Incoming::Update(update)
                }
            };
            self.pass_on(incoming, events.last_id());
        }
    }

    fn fetch_content(&self) -> Result<Incoming, ClientError> {
        let present = self.client.catalog(None)?;
        self.pass_on(Incoming::Pictures(fetch_pictures(&self.client, &present.pictures)?), None);
        Ok(Incoming::Catalog(present))
    }
}

fn fetch_pictures(client: &Client, paths: &[String]) -> Result<Bundle, ClientError> {
    let (mut bundle, (most, mut room)) = (Bundle::new("server"), MAX_PICTURES);
    for path in paths.iter().take(most) {
        let bytes = client.picture(path)?;
        let Some(left) = room.checked_sub(bytes.len()) else { break };
        room = left;
        bundle.insert(
            &format!("{}/{path}", if path.starts_with("icons/") { "common" } else { "card_rts" }),
            &bytes,
        );
    }
    Ok(bundle)
}

/// Sends a play, again if need be: its id makes sure that it applies once.
pub fn play(
    client: &Client,
    card: &str,
    target: Option<&str>,
    request_id: &str,
) -> Result<(), ClientError> {
    for _ in 0..3 {
        match client.play_at(card, target, request_id) {
            Err(ClientError::Unreachable(_) | ClientError::Refused(503, _)) => thread::sleep(RETRY),
            answer => return answer.map(drop),
        }
    }
    client.play_at(card, target, request_id).map(drop)
}
