//! What every game's binary needs from the machine it runs on: flags, the data directory, content
//! and its mods, languages, sounds, replays, settings, signals, addresses and LAN discovery. It has no Bevy, and
//! knows a game only by the [`GameInfo`] that it is given.

mod address;
mod archive;
mod args;
mod check;
mod command_line;
mod commands;
mod content;
pub mod discovery;
mod file_name;
mod lan;
mod lang;
mod mod_archive;
mod mod_files;
mod mods;
mod parallel;
mod pictures;
mod process;
mod reload;
mod replay;
mod settings;
mod signals;
mod sounds;
mod synth;
mod watch;

pub use address::{AddressError, resolve};
pub use archive::Archive;
pub use args::CommonArgs;
pub use check::{Check, CheckArgs, Finding};
pub use command_line::Launch;
pub use commands::CommonCommand;
pub use content::GameInfo;
pub use file_name::file_name;
pub use lan::lan_addresses;
pub use lang::{Languages, Translator};
pub use mod_archive::is_zip;
pub use mod_files::read_mod;
pub use mods::Mod;
pub use parallel::run_on_every_core;
pub use pictures::{MAX_PICTURE, MAX_PICTURES, modded_pictures, warn_of_unused_pictures};
pub use process::{Failure, exit_code, log_to_stderr, print_line, print_report, print_warning};
pub use reload::{Loaded, Loader};
pub use replay::{ReplayArgs, open_replay};
pub use settings::{Persistent, Settings};
pub use signals::StopSignal;
pub use sounds::Sounds;
pub use watch::Watch;
