//! Sparks, fading figures and rising words.

use bevy::prelude::*;
use gridkit_bevy::egui::Color32;
use gridkit_bevy::ui::to_bevy;

use super::{Props, depth};

/// Drifts, fades, and then goes.
#[derive(Component)]
pub(super) struct Fleeting {
    /// Tiles a second, at first.
    velocity: Vec2,
    seconds: f32,
    age: f32,
}

/// Words that rise from the board. The overlay draws them.
#[derive(Component)]
pub struct Floater {
    pub text: String,
    pub colour: Color32,
    pub alpha: f32,
}

pub(super) fn burst(props: &mut Props, at: Vec2, colour: Color32, sparks: u8) {
    for index in 0..sparks {
        // The golden angle spreads any number of sparks evenly.
        let (turn, spread) = (f32::from(index) * 2.4, f32::from(index) / f32::from(sparks));
        let velocity = Vec2::from_angle(turn) * (1.0 + spread * f32::from(sparks).sqrt() * 0.8);
        let sprite = Sprite {
            color: to_bevy(colour),
            custom_size: Some(Vec2::splat(0.55 - 0.25 * spread)),
            ..props.sprite("art/spark")
        };
        drift(props, at, velocity, 0.45 + f32::from(sparks) * 0.025, sprite);
    }
}

pub(super) fn float(props: &mut Props, at: Vec2, text: &str, colour: Color32) {
    drift(
        props,
        at + Vec2::Y * 0.8,
        Vec2::Y * 1.2,
        1.2,
        Floater { text: text.to_owned(), colour, alpha: 1.0 },
    );
}

pub(super) fn drift(props: &mut Props, at: Vec2, velocity: Vec2, seconds: f32, what: impl Bundle) {
    props.spawn((
        what,
        Fleeting { velocity, seconds, age: 0.0 },
        Transform::from_translation(at.extend(depth::EFFECT)),
    ));
}

type Looks<'a> = AnyOf<(&'a mut Sprite, &'a mut Floater)>;

pub(super) fn animate_effects(
    mut commands: Commands,
    mut effects: Query<(Entity, &mut Fleeting, &mut Transform, Looks)>,
    time: Res<Time>,
) {
    for (entity, mut fleeting, mut transform, (sprite, floater)) in &mut effects {
        fleeting.age += time.delta_secs();
        let left = 1.0 - fleeting.age / fleeting.seconds;
        if left <= 0.0 {
            commands.entity(entity).despawn();
            continue;
        }
        transform.translation += (fleeting.velocity * left * time.delta_secs()).extend(0.0);
        let alpha = (left * 2.5).min(1.0);
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(alpha);
        }
        if let Some(mut floater) = floater {
            floater.alpha = alpha;
        }
    }
}
