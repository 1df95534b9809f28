//! Motion that is only decoration, which the player may turn off.

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<DecorationClock>().add_systems(PreUpdate, advance);
}

/// The clock of flickering, bobbing and pulsing. It stands still under reduced motion.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct DecorationClock {
    seconds: f32,
    step: f32,
    /// Whether the player has asked for reduced motion.
    pub is_reduced: bool,
}

impl DecorationClock {
    /// Its time, which starts again every hour.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// The seconds that it has moved on by in this frame.
    pub fn step(&self) -> f32 {
        self.step
    }
}

fn advance(mut ambient: ResMut<DecorationClock>, time: Res<Time>) {
    (ambient.seconds, ambient.step) = if ambient.is_reduced {
        (ambient.seconds, 0.0)
    } else {
        (time.elapsed_secs_wrapped(), time.delta_secs())
    };
}

/// Shown with its parent, or hidden.
pub fn visible_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}
