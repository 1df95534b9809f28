//! A blocking client, over HTTP or HTTPS.
#![expect(clippy::missing_errors_doc, reason = "every request fails in the ways of `ClientError`")]

use std::io::BufReader;
use std::net::Ipv6Addr;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use ureq::http::{HeaderValue, Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body, RequestBuilder};

use crate::ClientError;
use crate::{
    Account, BotChoice, Catalog, CodeLogin, Credentials, Cup, DEFAULT_PORT, DeviceCode,
    DisplayInfo, Events, LanguageFiles, Match, Message, Mute, NewCup, NewMessage, NewPassword,
    NewRoom, NewUser, NoAnswer, Overview, PastMatch, Pause, Pick, Play, Player, Room, Session,
    Setup, Solo,
};

/// For connecting, and for each read. A server says something on a stream every 3 s.
const PATIENCE: Duration = Duration::from_secs(8);

/// One user's way to one server. Clones share their connections and their language.
#[derive(Clone, Debug)]
pub struct Client {
    agent: Agent,
    base: String,
    token: Option<String>,
    language: Arc<RwLock<Option<HeaderValue>>>,
}

impl Client {
    /// A client for `HOST`, `HOST:PORT`, `:PORT` on this machine, or an `http://` or `https://`
    /// address. Certificates are checked against the system's own.
    pub fn new(address: &str) -> Result<Self, ClientError> {
        let base = base_url(address.trim())
            .ok_or_else(|| ClientError::Address(address.trim().to_owned()))?;
        #[allow(deprecated, reason = "the other provider needs more than a C compiler to build")]
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .http_status_as_error(false)
            // A proxy that is set up for the internet would not reach the LAN.
            .proxy(None)
            .max_redirects(0)
            .timeout_resolve(Some(PATIENCE))
            .timeout_connect(Some(PATIENCE))
            .timeout_per_read(Some(PATIENCE))
            .timeout_per_write(Some(PATIENCE));
        Ok(Self { agent: config.build().new_agent(), base, token: None, language: Arc::default() })
    }

    /// The server's address in full.
    pub fn url(&self) -> &str {
        &self.base
    }

    /// The same client, logged in.
    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    /// Makes later requests and streams, those of its clones too, ask for the language with this
    /// code. A stream that is open keeps its language. A server that lacks it answers in English.
    pub fn set_language(&self, code: &str) {
        *self.language.write().unwrap_or_else(PoisonError::into_inner) = code.parse().ok();
    }

    /// The server's languages, and the files of the one that it answers this client in.
    pub fn languages(&self) -> Result<LanguageFiles, ClientError> {
        self.get("languages")
    }

    /// Makes a user, and logs them in.
    pub fn sign_up(&self, credentials: &Credentials) -> Result<Session, ClientError> {
        self.post("users", credentials)
    }

    /// Makes a user who has no password, and logs them in.
    pub fn join_as(&self, name: &str) -> Result<Session, ClientError> {
        self.post("users", &NewUser { name: name.to_owned(), password: None })
    }

    /// Logs in with what [`Client::device_code`] gave another device.
    pub fn log_in_with_code(&self, code: &str) -> Result<Session, ClientError> {
        self.post("sessions/code", &CodeLogin { code: code.to_owned() })
    }

    /// Logs in.
    pub fn log_in(&self, credentials: &Credentials) -> Result<Session, ClientError> {
        self.post("sessions", credentials)
    }

    /// Makes the token void.
    pub fn log_out(&self) -> Result<(), ClientError> {
        accepted(self.signed(self.agent.delete(self.at("sessions"))).call()?).map(drop)
    }

    /// The user's own record.
    pub fn account(&self) -> Result<Account, ClientError> {
        self.get("account")
    }

    /// Gives a user who has none a password.
    pub fn set_password(&self, password: &str) -> Result<(), ClientError> {
        let request = self.signed(self.agent.post(self.at("account/password")));
        accepted(request.send_json(NewPassword { password: password.to_owned() })?).map(drop)
    }

    /// A one-time code for another device. It replaces the last.
    pub fn device_code(&self) -> Result<DeviceCode, ClientError> {
        self.post("account/codes", &())
    }

    /// All rooms.
    pub fn rooms(&self) -> Result<Vec<Room>, ClientError> {
        self.get("rooms")
    }

    /// Makes an empty room.
    pub fn create_room(&self, name: &str) -> Result<Room, ClientError> {
        self.create_room_with(name, Setup::default())
    }

    /// Makes an empty room with a preset or a draft.
    pub fn create_room_with(&self, name: &str, setup: Setup) -> Result<Room, ClientError> {
        self.post("rooms", &NewRoom { name: name.to_owned(), setup })
    }

    /// Watches a room's matches, until [`Client::leave`].
    pub fn watch(&self, room: i64) -> Result<Room, ClientError> {
        self.post(&format!("rooms/{room}/watch"), &())
    }

