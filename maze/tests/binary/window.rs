use crate::sandbox::*;

/// The bookmarked maze, which "Play" starts by the classic rules if there is no party race. Start 1 is two rows
/// above a key, a gate and the finish; start 2 is far off.
fn with_lane() -> Sandbox {
    let sandbox = with_corridor();
    sandbox.write("data/maze.ron", r#"(kind: "maze bookmarks", version: 1, data: (maze: "lane"))"#);
    sandbox.write("data/mods/plain/maze/rules.ron", r#"{"party": Remove}"#);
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
fn taps_and_held_keys_walk_typing_does_not_and_the_pointer_finds_a_figure() {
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
    desktop.see_no_more("STEP");
    desktop.press("Escape");
    assert!(desktop.find("Leave the game?").is_none(), "Esc only leaves the line");

    desktop.click("left");
    desktop.see("✔ step, left");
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
    desktop.click("Walk down");
    desktop.press("l Escape l");
    desktop.hold("l", "step ×2");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_players_share_a_keyboard_in_co_op() {
    let sandbox = with_corridor();
    sandbox.write(
        "data/mods/two/maze/campaigns.ron",
        r#"{"*": Remove, "two": (rules: "coop", mazes: ["pair"])}"#,
    );
    sandbox.write(
        "data/mods/two/maze/mazes/pair.ron",
        r#"(guards: 0, map: ["1.F.2", ".....", ".....", ".....", "....."])"#,
    );
    let desktop = Desktop::open(&sandbox, "");
    desktop.press("m");
    desktop.click("+ Player here");
    desktop.see("WASD");
    desktop.press("Return");
    desktop.see("0:01");
    for key in ["d", "Left", "d", "Left"] {
        desktop.xdotool(&["key", key, "sleep", "0.4"]);
    }
    desktop.see("Everyone is out. The team wins!");
}
