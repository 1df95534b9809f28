//! The shape of every game's command line: `GAME [WINDOW FLAGS]` or `GAME COMMAND`.

use clap::{Args, FromArgMatches, Subcommand};

use crate::{CommonArgs, Failure, GameInfo};

/// What the user asked for.
#[derive(Debug)]
pub enum Launch<C, W> {
    /// One of the game's subcommands.
    Command(C),
    /// The window, with the flags that are its own.
    Window(W),
}

impl<C: Subcommand, W: Args + Default + PartialEq> Launch<C, W> {
    /// Reads the program's arguments. Wrong usage ends it with status 2. The documentation of `C`
    /// heads the help.
    ///
    /// # Errors
    /// If the window is asked for, and there is no display.
    pub fn parse(game: &GameInfo) -> Result<(Self, CommonArgs), Failure> {
        let flags = W::augment_args(CommonArgs::augment_args(clap::Command::new(game.id)));
        let mut parser = C::augment_subcommands(flags);
        let given = parser.get_matches_mut();
        let (window, mut common) =
            (W::from_arg_matches(&given)?, CommonArgs::from_arg_matches(&given)?);
        common.suite = Some(game.suite);
        if given.subcommand().is_none() {
            return require_display(&parser).map(|()| (Self::Window(window), common));
        } else if window != W::default() {
            let message = "a flag before the command is for the window: put it after the command, or leave it out";
            parser.error(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
        Ok((Self::Command(C::from_arg_matches(&given)?), common))
    }
}

/// Without a display, lists the subcommands, which need none.
fn require_display(command: &clap::Command) -> Result<(), Failure> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
        return Ok(());
    }
    let mut lines = vec!["there is no display to open a window on.".to_owned()];
    if command.has_subcommands() {
        lines.push("These work without one:".to_owned());
    }
    lines.extend(command.get_subcommands().filter(|sub| sub.get_name() != "help").map(|sub| {
        let about = sub.get_about().map(ToString::to_string).unwrap_or_default();
        format!("  {} {:<13} {about}", command.get_name(), sub.get_name())
    }));
    Err(Failure::new(lines.join("\n")))
}
