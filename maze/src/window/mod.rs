//! The game's window. Keys and widgets write requests, the [`source`] talks to a server, and each
//! plugin below reads its view and its events on its own.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod board;
mod bookmarks;
mod command_line;
mod devices;
mod dialogs;
pub mod editor;
mod help;
mod log;
mod menu;
mod play;
mod preview;
mod records;
mod room;
mod screen;
mod sounds;
mod source;
mod style;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use gridkit_host::Failure;
use gridkit_shell::prelude::*;
use maze_net::ServerContent;

use crate::serve::{Hosting, MAZES};

#[derive(Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Window options")]
#[group(id = "window")]
pub struct Args {
    #[command(flatten)]
    hosting: Hosting,
    /// Go straight to the games on this server
    #[arg(long, value_name = "ADDR")]
    join: Option<String>,
}

pub fn shell(args: &Args) -> Result<Shell<ServerContent>, Failure> {
    Ok(Shell {
        game: crate::GAME,
        title: "Maze",
        accent: style::ACCENT,
        load: |content, art, report| {
            crate::check::check_pictures(content, art, report);
            ServerContent::load(content, report)
        },
        keys: help::KEYS,
        help: help::show,
        extra_files: args.hosting.mazes()?.map(|folder| (folder, MAZES)),
    })
}

pub struct MazePlugin(pub Args);

impl Plugin for MazePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(source::HostAddress(self.0.hosting.address()))
            .add_plugins((
                source::plugin,
                screen::plugin,
                bookmarks::plugin,
                records::plugin,
                devices::plugin,
            ))
            .add_plugins((
                menu::plugin,
                editor::plugin,
                room::plugin,
                play::plugin,
                dialogs::plugin,
            ))
            .add_plugins((board::plugin, sounds::plugin, log::plugin, preview::plugin));
        app.world_mut()
            .write_message_batch(self.0.join.clone().map(source::PlayerRequest::Connect));
    }
}
