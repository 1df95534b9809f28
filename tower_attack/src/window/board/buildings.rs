//! Towers, tents, the gate and exits.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use gridkit::{EntityId, Pos, Simulation};
use gridkit_bevy::standing_at;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Game, Tile};

use super::terrain::fixture;

/// Seconds in which a building rises.
const RISE: f32 = 0.45;

#[derive(Component)]
pub(super) struct Building {
    pos: Pos,
    /// `None` for what is part of the map.
    tower: Option<EntityId>,
    age: f32,
    /// The health last shown, and the seconds left of flinching at its loss.
    health: Option<u32>,
    flinch: f32,
}

/// Shows that its tower is stunned.
#[derive(Component)]
pub(super) struct StunMark;

pub(super) fn sync_buildings(
    game: Res<Current<Game>>,
    mut spawner: BoardSpawner,
    mut buildings: Query<(Entity, &mut Building, &mut Sprite, &mut Transform, &Children)>,
    mut marks: Query<&mut Visibility, With<StunMark>>,
    time: Res<Time>,
) {
    let (game, level) = (&**game, game.level());
    if buildings.is_empty() {
        for (pos, _) in level.tiles.iter().filter(|(_, tile)| fixture(**tile).is_some()) {
            raise(&mut spawner, pos, None, RISE);
        }
    }
    let shown: BTreeSet<EntityId> = buildings.iter().filter_map(|found| found.1.tower).collect();
    for (order, (id, pos, _)) in
        game.towers().iter().filter(|tower| !shown.contains(&tower.0)).enumerate()
    {
        // One after the other, so that the eye can follow the defender's turn.
        let age = if game.is_running() { RISE } else { -0.08 * order.min(12) as f32 };
        raise(&mut spawner, pos, Some(id), age);
    }

    for (entity, mut building, mut sprite, mut transform, children) in &mut buildings {
        let tower = building.tower.map(|id| game.towers().get(id));
        let (name, width, health) = match (tower, level.tiles[building.pos], game.gate_health()) {
            (Some(None), ..) => {
                spawner.commands.entity(entity).despawn();
                continue;
            }
            (Some(Some(tower)), ..) => {
                (level.towers[tower.kind].info.art.as_str(), 1.25, tower.health)
            }
            (None, Tile::Gate, Some(0)) => ("gate_broken", 1.45, Some(0)),
            (None, Tile::Gate, Some(health)) if health <= level.goal.amount() / 2 => {
                ("gate_damaged", 1.45, Some(health))
            }
            (None, Tile::Gate, health) => ("gate", 1.45, health),
            (None, ground, _) => (fixture(ground).unwrap_or_default(), 1.15, None),
        };
        if health < std::mem::replace(&mut building.health, health) {
            building.flinch = 0.2;
        }
        building.age += time.delta_secs();
        building.flinch = (building.flinch - time.delta_secs()).max(0.0);
        *sprite = spawner.sprite(&format!("art/{name}"), width);
        sprite.color = Color::WHITE.mix(&Color::srgb(1.0, 0.45, 0.4), building.flinch * 5.0);
        transform.scale =
            Vec2::splat(EaseFunction::BackOut.sample_clamped(building.age / RISE)).extend(1.0);
        transform.rotation = Quat::from_rotation_z((building.flinch * 60.0).sin() * 0.05);
        if let Some(mut mark) = children.first().and_then(|&child| marks.get_mut(child).ok()) {
            let stunned = tower.flatten().is_some_and(|tower| game.now() < tower.stunned_until);
            mark.set_if_neq(visible_if(stunned));
        }
    }
}

fn raise(spawner: &mut BoardSpawner, pos: Pos, tower: Option<EntityId>, age: f32) {
    let foot = standing_at(centre_of(pos)) - Vec3::Y * 0.5;
    let stun_mark = (
        StunMark,
        spawner.sprite("art/stars", 0.75),
        Transform::from_xyz(0.0, 1.2, 1.0),
        Visibility::Hidden,
    );
    let transform = Transform::from_translation(foot).with_scale(Vec3::Z);
    spawner.spawn((
        Building { pos, tower, age, health: None, flinch: 0.0 },
        Sprite::default(),
        Anchor::BOTTOM_CENTER,
        transform,
        children![stun_mark],
    ));
}
