//! The map as entities. Each frame they are brought in line with the game, and its events become
//! shots, sparks and numbers.

mod attackers;
mod buildings;
mod shots;
mod terrain;

use bevy::prelude::*;
use gridkit_shell::prelude::*;
use tower_attack_rules::Game;

pub use attackers::AttackerSprite;
pub use terrain::still_layers;

pub fn plugin(app: &mut App) {
    let sync = (shots::show_events, buildings::sync_buildings, attackers::sync_attackers);
    let systems = (sync.chain(), shots::fly_shots, shots::billow_smoke).chain();
    app.add_observer(terrain::spawn_board)
        .add_systems(Update, systems.before(Framing).run_if(resource_exists::<Current<Game>>));
}
