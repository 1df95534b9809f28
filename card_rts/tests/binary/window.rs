use gridkit_tests::{Desktop, Lan};

use crate::sandbox;

#[test]
#[ignore = "needs root, for network namespaces, and Xvfb and xdotool"]
fn two_windows_find_each_other_chat_and_play_a_match() {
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
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_towns_are_drawn_and_a_key_plays_a_card() {
    let sandbox = sandbox();
    let desktop = Desktop::open(&sandbox, "");
    desktop.press("Return");
    desktop.see("Play the Farm");
    let is_green = |pixel: &&[u8]| pixel[1] > pixel[0].max(pixel[2]).saturating_add(20);
    let meadow = desktop.pixels().chunks(4).filter(is_green).count();
    assert!(meadow > 100_000, "{meadow} green pixels");
    desktop.press("q");
    desktop.see("2/8");
}
