//! Tower defence reversed: you send the attackers. Not playable yet.

use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui};
use gridkit_bevy::{Art, egui};

/// Tower defence reversed: you send the attackers. Not playable yet.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(flatten)]
    common: gridkit_host::CommonArgs,
}

fn main() -> std::process::ExitCode {
    Cli::parse();
    gridkit_host::exit_code(gridkit_host::require_display(&Cli::command()).and_then(|()| {
        let mut app = gridkit_bevy::window(
            "Tower Attack",
            egui::Color32::from_rgb(0xff, 0x7a, 0x2f),
            Art::default(),
        )?;
        app.add_systems(EguiPrimaryContextPass, apologise).run();
        Ok(())
    }))
}

fn apologise(mut gui: Gui, mut exit: MessageWriter<AppExit>) {
    if ui::alert(&gui.ctx(), "Tower Attack", "This game is not playable yet. The maze is.") {
        exit.write(AppExit::Success);
    }
}
