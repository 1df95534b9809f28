//! Drawing paths and fields, to see why agents go where they do.

use bevy::prelude::*;
use bevy_gizmos::gizmos::Gizmos;
use gridkit::path::FlowField;

use super::{Agent, NavMap, Path};

/// Draws each [`ShowPath`] and [`ShowField`] with Bevy's gizmos.
pub struct AgentGizmosPlugin;

impl Plugin for AgentGizmosPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, (draw_paths, draw_fields).run_if(resource_exists::<NavMap>));
    }
}

/// On an agent: draws the rest of its path in a colour.
#[derive(Component, Clone, Copy, Debug)]
pub struct ShowPath(pub Color);

/// On any entity: draws a field over the [`NavMap`], as an arrow from each tile to the next.
#[derive(Component, Clone, Debug)]
pub struct ShowField {
    /// The field, which you keep up to date.
    pub field: FlowField,
    /// The colour of the arrows.
    pub colour: Color,
}

fn draw_paths(
    mut gizmos: Gizmos,
    map: Res<NavMap>,
    agents: Query<(&Agent, &Transform, &Path, &ShowPath)>,
) {
    for (agent, transform, path, &ShowPath(colour)) in &agents {
        let tiles =
            agent.tile().into_iter().chain(path.tiles()).map(|tile| map.layout.centre_of(tile));
        gizmos.linestrip(std::iter::once(transform.translation).chain(tiles), colour);
    }
}

fn draw_fields(mut gizmos: Gizmos, map: Res<NavMap>, fields: Query<&ShowField>) {
    let (layout, normal) = (map.layout, map.layout.normal());
    for &ShowField { ref field, colour } in &fields {
        for (pos, next) in
            map.size().positions().filter_map(|pos| Some((pos, field.next(&map, pos)?)))
        {
            let centre = layout.centre_of(pos);
            let ahead =
                (layout.centre_of(next) - centre).normalize_or_zero() * layout.col.length() * 0.3;
            let side = ahead.cross(normal) * 0.6;
            gizmos
                .linestrip([centre - ahead + side, centre + ahead, centre - ahead - side], colour);
        }
    }
}
