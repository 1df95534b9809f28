//! Putting agents on tiles, and carrying them from one to the next.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use gridkit::Pos;

use super::{Agent, NavMap, Path};

pub(super) fn place_agents(
    mut commands: Commands,
    map: Res<NavMap>,
    mut agents: Query<(Entity, &mut Agent, &Transform)>,
) {
    let is_placed = |agent: &Agent| agent.tile.is_some_and(|tile| map.is_open(tile));
    if agents.iter().all(|agent| is_placed(agent.1)) {
        return;
    }
    let placed = agents.iter().filter(|agent| is_placed(agent.1));
    let mut taken: HashSet<Pos> = placed.flat_map(|agent| agent.1.held_tiles()).collect();
    let size = map.size();
    let last = Pos::new(i32::from(size.rows()) - 1, i32::from(size.cols()) - 1);
    for (entity, mut agent, transform) in
        agents.iter_mut().sort::<Entity>().filter(|agent| !is_placed(&agent.1))
    {
        let wanted = map.layout.tile_at(transform.translation);
        let wanted = Pos::new(wanted.row.clamp(0, last.row), wanted.col.clamp(0, last.col));
        // Discs of twice the radius each time, until one has covered the map.
        let radii =
            (0..=last.manhattan(Pos::default()).max(1).ilog2() + 2).map(|power| (1 << power) / 2);
        let free =
            |radius| wanted.disc(radius).filter(|pos| map.is_open(*pos) && !taken.contains(pos));
        let nearest = radii
            .into_iter()
            .find_map(|radius| free(radius).min_by_key(|pos| pos.distance_squared(wanted)));
        (agent.tile, agent.step) = (nearest, None);
        taken.extend(nearest);
        commands.entity(entity).try_remove::<Path>();
    }
}

pub(super) fn advance_steps(mut agents: Query<&mut Agent>, time: Res<Time>) {
    for mut agent in agents.iter_mut().filter(|agent| agent.is_moving() || agent.spare_time > 0.0) {
        let agent = &mut *agent;
        agent.spare_time = 0.0;
        let Some(step) = &mut agent.step else { continue };
        step.done += agent.speed.max(0.0) * time.delta_secs();
        if step.done >= step.length {
            agent.spare_time = ((step.done - step.length) / agent.speed).min(time.delta_secs());
            agent.step = None;
        }
    }
}

pub(super) fn move_transforms(map: Res<NavMap>, mut agents: Query<(&Agent, &mut Transform)>) {
    let (layout, normal) = (map.layout, map.layout.normal());
    for (agent, mut transform) in &mut agents {
        let Some(tile) = agent.tile else { continue };
        let point = match agent.step {
            // A link is not walked: the agent waits at its start, and then is at its end.
            Some(step) if map.moves().steps_between(step.from, tile) > 1 => {
                layout.centre_of(step.from)
            }
            Some(step) => {
                layout.centre_of(step.from).lerp(layout.centre_of(tile), step.done / step.length)
            }
            None => layout.centre_of(tile),
        };
        let translation = point + normal * normal.dot(transform.translation - point);
        if translation != transform.translation {
            transform.translation = translation;
        }
    }
}
