use crate::sandbox::*;

/// The smallest maze there is, so "Play" starts it. Start 1 is two rows above a key, a gate and
/// the finish; start 2 is far off.
fn with_lane() -> Sandbox {
    let sandbox = with_corridor();
    let mut rows = vec!["#".repeat(20); 20];
    rows[8].replace_range(4..15, "1.........2");
    rows[9].replace_range(4..5, ".");
    rows[10].replace_range(4..12, ".k..G..F");
    sandbox.write(
        "mazes/lane.ron",
        format!("(title: \"Lane\", guards: 0, facing: [North], map: {rows:?})"),
    );
    sandbox
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn one_person_plays_at_once_by_keys_typed_commands_and_clicks() {
    let sandbox = with_lane();
    let desktop = Desktop::open(&sandbox, "--mazes mazes");
    desktop.click("Play Lane");
    desktop.see("The race is on.");

    desktop.press("Up");
    desktop.see("✖ step: a wall is in the way");
    desktop.press("s");
    desktop.see("✔ right ×2, step");

    // The letters of a typed line include those of WASD and of the shortcuts.
    desktop.press("Return");
    desktop.type_line("say was good");
    desktop.see("Player: was good");
    desktop.press("Return");
    desktop.type_line("STEP");
    desktop.see("✔ step");
    desktop.type_line("stpe");
    desktop.see("did you mean \"step\"?");
    desktop.type_line("keys");
    desktop.see("✔ keys: you hold 0 keys");
    desktop.press("Up Return");
    desktop.see("✔ keys: you hold 0 keys ×2");
    desktop.press("Escape");
    assert!(desktop.find("Leave the game?").is_none(), "Esc only leaves the line");

    desktop.click("left");
    desktop.see("✔ left");
    desktop.press("t");
    desktop.see("✔ take: took the key");
    desktop.hold("Right", "You win!");
    desktop.see("✔ step: opened the gate");
    desktop.see("Player reached the finish and wins!");

    // The finish is at row 10, column 11 of a board of 33-pixel tiles that starts at (150, 8).
    desktop.xdotool(&["mousemove", "529", "354"]);
    desktop.see("Steps: 9");
    desktop.see("Time in the game: 0:");
    desktop.see("The game's total time: 0:");

    desktop.press("r");
    desktop.see_no_more("You win!");
    desktop.press("Escape");
    desktop.see("Leave the game?");
    desktop.press("Return");
    desktop.click("Quit");
    assert_eq!(desktop.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_race_alone_stands_still_under_the_help_and_the_settings() {
    let sandbox = with_lane();
    let desktop = Desktop::open(&sandbox, "--mazes mazes");
    desktop.press("Return");
    desktop.see("The race is on.");
    // The first clock on the screen is the race's.
    let seconds = || desktop.see("0:")[2..].parse::<u32>().unwrap();
    for (key, heading) in [("F1", "How to play"), ("F10", "Reduced motion")] {
        desktop.press(key);
        desktop.see(heading);
        let before = seconds();
        desktop.pause(8.0);
        assert_eq!(seconds(), before);
        // The answer to a turn brings the server's own time.
        desktop.press("Escape e");
        desktop.see_no_more(&format!("0:{before:02}"));
        assert!(seconds() < before + 8);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_windows_meet_in_a_lobby_race_and_the_host_is_warned_before_quitting() {
    let (home, away) = (with_lane(), with_corridor());
    let host = Desktop::open(&home, "--mazes mazes --bind 127.0.0.1:0");
    host.click("Host on LAN");
    let address = host.see("Friends join at ").replace("Friends join at ", "");

    let guest = Desktop::open(&away, "");
    guest.press("n");
    guest.type_line("Guest");
    guest.click("Join a LAN game");
    guest.click("Host name or IP address");
    guest.type_line(&address);
    guest.see("Waiting for players: Player");
    guest.click("Join game");
    guest.press("c");
    guest.type_line("hello");
    host.see("Guest: hello");

    guest.click("Ready 0/2");
    host.click("Ready 1/2");
    host.see("The race is on.");
    host.hold("Down", "step ×2");
    host.hold("d", "You win!");
    guest.see("Player wins");
    guest.see("Player opened a gate.");

    host.press("Escape");
    host.see("On your server");
    host.press("Escape");
    host.see("Stop hosting (1 connected)");
    guest.click("Rematch");
    guest.see_no_more("Player wins");

    host.press("q");
    host.see("1 other player is connected");
    host.press("Return");
    assert_eq!(host.exit_code(), Some(0));
    guest.see("The host closed the server.");
    drop(guest);
    Desktop::open(&away, "").see("Guest");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn damaged_settings_a_taken_port_and_a_silent_server_each_get_a_message() {
    let sandbox = with_corridor();
    sandbox.write("data/settings.ron", "(kind: ");
    let silent = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap();
    let desktop = Desktop::open(&sandbox, &format!("--bind {address}"));
    desktop.see("settings.ron is damaged");
    desktop.press("h");
    desktop.see("is in use");
    desktop.press("Return j a");
    desktop.type_line(&address.to_string());
    desktop.see("No answer from 127.0.0.1");
    assert_eq!(std::fs::read_to_string(sandbox.path("data/settings.ron")).unwrap(), "(kind: ");
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL"]
fn a_machine_without_vulkan_plays_on_opengl() {
    let mut sandbox = with_lane();
    sandbox.env = vec![("VK_ICD_FILENAMES", "none"), ("VK_DRIVER_FILES", "none")];
    let desktop = Desktop::open(&sandbox, "--mazes mazes");
    desktop.press("Return");
    desktop.see("The race is on.");
    desktop.hold("Down", "step ×2");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_french_keyboard_each_key_does_one_thing_and_is_shown_as_it_is_printed() {
    let sandbox = with_lane();
    let desktop = Desktop::open_on(&sandbox, "--mazes mazes", "1280x720x24", "fr");
    desktop.press("Return");
    desktop.see("The race is on.");
    desktop.press("z");
    desktop.see("✖ step: a wall is in the way");
    desktop.press("a");
    assert!(desktop.see("✔ left").ends_with("✔ left"));
    desktop.press("F10");
    assert_eq!(desktop.text_after("Turn left"), "A");
}
