//! Buildings that rise, idle and burn.

use bevy::prelude::*;
use gridkit_shell::prelude::*;

use super::layout::{Layout, stand};
use crate::window::source::Session;

const SIZE: f32 = 1.15;
const RISE_SECONDS: f32 = 0.45;
const BURN_SECONDS: f32 = 3.5;

#[derive(Component)]
pub struct Building {
    side: usize,
    id: u64,
    /// The input that it shows it lacks.
    wants: Option<String>,
}

/// Seconds since it was begun.
#[derive(Component)]
pub struct Rising(f32);

/// Seconds since it caught fire.
#[derive(Component)]
pub struct Burning(f32);

pub fn raise_and_burn(
    mut spawner: BoardSpawner,
    session: Res<Session>,
    layout: Single<Ref<Layout>>,
    standing: Query<(Entity, &Building)>,
) {
    let Some(battle) = &session.battle else { return };
    for (entity, building) in &standing {
        if battle.sides()[building.side].town.iter().all(|other| other.id != building.id) {
            spawner
                .commands
                .entity(entity)
                .remove::<Building>()
                .despawn_children()
                .insert(Burning(0.0));
        }
    }
    for (side, town) in battle.sides().map(|side| &side.town).into_iter().enumerate() {
        for new in town
            .iter()
            .filter(|new| standing.iter().all(|(_, old)| (old.side, old.id) != (side, new.id)))
        {
            let point = centre_of(layout.place(side, new.tile));
            let mut building = stand(&mut spawner, battle.art_of(&new.building), SIZE, point);
            building.insert(Building { side, id: new.id, wants: None });
            if !layout.is_added() {
                building.insert(Rising(0.0));
                spawner.burst("art/puff", point, Color32::from_rgb(242, 224, 184), 7);
            }
        }
    }
}

/// Greys the newest buildings of a kind that idles, under a bubble with what they lack.
pub fn show_wants(
    mut spawner: BoardSpawner,
    session: Res<Session>,
    mut standing: Query<(Entity, &mut Building, &mut Sprite)>,
) {
    let Some(battle) = &session.battle else { return };
    for (entity, mut building, mut sprite) in &mut standing {
        let side = battle.sides()[building.side];
        let idles = |idle: &&card_rts_api::Idle| {
            let newest = side.town.iter().rev().filter(|other| other.building == idle.building);
            newest
                .take(usize::try_from(idle.count).unwrap_or(0))
                .any(|other| other.id == building.id)
        };
        let wants = side.idle.iter().find(idles).map(|idle| &idle.lacks);
        if wants == building.wants.as_ref() {
            continue;
        }
        building.wants = wants.cloned();
        sprite.color = if wants.is_some() { Color::srgb(0.55, 0.55, 0.62) } else { Color::WHITE };
        spawner.commands.entity(entity).despawn_children();
        if let Some(input) = wants {
            for (art, size, height, depth) in
                [("art/idle", 0.8, 0.5, 20.0), (battle.art_of(input), 0.5, 0.56, 20.01)]
            {
                let sprite = spawner.sprite(art, size);
                spawner.commands.spawn((
                    sprite,
                    Transform::from_xyz(0.15, height, depth),
                    ChildOf(entity),
                ));
            }
        }
    }
}

pub fn grow(
    mut commands: Commands,
    mut rising: Query<(Entity, &mut Rising, &mut Transform)>,
    time: Res<Time>,
) {
    for (entity, mut rising, mut transform) in &mut rising {
        rising.0 += time.delta_secs();
        transform.scale =
            Vec2::splat(EaseFunction::BackOut.sample_clamped(rising.0 / RISE_SECONDS)).extend(1.0);
        if rising.0 >= RISE_SECONDS {
            commands.entity(entity).remove::<Rising>();
        }
    }
}

pub fn burn(
    mut spawner: BoardSpawner,
    mut burning: Query<(Entity, &mut Burning, &mut Sprite, &Transform)>,
    time: Res<Time>,
) {
    const FLAMES_A_SECOND: f32 = 9.0;
    for (entity, mut burning, mut sprite, transform) in &mut burning {
        let (before, point) =
            ((burning.0 * FLAMES_A_SECOND).floor(), transform.translation.truncate());
        burning.0 += time.delta_secs();
        let left = 1.0 - burning.0 / BURN_SECONDS;
        sprite.color = Color::srgba(
            0.25 + left * 0.7,
            0.15 + left * 0.5,
            0.1 + left * 0.4,
            (left * 4.0).min(1.0),
        );
        if (burning.0 * FLAMES_A_SECOND).floor() > before {
            let offset = Vec2::from_angle(before * 2.4) * 0.28;
            let (flame, smoke) = (
                spawner.sprite("art/flame", 0.75),
                Sprite {
                    color: Color::srgba(0.2, 0.18, 0.22, 0.6),
                    ..spawner.sprite("art/puff", 0.7)
                },
            );
            spawner.spawn((
                smoke,
                FadeOut::at(point + offset + Vec2::Y * 0.6, Vec2::new(0.4, 1.6), 1.4),
            ));
            spawner.spawn((flame, FadeOut::at(point + offset, Vec2::Y * 0.9, 0.6)));
        }
        if left <= 0.0 {
            spawner.commands.entity(entity).despawn();
            // Under whatever is built there next.
            let (ruin, (fading, _)) =
                (spawner.sprite("art/ruin", 1.0), FadeOut::at(point, Vec2::ZERO, 20.0));
            spawner.spawn((ruin, fading, Transform::from_translation(point.extend(2.0))));
        }
    }
}
