//! Discovery, between two network namespaces that the test makes and that reach nothing else.

use gridkit_tests::Lan;
use serde_json::json;

use crate::sandbox::*;

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_client_finds_and_joins_a_server_on_another_machine_but_no_hidden_one() {
    let lan = Lan::new("text", with_corridor);
    let [home, away] = &lan.0;
    let _open = home.serve("--mazes mazes --name Open");
    let _private = home.serve("--mazes mazes --name Private --bind 127.0.0.1:0");
    let _quiet = Running(
        home.command("serve --name Quiet --bind 0.0.0.0:5000")
            .env("GRIDKIT_DISCOVERY", "off")
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap(),
    );

    let found = away.run("servers --json --wait 6").json();
    assert_eq!(found.len(), 1, "{found:?}");
    assert_has(&found[0], json!({"name": "Open", "address": "192.168.2.1:47615"}));

    let console = format!("console {} --json", found[0]["address"].as_str().unwrap());
    let replies =
        away.feed(&console, "create corridor guards=0 spawn=first\nright\nstep\nstate").replies();
    assert_has(&replies[3], json!({"row": 1, "col": 2, "status": "playing"}));
}

#[test]
#[ignore = "needs root, for network namespaces, and Xvfb and xdotool"]
fn a_window_sees_a_host_appear_and_joins_its_game() {
    let lan = Lan::new("window", with_corridor);
    let (host, guest) = (Desktop::open(&lan.0[0], ""), Desktop::open(&lan.0[1], ""));
    guest.click("Join a LAN game");
    guest.see("Looking for servers");
    host.click("Host on LAN");
    host.see("Friends join at 192.168.2.1:47615");
    guest.click("Player's server");
    guest.click("Join game");
    host.see("Player 2 took a seat.");
}
