//! The game's window. Widgets write requests, the shell's local rules or a server carry them out, and each
//! plugin below reads the game and its events on its own.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod advice;
mod autosave;
mod board;
mod computer;
pub mod describe;
mod dialogs;
pub mod editor;
mod help;
pub mod menu;
mod play;
mod progress;
mod screen;
mod selection;
mod shown;
mod sounds;
mod start;
#[cfg(test)]
mod tests;
mod versus;

use std::net::SocketAddr;
use std::path::PathBuf;

use bevy::prelude::*;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_shell::LocalRulesPlugin;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Catalog, Game, Side};

use tower_attack_net::TowerVersus;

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
    /// The address to host versus on; port 0 picks a free one [default: 0.0.0.0:47617]
    #[arg(long, value_name = "ADDR", value_parser = gridkit_net::cli::parse_address::<TowerVersus>)]
    bind: Option<SocketAddr>,
    /// Go straight to the versus games on this server
    #[arg(long, value_name = "ADDR", conflicts_with = "play")]
    join: Option<String>,
}

pub struct TowerAttackPlugin(pub Args);

impl Plugin for TowerAttackPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            LocalRulesPlugin { describe: title_and_result },
            screen::plugin,
            start::plugin,
            computer::plugin,
        ))
        .insert_resource(versus::HostAddress(
            self.0.bind.unwrap_or_else(gridkit_net::cli::any_address::<TowerVersus>),
        ))
        .add_plugins(versus::plugin)
        .add_plugins((
            menu::plugin,
            editor::plugin,
            play::plugin,
            dialogs::plugin,
            selection::plugin,
            advice::plugin,
        ))
        .add_plugins((board::plugin, sounds::plugin, autosave::plugin, progress::plugin));
        app.world_mut().write_message_batch(self.0.play.clone().map(start::SiegeRequest::Open));
        app.world_mut()
            .write_message_batch(self.0.join.clone().map(versus::SessionRequest::Connect));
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

pub fn title_and_result(game: &Game) -> Option<(Phrase, Phrase)> {
    let difficulty = game.outcome().map(|_| game.difficulty())?;
    let result = match (game.side(), game.has_player_won()) {
        _ if game.level().is_endless() => phrase!("tower-result-score", score = game.score()),
        (Side::Attacker, true) => phrase!("tower-replay-won", difficulty = difficulty),
        (Side::Attacker, false) => phrase!("tower-replay-lost", difficulty = difficulty),
        (Side::Defender, true) => phrase!("tower-replay-held", difficulty = difficulty),
        (Side::Defender, false) => phrase!("tower-replay-fell", difficulty = difficulty),
    };
    Some((game.level().shown_title(), result))
}
