//! Runs a game's real binary as its users do, for the tests in that game's crate.
#![allow(
    missing_docs,
    clippy::missing_panics_doc,
    reason = "test support: a panic is a failed test"
)]

mod desktop;
mod lan;
pub mod load;
mod modding;
mod sandbox;

pub use desktop::Desktop;
pub use lan::Lan;
pub use modding::{assert_a_tiled_map_converts, assert_modding_commands_work, install_example_mod};
pub use sandbox::{Ran, Running, Sandbox, assert_has};
