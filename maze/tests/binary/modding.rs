//! The editor, settings and replays, in a real window.

use gridkit_tests::{Desktop, Sandbox};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_maze_is_drawn_by_keys_kept_across_runs_won_with_a_changed_key_and_watched() {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_maze"));
    let desktop = Desktop::open(&sandbox, "--seed 1");
    desktop.press("F10");
    desktop.click("Walk right");
    desktop.press("l Escape e");
    desktop.see("Solved in 34 steps");
    desktop.xdotool(&["mousemove", "1279", "719"]);
    desktop.press("5 Down Right space");
    desktop.see("Solved in 1 step.");
    drop(desktop);

    let desktop = Desktop::open(&sandbox, "--seed 1");
    desktop.click("Editor");
    desktop.see("Solved in 1 step.");
    desktop.press("F5");
    desktop.see("The race is on.");
    desktop.press("l");
    desktop.see("You win!");
    desktop.press("F5");
    desktop.see("Rectangle");
    desktop.press("Escape");
    desktop.click("Replays");
    desktop.click("Watch");
    desktop.see("Player wins!");
    assert_eq!(sandbox.replay("maze")["verified"], true);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_saved_maze_is_deleted_only_when_confirmed() {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_maze"));
    let (desktop, file) =
        (Desktop::open(&sandbox, ""), sandbox.path("data/mods/my_levels/maze/mazes/yard.ron"));
    desktop.press("e");
    desktop.see("Solved in 34 steps");
    desktop.press("t");
    desktop.type_line("yard");
    desktop.press("s");
    desktop.see("Saved as");
    desktop.see("Content reloaded");
    desktop.press("o");
    desktop.see("The Cellar");
    desktop.press("x");
    desktop.see("yard.ron will be gone");
    desktop.press("Escape");
    desktop.see("Another file");
    assert!(file.exists());
    desktop.press("x Return");
    desktop.see_no_more("will be gone");
    assert!(!file.exists());
}

#[test]
fn a_server_offers_a_maze_that_is_saved_while_it_runs() {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_maze"));
    let (_server, address) = sandbox.serve("--bind 127.0.0.1:0");
    let is_offered =
        || sandbox.feed(&format!("console {address}"), "mazes\n").stdout.contains("vault");
    assert!(!is_offered());
    assert_eq!(sandbox.run("new-mod data/mods/mine").code, Some(0));
    assert!((0..200).any(|_| is_offered()));
}
