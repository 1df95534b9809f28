use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::sandbox::*;

#[test]
fn a_script_plays_to_the_finish_with_one_reply_a_line() {
    let sandbox = with_corridor();
    let (_server, address) = sandbox.serve("--mazes mazes --bind 127.0.0.1:0");
    let script = [
        ("state", json!({"command": "state", "ok": false})),
        (
            "\u{feff}create corridor guards=0 spawn=first\r",
            json!({"command": "create", "ok": true, "game": 1}),
        ),
        (
            "state",
            json!({"row": 1, "col": 1, "facing": "north", "keys": 0, "steps": 0, "status": "playing"}),
        ),
        ("step", json!({"ok": false, "error": "a wall is in the way"})),
        ("RIGHT", json!({"command": "right", "ok": true})),
        ("step", json!({"ok": true})),
        ("step", json!({"ok": true})),
        ("state", json!({"col": 3, "steps": 2})),
        ("take", json!({"ok": true})),
        ("keys", json!({"ok": true, "keys": 1})),
        ("go", json!({"ok": true})),
        ("dance", json!({"command": "dance", "ok": false})),
        ("wait 6", json!({"command": "wait", "ok": true})),
        ("state", json!({"col": 10, "keys": 1})),
        ("step", json!({"ok": true, "message": "opened the gate"})),
        ("step", json!({"ok": true})),
        ("step", json!({"ok": true})),
        ("state", json!({"col": 12, "keys": 0, "steps": 11, "status": "won"})),
        ("left", json!({"ok": false})),
    ];
    let lines: Vec<&str> = script.iter().map(|line| line.0).collect();
    let ran = sandbox.feed(&format!("console {address} --json"), lines.join("\n"));
    assert_eq!((ran.code, ran.replies().len()), (Some(0), script.len()));
    for (reply, (_, expected)) in ran.replies().iter().zip(script) {
        assert_has(reply, expected);
    }
    assert!(
        ran.json().iter().any(|line| line["event"] == "ended" && line.get("command").is_none())
    );
}

