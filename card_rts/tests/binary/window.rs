use gridkit_tests::{Desktop, Lan};

use crate::sandbox;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_newcomer_is_taught_leaves_and_continues_with_no_sign_up() {
    let sandbox = sandbox();
    let window = Desktop::open(&sandbox, "");
    window.click("Learn to play");
    for (lesson, key) in [
        ("1/8", "q"),
        ("2/8", "e"),
        ("3/8", "r"),
        ("4/8", "a"),
        ("Raid in", "space"),
        ("6/8", "q"),
        ("7/8", "q"),
    ] {
        window.see(lesson);
        window.press(key);
    }
    window.see("8/8");
    window.press("h");
    window.see("Once more to pull down a working Shrine");
    window.press("Escape");
    window.click("Leave it for later");
    window.see("Continue");
    drop(window);

    let window = Desktop::open(&sandbox, "");
    window.click("Continue");
    window.see("Paused");
    window.press("x");
    window.see("Resign?");
    window.press("Return");
    window.see("You resigned.");
    window.pause(1.5);
    window.press("Escape");
    window.click("Achievements");
    window.see("won 0, lost 0");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_guest_joins_by_name_gets_a_code_and_a_password_and_rides_out_a_server_restart() {
    let sandbox = sandbox();
    let (server, address) = sandbox.serve("--bind 127.0.0.1:0 --mod short");
    let window = Desktop::open(&sandbox, "");
    window.press("f a");
    window.type_line(&address);
    window.see("Who are you?");
    window.type_line("Ada");
    window.see("Heron Bridge");
    window.click("Account");
    window.press("o");
    window.see("you cannot come back as Ada");
    window.press("Escape c");
    let code = window.text_after("I have a code");
    let phone = card_rts_api::Client::new(&address).unwrap();
    assert_eq!(phone.log_in_with_code(&code).unwrap().name, "Ada");
    window.press("Escape o");
    window.click("Choose a password");
    window.see("others on the network can read");
    window.type_line("short");
    window.see("A password has from 6");
    window.type_line("long enough");
    window.see("You have a password.");
    window.press("o");
    window.see("Play with friends");
    window.press("c");
    window.see("Password");
    window.type_line("long enough");
    window.see("Heron Bridge");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let tokens = sandbox.path("data/card_rts/memory.ron").metadata().unwrap();
        assert_eq!(tokens.permissions().mode() & 0o777, 0o600);
    }
    window.press("n");
    window.type_line("Attic");
    window.click("Play this bot");
    window.see("Locked");
    drop(server);
    window.see("Reconnecting");
    let _server = sandbox.serve(&format!("--bind {address}"));
    window.see_no_more("Reconnecting");
    window.press("2 q q q");
    window.see("reached full Power");
}

#[test]
#[ignore = "needs root, for network namespaces, and Xvfb and xdotool"]
fn two_windows_find_each_other_chat_and_play_a_match_and_a_rematch() {
    let lan = Lan::new("cards", sandbox);
    let (host, guest) = (Desktop::open(&lan.0[0], "--mod short"), Desktop::open(&lan.0[1], ""));
    guest.click("Play with friends");
    host.click("Play with friends");
    host.click("Host a game");
    host.see("Friends join at http://192.168.2.1:47616");
    host.click("Join selected");
    guest.see("Player's game");
    guest.press("Return");
    guest.see("Who are you?");
    guest.type_line("Bo");
    guest.see("Player is waiting");
    host.press("Return");
    host.xdotool(&["type", "typed across "]);
    guest.press("Return");

    guest.see("Enter: chat");
    host.see("Locked");
    host.type_line("the start");
    guest.see("typed across the start");
    guest.press("Return");
    guest.type_line("qwerty 2");
    host.see("qwerty 2");
    guest.press("4");
    guest.click("Slander");
    host.see("Slander in");
    host.press("2 q q q q");
    host.see("Victory");
    guest.see("Defeat");
    guest.pause(1.5);
    guest.click("Rematch");
    host.see("Bo wants a rematch.");
    host.click("Rematch");
    guest.see("Locked");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_saved_file_renames_a_card_at_once_and_only_the_match_after_the_restart_is_recorded() {
    let sandbox = sandbox();
    let desktop = Desktop::open(&sandbox, "");
    desktop.press("Return");
    desktop.see("Play the Farm");
    sandbox
        .write("data/mods/mine/card_rts/cards.ron", r#"{"farm": (name: "Statek", cooldown: 1)}"#);
    desktop.see("Statek");
    desktop.click("Restart");
    desktop.see_no_more("The rules have changed.");
    desktop.click("Menu");
    desktop.click("Resign");
    desktop.see("Resign?");
    desktop.press("Return");
    desktop.see("You resigned.");
    desktop.pause(1.5);
    desktop.click("Leave");
    desktop.click("Replays");
    desktop.click("Watch");
    desktop.see("Player resigned.");
    desktop.see("bot wins");
    assert_eq!(sandbox.replay("card_rts")["verified"], true);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn reduced_motion_stills_the_towns() {
    let sandbox = sandbox();
    let desktop = Desktop::open(&sandbox, "");
    desktop.press("Return");
    desktop.see("Play the Farm");
    // The board below the lesson, without the figures on either side.
    let towns = || -> Vec<u8> {
        let rows = desktop.pixels();
        rows.chunks(1280 * 4).take(460).skip(160).flat_map(|row| row[800..4320].to_vec()).collect()
    };
    let is_still = || {
        let before = towns();
        desktop.pause(2.0);
        before == towns()
    };
    desktop.pause(2.0);
    assert!(!is_still());
    desktop.press("F10 m");
    desktop.see("Reduced motion: on");
    desktop.press("Escape");
    desktop.see_no_more("Reduced motion");
    assert!(desktop.find("Paused").is_none());
    desktop.until("the towns never came to rest", || is_still().then_some(()));
}
