//! Tower defence reversed: you send the attackers, and the computer builds the towers.

mod autosaver;
mod check;
mod console;
mod convert;
mod files;
mod glyphs;
mod progress;
mod saves;
mod serve;
mod simulate;
mod terminal;
mod tool;
mod tournament;
mod window;

use std::process::ExitCode;

use gridkit_host::{CheckArgs, CommonCommand, GameInfo, Launch};
use gridkit_net::cli::{ConsoleArgs, ServersArgs};
use tower_attack_net::TowerVersus;
use tower_attack_rules::Game;
use tower_attack_rules::versus::Versus;

const GAME: GameInfo = GameInfo {
    id: "tower_attack",
    suite: "gridkit",
    built_in: gridkit_assets::built_in,
    source_folder: gridkit_assets::source_folder,
};

/// Tower defence reversed: you send the attackers. With no command, opens the game's window.
#[derive(clap::Subcommand)]
#[command(version)]
enum Command {
    /// Play in a terminal, by single keys
    Terminal(terminal::Args),
    /// Run a versus server without a window
    Serve(serve::Args),
    /// List the versus servers on the LAN
    Servers(ServersArgs),
    /// Play versus by typed lines, or from a script
    #[command(after_help = console::HELP)]
    Console(ConsoleArgs),
    /// Measure the balance of versus, in matches between bots
    Tournament(tournament::Args),
    /// Check levels, saves, mods, or the shipped content
    Check(CheckArgs),
    /// Turn a Tiled map, a classic file or a sketch into RON, or RON into a classic file
    Convert(convert::Args),
    /// Let the autopilot attack
    Simulate(simulate::Args),
    #[command(flatten)]
    Common(CommonCommand),
}

fn main() -> ExitCode {
    gridkit_shell::main(&GAME, |launch, common| match launch {
        Launch::Command(Command::Check(args)) => {
            args.run(&GAME, common, &check::Levels::new(common))
        }
        Launch::Command(Command::Terminal(args)) => terminal::run(&args, common),
        Launch::Command(Command::Serve(args)) => serve::run(&args, common),
        Launch::Command(Command::Servers(args)) => args.run::<TowerVersus>(),
        Launch::Command(Command::Console(args)) => args.run(common, console::VersusDialect),
        Launch::Command(Command::Tournament(args)) => tournament::run(&args, common),
        Launch::Command(Command::Common(CommonCommand::Replay(args))) => {
            args.run_either::<Game, Versus>()
        }
        Launch::Command(Command::Convert(args)) => convert::run(&args, common),
        Launch::Command(Command::Simulate(args)) => simulate::run(&args, common),
        Launch::Command(Command::Common(command)) => {
            command.run::<Game>(&GAME, &check::Levels::new(common), files::for_tiled)
        }
        Launch::Window(args) => window::SHELL.run(common, window::TowerAttackPlugin(args)),
    })
}
