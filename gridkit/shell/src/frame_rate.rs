//! How often to draw.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::{Activity, ContentFiles, GamepadInput, Page, Toasts};

/// What follows from an input has settled within this time.
const BUSY_AFTER_INPUT: Duration = Duration::from_millis(1500);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Last, set_frame_rate);
}

fn set_frame_rate(
    If(mut settings): If<ResMut<WinitSettings>>,
    (activity, page): (Res<Activity>, Res<State<Page>>),
    (files, toasts, pad): (Res<ContentFiles>, Res<Toasts>, Res<GamepadInput>),
    mut input: MessageReader<WindowEvent>,
    mut last_input: Local<Option<Instant>>,
) {
    let is_input = |event: &&WindowEvent| !matches!(event, WindowEvent::RequestRedraw(_));
    if input.read().filter(is_input).count() > 0
        || activity.is_changed()
        || page.is_changed()
        || files.is_changed()
        || pad.is_touched()
    {
        *last_input = Some(Instant::now());
    }
    let wait = match *activity {
        Activity::Playing => return *settings = WinitSettings::game(),
        // A gamepad does not wake the window as a key does, so the window has to look.
        _ if pad.is_touched() => 16,
        _ if last_input.is_some_and(|since| since.elapsed() < BUSY_AFTER_INPUT) => 50,
        Activity::Title | Activity::Menu if toasts.is_empty() && !pad.is_connected => 2000,
        _ => 100,
    };
    let resting = UpdateMode::reactive_low_power(Duration::from_millis(wait));
    *settings = WinitSettings { focused_mode: resting, unfocused_mode: resting };
}
