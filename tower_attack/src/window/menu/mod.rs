//! The screens before a siege.

mod campaigns;
mod levels;
pub mod saves;
mod title;

use bevy::prelude::*;

/// With more campaigns than the game's own, the player chooses one before a level.
const OWN_CAMPAIGNS: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, campaigns::plugin, levels::plugin, saves::plugin));
}
