//! The game's window. It holds no rules. Widgets write requests, the [`source`] talks to a server,
//! and each plugin below reads its view and its events on its own.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "drawing converts between tiles, pixels and floats, all far inside each type's range"
)]

mod battle;
mod board;
mod chat;
mod help;
mod memory;
mod menu;
mod refusals;
mod screen;
mod sounds;
mod source;
mod style;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;

use bevy::prelude::*;
use card_rts_rules::Catalog;
use gridkit::content::Content;
use gridkit::text::Report;
use gridkit_shell::prelude::*;

use crate::serve;

pub const SHELL: Shell<Catalog> = Shell {
    game: crate::GAME,
    title: "Card RTS",
    accent: style::SIDES[0],
    load,
    keys: help::KEYS,
    help: help::show,
    extra_files: None,
};

#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct Args {
    /// Where the window hosts, if you choose to host [default: 0.0.0.0:47616]
    #[arg(long, value_name = "ADDR", value_parser = serve::parse_address)]
    bind: Option<SocketAddr>,
}

pub struct CardRtsPlugin(pub Args);

impl Plugin for CardRtsPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(source::HostAddress(self.0.bind.unwrap_or(serve::EVERYWHERE)))
            .add_plugins((
                UserData::<memory::Memory>::plugin("card_rts/memory.ron"),
                source::plugin,
            ))
            .add_plugins((screen::plugin, menu::plugin, battle::plugin))
            .add_plugins((board::plugin, sounds::plugin, refusals::plugin, help::plugin));
    }
}

fn load(content: &Content, art: &Art, report: &mut Report) -> Option<Catalog> {
    let catalog = Catalog::load(content, report)?;
    // A missing picture or a card that can never be played is no reason to keep the last content.
    let mut flaws = Report::new();
    crate::check::audit(&catalog, content, art, &mut flaws);
    report.append(flaws.into_warnings());
    Some(catalog)
}
