//! Motion that is only decoration, which the player may turn off.

use bevy::prelude::*;
use bevy_egui::EguiContext;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Ambient>().add_systems(PreUpdate, advance);
}

/// The clock of flickering, bobbing and pulsing. It stands still under reduced motion.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Ambient {
    seconds: f32,
    step: f32,
    pub(crate) is_reduced: bool,
}

impl Ambient {
    /// The same clock, for the interface.
    pub fn of(ctx: &bevy_egui::egui::Context) -> Self {
        ctx.data(|data| data.get_temp(bevy_egui::egui::Id::NULL)).unwrap_or_default()
    }

    /// Its time, which starts again every hour.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// The seconds that it has moved on by in this frame.
    pub fn step(&self) -> f32 {
        self.step
    }
}

fn advance(mut ambient: ResMut<Ambient>, mut contexts: Query<&mut EguiContext>, time: Res<Time>) {
    (ambient.seconds, ambient.step) = if ambient.is_reduced {
        (ambient.seconds, 0.0)
    } else {
        (time.elapsed_secs_wrapped(), time.delta_secs())
    };
    for mut context in &mut contexts {
        context.get_mut().data_mut(|data| data.insert_temp(bevy_egui::egui::Id::NULL, *ambient));
    }
}
