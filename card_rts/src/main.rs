//! A real-time duel of two towns, steered only by cards.

mod check;
mod serve;
mod tournament;
mod window;

use std::process::ExitCode;

use gridkit_host::{CheckArgs, CommonCommand, GameInfo, Launch};

/// A busy server builds thousands of views a second, and spends two fifths of its time in glibc's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const GAME: GameInfo = GameInfo {
    id: "card_rts",
    suite: "gridkit",
    built_in: gridkit_assets::built_in,
    source_folder: gridkit_assets::source_folder,
};

/// A real-time duel of two towns, steered only by cards. With no command, opens the game's window.
#[derive(clap::Subcommand)]
#[command(version)]
enum Command {
    /// Run a server, with its REST API
    Serve(serve::Args),
    /// Check mods, or the shipped content
    Check(CheckArgs),
    /// Let bots play each other, and measure the balance
    Tournament(tournament::Args),
    #[command(flatten)]
    Common(CommonCommand),
}

fn main() -> ExitCode {
    gridkit_shell::main(&GAME, |launch, common| match launch {
        Launch::Command(Command::Serve(args)) => serve::run(args, common),
        Launch::Command(Command::Check(args)) => args.run(&GAME, common, &check::Tables),
        Launch::Command(Command::Tournament(args)) => tournament::run(&args, common),
        Launch::Command(Command::Common(command)) => {
            command.run::<card_rts_rules::Match>(&GAME, &check::Tables, Vec::new)
        }
        Launch::Window(args) => window::SHELL.run(common, window::CardRtsPlugin(args)),
    })
}
