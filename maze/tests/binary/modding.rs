//! Making a mod, and mods on a running server.

use gridkit_tests::Sandbox;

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

#[test]
fn a_new_mod_and_the_exported_assets_pass_the_check() {
    gridkit_tests::assert_modding_commands_work(&Sandbox::new(env!("CARGO_BIN_EXE_maze")), "maze");
}

#[test]
fn a_map_from_tiled_is_converted() {
    gridkit_tests::assert_a_tiled_map_converts(&Sandbox::new(env!("CARGO_BIN_EXE_maze")));
}

#[test]
fn the_example_mod_packs_and_its_mazes_are_offered() {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_maze"));
    gridkit_tests::install_example_mod(&sandbox, "ember_deep");
    let (_server, address) = sandbox.serve("--bind 127.0.0.1:0");
    let replies = sandbox
        .feed(&format!("console {address} --json"), "create forge rules=party\nmap\n")
        .replies();
    assert_eq!(replies[1]["legend"]["&"], "lava");
}
