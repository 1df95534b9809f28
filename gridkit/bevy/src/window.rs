//! Opening a window.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy_egui::{EguiPlugin, egui};

use crate::graphics::GraphicsPlugin;
use crate::{Art, art, board, camera, fleeting, glide, motion, retain, ui};

/// The system gave no window, or no graphics device.
#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: check the display, and that a Vulkan or OpenGL driver is installed\n({0})"
)]
pub struct WindowError(String);

/// An app with a window, egui in the suite's theme, and gridkit's board systems.
///
/// It installs no logger. Closing the window exits, unless the app calls
/// [`ui::confirm_closing`].
///
/// # Errors
/// If there is no display or no graphics device.
pub fn window(title: &str, accent: egui::Color32, art: Art) -> Result<App, WindowError> {
    let window = Window {
        title: title.to_owned(),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 1024.0,
            min_height: 640.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .add_before::<RenderPlugin>(GraphicsPlugin)
        .disable::<RenderPlugin>()
        .disable::<LogPlugin>()
        // It would show every key press one frame later.
        .disable::<PipelinedRenderingPlugin>();

    let mut app = App::new();
    without_panicking(|| {
        app.add_plugins(plugins);
    })?;
    app.insert_resource(ClearColor(ui::to_bevy(ui::INK))).insert_resource(art).add_plugins((
        EguiPlugin::default(),
        art::plugin,
        board::plugin,
        camera::plugin,
        fleeting::plugin,
        glide::plugin,
        motion::plugin,
        retain::plugin,
        move |app: &mut App| ui::plugin(app, accent),
    ));
    if let Some(path) = std::env::var_os("GRIDKIT_FRAMES") {
        // For scripts/window-load.sh: one byte a frame, so that the file's size is the count.
        let mut file =
            std::fs::File::create(path).map_err(|error| WindowError(error.to_string()))?;
        app.add_systems(Last, move || drop(std::io::Write::write(&mut file, b".")));
    }
    Ok(app)
}

/// Bevy reports a missing display or device only by panicking.
fn without_panicking(build: impl FnOnce()) -> Result<(), WindowError> {
    let cause = Arc::new(Mutex::new(String::new()));
    let (noted, usual_hook) = (Arc::clone(&cause), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        if let Ok(mut cause) = noted.lock()
            && cause.is_empty()
        {
            cause.push_str(info.payload_as_str().unwrap_or_default());
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(build));
    panic::set_hook(usual_hook);
    result.map_err(|_| WindowError(cause.lock().map(|cause| cause.clone()).unwrap_or_default()))
}
