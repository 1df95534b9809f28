#[cfg(unix)]
use std::process::Stdio;

use gridkit_tests::assert_has;
use serde_json::json;

use crate::sandbox;

#[test]
fn check_counts_the_shipped_content_and_places_a_mods_mistakes() {
    let sandbox = sandbox();
    let shipped = &sandbox.run("check --json").json()[0];
    assert_has(shipped, json!({"ok": true, "faults": []}));
    for (what, least) in [
        ("resources", 7),
        ("buildings", 12),
        ("upgrades", 16),
        ("cards", 60),
        ("achievements", 24),
        ("notifications", 20),
    ] {
        assert!(shipped[what].as_u64().unwrap() >= least, "{what}");
    }

    sandbox.write(
        "bad/card_rts/cards.ron",
        "{\n  \"farm\": (own: {\"glod\": -1}),\n  \"odd\": (group: \"trade\"),\n}",
    );
    for path in ["bad", "bad/card_rts/cards.ron"] {
        let ran = sandbox.run(&format!("check short {path} --json"));
        assert_eq!((ran.code, &ran.json()[0]["ok"]), (Some(1), &json!(true)));
        assert_has(
            &ran.json()[1]["faults"][0],
            json!({"line": 2, "column": 18, "help": "did you mean `gold`?"}),
        );
        assert!(ran.stderr.contains("`art/odd`"), "{}", ran.stderr);
    }
}

#[test]
fn a_tournament_repeats_with_its_seed_and_plays_a_mod() {
    let sandbox = sandbox();
    let run =
        |args: &str| sandbox.run(&format!("tournament --matches 9 --json {args}")).json().remove(0);
    let (plain, modded) = (run("--seed 3"), run("--seed 3 --mod short"));
    assert_eq!(plain, run("--seed 3"));
    assert_ne!(plain, run("--seed 4"));
    assert!(
        plain["median_minutes"].as_f64() > Some(3.0)
            && modded["median_minutes"].as_f64() < Some(2.0)
    );
    assert_has(&modded["endings"], json!({"power_max": 1.0, "power_zero": 0.0, "time_limit": 0.0}));
    assert_eq!(sandbox.run("tournament --matches 0").code, Some(2));
}

#[test]
fn what_cannot_start_says_why() {
    let sandbox = sandbox();
    let (_server, address) = sandbox.serve("--bind 127.0.0.1:0");
    for (args, why) in [
        (format!("serve --bind {address} --db other.db").as_str(), "cannot listen on"),
        ("serve --bind 127.0.0.1:0", "another copy of the game is using"),
        ("serve --bind 127.0.0.1:0 --db short", "it is a folder"),
    ] {
        let ran = sandbox.run(args);
        assert!(
            ran.code == Some(1) && ran.stderr.contains(why) && ran.stdout.is_empty(),
            "{ran:?}"
        );
    }
}

/// Elsewhere there is always a display, and the window would stay open.
#[cfg(target_os = "linux")]
#[test]
fn without_a_display_it_says_so() {
    let ran = sandbox().run("");
    assert!(ran.code == Some(1) && ran.stderr.contains("no display"), "{ran:?}");
}

#[test]
fn the_operator_is_told_of_a_match_that_cannot_be_resumed() {
    let sandbox = sandbox();
    let mut database =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/samples/v1/cards.db"))
            .unwrap();
    // The mode of its matches.
    for at in 1..database.len() {
        if database[at..].starts_with(b"duel") && database[at - 1] != b'`' {
            database[at] = b'f';
        }
    }
    sandbox.write("cards.db", database);
    let _server = sandbox.serve("--bind 127.0.0.1:0 --db cards.db");
    let log = std::fs::read_to_string(sandbox.path("server.log")).unwrap();
    assert!(log.contains("match 2 cannot be resumed, and stays in the database"), "{log}");
}

#[cfg(unix)]
#[test]
fn a_server_without_a_terminal_outlives_a_hang_up() {
    let sandbox = sandbox();
    let mut command = sandbox.command("serve --bind 127.0.0.1:0");
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = gridkit_tests::Running(command.spawn().unwrap());
    let client =
        card_rts_api::Client::new(&server.first_line().replace("listening on ", "")).unwrap();
    server.signal("HUP");
    std::thread::sleep(std::time::Duration::from_secs(1));
    assert!(client.leaderboard().is_ok());
}

#[cfg(unix)]
#[test]
fn sigterm_stops_the_server_cleanly() {
    let sandbox = sandbox();
    let (mut server, _) = sandbox.serve("--bind 127.0.0.1:0 --db cards.db");
    server.signal("TERM");
    assert_eq!(server.0.wait().unwrap().code(), Some(0));
    assert!(!sandbox.path("cards.db-wal").exists());
}

#[cfg(unix)]
#[test]
fn a_server_takes_more_connections_than_the_shell_allowed_it_files() {
    let sandbox = sandbox();
    let script = r#"ulimit -Sn 64 && exec "$0" serve --bind 127.0.0.1:0 --data-dir data"#;
    let mut command = std::process::Command::new("sh");
    command
        .args(["-c", script, env!("CARGO_BIN_EXE_card_rts")])
        .current_dir(sandbox.path(""))
        .env("GRIDKIT_DISCOVERY", "off")
        .stdout(Stdio::piped());
    let mut server = gridkit_tests::Running(command.spawn().unwrap());
    let address = server.first_line().replace("listening on ", "");

    let _held: Vec<_> = (0..100).map(|_| std::net::TcpStream::connect(&address).unwrap()).collect();
    assert_eq!(card_rts_api::Client::new(&address).unwrap().leaderboard().unwrap().len(), 0);
}

#[test]
fn a_server_reloads_a_language_file_and_keeps_it_when_it_breaks() {
    let sandbox = sandbox();
    let save = |text: &str| sandbox.write("german/card_rts/lang/de/all.ftl", text);
    let wait_until = |holds: &dyn Fn() -> bool| {
        let pause = |_: &_| std::thread::sleep(std::time::Duration::from_millis(50));
        assert!((0..800).inspect(pause).any(|_| holds()), "it never happened");
    };
    save("card-server-unauthorized = wer?");
    let (_server, address) = sandbox.serve("--bind 127.0.0.1:0 --mod german");
    let client = card_rts_api::Client::new(&address).unwrap();
    client.set_language("de");
    let refusal = || client.rooms().unwrap_err().to_string();
    assert_eq!(refusal(), "wer?");

    save("card-server-unauthorized = wer da?");
    wait_until(&|| refusal() == "wer da?");
    save("card-server-unauthorized = { $who }");
    let log = || std::fs::read_to_string(sandbox.path("server.log")).unwrap();
    wait_until(&|| log().contains("keep their last good content"));
    assert_eq!(log().matches("unknown argument `who`").count(), 1, "{}", log());
    assert_eq!(refusal(), "wer da?");
}
