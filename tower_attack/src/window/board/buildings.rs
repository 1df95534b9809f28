//! Towers, laid walls, tents, the gate and exits.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use gridkit::{EntityId, Pos, Simulation};
use gridkit_bevy::standing_at;
use gridkit_shell::prelude::*;
use tower_attack_rules::{Game, Tile};

use super::terrain::fixture;
use crate::window::shown::{Shown, Siege};

/// Seconds in which a building rises.
const RISE: f32 = 0.45;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Part of the map.
    Fixture,
    Wall,
    Tower(EntityId),
}

#[derive(Component)]
pub(super) struct Building {
    half: usize,
    pos: Pos,
    kind: Kind,
    age: f32,
    /// The health last shown, and the seconds left of flinching at its loss.
    health: Option<u32>,
    flinch: f32,
}

/// A sign on a tower.
#[derive(Component, Clone, Copy)]
pub(super) enum Mark {
    Stunned,
    /// It has so many upgrades.
    Rank(u8),
}

pub(super) fn sync_buildings(
    shown: Shown,
    mut spawner: BoardSpawner,
    mut buildings: Query<(Entity, &mut Building, &mut Sprite, &mut Transform, &Children)>,
    mut marks: Query<(&Mark, &mut Visibility)>,
    time: Res<Time>,
) {
    let Some(shown) = shown.get() else { return };
    let known: BTreeSet<_> =
        buildings.iter().map(|(_, one, ..)| (one.half, one.pos, one.kind)).collect();
    for siege in shown.sieges() {
        let game = siege.game;
        if known.is_empty() {
            for (pos, _) in game.level().tiles.iter().filter(|(_, tile)| fixture(**tile).is_some())
            {
                raise(&mut spawner, siege, pos, Kind::Fixture, RISE);
            }
        }
        let towers = game.towers().iter().map(|(id, pos, _)| (pos, Kind::Tower(id)));
        let built = towers.chain(game.walls().keys().map(|&pos| (pos, Kind::Wall)));
        for (order, (pos, kind)) in
            built.filter(|&(pos, kind)| !known.contains(&(siege.half, pos, kind))).enumerate()
        {
            // One after the other, so that the eye can follow the defender's turn.
            let age = if game.is_running() { RISE } else { -0.08 * order.min(12) as f32 };
            raise(&mut spawner, siege, pos, kind, age);
        }
    }
    for (entity, mut building, mut sprite, mut transform, children) in &mut buildings {
        let game = shown.half(building.half).game;
        let Some((name, width, health)) = appearance(game, &building) else {
            spawner.commands.entity(entity).despawn();
            continue;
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
        let (tower, mut marks) = (game.tower_at(building.pos), marks.iter_many_mut(children));
        while let Some((&mark, mut visibility)) = marks.fetch_next() {
            visibility.set_if_neq(visible_if(tower.is_some_and(|tower| match mark {
                Mark::Stunned => game.now() < tower.stunned_until,
                Mark::Rank(rank) => tower.rank == rank,
            })));
        }
    }
}

/// Its picture, its width and its health, unless it is gone.
fn appearance<'a>(game: &'a Game, building: &Building) -> Option<(&'a str, f32, Option<u32>)> {
    let level = game.level();
    Some(match (building.kind, level.tiles[building.pos], game.gate_health()) {
        (Kind::Tower(id), ..) => {
            let tower = game
                .towers()
                .at(building.pos)
                .find(|&found| found == id)
                .map(|id| &game.towers()[id])?;
            let of = &level.towers[tower.kind];
            (of.info.art.as_str(), if of.boss { 1.8 } else { 1.25 }, tower.health)
        }
        (Kind::Wall, ..) => ("palisade", 1.05, Some(game.walls().get(&building.pos)?.health)),
        (_, Tile::Gate, Some(0)) => ("gate_broken", 1.45, Some(0)),
        (_, Tile::Gate, Some(health)) if health <= level.goal.amount() / 2 => {
            ("gate_damaged", 1.45, Some(health))
        }
        (_, Tile::Gate, health) => ("gate", 1.45, health),
        (_, ground, _) => (fixture(ground)?, 1.15, None),
    })
}

fn raise(spawner: &mut BoardSpawner, siege: Siege, pos: Pos, kind: Kind, age: f32) {
    let foot = standing_at(siege.centre(pos)) - Vec3::Y * 0.5;
    let mut mark = |mark: Mark, name: &str, size: f32, at: Vec3| {
        (mark, spawner.sprite(name, size), Transform::from_translation(at), Visibility::Hidden)
    };
    let corner = Vec3::new(0.3, 0.22, 0.001);
    let marks = children![
        mark(Mark::Stunned, "art/stars", 0.75, Vec3::new(0.0, 1.2, 1.0)),
        mark(Mark::Rank(1), "art/rank_1", 0.5, corner),
        mark(Mark::Rank(2), "art/rank_2", 0.5, corner),
    ];
    let transform = Transform::from_translation(foot).with_scale(Vec3::Z);
    let building = Building { half: siege.half, pos, kind, age, health: None, flinch: 0.0 };
    spawner.spawn((building, Sprite::default(), Anchor::BOTTOM_CENTER, transform, marks));
}
