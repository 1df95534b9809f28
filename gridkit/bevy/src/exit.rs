//! How a window ends.

use bevy::prelude::*;
use gridkit_host::{Failure, StopSignal};

/// Ends the app in good order on Ctrl-C and SIGTERM.
pub(crate) fn plugin(app: &mut App, stop: StopSignal) {
    app.add_systems(First, move |mut exit: MessageWriter<AppExit>| {
        if stop.is_raised() {
            exit.write(AppExit::Success);
        }
    });
}

/// Runs an app to its end.
///
/// However it ends, its resources are dropped, also when macOS quits it with no last frame. So
/// whatever must be saved is saved in a `Drop`.
///
/// # Errors
/// If it ended in an error, as it does when the graphics device fails.
pub fn run(mut app: App) -> Result<(), Failure> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::new("the window closed after a graphics error")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_app_that_ends_in_an_error_is_a_failure() {
        let ended_by = |exit: AppExit| {
            let mut app = App::new();
            app.world_mut().write_message(exit);
            run(app).is_ok()
        };
        assert_eq!([AppExit::Success, AppExit::error()].map(ended_by), [true, false]);
    }
}
