//! The two towns and the river. Systems compare the board's entities with the latest match, and
//! turn the differences into motion.

mod buildings;
mod decoration;
mod layout;
mod marchers;
mod terrain;

use bevy::prelude::*;
use gridkit_shell::prelude::*;

#[cfg(test)]
pub use buildings::Rising;
pub use layout::Layout;

use super::screen::Screen;
use super::source::Session;

pub fn plugin(app: &mut App) {
    let buildings =
        (buildings::raise_and_burn, buildings::show_wants, buildings::grow, buildings::burn);
    let attacks =
        (marchers::spawn_marchers, marchers::march, marchers::show_landings, marchers::show_domes);
    let decoration = (decoration::walk_villagers, decoration::drift_ripples);
    let systems = (spawn_board, buildings.chain(), attacks.chain(), decoration).chain();
    app.add_observer(terrain::spawn_scenery)
        .add_observer(decoration::spawn_villagers_and_ripples)
        .add_observer(marchers::spawn_domes)
        .add_systems(
            Update,
            systems
                .before(Framing)
                .run_if(in_state(Screen::Battle).and_then(resource_exists::<Session>)),
        );
}

fn spawn_board(
    mut commands: Commands,
    session: Res<Session>,
    old: Option<Single<(Entity, &Layout)>>,
) {
    let Some(battle) = &session.battle else { return };
    match old.as_deref() {
        Some((_, layout)) if layout.of_match == battle.game.id => return,
        Some(&(board, _)) => commands.entity(board).despawn(),
        None => {}
    }
    let layout = Layout::new(battle);
    commands.spawn((terrain::board(&layout), layout, DespawnOnExit(Screen::Battle)));
}
