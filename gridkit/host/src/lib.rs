//! What every game's binary needs from the machine it runs on: flags, the data directory, content
//! and its mods, replays, settings, signals, addresses and LAN discovery. No Bevy.

mod address;
mod archive;
mod args;
mod content;
pub mod discovery;
mod file_name;
mod lan;
mod mods;
mod pictures;
mod process;
mod reload;
mod replay;
mod scaffold;
mod settings;
mod signals;
mod watch;

pub use address::{AddressError, resolve};
pub use archive::Archive;
pub use args::CommonArgs;
pub use content::built_in;
pub use file_name::file_name;
pub use lan::lan_addresses;
pub use mods::{Mod, read_mod};
pub use pictures::{MAX_PICTURE, MAX_PICTURES, modded_pictures};
pub use process::{
    Failure, exit_code, faults_as_json, log_to_stderr, print_line, print_report, print_warning,
    require_display,
};
pub use reload::{Loaded, Loader};
pub use replay::{ReplayArgs, open_replay};
pub use scaffold::ModCommand;
pub use settings::{Remembered, Settings};
pub use signals::StopSignal;
pub use watch::Watch;
