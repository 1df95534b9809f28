//! Tower defence reversed: you send the attackers, and the computer builds the towers.

mod check;
mod convert;
mod files;
mod saves;
mod simulate;
mod window;

use std::process::ExitCode;

use gridkit_host::{CheckArgs, CommonCommand, GameInfo, Launch};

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
        Launch::Command(Command::Convert(args)) => convert::run(&args, common),
        Launch::Command(Command::Simulate(args)) => simulate::run(&args, common),
        Launch::Command(Command::Common(command)) => command.run::<tower_attack_rules::Game>(
            &GAME,
            &check::Levels::new(common),
            files::for_tiled,
        ),
        Launch::Window(args) => window::SHELL.run(common, window::TowerAttackPlugin(args)),
    })
}
