//! Being asked to stop.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

/// Whether Ctrl-C or SIGTERM has come, or the terminal that the program runs in has closed.
#[derive(Clone, Debug)]
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    /// Catches the signals from now on, so that the program can save before it ends.
    ///
    /// # Errors
    /// If they cannot be caught.
    pub fn catch() -> io::Result<Self> {
        let raised = Arc::default();
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&raised))?;
        }
        // `nohup` takes the output away from the terminal, whose end then means nothing.
        let is_in_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
        let on_hang_up = if is_in_terminal { Arc::clone(&raised) } else { Arc::default() };
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, on_hang_up)?;
        #[cfg(not(unix))]
        drop(on_hang_up);
        Ok(Self(raised))
    }

    /// Whether it has come.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Blocks until it has.
    pub fn wait(&self) {
        while !self.is_raised() {
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}
