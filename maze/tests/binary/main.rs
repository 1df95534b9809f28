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
