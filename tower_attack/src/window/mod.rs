//! The game's window. Widgets write requests, the shell's local rules carry them out, and each
//! plugin below reads the game and its events on its own.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod autosave;
mod board;
mod describe;
mod dialogs;
pub mod editor;
mod help;
mod menu;
mod play;
mod progress;
mod screen;
mod selection;
mod sounds;
mod start;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use bevy::prelude::*;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_shell::LocalRulesPlugin;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, Game, Outcome};

pub const SHELL: Shell<Catalog> = Shell {
    game: crate::GAME,
    title: "Tower Attack",
    accent: describe::ACCENT,
    load,
    keys: help::KEYS,
    help: help::show,
    extra_files: None,
};

#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct Args {
    /// Open the window on this level, map or save
    #[arg(long, value_name = "LEVEL_OR_FILE")]
    play: Option<PathBuf>,
}

pub struct TowerAttackPlugin(pub Args);

impl Plugin for TowerAttackPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            LocalRulesPlugin { describe: title_and_result },
            screen::plugin,
            start::plugin,
        ))
        .add_plugins((
            menu::plugin,
            editor::plugin,
            play::plugin,
            dialogs::plugin,
            selection::plugin,
        ))
        .add_plugins((board::plugin, sounds::plugin, autosave::plugin, progress::plugin));
        app.world_mut().write_message_batch(self.0.play.clone().map(start::SiegeRequest::Open));
    }
}

fn load(content: &Content, art: &Art, report: &mut Report) -> Option<Catalog> {
    let catalog = Catalog::load(content, report)?;
    // A missing picture shows in magenta, and is no reason to keep the last content.
    let mut missing = Report::new();
    crate::check::check_pictures(&catalog, content, art, &mut missing);
    report.append(missing.into_warnings());
    Some(catalog)
}

fn title_and_result(game: &Game) -> Option<(Phrase, Phrase)> {
    let result = match game.outcome()? {
        Outcome::Won => phrase!("tower-replay-won", difficulty = game.difficulty()),
        Outcome::Lost => phrase!("tower-replay-lost", difficulty = game.difficulty()),
    };
    Some((game.level().shown_title(), result))
}
