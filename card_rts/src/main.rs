//! A real-time duel of two towns, steered only by cards. Not playable yet.

use bevy::prelude::*;
use clap::{CommandFactory, Parser};
use gridkit_bevy::ui::{self, EguiPrimaryContextPass, Gui};
use gridkit_bevy::{Art, egui};

/// A real-time duel of two towns, steered only by cards. Not playable yet.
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
            "Card RTS",
            egui::Color32::from_rgb(0x56, 0xb4, 0xe9),
            Art::default(),
        )?;
        app.add_systems(EguiPrimaryContextPass, apologise).run();
        Ok(())
    }))
}

fn apologise(mut gui: Gui, mut exit: MessageWriter<AppExit>) {
    if ui::alert(&gui.ctx(), "Card RTS", "This game is not playable yet. The maze is.") {
        exit.write(AppExit::Success);
    }
}
