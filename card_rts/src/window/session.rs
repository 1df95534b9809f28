//! What the window knows of the server that it is logged in to.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Instant;

use bevy::prelude::*;
use card_rts_api::{
    Account, Catalog, Client, ClientError, Look, Match, Message, Offer, Player, Room, Side, Solo,
    Status, Update,
};
use card_rts_server::Server;
use gridkit_bevy::{Art, ui};

use super::Screen;
use super::home::Home;
use super::link::{self, Link, News};

/// A match arrives every second. If one is late, the screen waits rather than guess further.
const MAX_GUESS: f64 = 1.5;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_news.run_if(resource_exists::<Session>))
        .add_systems(OnEnter(Screen::Title), end_session)
        .add_systems(OnEnter(Screen::Servers), end_session)
        .add_systems(Last, end_session.run_if(on_message::<AppExit>));
}

/// Whose server it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// This window's, on loopback.
    Alone,
    /// This window's, on the LAN.
    Host,
    Guest,
    /// Nobody's: a replay is being watched.
    Replay,
}

#[derive(Resource)]
pub struct Session {
    pub place: Place,
    pub url: String,
    pub name: String,
    /// For requests whose answers a dialog waits for. None in a replay.
    pub client: Option<Client>,
    link: Link,
    pub server: Option<Server>,
    /// Why the stream is down.
    pub outage: Option<String>,
    /// `None` until they have come.
    pub rooms: Option<Vec<Room>>,
    pub catalog: Option<Arc<Catalog>>,
    /// As far as it has been asked for.
    pub leaderboard: Option<Vec<Player>>,
    pub account: Option<Account>,
    /// Each with when it came, if it was said while the player was there.
    pub chat: Vec<(Message, Option<Instant>)>,
    /// The last thing that was refused, and when.
    pub complaint: Option<(String, Instant)>,
    pub battle: Option<Battle>,
    match_catalog: Option<Arc<Catalog>>,
}

/// The latest match, as it last came.
pub struct Battle {
    pub game: Match,
    pub catalog: Arc<Catalog>,
    received: Instant,
    /// Whether the stream has broken since.
    is_cut_off: bool,
    pub notifications: Vec<Look>,
    /// Cards whose plays have no answer yet.
    pub pending: Vec<String>,
    /// Whether it is a replay, in which nobody is "you" and no card can be played.
    pub is_watched: bool,
}

impl Battle {
    /// Seconds of the match since it came.
    pub fn age(&self) -> f64 {
        if self.game.status == Status::Running {
            self.received.elapsed().as_secs_f64().min(MAX_GUESS)
        } else {
            0.0
        }
    }

    /// The player's, then the opponent's.
    pub fn sides(&self) -> [&Side; 2] {
        [&self.game.you, &self.game.opponent]
    }

    /// How much of a good a side has by now.
    pub fn amount(&self, side: &Side, id: &str) -> f64 {
        let counted = || {
            side.buildings
                .get(id)
                .or_else(|| side.upgrades.get(id))
                .map_or(0.0, |&count| count as f64)
        };
        let Some((exact, rate)) = side.exact.get(id).zip(side.rates.get(id)) else {
            return counted();
        };
        (exact + rate * self.age() / 60.0)
            .min(self.catalog.good(id).map_or(f64::MAX, |good| good.max as f64))
            .max(0.0)
    }

    pub fn demolishes(&self, offer: &Offer) -> bool {
        self.catalog.card(&offer.id).is_some_and(|card| card.demolish)
    }

    /// Whether a card can be played by now. The margin covers a tick of the server's.
    pub fn is_ready(&self, offer: &Offer) -> bool {
        let has_ripened = offer.ready_in.is_some_and(|wait| wait + 0.15 <= self.age());
        (offer.playable || has_ripened) && !self.is_cut_off && !self.pending.contains(&offer.id)
    }
}

impl Session {
    pub fn new(place: Place, client: Client, name: String, server: Option<Server>) -> Self {
        let url = client.url().to_owned();
        Self {
            place,
            url,
            name,
            client: Some(client.clone()),
            link: Link::open(client),
            server,
            ..Self::for_replay(None)
        }
    }

