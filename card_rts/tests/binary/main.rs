//! The real binary, as its users run it. The tests that are slow, or need Xvfb and xdotool, are
//! ignored by default; `.ci/run` runs them.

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

#[test]
fn the_example_mod_is_sound() {
    gridkit_tests::install_example_mod(&sandbox(), "salt_road");
}

#[test]
fn a_slip_in_a_price_is_reported_at_the_mods_own_line() {
    for (card, advice) in [
        (r#""raid": (cost: {"gold": 5})"#, "`own`"),
        (r#""smelter": (own: {"gold": -5})"#, "Merge"),
    ] {
        let sandbox = sandbox();
        sandbox.write("m/card_rts/cards.ron", format!("{{\n{card}}}"));
        let faults = sandbox.run("check m --json").json().remove(0)["faults"].take();
        let faults = faults.as_array().unwrap();
        assert!(
            faults.iter().any(|fault| fault["help"].to_string().contains(advice)),
            "{faults:#?}"
        );
        for fault in faults {
            assert!(
                fault["file"].as_str().unwrap().starts_with('m') && fault["line"] == 2,
                "{fault}"
            );
        }
    }
}
