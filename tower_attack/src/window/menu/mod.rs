//! The screens before a siege.

mod levels;
mod saves;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, levels::plugin, saves::plugin));
}