    /// With no server. It is [given](Session::take_match) each moment of the match.
    pub fn for_replay(catalog: Option<Catalog>) -> Self {
        Self {
            place: Place::Replay,
            url: String::new(),
            name: String::new(),
            client: None,
            account: None,
            link: Link::dead(),
            server: None,
            outage: None,
            rooms: None,
            catalog: None,
            leaderboard: None,
            chat: vec![],
            complaint: None,
            battle: None,
            match_catalog: catalog.map(Arc::new),
        }
    }

    /// The room in which the player has a seat.
    pub fn room(&self) -> Option<&Room> {
        self.rooms
            .iter()
            .flatten()
            .find(|room| room.seats.iter().any(|seat| !seat.bot && seat.name == self.name))
    }

    /// The screen that the player goes back to.
    pub fn lobby(&self) -> Screen {
        if self.place == Place::Alone { Screen::Title } else { Screen::Rooms }
    }

    /// Sends a request whose effect the stream will show.
    pub fn tell<T>(
        &self,
        request: impl FnOnce(&Client) -> Result<T, ClientError> + Send + 'static,
    ) {
        self.link.ask(|client| request(client).map(|_| News::Done));
    }

    /// Asks for the page after the first `offset` players.
    pub fn fetch_leaderboard(&self, offset: usize) {
        self.link
            .ask(move |client| Ok(News::Leaderboard(offset, client.leaderboard_from(offset)?)));
    }

    pub fn fetch_account(&self) {
        self.link.ask(|client| client.account().map(News::Account));
    }

    /// Starts a solo match. One that is still running is resumed if `resume`, and else resigned.
    pub fn start_solo(&self, solo: Solo, resume: bool) {
        self.tell(move |client| match client.current_match() {
            Ok(game) if game.result.is_none() && resume => Ok(game),
            Ok(game) if game.result.is_none() => {
                client.resign().and_then(|_| client.start_solo(&solo))
            }
            _ => client.start_solo(&solo),
        });
    }

    /// Whether a match against this window's own bot began before the content changed.
    pub fn is_outdated(&self) -> bool {
        let both = self.battle.as_ref().zip(self.catalog.as_ref());
        self.place == Place::Alone
            && both.is_some_and(|(battle, newest)| {
                battle.game.result.is_none() && battle.game.catalog != newest.id
            })
    }

    pub fn play(&mut self, card: &str) {
        let Some(battle) = &mut self.battle else { return };
        battle.pending.push(card.to_owned());
        let (card, request_id) =
            (card.to_owned(), format!("{:016x}", RandomState::new().hash_one(card)));
        self.link.ask(move |client| {
            let answer = link::play(client, &card, &request_id);
            Ok(News::Played(card, answer))
        });
    }

    pub fn complain(&mut self, words: impl ToString) {
        self.complaint = Some((ui::sentence(words), Instant::now()));
    }

    fn take_in(&mut self, news: News) {
        match news {
            News::Connected => self.outage = None,
            News::Disconnected(error) => {
                self.outage = Some(error.to_string());
                if let Some(battle) = &mut self.battle {
                    battle.is_cut_off = true;
                }
            }
            News::Catalog(catalog) => {
                if let Some(running) =
                    self.match_catalog.as_mut().filter(|_| self.place == Place::Alone)
                {
                    super::look::restyle(Arc::make_mut(running), &catalog);
                }
                self.catalog = Some(Arc::new(catalog));
                if let Some(battle) = &mut self.battle {
                    battle.catalog =
                        self.match_catalog.clone().unwrap_or(Arc::clone(&battle.catalog));
                }
            }
            News::MatchCatalog(catalog) => self.match_catalog = Some(Arc::new(catalog)),
            News::Leaderboard(offset, page) => {
                let players = self.leaderboard.get_or_insert_default();
                players.truncate(offset);
                players.extend(page);
            }
            News::Account(account) => self.account = Some(account),
            News::Messages(messages) => {
                for message in messages {
                    self.hear(message, None);
                }
            }
            News::Update(Update::Chat(message)) => self.hear(message, Some(Instant::now())),
            News::Update(Update::Rooms(rooms)) => self.take_rooms(rooms),
            News::Update(Update::RoomChanges(changes)) => {
                let mut rooms = self.rooms.clone().unwrap_or_default();
                changes.apply_to(&mut rooms);
                self.take_rooms(rooms);
            }
            News::Update(Update::Match(game)) => self.take_match(*game),
            News::Notifications(notifications) => {
                if let Some(battle) = &mut self.battle {
                    battle.notifications.extend(notifications);
                }
            }
            News::Played(card, answer) => {
                if let Some(battle) = &mut self.battle {
                    battle.pending.retain(|pending| *pending != card);
                }
                answer.unwrap_or_else(|error| self.complain(error));
            }
            News::Failed(error) => self.complain(error),
            News::Update(_) | News::Pictures(_) | News::Done => {}
        }
    }

