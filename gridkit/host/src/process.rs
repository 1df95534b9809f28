//! The conventions of a game's process: output and exit status. All output is escaped, since it
//! may quote what other people wrote.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use gridkit::text::{Report, escape_for_terminal};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::field::MakeExt;

/// Why a command failed, in words for its user. Any error converts to it.
#[derive(Debug)]
pub struct Failure(Option<String>);

impl Failure {
    /// A failure with this message.
    pub fn new(message: impl Display) -> Self {
        Self(Some(message.to_string()))
    }

    /// A failure whose reasons have been printed already.
    pub fn reported() -> Self {
        Self(None)
    }

    pub(crate) fn print(&self) {
        if let Some(message) = &self.0 {
            print_to_stderr(&format!("error: {message}"));
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0.as_deref().unwrap_or_default())
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

/// Status 0, or the failure's message on standard error and status 1.
pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    let Err(failure) = result else { return ExitCode::SUCCESS };
    failure.print();
    ExitCode::FAILURE
}

/// Prints a line of results. Unlike `println!`, it does not panic when the reader has gone.
///
/// # Errors
/// If standard output cannot be written. A closed pipe fails without a message.
pub fn print_line(line: impl Display) -> Result<(), Failure> {
    let line = line.to_string();
    writeln!(std::io::stdout(), "{}", escape_for_terminal(&line)).map_err(|error| {
        match error.kind() {
            std::io::ErrorKind::BrokenPipe => Failure::reported(),
            _ => error.into(),
        }
    })
}

fn print_to_stderr(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", escape_for_terminal(text));
}

/// Prints a warning to standard error.
pub fn print_warning(warning: impl Display) {
    print_to_stderr(&format!("warning: {warning}"));
}

/// Prints a report, if it has anything to say, to standard error.
pub fn print_report(report: &Report) {
    if !report.is_empty() {
        print_to_stderr(&format!("{report}\n"));
    }
}

/// Sends log records to standard error. `RUST_LOG` overrides `filter`.
pub fn log_to_stderr(filter: &str) {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new(filter));
    let fields = tracing_subscriber::fmt::format::debug_fn(|line, _, value| {
        line.write_str(&escape_for_terminal(&format!("{value:?}")))
    });
    let subscriber = tracing_subscriber::fmt()
        .fmt_fields(fields.delimited(" "))
        .with_env_filter(filter)
        .with_writer(std::io::stderr);
    // Failing means that there is a logger already.
    let _ = subscriber.with_ansi(std::io::stderr().is_terminal()).with_target(false).try_init();
}
