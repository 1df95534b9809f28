//! Smooth motion from tile to tile.

use bevy::prelude::*;
use gridkit::Pos;

use crate::camera::Framing;
use crate::view::{centre_of, standing_at};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, glide.before(Framing));
}

/// Keeps an entity on a tile, and slides it when that changes. It owns the translation, whose
/// depth is that of [`standing_at`].
#[derive(Component, Clone, Debug)]
#[require(Transform)]
pub struct Glide {
    from: Vec2,
    to: Pos,
    seconds: f32,
    elapsed: f32,
}

impl Glide {
    /// At rest on a tile.
    pub fn at(pos: Pos) -> Self {
        Self { from: centre_of(pos), to: pos, seconds: 0.0, elapsed: 0.0 }
    }

    /// Sets off from wherever it is now, unless it is bound for `to` already.
    pub fn go(&mut self, to: Pos, seconds: f32) {
        if to != self.to {
            *self = Self { from: self.point(), to, seconds, elapsed: 0.0 };
        }
    }

    /// The tile that it is on, or bound for.
    pub fn tile(&self) -> Pos {
        self.to
    }

    /// From 0 as it sets off to 1 at rest.
    pub fn progress(&self) -> f32 {
        if self.elapsed >= self.seconds { 1.0 } else { self.elapsed / self.seconds }
    }

    /// Where it is in the world.
    pub fn point(&self) -> Vec2 {
        self.from.lerp(centre_of(self.to), self.progress())
    }
}

fn glide(mut gliders: Query<(&mut Glide, &mut Transform)>, time: Res<Time>) {
    for (mut glide, mut transform) in &mut gliders {
        glide.elapsed += time.delta_secs();
        transform.translation = standing_at(glide.point());
    }
}
