//! Talking to a server from threads, so that no frame waits for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use card_rts_api::{
    Account, Catalog, Client, ClientError, DisplayInfo, MAX_PICTURES, Message, Player, Update,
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
    closed: Arc<AtomicBool>,
}

impl Link {
    pub fn open(client: Client) -> Self {
        let ((requests, queue), (report, incoming)) = (channel::<Call>(), channel());
        let (closed, listener, answers) =
            (Arc::new(AtomicBool::new(false)), client.clone(), report.clone());
        thread::spawn(move || {
            for request in queue {
                let _ = answers.send(request(&client).unwrap_or_else(|error| {
                    Incoming::Event(GameEvent::Refused(error.to_string()))
                }));
            }
        });
        let is_closed = Arc::clone(&closed);
        thread::spawn(move || {
            let mut last_id = None;
            while !is_closed.load(Ordering::Relaxed) {
                if let Err(error) = listen(&listener, &report, &mut last_id) {
                    let _ = report.send(Incoming::Disconnected(error));
                    thread::sleep(RETRY);
                }
            }
        });
        Self { requests, incoming: Mutex::new(incoming), closed }
    }

    /// With no server.
    pub fn offline() -> Self {
        Self { requests: channel().0, incoming: Mutex::new(channel().1), closed: Arc::default() }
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
        self.closed.store(true, Ordering::Relaxed);
    }
}

/// Passes on one stream's events, until it breaks or nobody wants them.
fn listen(
    client: &Client,
    report: &Sender<Incoming>,
    last_id: &mut Option<String>,
) -> Result<(), ClientError> {
    let mut events = client.events(last_id.as_deref())?;
    let fetch_content = || {
        let present = client.catalog(None)?;
        let _ = report.send(Incoming::Pictures(fetch_pictures(client, &present.pictures)?));
        Ok::<_, ClientError>(Incoming::Catalog(present))
    };
    let _ = report.send(fetch_content()?);
    let (mut incoming, mut catalog) = (Incoming::Connected, String::new());
    while report.send(incoming).is_ok() {
        let update = events.wait()?;
        *last_id = events.last_id().map(str::to_owned);
        if let Update::Match(game) = &update
            && game.catalog != catalog
        {
            let _ = report.send(Incoming::MatchCatalog(client.catalog(Some(&game.catalog))?));
            catalog.clone_from(&game.catalog);
        }
        incoming = match update {
            Update::Notifications(_) => Incoming::Notifications(client.notifications()?),
            Update::Content => fetch_content()?,
            update => Incoming::Update(update),
        };
    }
    Ok(())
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
pub fn play(client: &Client, card: &str, request_id: &str) -> Result<(), ClientError> {
    for _ in 0..3 {
        match client.play(card, request_id) {
            Err(ClientError::Unreachable(_) | ClientError::Refused(503, _)) => thread::sleep(RETRY),
            answer => return answer.map(drop),
        }
    }
    client.play(card, request_id).map(drop)
}
