//! A race through a maze of keys, gates and guards, for up to four players on a LAN.

mod check;
mod console;
mod convert;
mod generate;
mod serve;
mod window;

use std::process::ExitCode;

use gridkit::text::Report;
use gridkit_host::{CheckArgs, CommonArgs, CommonCommand, Failure, GameInfo, Launch};
use gridkit_net::cli::{ConsoleArgs, ServersArgs};
use maze_rules::Kinds;

const GAME: GameInfo = GameInfo {
    id: "maze",
    suite: "gridkit",
    built_in: gridkit_assets::built_in,
    source_folder: gridkit_assets::source_folder,
};

/// What mazes are made of, by the game and the mods that are on. Their faults are `check`'s to tell.
fn kinds(common: &CommonArgs) -> Result<Kinds, Failure> {
    let mut report = Report::new();
    Ok(Kinds::load(&common.content(&GAME, &mut report)?, &mut report))
}

/// A race through a maze of keys, gates and guards. With no command, opens the game's window.
#[derive(clap::Subcommand)]
#[command(version)]
enum Command {
    /// Run a server without a window
    Serve(serve::Args),
    /// List the servers on the LAN
    Servers(ServersArgs),
    /// Play in a terminal, or from a script
    #[command(after_help = console::HELP)]
    Console(ConsoleArgs),
    /// Check maze files, mods, or the shipped content
    Check(CheckArgs),
    /// Turn a Tiled map or a classic maze into RON
    Convert(convert::Args),
    /// Make a solvable maze from a seed
    Generate(generate::Args),
    #[command(flatten)]
    Common(CommonCommand),
}

fn main() -> ExitCode {
    gridkit_shell::main(&GAME, |launch, common| match launch {
        Launch::Command(Command::Serve(args)) => serve::run(&args, common),
        Launch::Command(Command::Servers(args)) => args.run::<maze_net::MazeRace>(),
        Launch::Command(Command::Console(args)) => console::run(&args, common),
        Launch::Command(Command::Check(args)) => {
            args.run(&GAME, common, &check::Mazes::new(common))
        }
        Launch::Command(Command::Convert(args)) => convert::run(&args, common),
        Launch::Command(Command::Generate(args)) => generate::run(&args, common),
        Launch::Command(Command::Common(command)) => {
            command.run::<maze_rules::Game>(&GAME, &check::Mazes::new(common), convert::for_tiled)
        }
        Launch::Window(args) => window::shell(&args)?.run(common, window::MazePlugin(args)),
    })
}