    fn take_rooms(&mut self, rooms: Vec<Room>) {
        let before = self.room().map(|room| room.id);
        self.rooms = Some(rooms);
        let now = self.room().map(|room| room.id);
        self.chat.retain(|line| Some(line.0.room) == now);
        if let Some(room) = now.filter(|_| now != before) {
            self.link.ask(move |client| client.messages(room).map(News::Messages));
        }
    }

    pub fn take_match(&mut self, mut game: Match) {
        let Some(catalog) = self.match_catalog.clone() else { return };
        // The catalogue may have newer looks than the server's match.
        for offer in &mut game.cards {
            if let Some(card) = catalog.card(&offer.id).filter(|card| !card.demolish) {
                offer.name.clone_from(&card.look.name);
            }
        }
        let same = self.battle.take().filter(|battle| battle.game.id == game.id);
        let (notifications, pending) =
            same.map(|battle| (battle.notifications, battle.pending)).unwrap_or_default();
        self.battle = Some(Battle {
            game,
            catalog,
            received: Instant::now(),
            is_cut_off: false,
            notifications,
            pending,
            is_watched: self.place == Place::Replay,
        });
    }

    fn hear(&mut self, message: Message, when: Option<Instant>) {
        if let Err(place) = self.chat.binary_search_by_key(&message.id, |line| line.0.id) {
            self.chat.insert(place, (message, when));
        }
    }
}

fn read_news(
    mut session: ResMut<Session>,
    mut home: ResMut<Home>,
    mut art: ResMut<Art>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    for news in session.link.news() {
        match news {
            News::Disconnected(error @ ClientError::Refused(401, _)) => {
                home.alerts.push_back(("Logged out", error.to_string()));
                return next.set(Screen::Servers);
            }
            News::Pictures(ref pictures) if session.place == Place::Guest => {
                art.overlay(pictures.clone(), crate::GAME);
            }
            News::Update(Update::Notice(ref notice)) => {
                let alert = ("Your match was cut off", notice.message.clone());
                if !home.alerts.contains(&alert) {
                    home.alerts.push_back(alert);
                }
                if session.place != Place::Guest {
                    home.remember(|memory| memory.unfinished = false);
                }
                if session.battle.take().is_some() && *screen.get() == Screen::Battle {
                    next.set(session.lobby());
                }
            }
            News::Update(Update::Match(ref game)) => {
                // Alone, a match that was left for later waits until it is asked for.
                let is_browsing =
                    session.place == Place::Alone && *screen.get() == Screen::Achievements;
                if game.result.is_none() && *screen.get() != Screen::Battle && !is_browsing {
                    next.set(Screen::Battle);
                } else if is_browsing && game.status == Status::Running && game.opponent.bot {
                    session.tell(|client| client.pause(true));
                }
                home.remember(|memory| {
                    memory.taught |=
                        game.lesson.as_ref().is_some_and(|lesson| lesson.card.is_none());
                    if session.place != Place::Guest {
                        memory.unfinished = game.result.is_none();
                    }
                });
            }
            _ => {}
        }
        session.take_in(news);
    }
}

fn end_session(mut commands: Commands, mut art: ResMut<Art>) {
    art.clear_overlay();
    commands.remove_resource::<Session>();
}
