//! Sparks and fading figures.

use bevy::prelude::*;

use crate::camera::Framing;
use crate::decoration::DecorationClock;

/// In front of everything that stands on the board.
const DEPTH: f32 = 60.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, drift.before(Framing));
}

/// Makes an entity drift and its sprite fade, and then despawns it. Under reduced motion it
/// fades where it is, since it may mean something, and the sparks of a burst are left out.
#[derive(Component, Clone, Debug)]
pub struct FadeOut {
    velocity: Vec2,
    seconds: f32,
    age: f32,
    is_spark: bool,
}

impl FadeOut {
    /// Starts at a point of the world, at `velocity` tiles a second, and slows to rest as it fades.
    pub fn at(point: Vec2, velocity: Vec2, seconds: f32) -> (Self, Transform) {
        let fade = Self { velocity, seconds, age: 0.0, is_spark: false };
        (fade, Transform::from_translation(point.extend(DEPTH)))
    }

    /// Copies of `spark` that fly apart: the more of them, the farther and longer.
    pub fn burst(point: Vec2, spark: Sprite, count: u8) -> impl Iterator<Item = impl Bundle> {
        (0..count).map(move |index| {
            // The golden angle spreads any number of sparks evenly.
            let (turn, spread) = (f32::from(index) * 2.4, f32::from(index) / f32::from(count));
            let velocity = Vec2::from_angle(turn) * (1.0 + spread * f32::from(count).sqrt() * 0.8);
            let sprite =
                Sprite { custom_size: Some(Vec2::splat(0.55 - 0.25 * spread)), ..spark.clone() };
            let (fade, transform) = Self::at(point, velocity, 0.45 + f32::from(count) * 0.025);
            (sprite, Self { is_spark: true, ..fade }, transform)
        })
    }

    /// From 1 at the start to 0 at the end.
    pub fn opacity(&self) -> f32 {
        ((1.0 - self.age / self.seconds) * 2.5).clamp(0.0, 1.0)
    }
}

fn drift(
    mut commands: Commands,
    mut things: Query<(Entity, &mut FadeOut, &mut Transform, Option<&mut Sprite>)>,
    time: Res<Time>,
    ambient: Res<DecorationClock>,
) {
    for (entity, mut fade, mut transform, sprite) in &mut things {
        fade.age += time.delta_secs();
        let left = 1.0 - fade.age / fade.seconds;
        if left <= 0.0 || (ambient.is_reduced && fade.is_spark) {
            commands.entity(entity).try_despawn();
            continue;
        }
        transform.translation += (fade.velocity * left * ambient.step()).extend(0.0);
        if let Some(mut sprite) = sprite {
            let alpha = sprite.color.alpha().min(fade.opacity());
            sprite.color.set_alpha(alpha);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reduced_motion_leaves_out_sparks_and_keeps_smoke_where_it_is() {
        for (is_reduced, expected) in [(false, (4, 4)), (true, (1, 0))] {
            let mut app = App::new();
            app.add_plugins((crate::decoration::plugin, plugin)).init_resource::<Time>();
            let world = app.world_mut();
            world.resource_mut::<DecorationClock>().is_reduced = is_reduced;
            world.resource_mut::<Time>().advance_by(std::time::Duration::from_millis(100));
            world.spawn((Sprite::default(), FadeOut::at(Vec2::ZERO, Vec2::X, 1.0)));
            for spark in FadeOut::burst(Vec2::ZERO, Sprite::default(), 3) {
                world.spawn(spark);
            }
            app.update();

            let mut places = app.world_mut().query::<&Transform>();
            let places = places.iter(app.world()).map(|place| place.translation.truncate());
            let places: Vec<Vec2> = places.collect();
            let moved = places.iter().filter(|place| **place != Vec2::ZERO).count();
            assert_eq!((places.len(), moved), expected);
        }
    }
}
