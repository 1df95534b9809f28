//! Tower defence reversed: you send the attackers, and the computer builds the towers.

mod check;
mod convert;
mod files;
mod saves;
mod simulate;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use gridkit_host::{CommonArgs, Failure};

/// Its folder, in the content and in the data directory.
const GAME: &str = "tower_attack";

/// Tower defence reversed: you send the attackers. With no command, opens the game's window.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Open the window on this level, map or save
    #[arg(long, value_name = "LEVEL_OR_FILE")]
    play: Option<PathBuf>,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Check levels, saves, mod folders, or the shipped content
    Check(check::Args),
    /// Turn a classic file or a sketch into RON, or RON into a classic file
    Convert(convert::Args),
    /// Let the autopilot attack
    Simulate(simulate::Args),
    /// Play recorded matches without a window, and verify them
    Replay(gridkit_host::ReplayArgs),
    #[command(flatten)]
    Mods(gridkit_host::ModCommand),
}

fn main() -> ExitCode {
    gridkit_bevy::isolate_pictures();
    gridkit_host::exit_code(run(Cli::parse()))
}

fn run(Cli { command, play, common }: Cli) -> Result<(), Failure> {
    if command.is_some() && play.is_some() {
        Cli::command()
            .error(clap::error::ErrorKind::ArgumentConflict, "`--play` is for the window")
            .exit();
    }
    match command {
        Some(Command::Check(args)) => check::run(&args, &common),
        Some(Command::Convert(args)) => convert::run(&args, &common),
        Some(Command::Simulate(args)) => simulate::run(&args, &common),
        Some(Command::Replay(args)) => args.run::<tower_attack_rules::Game>(),
        Some(Command::Mods(command)) => command.run(GAME),
        None => {
            gridkit_host::require_display(&Cli::command())?;
            window::run(play.as_deref(), common)
        }
    }
}
