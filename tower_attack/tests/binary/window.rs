use gridkit_tests::Desktop;

use crate::with_map;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_newcomer_wins_the_first_level_by_mouse_and_the_progress_is_kept() {
    let sandbox = with_map();
    let desktop = Desktop::open(&sandbox, "");
    desktop.click("Campaign");
    desktop.click("Attack");
    desktop.see("You are the attacker!");
    for _ in 0..9 {
        desktop.click("Footman");
    }
    desktop.see("This wave is full.");
    desktop.click("Sell");
    desktop.see("×7");
    desktop.click("Footman");
    desktop.click("Release");
    (0..3).for_each(|_| desktop.click("Faster"));
    desktop.see("The defender has built again.");
    desktop.see("got through");
    desktop.see("Archer tower killed");
    desktop.click("Hint");
    desktop.click("Follow");
    desktop.click("Release");
    desktop.see("Victory!");
    desktop.click("Next level");
    desktop.see("The Fork");
    desktop.press("q");
    desktop.see("Quit?");
    desktop.press("Return");
    assert_eq!(desktop.exit_code(), Some(0));

    let desktop = Desktop::open(&sandbox, "");
    desktop.click("Campaign");
    desktop.see("Two ways in.");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn by_keys_alone_an_ability_is_used_in_a_pause_and_the_game_saved_quit_and_continued() {
    let sandbox = with_map();
    let desktop = Desktop::open(&sandbox, "--play frost");
    desktop.see("Frost Pass");
    desktop.press("2 a a s Left comma BackSpace");
    desktop.see("×2");
    desktop.press("space space");
    desktop.see("Paused.");
    desktop.press("z Right Return");
    desktop.see("Smoke ×0");
    desktop.press("w");
    desktop.see("Save the game");
    desktop.type_line("quiet");
    desktop.see("Saved as quiet.");
    desktop.press("q");
    desktop.see("Quit?");
    desktop.press("Return");
    assert_eq!(desktop.exit_code(), Some(0));
    assert_eq!(
        sandbox.run("check data/tower_attack/saves/quiet.sav --json").json()[0]["money"],
        730
    );

    let desktop = Desktop::open(&sandbox, "");
    desktop.press("Return");
    desktop.see("Smoke ×0");
    desktop.press("u");
    desktop.see("The defence holds");
    desktop.press("r");
    desktop.see("800");
    desktop.press("m n o p");
    desktop.type_line("lane.map");
    desktop.see("Gate 150 / 150");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn quitting_stays_open_when_the_autosave_fails() {
    let sandbox = with_map();
    sandbox.write("data/tower_attack/saves", "a file where the folder should be");
    let desktop = Desktop::open(&sandbox, "--play lane.map");
    desktop.see("Gate 150 / 150");
    desktop.press("a q Return");
    desktop.see("Quit without saving");
    desktop.press("Escape a");
    desktop.see("×2");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_siege_is_continued_after_a_signal_and_after_a_kill() {
    let sandbox = with_map();
    let desktop = Desktop::open(&sandbox, "--play frost");
    desktop.see("Frost Pass");
    desktop.press("a a space");
    desktop.game.signal("TERM");
    assert_eq!(desktop.exit_code(), Some(0));
    let saved = |slot: u8| {
        sandbox
            .run(&format!("check data/tower_attack/saves/autosave-{slot}.sav --json"))
            .json()
            .remove(0)
    };
    assert_eq!(saved(1)["attackers"], 2);

    let desktop = Desktop::open(&sandbox, "--play lane.map");
    desktop.see("Gate 150 / 150");
    desktop.press("a");
    desktop.until("no draft was saved", || (saved(2)["ok"] == true).then_some(()));
    drop(desktop);
    let desktop = Desktop::open(&sandbox, "");
    desktop.click("Continue");
    desktop.see("Gate 150 / 150");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_small_french_laptop_the_window_fits_and_keys_go_by_their_place() {
    let mut sandbox = with_map();
    sandbox.env = vec![("WINIT_X11_SCALE_FACTOR", "1.25")];
    let desktop = Desktop::open_on(&sandbox, "--play frost", "1366x768x24", "fr");
    desktop.see("Frost Pass");
    let [width, height] = desktop.size();
    assert!(width <= 1366 && height <= 768 - 90, "{width}x{height}");
    desktop.press("q q");
    desktop.see("×2");
    desktop.press("eacute q q q");
    desktop.see("×3");
    desktop.see("×2");
    desktop.press("Escape");
    assert_eq!(desktop.text_after("Save and quit"), "A");
    desktop.press("a");
    desktop.see("Quit?");
}
