use std::io::{Read, Write};
use std::sync::Mutex;

use card_rts_api::{Client, ClientError, Credentials};
use gridkit::content::Content;
use gridkit::text::Report;
use tokio::runtime::Runtime;

use super::*;
use crate::content::ContentVersion;

/// Listens on loopback, and says that callers are from wherever the test likes.
struct Disguised(tokio::net::TcpListener, Arc<Mutex<IpAddr>>);

impl Listener for Disguised {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        let (stream, from) = Listener::accept(&mut self.0).await;
        (stream, SocketAddr::new(*self.1.lock().unwrap(), from.port()))
    }

    fn local_addr(&self) -> std::io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

struct Site {
    address: SocketAddr,
    caller: Arc<Mutex<IpAddr>>,
    _runtime: Runtime,
    _folder: tempfile::TempDir,
}

impl Site {
    fn new(patience: Duration) -> Self {
        let (runtime, folder) = (Runtime::new().unwrap(), tempfile::tempdir().unwrap());
        let content = Content::new([gridkit_assets::built_in()]);
        let content = Arc::new(ContentVersion::load(content, &mut Report::new()).unwrap());
        let database = folder.path().join("cards.db");
        let (writer, _) =
            runtime.block_on(crate::db_writer::start(&database, content, 1, None)).unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let caller = Arc::new(Mutex::new(address.ip()));
        let routes = crate::http::router(writer);
        runtime.spawn(serve(Disguised(listener, Arc::clone(&caller)), routes, patience));
        Self { address, caller, _runtime: runtime, _folder: folder }
    }

    fn call_from(&self, address: &str) {
        *self.caller.lock().unwrap() = address.parse().unwrap();
    }

    fn connect(&self) -> std::net::TcpStream {
        let stream = std::net::TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream
    }

    fn client(&self) -> Client {
        Client::new(&self.address.to_string()).unwrap()
    }
}

fn credentials(name: &str) -> Credentials {
    Credentials { name: name.to_owned(), password: "secret".to_owned() }
}

#[test]
fn a_connection_with_no_request_is_closed_and_a_stream_is_not() {
    let site = Site::new(Duration::from_secs(2));
    let ada = site.client().with_token(&site.client().sign_up(&credentials("Ada")).unwrap().token);
    let mut events = ada.events(None).unwrap();

    let whole = "GET /api/leaderboard HTTP/1.1\r\nhost: test\r\n\r\n";
    let idlers = ["", &whole[..30], whole].map(|sent| {
        let mut stream = site.connect();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    });
    let answers = idlers.map(|stream| std::io::read_to_string(stream).unwrap());
    assert_eq!(answers.map(|answer| answer.contains("Ada")), [false, false, true]);

    ada.create_room("Attic").unwrap();
    assert!((0..10).any(|_| format!("{:?}", events.wait().unwrap()).contains("Attic")));
}

#[test]
fn one_address_has_only_so_many_connections_and_others_get_in() {
    let site = Site::new(Duration::from_mins(10));
    site.call_from("192.0.2.1");
    let mut held: Vec<_> = (0..MAX_CONNECTIONS).map(|_| site.connect()).collect();
    assert_eq!(site.connect().read(&mut [0]).unwrap(), 0);

    site.call_from("192.0.2.2");
    assert!(site.client().leaderboard().is_ok());

    let mut last = held.pop().unwrap();
    last.write_all(b"GET /api/leaderboard HTTP/1.1\r\nhost: test\r\nconnection: close\r\n\r\n")
        .unwrap();
    assert!(std::io::read_to_string(last).unwrap().starts_with("HTTP/1.1 200"));
}

#[test]
fn a_closed_connection_makes_room_and_this_machine_is_not_counted() {
    let (mut counts, far) = (ConnectionCounts::default(), "192.0.2.1".parse().unwrap());
    let mut passes: Vec<_> = (0..1000).filter_map(|_| counts.admit(far)).collect();
    assert_eq!(passes.len(), MAX_CONNECTIONS);
    passes.pop();
    assert!(counts.admit(far).is_some());

    passes.clear();
    counts.admit("192.0.2.2".parse().unwrap());
    assert!(!counts.0.contains_key(&far));
    for near in ["127.0.0.1", "::1", "::ffff:127.0.0.1"] {
        let passes: Vec<_> =
            (0..1000).filter_map(|_| counts.admit(near.parse().unwrap())).collect();
        assert_eq!(passes.len(), 1000);
    }
}

#[test]
fn sign_ups_from_one_address_are_limited_and_others_get_in() {
    let site = Site::new(REQUEST_PATIENCE);
    site.call_from("192.0.2.1");
    let flooder = site.client();
    let refused = (0..400).find_map(|number| {
        Some((number, flooder.sign_up(&credentials(&format!("User {number}"))).err()?))
    });
    assert!(matches!(refused, Some((40.., ClientError::Refused(429, _)))), "{refused:?}");
    assert!(flooder.log_in(&credentials("User 0")).is_ok());
    site.call_from("192.0.2.2");
    assert!(site.client().sign_up(&credentials("Bo")).is_ok());
}

#[test]
fn another_machine_cannot_choose_the_address_that_it_counts_against() {
    let site = Site::new(REQUEST_PATIENCE);
    site.call_from("192.0.2.1");
    let is_refused = |number: u8| {
        let (body, mut stream) = (format!(r#"{{"name": "User {number}"}}"#), site.connect());
        let head = format!("x-forwarded-for: 203.0.113.{number}\r\ncontent-length: {}", body.len());
        write!(
            stream,
            "POST /api/users HTTP/1.1\r\nhost: test\r\nconnection: close\r\n{head}\r\n\r\n{body}"
        )
        .unwrap();
        std::io::read_to_string(stream).unwrap().starts_with("HTTP/1.1 429")
    };
    assert!((0..250).any(is_refused));
}
