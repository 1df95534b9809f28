//! A race through a maze of keys, gates and guards, for up to four players on a LAN.

mod check;
mod console;
mod generate;
mod serve;
mod servers;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use gridkit_host::{CommonArgs, Failure};

/// Its folder, in the content and in the data directory.
const GAME: &str = "maze";

/// A race through a maze of keys, gates and guards. With no command, opens the game's window.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::Args,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Run a server without a window
    Serve(serve::Args),
    /// List the servers on the LAN
    Servers(servers::Args),
    /// Play in a terminal, or from a script
    Console(console::Args),
    /// Check maze files, mod folders, or the shipped content
    Check(check::Args),
    /// Make a solvable maze from a seed
    Generate(generate::Args),
    /// Play recorded matches without a window, and verify them
    Replay(gridkit_host::ReplayArgs),
    #[command(flatten)]
    Mods(gridkit_host::ModCommand),
}

fn main() -> ExitCode {
    gridkit_bevy::isolate_pictures();
    gridkit_host::exit_code(run(Cli::parse()))
}

fn run(Cli { command, window, common }: Cli) -> Result<(), Failure> {
    if command.is_some() && window != window::Args::default() {
        let message = "`--bind`, `--mazes` and `--join` before a command are for the window: put them after it";
        Cli::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    match command {
        Some(Command::Serve(args)) => serve::run(&args, &common),
        Some(Command::Servers(args)) => servers::run(&args),
        Some(Command::Console(args)) => console::run(&args, &common),
        Some(Command::Check(args)) => check::run(&args, &common),
        Some(Command::Generate(args)) => generate::run(&args, &common),
        Some(Command::Replay(args)) => args.run::<maze_rules::Game>(),
        Some(Command::Mods(command)) => command.run(GAME),
        None => {
            gridkit_host::require_display(&Cli::command())?;
            window::run(window, common)
        }
    }
}
