//! How a program and its window end.

use std::process::ExitCode;

use bevy::prelude::*;
use gridkit_host::{CommonArgs, Failure, GameInfo, Launch, StopSignal};

use crate::isolation::isolate_pictures;

/// A game's `main`: reads the command line, runs `launch`, and prints why that failed, if it did.
pub fn main<C: clap::Subcommand, W: clap::Args + Default + PartialEq>(
    game: &GameInfo,
    launch: impl FnOnce(Launch<C, W>, &CommonArgs) -> Result<(), Failure>,
) -> ExitCode {
    isolate_pictures();
    gridkit_host::exit_code(Launch::parse(game).and_then(|(asked, common)| launch(asked, &common)))
}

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
pub(crate) fn run(mut app: App) -> Result<(), Failure> {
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
