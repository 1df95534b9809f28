//! The real binary, as its users run it.
//!
//! Tests that need Xvfb and xdotool, or root for network namespaces, are ignored by default;
//! `.ci/run` runs them.

mod command_line;
mod console;
#[cfg(target_os = "linux")]
mod discovery;
mod modding;
mod pictures;
mod sandbox;
mod window;

#[test]
fn a_new_mod_and_the_exported_assets_pass_the_check() {
    let sandbox = gridkit_tests::Sandbox::new(env!("CARGO_BIN_EXE_maze"));
    gridkit_tests::assert_modding_commands_work(&sandbox, "maze");
}
