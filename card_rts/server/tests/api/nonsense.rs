//! Clients that misbehave.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::*;

const PATHS: [&str; 15] = [
    "sessions/code",
    "account/password",
    "leaderboard?offset=18446744073709551615",
    "users",
    "rooms",
    "rooms/1/join",
    "rooms/1/bot",
    "rooms/1/messages",
    "rooms/-9223372036854775808/leave",
    "match",
    "match/plays",
    "match/pause",
    "catalog?id=%00",
    "notifications",
    "pictures/%2e%2e/%ff",
];

/// JSON with the API's own field names, and values of any kind.
fn body() -> impl Strategy<Value = String> {
    let name = select(vec![
        "name",
        "text",
        "card",
        "request_id",
        "mode",
        "bot",
        "strength",
        "paused",
        "code",
        "password",
    ]);
    let odd =
        select(vec!["null", "true", "-1", "1e999", "[]", "{}", "\"\"", "\"farm\"", "\"\\ud800\""]);
    let value = prop_oneof![
        odd.prop_map(str::to_owned),
        any::<String>().prop_map(|text| serde_json::json!(text).to_string())
    ];
    let fields = prop::collection::vec(
        (name, value).prop_map(|(name, value)| format!("\"{name}\":{value}")),
        0..4,
    );
    prop_oneof![4 => fields.prop_map(|fields| format!("{{{}}}", fields.join(","))), 1 => any::<String>()]
}

#[test]
fn any_request_gets_an_answer_that_is_no_server_error_and_others_play_on() {
    let site = Site::new(&[CHEATS]);
    let ([ada, _bo], address) = (site.duel(), site.server.as_ref().unwrap().address());
    let token = site.visitor().sign_up(&credentials("Mal", "secret")).unwrap().token;
    let requests =
        (select(vec!["GET", "POST", "PUT"]), select(PATHS.to_vec()), body(), any::<Vec<u8>>());
    let result = TestRunner::default().run(&requests, |(method, path, body, noise)| {
        let mut stream = TcpStream::connect(address).unwrap();
        let head = format!(
            "Host: x\r\nConnection: close\r\nAuthorization: Bearer {token}\r\nContent-Length: {}",
            body.len()
        );
        stream
            .write_all(format!("{method} /api/{path} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes())
            .unwrap();
        let mut status = [0; 10];
        stream.read_exact(&mut status).unwrap();
        prop_assert!(matches!(&status, b"HTTP/1.1 2" | b"HTTP/1.1 4"));

        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(&noise).unwrap();
        let _ = stream.shutdown(Shutdown::Write);
        Ok(())
    });
    result.unwrap();
    assert_eq!(ada.play("gift", "1").unwrap().you.resources["iron"], 1);
}

#[test]
fn a_user_who_floods_is_refused_and_the_opponent_is_not() {
    let site = Site::new(&[CHEATS]);
    let [ada, bo] = site.duel();
    let began = Instant::now();
    let flood = || {
        std::iter::repeat_with(|| ada.notifications())
            .take_while(|_| began.elapsed().as_secs() < 60)
    };
    assert_eq!(refusal(flood().find(Result::is_err).unwrap()), "429 rate_limited");
    assert!(bo.play("gift", "1").is_ok());
    eventually(|| ada.play("gift", "1").ok());
}
