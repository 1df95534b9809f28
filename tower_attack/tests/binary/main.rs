//! The real binary, as its users run it. The tests that need Xvfb and xdotool are ignored by
//! default; `.ci/run` runs them.

mod command_line;
mod disk;
mod modding;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod terminal;
mod versus;
mod window;

use gridkit_tests::Sandbox;

const MAP: &str = "(U)\nT @ 20 60 50 30\nA $ 20 50 40 90 20\nR * 9 20 2\n(W)\n0 1 40 400\n[     ]\n(M)\n3 12 (150 150) 1\n############\n1          O\n############\n";

/// It holds the classic `lane.map`.
fn with_map() -> Sandbox {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_tower_attack"));
    sandbox.write("lane.map", MAP);
    sandbox
}
