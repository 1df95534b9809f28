//! Sparks, fading figures and rising words.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use crate::Ambient;
use crate::camera::{BoardView, Framing};
use crate::ui::{bold, outlined_text};

/// In front of everything that stands on the board.
const DEPTH: f32 = 60.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, drift.before(Framing));
}

/// Drifts, fades, and then goes. It goes with a [`Sprite`] or a [`Floater`]. Under reduced motion it
/// fades where it is, since it may mean something, and the sparks of a burst are left out.
#[derive(Component, Clone, Debug)]
pub struct Fleeting {
    velocity: Vec2,
    seconds: f32,
    age: f32,
    is_spark: bool,
}

impl Fleeting {
    /// Starts at a point of the world, at `velocity` tiles a second, and slows to rest as it fades.
    pub fn at(point: Vec2, velocity: Vec2, seconds: f32) -> (Self, Transform) {
        let fleeting = Self { velocity, seconds, age: 0.0, is_spark: false };
        (fleeting, Transform::from_translation(point.extend(DEPTH)))
    }

    /// Copies of `spark` that fly apart: the more of them, the farther and longer.
    pub fn burst(point: Vec2, spark: Sprite, count: u8) -> impl Iterator<Item = impl Bundle> {
        (0..count).map(move |index| {
            // The golden angle spreads any number of sparks evenly.
            let (turn, spread) = (f32::from(index) * 2.4, f32::from(index) / f32::from(count));
            let velocity = Vec2::from_angle(turn) * (1.0 + spread * f32::from(count).sqrt() * 0.8);
            let sprite =
                Sprite { custom_size: Some(Vec2::splat(0.55 - 0.25 * spread)), ..spark.clone() };
            let (fleeting, transform) = Self::at(point, velocity, 0.45 + f32::from(count) * 0.025);
            (sprite, Self { is_spark: true, ..fleeting }, transform)
        })
    }

    fn opacity(&self) -> f32 {
        ((1.0 - self.age / self.seconds) * 2.5).clamp(0.0, 1.0)
    }
}

/// Words that rise from the board. They are drawn by [`Floater::paint_all`].
#[derive(Component, Clone, Debug)]
pub struct Floater {
    text: String,
    colour: Color32,
}

impl Floater {
    /// Words over a point of the world.
    pub fn at(point: Vec2, text: impl Into<String>, colour: Color32) -> impl Bundle {
        Self::lasting(point, text, colour, 1.2)
    }

    /// As [`Floater::at`], rising as far but over so many seconds.
    pub fn lasting(
        point: Vec2,
        text: impl Into<String>,
        colour: Color32,
        seconds: f32,
    ) -> impl Bundle {
        (
            Self { text: text.into(), colour },
            Fleeting::at(point + Vec2::Y * 0.8, Vec2::Y * 1.44 / seconds, seconds),
        )
    }

    /// Draws every floater over the board.
    pub fn paint_all(floaters: &Floaters, painter: &egui::Painter, view: &BoardView) {
        for (floater, fleeting, transform) in floaters {
            let colour = floater.colour.gamma_multiply(fleeting.opacity());
            outlined_text(
                painter,
                view.to_screen(transform.translation.truncate()),
                &floater.text,
                bold(17.0),
                colour,
            );
        }
    }
}

/// What [`Floater::paint_all`] takes.
pub type Floaters<'w, 's> =
    Query<'w, 's, (&'static Floater, &'static Fleeting, &'static Transform)>;

fn drift(
    mut commands: Commands,
    mut things: Query<(Entity, &mut Fleeting, &mut Transform, Option<&mut Sprite>)>,
    time: Res<Time>,
    ambient: Res<Ambient>,
) {
    for (entity, mut fleeting, mut transform, sprite) in &mut things {
        fleeting.age += time.delta_secs();
        let left = 1.0 - fleeting.age / fleeting.seconds;
        if left <= 0.0 || (ambient.is_reduced && fleeting.is_spark) {
            commands.entity(entity).try_despawn();
            continue;
        }
        transform.translation += (fleeting.velocity * left * ambient.step()).extend(0.0);
        if let Some(mut sprite) = sprite {
            let alpha = sprite.color.alpha().min(fleeting.opacity());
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
            app.add_plugins((crate::motion::plugin, plugin)).init_resource::<Time>();
            let world = app.world_mut();
            world.resource_mut::<Ambient>().is_reduced = is_reduced;
            world.resource_mut::<Time>().advance_by(std::time::Duration::from_millis(100));
            world.spawn((Sprite::default(), Fleeting::at(Vec2::ZERO, Vec2::X, 1.0)));
            for spark in Fleeting::burst(Vec2::ZERO, Sprite::default(), 3) {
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
