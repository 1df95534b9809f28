//! For libraries that report bad input only by panicking.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

/// Runs `work`, and turns a panic in it into an error without printing it.
///
/// # Errors
/// The message of the panic.
pub fn without_panicking<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let cause = Arc::new(Mutex::new(String::new()));
    let (noted, usual_hook) = (Arc::clone(&cause), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        if let Ok(mut cause) = noted.lock()
            && cause.is_empty()
        {
            cause.push_str(info.payload_as_str().unwrap_or_default());
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    result.map_err(|_| cause.lock().map(|cause| cause.clone()).unwrap_or_default())
}