#[test]
fn a_second_console_finds_the_game_joins_and_is_told_that_it_lost() {
    let sandbox = with_corridor();
    let (_server, address) = sandbox.serve("--mazes mazes --bind 127.0.0.1:0");
    let mut first = Running(
        sandbox
            .command(&format!("console {address} --json"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut input = first.0.stdin.take().unwrap();
    let mut output = BufReader::new(first.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "create corridor guards=0 rules=arcade delay=0.15 spawn=first").unwrap();
    output.find(|line| line.contains("\"create\"")).unwrap();

    let script = format!("games\njoin 1\nright\nstep\ntake\n{}state", "step\n".repeat(10));
    let replies = sandbox.feed(&format!("console {address} --json"), script).replies();
    assert_has(&replies[0]["games"][0], json!({"id": 1, "maze": "corridor", "players": 1}));
    assert_has(replies.last().unwrap(), json!({"status": "won"}));

    output.find(|line| line.contains("\"ended\"")).unwrap();
    writeln!(input, "state").unwrap();
    assert!(
        output.find(|line| line.contains("\"state\"")).unwrap().contains("\"status\":\"lost\"")
    );
}

#[test]
fn a_walk_into_a_corridor_of_guards_ends_dead() {
    let sandbox = with_corridor();
    sandbox.write("mazes/trap.txt", corridor().replace("pppkppppppgf", "pppppppppppf"));
    let (_server, address) = sandbox.serve("--mazes mazes --bind 127.0.0.1:0");
    let ran = sandbox.feed(
        &format!("console {address} --json"),
        format!("create trap guards=5 spawn=first\nright\n{}state", "step\n".repeat(11)),
    );
    assert_has(ran.replies().last().unwrap(), json!({"status": "dead"}));
    assert!(ran.json().iter().any(|line| line["event"] == "died"));
}

#[test]
fn bytes_that_are_not_text_and_endless_lines_get_one_refusal_each() {
    let sandbox = with_corridor();
    let (_server, address) = sandbox.serve("--mazes mazes --bind 127.0.0.1:0");
    let input = [b"\xff\xfe\n".as_slice(), &[b'x'; 9000], b"\n\ngames\n"].concat();
    let verdicts: Vec<_> = sandbox
        .feed(&format!("console {address} --json"), input)
        .replies()
        .iter()
        .map(|reply| reply["ok"].clone())
        .collect();
    assert_eq!(verdicts, [false, false, true]);
}

#[test]
fn a_port_with_no_server_is_no_answer() {
    let silent = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let ran = with_corridor().run(&format!("console {}", silent.local_addr().unwrap()));
    assert!(ran.code == Some(1) && ran.stderr.contains("no answer from 127.0.0.1"), "{ran:?}");
}

#[test]
fn nothing_that_others_wrote_can_steer_a_terminal() {
    let sandbox = with_corridor();
    let mut rows = vec![".".repeat(20); 20];
    rows[0].replace_range(0..2, "1F");
    sandbox.write(
        "mazes/odd.ron",
        format!(r#"(title: "\u{{1b}}[2J\u{{202e}}Odd\nline", map: {rows:?})"#),
    );
    sandbox.write("mazes/bad.ron", "(\"\u{1b}[2J\u{202e}\": \u{9b})");
    let (_server, address) = sandbox.serve("--bind 127.0.0.1:0 --mazes mazes");
    let typed = "mazes\ncreate odd\nsay \u{202e}hi\ngames\nwait 0.3\n\u{1b}[2J\n";
    let shown = sandbox.feed(&format!("console {address} --name \u{202e}Bo"), typed).stdout;
    assert!(shown.contains("[2JOdd line") && shown.contains("* Bo: hi"), "{shown}");
    let log = std::fs::read_to_string(sandbox.path("server.log")).unwrap();
    for text in [shown, log, sandbox.run("check mazes/bad.ron --json").stdout] {
        assert!(!text.is_empty() && !text.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{text:?}");
    }
}

#[test]
fn neither_a_language_nor_a_mods_words_change_what_scripts_read() {
    let sandbox = with_corridor();
    sandbox.write("data/mods/words/maze/lang/en/mine.ftl", "maze-effect-count = pockets");
    let (_server, address) = sandbox.serve("--lang ru --bind 127.0.0.1:0");
    let script =
        "mazes\ncreate random:20x20 guards=0\nkeys\nbot easy\ngames\nready\ncreate celar\n";
    let ran = sandbox.feed(&format!("console {address} --json --lang ru"), script);
    let replies = ran.replies();
    assert_has(&replies[0]["mazes"][0], json!({"name": "cellar", "title": "The Cellar"}));
    assert_has(&replies[2], json!({"message": "you hold 0 keys"}));
    assert_has(&replies[4]["games"][0], json!({"names": ["Player", "Easy bot"]}));
    assert_has(&replies[6], json!({"error": "there is no such maze: did you mean `cellar`?"}));
    assert!(ran.stdout.contains("Easy bot took a seat."), "{}", ran.stdout);
}

#[test]
fn a_script_sees_special_tiles_in_the_map_and_plays_among_them() {
    let sandbox = with_corridor();
    sandbox.write(
        "mazes/room.ron",
        r#"(guards: 0, facing: [West], map: ["L1D*F", "=====", "M====", "=====", "====="])"#,
    );
    let (_server, address) = sandbox.serve("--mazes mazes --bind 127.0.0.1:0");
    let script = "create room rules=party\nmap\nstep\nright\nright\nstep\nstep\nmap\nuse\nstep\nstate\nrestart\nend\n";
    let replies = sandbox.feed(&format!("console {address} --json"), script).replies();
    assert_eq!((&replies[1]["map"][0], &replies[7]["map"][0]), (&json!("L<D*F"), &json!("L./>F")));
    assert_has(&replies[1], json!({"links": [[[0, 0], [0, 2]]], "deadly": [[2, 0]]}));
    assert_has(&replies[8], json!({"error": "you have no pick-up"}));
    assert_has(&replies[10], json!({"status": "won", "gems": 1, "place": 1, "items": {"gem": 1}}));
    assert!(replies[11..].iter().all(|reply| reply["ok"] == true));
}
