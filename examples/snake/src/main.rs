//! Snake: a whole game on gridkit. `docs/tutorial.md` builds it up step by step.

mod board;
mod level;
mod rules;
mod screens;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use bevy::prelude::*;
use gridkit::content::Bundle;
use gridkit::text::Report;
use gridkit_host::{CheckArgs, CommonCommand, GameInfo, Launch};
use gridkit_shell::LocalRulesPlugin;
use gridkit_shell::prelude::*;

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

const GAME: GameInfo = GameInfo {
    id: "snake",
    suite: "snake",
    built_in: || Bundle::read(Path::new(ASSETS), &mut Report::new()),
    source_folder: || Some(PathBuf::from(ASSETS)),
};

const SHELL: Shell<Vec<level::Level>> = Shell {
    game: GAME,
    title: "Snake",
    accent: Color32::from_rgb(0x9b, 0xd8, 0x5a),
    load: |content, _, report| level::load_all(content, report),
    keys: &[
        (Key::ArrowUp, "Up"),
        (Key::ArrowLeft, "Left"),
        (Key::ArrowDown, "Down"),
        (Key::ArrowRight, "Right"),
    ],
    help: |ui| drop(ui.label("Steer with the arrow keys. Eat the apples, and bite nothing else.")),
    extra_files: None,
};

fn plugin(app: &mut App) {
    let rules = LocalRulesPlugin { describe: rules::Game::describe };
    app.add_plugins((rules, screens::plugin, board::plugin));
}

/// Snake. With no command, opens the game's window.
#[derive(clap::Subcommand)]
enum Command {
    /// Check mod folders, or the game's own content
    Check(CheckArgs),
    #[command(flatten)]
    Common(CommonCommand),
}

fn main() -> ExitCode {
    gridkit_shell::main(&GAME, |launch, common| match launch {
        Launch::Command(Command::Check(args)) => args.run(&GAME, common, &SHELL),
        Launch::Command(Command::Common(command)) => {
            command.run::<rules::Game>(&GAME, &SHELL, Vec::new)
        }
        Launch::Window(()) => SHELL.run(common, plugin),
    })
}
