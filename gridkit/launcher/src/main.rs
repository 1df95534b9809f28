//! `GAME.exe` in the Windows release. It starts `GAME.com`, which is the game itself.
//!
//! A Windows program either opens a console on a double click, or is not waited for by a terminal,
//! which then competes with it for what is typed. So each game is there twice: a terminal prefers
//! the `.com`, and a double click goes to the `.exe`.
#![windows_subsystem = "windows"]

#[cfg(windows)]
mod launch;

use std::process::ExitCode;

#[cfg(windows)]
fn main() -> ExitCode {
    launch::run()
}

#[cfg(not(windows))]
fn main() -> ExitCode {
    eprintln!("error: only Windows needs the launcher; start the game itself");
    ExitCode::FAILURE
}
