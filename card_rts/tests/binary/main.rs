//! The real binary, as its users run it. The tests that need Xvfb and xdotool are ignored by
//! default; `.ci/run` runs them.

mod command_line;
mod crash;
mod window;

use gridkit_tests::Sandbox;

/// It holds the mod `short`, in which a few Festivals win.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_card_rts"));
    sandbox.write(
        "short/card_rts/cards.ron",
        r#"{"festival": (cooldown: 0, rise: 0, own: {"gold": -1, "power": 50})}"#,
    );
    sandbox
}

#[test]
fn a_new_mod_and_the_exported_assets_pass_the_check() {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_card_rts"));
    gridkit_tests::assert_modding_commands_work(&sandbox, "card_rts");
}
