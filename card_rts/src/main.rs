//! A real-time duel of two towns, steered only by cards.

mod check;
mod serve;
mod tournament;
mod window;

use std::net::SocketAddr;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use gridkit_host::{CommonArgs, Failure};

/// A busy server builds thousands of views a second, and spends two fifths of its time in glibc's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Its folder, in the content and in the data directory.
const GAME: &str = "card_rts";

/// A real-time duel of two towns, steered only by cards. With no command, opens the game's window.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Where the window hosts, if you choose to host [default: 0.0.0.0:47616]
    #[arg(long, value_name = "ADDR", value_parser = serve::parse_address)]
    bind: Option<SocketAddr>,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Run a server, with its REST API
    Serve(serve::Args),
    /// Check mod folders, or the shipped content
    Check(check::Args),
    /// Let bots play each other, and measure the balance
    Tournament(tournament::Args),
    /// Play recorded matches without a window, and verify them
    Replay(gridkit_host::ReplayArgs),
    #[command(flatten)]
    Mods(gridkit_host::ModCommand),
}

fn main() -> ExitCode {
    gridkit_bevy::isolate_pictures();
    gridkit_host::exit_code(run(Cli::parse()))
}

fn run(Cli { command, bind, common }: Cli) -> Result<(), Failure> {
    if command.is_some() && bind.is_some() {
        Cli::command()
            .error(
                clap::error::ErrorKind::ArgumentConflict,
                "before a command, `--bind` is for the window",
            )
            .exit();
    }
    match command {
        Some(Command::Serve(args)) => serve::run(args, &common),
        Some(Command::Check(args)) => check::run(&args, &common),
        Some(Command::Tournament(args)) => tournament::run(&args, &common),
        Some(Command::Replay(args)) => args.run::<card_rts_rules::Match>(),
        Some(Command::Mods(command)) => command.run(GAME),
        None => {
            gridkit_host::require_display(&Cli::command())?;
            window::run(bind.unwrap_or(serve::EVERYWHERE), common)
        }
    }
}
