use gridkit_tests::Desktop;

use crate::with_map;

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_siege_is_continued_after_a_signal_and_after_a_kill() {
    let sandbox = with_map();
    let desktop = Desktop::open(&sandbox, "--play frost");
    desktop.see("Frost Pass");
    desktop.press("a a space");
    desktop.see("Pause");
    desktop.game.signal("TERM");
    assert_eq!(desktop.exit_code(), Some(0));
    let saved = |slot: u8| {
        sandbox
            .run(&format!("check data/tower_attack/saves/autosave-{slot}.sav --json"))
            .json()
            .remove(0)
    };
    assert!(saved(1)["attackers"].as_u64().unwrap() > 0, "it is saved in mid-release");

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
    desktop.press("Return");
    assert_eq!(desktop.exit_code(), Some(0));
}
