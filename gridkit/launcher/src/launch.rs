//! Running the game, and showing why it failed.

use std::io;
use std::os::windows::process::CommandExt;
use std::process::{Command, ExitCode, ExitStatus, Stdio};

use winsafe::prelude::Handle;
use winsafe::{HWND, PidParent, co};

/// The most lines of the game's errors that a message box shows.
const MAX_LINES: usize = 20;

pub fn run() -> ExitCode {
    let game = std::env::current_exe().unwrap_or_default().with_extension("com");
    let mut command = Command::new(&game);
    command.args(std::env::args_os().skip(1));
    let has_console = winsafe::AttachConsole(PidParent::Parent).is_ok();
    let ended = if has_console { command.status() } else { run_hidden(&mut command) };
    let code = ended.inspect_err(|error| {
        let advice = "Extract the whole zip file first, and keep its files together.";
        show_error(&format!("Cannot start {}: {error}\n\n{advice}", game.display()));
    });
    code.ok().and_then(|status| u8::try_from(status.code()?).ok()).unwrap_or(1).into()
}

fn run_hidden(command: &mut Command) -> io::Result<ExitStatus> {
    command.creation_flags(co::CREATE::NO_WINDOW.raw());
    let output = command.stdin(Stdio::inherit()).stdout(Stdio::inherit()).output()?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        let lines: Vec<&str> = errors.lines().collect();
        let last = lines[lines.len().saturating_sub(MAX_LINES)..].join("\n");
        show_error(&format!("The game has stopped ({}).\n\n{last}", output.status));
    }
    Ok(output.status)
}

fn show_error(message: &str) {
    // There is nowhere else to report that this failed.
    let _ = HWND::NULL.MessageBox(message, "gridkit", co::MB::ICONERROR);
}
