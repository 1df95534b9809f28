//! The screens before a siege.

mod campaigns;
mod levels;
mod saves;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, campaigns::plugin, levels::plugin, saves::plugin));
}
