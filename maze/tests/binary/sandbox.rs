//! A folder for the binary to run in, with one maze of its own.

pub use gridkit_tests::*;

/// A classic maze: from the first floor tile a corridor runs east to a key, a gate and the finish.
pub fn corridor() -> String {
    let mut rows = vec!["w".repeat(20); 20];
    rows[1].replace_range(1..13, "pppkppppppgf");
    format!("20x20\n{}\n", rows.join("\n"))
}

/// It holds `mazes/corridor.txt`.
pub fn with_corridor() -> Sandbox {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_maze"));
    sandbox.write("mazes/corridor.txt", corridor());
    sandbox
}
