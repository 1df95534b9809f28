//! Bevy apps with no window, each on its own thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use bevy_app::{App, AppExit, Plugin};
use bevy_ecs::schedule::{Schedules, SingleThreadedExecutor};
use bevy_time::{Time, TimePlugin, Virtual};

/// The most that one frame counts for. A longer one is a stall of this machine, such as its sleep:
/// it is nobody's silence, and games go on where they were.
const MAX_FRAME: Duration = Duration::from_secs(1);

/// An app with a clock and `plugin`. Its few short systems run fastest on one thread.
pub(crate) fn app(plugin: impl Plugin) -> App {
    let mut app = App::new();
    app.add_plugins(TimePlugin).insert_resource(Time::<Virtual>::from_max_delta(MAX_FRAME));
    app.add_plugins(plugin);
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app
}

/// Updates an app at a steady rate. Dropping it gives the app one last update, with an [`AppExit`].
pub(crate) struct Worker {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    /// `build` runs on the new thread, since an [`App`] cannot be sent to one.
    pub fn spawn(period: Duration, build: impl FnOnce() -> Option<App> + Send + 'static) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let stopped = Arc::clone(&stop);
        let thread = std::thread::spawn(move || {
            let Some(mut app) = build() else { return };
            while !stopped.load(Ordering::Relaxed) {
                let began = Instant::now();
                app.update();
                std::thread::sleep(period.saturating_sub(began.elapsed()));
            }
            app.world_mut().write_message(AppExit::Success);
            app.update();
        });
        Self { stop, thread: Some(thread) }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        // The goodbye takes one update. A thread that is stuck in a name look-up is left behind.
        let deadline = Instant::now() + Duration::from_millis(500);
        while self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
            && Instant::now() < deadline
        {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}