    /// A room's running match, or else its last, as spectators see it.
    pub fn room_match(&self, room: i64) -> Result<Match, ClientError> {
        self.get(&format!("rooms/{room}/match"))
    }

    /// The names of those whose chat the user does not get.
    pub fn mutes(&self) -> Result<Vec<String>, ClientError> {
        self.get("mutes")
    }

    /// Hides a user's chat, or shows it again. Returns all who are muted.
    pub fn mute(&self, name: &str, muted: bool) -> Result<Vec<String>, ClientError> {
        self.post("mutes", &Mute { name: name.to_owned(), muted })
    }

    /// The server's cup, or its last.
    pub fn cup(&self) -> Result<Cup, ClientError> {
        self.get("cup")
    }

    /// Opens a cup, and enters it.
    pub fn open_cup(&self, cup: &NewCup) -> Result<Cup, ClientError> {
        self.post("cup", cup)
    }

    /// Enters the cup, or comes back to it.
    pub fn join_cup(&self) -> Result<Cup, ClientError> {
        self.post("cup/join", &())
    }

    /// Leaves the cup, and gives up any match in it.
    pub fn leave_cup(&self) -> Result<(), ClientError> {
        accepted(self.signed(self.agent.post(self.at("cup/leave"))).send_empty()?).map(drop)
    }

    /// Fills the cup's empty seats with bots, and begins it.
    pub fn start_cup(&self) -> Result<Cup, ClientError> {
        self.post("cup/start", &())
    }

    /// The running matches, the cup and the leaders.
    pub fn overview(&self) -> Result<Overview, ClientError> {
        self.get("overview")
    }

    /// A page of the user's finished matches, newest first, after the first `offset`.
    pub fn history(&self, offset: usize) -> Result<Vec<PastMatch>, ClientError> {
        self.get(&format!("history?offset={offset}"))
    }

    /// The text of the replay of one of those.
    pub fn replay(&self, id: i64) -> Result<String, ClientError> {
        Ok(accepted(self.signed(self.agent.get(self.at(&format!("history/{id}/replay")))).call()?)?
            .read_to_string()?)
    }

    /// Takes a seat; after a match there, asks for another.
    pub fn join(&self, room: i64) -> Result<Room, ClientError> {
        self.post(&format!("rooms/{room}/join"), &())
    }

    /// Gives up a seat, and any match that is running there.
    pub fn leave(&self, room: i64) -> Result<Room, ClientError> {
        self.post(&format!("rooms/{room}/leave"), &())
    }

    /// Seats a bot opposite.
    pub fn add_bot(&self, room: i64, bot: &BotChoice) -> Result<Room, ClientError> {
        self.post(&format!("rooms/{room}/bot"), bot)
    }

    /// The room's latest chat.
    pub fn messages(&self, room: i64) -> Result<Vec<Message>, ClientError> {
        self.get(&format!("rooms/{room}/messages"))
    }

    /// Says something in the room.
    pub fn say(&self, room: i64, text: &str) -> Result<Message, ClientError> {
        self.post(&format!("rooms/{room}/messages"), &NewMessage { text: text.to_owned() })
    }

    /// Starts a match against a bot.
    pub fn start_solo(&self, solo: &Solo) -> Result<Match, ClientError> {
        self.post("match", solo)
    }

    /// The running match, or else the last.
    pub fn current_match(&self) -> Result<Match, ClientError> {
        self.get("match")
    }

    /// Plays a card, once for each `request_id`.
    pub fn play(&self, card: &str, request_id: &str) -> Result<Match, ClientError> {
        self.play_at(card, None, request_id)
    }

    /// The same with a target.
    pub fn play_at(
        &self,
        card: &str,
        target: Option<&str>,
        request_id: &str,
    ) -> Result<Match, ClientError> {
        self.post(
            "match/plays",
            &Play {
                card: card.to_owned(),
                request_id: request_id.to_owned(),
                target: target.map(str::to_owned),
            },
        )
    }

    /// Takes a card from a draft's pool.
    pub fn pick(&self, card: &str) -> Result<Match, ClientError> {
        self.post("match/picks", &Pick { card: card.to_owned() })
    }

    /// Stops or restarts a match against a bot.
    pub fn pause(&self, paused: bool) -> Result<Match, ClientError> {
        self.post("match/pause", &Pause { paused })
    }

    /// Gives up the match.
    pub fn resign(&self) -> Result<Match, ClientError> {
        self.post("match/resign", &())
    }

    /// The unread notifications, which become read.
    pub fn notifications(&self) -> Result<Vec<DisplayInfo>, ClientError> {
        self.get("notifications")
    }

    /// The first page of players, most achievements first.
    pub fn leaderboard(&self) -> Result<Vec<Player>, ClientError> {
        self.leaderboard_from(0)
    }

