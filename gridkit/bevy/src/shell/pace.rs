//! How often to draw.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::{Library, Page, Toasts};

/// What follows from an input has settled within this time.
const STIRRED: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>().add_systems(Last, set_pace);
}

/// What the game is doing, which decides how often it is drawn. The game keeps it up to date.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// Showing its title screen, with nothing under way. The shell adds its own buttons.
    #[default]
    Title,
    /// Showing something else that only input changes.
    Menu,
    /// Showing something that the network may change: ten frames a second.
    Waiting,
    /// Showing a board on which things move: every frame.
    Playing,
}

fn set_pace(
    mut settings: ResMut<WinitSettings>,
    (activity, page): (Res<Activity>, Res<State<Page>>),
    (library, toasts): (Res<Library>, Res<Toasts>),
    mut input: MessageReader<WindowEvent>,
    mut stirred: Local<Option<Instant>>,
) {
    let is_input = |event: &&WindowEvent| !matches!(event, WindowEvent::RequestRedraw(_));
    if input.read().filter(is_input).count() > 0
        || activity.is_changed()
        || page.is_changed()
        || library.is_changed()
    {
        *stirred = Some(Instant::now());
    }
    let wait = match *activity {
        Activity::Playing => return *settings = WinitSettings::game(),
        _ if stirred.is_some_and(|since| since.elapsed() < STIRRED) => 50,
        Activity::Title | Activity::Menu if toasts.is_empty() => 2000,
        _ => 100,
    };
    let resting = UpdateMode::reactive_low_power(Duration::from_millis(wait));
    *settings = WinitSettings { focused_mode: resting, unfocused_mode: resting };
}
