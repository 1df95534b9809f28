//! Reading a file of limited size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Fault, MAX_CONTENT_BYTES, Source};

impl Source {
    /// Reads a file of at most [`MAX_CONTENT_BYTES`].
    ///
    /// # Errors
    /// If it cannot be read, is too large, or is not text.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::read_up_to(path, MAX_CONTENT_BYTES)
    }

    /// Reads a file of at most `limit` bytes.
    ///
    /// # Errors
    /// As [`Source::read`].
    pub fn read_up_to(path: &Path, limit: u64) -> Result<Self, Fault> {
        let name = path.display().to_string();
        let bytes = read_limited(path, limit)
            .map_err(|error| Fault::in_file(&name, format!("cannot read the file: {error}")))?;
        Self::decode(&name, bytes)
    }
}

/// Reads a file, refusing one over `limit` bytes before allocating for it.
pub(crate) fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        let message = format!("it is larger than the limit of {} MiB", limit >> 20);
        io::Error::new(io::ErrorKind::FileTooLarge, message)
    };
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limit {
        return Err(too_large());
    }
    // A pipe or a device reports no length.
    let mut bytes = Vec::with_capacity(usize::try_from(length).unwrap_or(0));
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(too_large());
    }
    Ok(bytes)
}
