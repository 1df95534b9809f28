#[test]
#[cfg(target_os = "linux")]
fn the_mods_of_other_games_are_not_read() {
    let home = gridkit_testing::TestFolder::default();
    home.write("gridkit/mods/theirs/maze/rules.ron", "{}");
    home.write("snake/mods/ours/snake/levels.ron", r#"{"orchard": (apples: 0)}"#);
    let mut check = std::process::Command::new(env!("CARGO_BIN_EXE_snake"));
    let output = check.arg("check").env("XDG_DATA_HOME", home.path("")).output().unwrap();
    let faults = String::from_utf8(output.stderr).unwrap();
    assert!(faults.contains("mods/ours") && !faults.contains("theirs"), "{faults}");
}
