//! What a modder does with the window open.

use gridkit_tests::Desktop;

use crate::with_map;

const ATTACKERS: &str = "data/mods/mine/tower_attack/attackers.ron";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn looks_change_at_once_rules_with_a_restart_and_a_broken_file_changes_nothing() {
    let sandbox = with_map();
    let desktop = Desktop::open(&sandbox, "--play outpost");
    desktop.see("Footman");
    sandbox.write(ATTACKERS, r#"{"footman": (name: "Pěšák")}"#);
    desktop.see("Pěšák");
    assert_eq!(desktop.find("Restart"), None);

    sandbox.write(ATTACKERS, r#"{"footman": (name: "Other", price: 7"#);
    desktop.see("a closing bracket is missing");
    desktop.see("Pěšák");
    sandbox.write(ATTACKERS, r#"{"footman": (name: "Pěšák", health: 777)}"#);
    desktop.see("The rules have changed.");
    desktop.see_no_more("a closing bracket");
    assert_eq!(desktop.find("777"), None);
    desktop.press("F5");
    desktop.see("777");
    desktop.see_no_more("The rules have changed.");

    desktop.press("m");
    desktop.click("Mods");
    desktop.click("mine");
    desktop.click("Turn off");
    desktop.see("Turn on");
    desktop.press("Escape");
    desktop.click("Campaign");
    desktop.click("Attack");
    desktop.see("Footman");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_classic_map_is_edited_tried_and_saved_and_the_trial_can_be_watched() {
    let sandbox = with_map();
    let desktop = Desktop::open(&sandbox, "");
    desktop.click("Editor");
    desktop.see("Playable.");
    desktop.press("o");
    desktop.click("Another file");
    desktop.click("lane.map");
    desktop.press("Return");
    desktop.see("builds: 11.");
    desktop.drag([600, 390], [640, 390]);
    desktop.see("Entrance 1 has no route");
    desktop.press("z");
    desktop.see("builds: 11.");

    desktop.press("F5");
    desktop.see("Gate 150 / 150");
    desktop.press("a space u");
    desktop.see("The defence holds");
    desktop.press("F5");
    desktop.see("Rectangle");
    desktop.press("s");
    desktop.see("Saved as");
    let checked = sandbox.run("check data/mods/my_levels/tower_attack/levels/lane.ron --json");
    assert_eq!(checked.json()[0]["routes"], serde_json::json!([11]));
    assert_eq!(sandbox.replay("tower_attack")["verified"], true);

    desktop.press("Escape");
    desktop.click("Replays");
    desktop.see("Lost against");
    desktop.click("Watch");
    desktop.see("Again");
    desktop.press("Escape");
    desktop.click("Keep");
    desktop.see("kept");
}
