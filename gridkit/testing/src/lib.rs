//! Runs a game's plugin in a test, with no window and no renderer.
//!
//! A test writes requests or presses keys and buttons, steps time, and then looks at entities, states, sounds
//! and the texts that egui would have drawn.
#![allow(clippy::missing_panics_doc, reason = "test support: a panic is a failed test")]

mod folder;
mod gamepad;
mod test_app;

pub use folder::TestFolder;
pub use gamepad::TestGamepad;
pub use test_app::TestApp;