    /// The page of players after the first `offset`.
    pub fn leaderboard_from(&self, offset: usize) -> Result<Vec<Player>, ClientError> {
        self.get(&format!("leaderboard?offset={offset}"))
    }

    /// The content with this id, or else the server's present content.
    pub fn catalog(&self, id: Option<&str>) -> Result<Catalog, ClientError> {
        read(
            self.signed(self.agent.get(self.at("catalog")))
                .query_pairs(id.map(|id| ("id", id)))
                .call()?,
        )
    }

    /// The bytes of one of a catalogue's `pictures`.
    pub fn picture(&self, path: &str) -> Result<Vec<u8>, ClientError> {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/');
        let url = self.at(&format!("pictures/{}", utf8_percent_encode(path, ESCAPED)));
        Ok(accepted(self.in_language(self.agent.get(url)).call()?)?
            .with_config()
            .limit(crate::MAX_PICTURE as u64 + 1)
            .read_to_vec()?)
    }

    /// Opens the stream of events. While it is open, the player is not away.
    pub fn events(&self, last_id: Option<&str>) -> Result<Events, ClientError> {
        let mut request = self.signed(self.agent.get(self.at("events?rooms=changes")));
        if let Some(id) = last_id {
            request = request.header("Last-Event-ID", id);
        }
        Ok(Events::new(BufReader::new(accepted(request.call()?)?.into_reader()), last_id))
    }

    fn at(&self, path: &str) -> String {
        format!("{}/api/{path}", self.base)
    }

    fn in_language<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        match &*self.language.read().unwrap_or_else(PoisonError::into_inner) {
            Some(code) => request.header("Accept-Language", code),
            None => request,
        }
    }

    fn signed<B>(&self, request: RequestBuilder<B>) -> RequestBuilder<B> {
        let request = self.in_language(request);
        match &self.token {
            Some(token) => request.header("Authorization", format!("Bearer {token}")),
            None => request,
        }
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ClientError> {
        read(self.signed(self.agent.get(self.at(path))).call()?)
    }

    fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, ClientError> {
        read(self.signed(self.agent.post(self.at(path))).send_json(body)?)
    }
}

fn accepted(response: Response<Body>) -> Result<Body, ClientError> {
    let (status, mut body) = (response.status(), response.into_body());
    if status.is_success() {
        return Ok(body);
    }
    Err(match body.read_json() {
        Ok(problem) => ClientError::Refused(status.as_u16(), problem),
        // A proxy answers for a server that is down.
        Err(_) if status.is_server_error() => {
            ClientError::Unreachable(NoAnswer::Other(status.to_string()))
        }
        Err(_) => ClientError::Foreign,
    })
}

fn read<T: DeserializeOwned>(response: Response<Body>) -> Result<T, ClientError> {
    Ok(accepted(response)?.read_json()?)
}

fn base_url(address: &str) -> Option<String> {
    let address = address.trim_end_matches('/');
    let url = match address {
        _ if address.contains("://") => address.to_owned(),
        _ if address.starts_with(':') && address[1..].parse::<u16>().is_ok() => {
            format!("http://127.0.0.1{address}")
        }
        _ if address.parse::<Ipv6Addr>().is_ok() => format!("http://[{address}]:{DEFAULT_PORT}"),
        _ if address.contains('/') => return None,
        _ if address.ends_with(']') || !address.contains(':') => {
            format!("http://{address}:{DEFAULT_PORT}")
        }
        _ => format!("http://{address}"),
    };
    let uri: Uri = url.parse().ok()?;
    let (host, authority) = (uri.host()?, uri.authority()?.as_str());
    // The system would read `47616` or `10.5` as an IP address, which nobody means.
    let is_number = host.chars().all(|glyph| glyph.is_ascii_digit() || glyph == '.');
    let is_sound = matches!(uri.scheme_str()?, "http" | "https")
        && (!is_number || host.parse::<std::net::Ipv4Addr>().is_ok())
        && (authority == host || uri.port_u16().is_some())
        && uri.query().is_none();
    is_sound.then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, url) in [
            ("mill", "http://mill:47616"),
            ("127.0.0.1:80", "http://127.0.0.1:80"),
            (":8080", "http://127.0.0.1:8080"),
            ("::1", "http://[::1]:47616"),
            ("[::1]", "http://[::1]:47616"),
            ("https://cards.example/play/", "https://cards.example/play"),
        ] {
            assert_eq!(base_url(typed).as_deref(), Some(url));
        }
        for typed in [
            "",
            "47616",
            "10.5",
            "a b",
            "mill:port",
            "mill:70000",
            "ftp://mill",
            "mill/x",
            "http://",
        ] {
            assert_eq!(base_url(typed), None, "{typed}");
        }
    }
}
