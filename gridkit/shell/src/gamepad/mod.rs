//! Gamepads. Bevy's gamepad input becomes the keys and clicks that every screen takes already.

mod controls;
#[cfg(target_os = "linux")]
mod evdev;
#[cfg(target_os = "linux")]
mod evdev_layout;
mod hints;
mod input;
mod keyboard;
mod selection;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;

use crate::Interface;
use crate::ui::EguiPrimaryContextPass;
#[cfg(target_os = "linux")]
pub(crate) use evdev::plugin as devices_plugin;
pub use input::{GamepadInput, PadState};

pub(crate) fn plugin(app: &mut App) {
    let read = (input::read_gamepads, controls::send_events).chain().after(InputSystems);
    app.init_resource::<GamepadInput>()
        .init_resource::<controls::Controls>()
        .add_systems(
            PreUpdate,
            read.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(EguiPrimaryContextPass, hints::show.after(Interface::Screen));
}

/// Finds the machine's gamepads, now and whenever one is plugged in.
#[cfg(any(windows, target_os = "macos"))]
pub(crate) fn devices_plugin(app: &mut App) {
    app.add_plugins(bevy_gilrs::GilrsPlugin);
}
