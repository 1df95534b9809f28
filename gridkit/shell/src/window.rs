//! Opening a window.

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input::InputSystems;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{Monitor, PrimaryMonitor};
use bevy_egui::{EguiPlugin, EguiPreUpdateSet, egui};
use gridkit_bevy::{BoardCamera, CameraPlugin, MotionPlugin};
use gridkit_host::StopSignal;

use crate::graphics::GraphicsPlugin;
use crate::{Art, art, exit, ui};

/// The first window, in logical pixels.
const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
pub(crate) const LEAST_SIZE: Vec2 = Vec2::new(768.0, 480.0);
/// What a window's frame and a task bar take of a screen.
const MARGINS: Vec2 = Vec2::new(16.0, 80.0);

/// The system gave no window, or no graphics device.
#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window: check the display, and that a Vulkan or OpenGL driver is installed\n({0})"
)]
pub struct WindowError(String);

/// An app with a window, egui in the suite's theme, and gridkit's board systems.
///
/// It installs no logger.
///
/// # Errors
/// If there is no display or no graphics device.
pub fn window(title: &str, accent: egui::Color32, art: Art) -> Result<App, WindowError> {
    let mut app = open_window(title, true)?;
    app.insert_resource(art).add_plugins(BasePlugin { accent });
    Ok(app)
}

/// The board's camera and motion, the [`Art`] and the theme. It needs no window and no renderer.
pub struct BasePlugin {
    /// The colour of what stands out in the interface.
    pub accent: egui::Color32,
}

impl Plugin for BasePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((CameraPlugin, MotionPlugin, art::plugin));
        // The art is anti-aliased when it is drawn; multisampling would only cost frames.
        app.add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((BoardCamera, Msaa::Off));
        });
        ui::plugin(app, self.accent);
    }
}

pub(crate) fn open_window(title: &str, close_when_requested: bool) -> Result<App, WindowError> {
    let window = Window {
        title: title.to_owned(),
        resolution: USUAL_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIZE.x,
            min_height: LEAST_SIZE.y,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested, ..default() })
        .add_before::<RenderPlugin>(GraphicsPlugin)
        .disable::<RenderPlugin>()
        .disable::<LogPlugin>()
        // It would miss SIGTERM.
        .disable::<TerminalCtrlCHandlerPlugin>()
        // It would show every key press one frame later.
        .disable::<PipelinedRenderingPlugin>();

    let mut app = App::new();
    // Bevy reports a missing display or device only by panicking.
    crate::without_panicking(|| _ = app.add_plugins(plugins)).map_err(WindowError)?;
    app.insert_resource(ClearColor(ui::to_bevy(ui::INK))).add_plugins(EguiPlugin::default());
    let read_legends = ui::read_legends.after(InputSystems).after(EguiPreUpdateSet::InitContexts);
    app.add_systems(PreUpdate, read_legends.before(EguiPreUpdateSet::BeginPass));
    let stop = StopSignal::catch().map_err(|error| WindowError(error.to_string()))?;
    exit::plugin(&mut app, stop);
    app.add_systems(
        PreUpdate,
        fit_the_screen.run_if(any_with_component::<Monitor>.and_then(run_once)),
    );
    if let Some(path) = std::env::var_os("GRIDKIT_FRAMES") {
        // For tests and scripts/window-load.sh: one byte a frame, so that the file's size is the count.
        let mut file =
            std::fs::File::create(path).map_err(|error| WindowError(error.to_string()))?;
        app.add_systems(Last, move || drop(std::io::Write::write(&mut file, b".")));
    }
    Ok(app)
}

fn fit_the_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|found| found.1) else { return };
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    if screen.cmplt(USUAL_SIZE).any() {
        let size = (screen - MARGINS).min(USUAL_SIZE).max(LEAST_SIZE);
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Primary);
    }
    // Only the system knows exactly how much room there is.
    if screen.cmplt(USUAL_SIZE + MARGINS).any() {
        window.set_maximized(true);
    }
}
