//! The map as entities. Each frame they are brought in line with the game, and its events become
//! shots, sparks and numbers.

mod attackers;
mod buildings;
mod shots;
mod terrain;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

pub use attackers::AttackerSprite;
pub use terrain::{Scenery, side_by_side};

pub fn plugin(app: &mut App) {
    let sync = (shots::show_events, buildings::sync_buildings, attackers::sync_attackers);
    let systems = (sync.chain(), shots::fly_shots, shots::billow_smoke).chain();
    app.add_observer(terrain::spawn_board).add_systems(Update, systems.before(Framing));
}
