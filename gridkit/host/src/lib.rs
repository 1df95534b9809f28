//! What every game's binary needs from the machine it runs on: flags, the data directory, content,
//! settings, signals, addresses and LAN discovery. No Bevy.

mod address;
mod args;
mod content;
pub mod discovery;
mod mods;
mod process;
mod settings;

pub use address::{AddressError, lan_addresses, resolve};
pub use args::CommonArgs;
pub use content::built_in;
pub use mods::{ModCommand, read_mod};
pub use process::{
    Failure, exit_code, faults_as_json, log_to_stderr, print_line, print_report, print_warning,
    require_display, wait_for_stop,
};
pub use settings::{Remembered, Settings};
