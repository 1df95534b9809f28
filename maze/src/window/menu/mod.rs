//! The screens before a game: the title, the servers, and a server's games.

mod campaign;
mod games;
mod servers;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, servers::plugin, campaign::plugin, games::plugin));
}
