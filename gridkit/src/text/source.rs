//! From bytes on disk to clean text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Fault, Span};

/// The largest content file that is read: 16 MiB.
pub const MAX_CONTENT_BYTES: u64 = 16 << 20;
/// The largest level or table that is parsed: 1 MiB.
pub const MAX_LEVEL_BYTES: u64 = 1 << 20;

/// A file's name and text. Clones share the text.
///
/// Files may be UTF-8 or UTF-16, with or without a byte-order mark. Every kind of line end reads
/// as `\n`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: Arc<str>,
    /// A `String`, so that a large file is not copied on its way in.
    text: Arc<String>,
}

impl Source {
    /// Text that is already in memory. `name` is what messages call it.
    pub fn new(name: &str, text: &str) -> Self {
        Self::from_string(name, text.to_owned())
    }

    /// Cleans the text in place, since a stored file may take most of the memory that is allowed.
    fn from_string(name: &str, mut text: String) -> Self {
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        if text.contains('\r') {
            let (mut bytes, mut from, mut to) = (text.into_bytes(), 0, 0);
            while from < bytes.len() {
                let (byte, length) = match bytes[from..] {
                    // Converting CRLF to CRLF once more leaves a doubled CR: still one line end.
                    [b'\r', b'\r', b'\n', ..] => (b'\n', 3),
                    [b'\r', b'\n', ..] => (b'\n', 2),
                    [b'\r', ..] => (b'\n', 1),
                    _ => (bytes[from], 1),
                };
                (bytes[to], from, to) = (byte, from + length, to + 1);
            }
            bytes.truncate(to);
            text = String::from_utf8(bytes).expect("only line ends have changed");
        }
        Self { name: name.into(), text: text.into() }
    }

    /// As [`Source::decode`], and without a copy if the bytes are UTF-8.
    pub(crate) fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self, Fault> {
        match String::from_utf8(bytes) {
            // UTF-16 without a mark is valid UTF-8 with zeros in it.
            Ok(text) if !text.contains('\0') => Ok(Self::from_string(name, text)),
            Ok(text) => Self::decode(name, text.as_bytes()),
            Err(error) => Self::decode(name, error.as_bytes()),
        }
    }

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
        Self::from_bytes(&name, bytes)
    }

    /// Decodes a file's bytes.
    ///
    /// # Errors
    /// At the first byte that is neither UTF-8 nor UTF-16, as in a Windows code page.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
            [1..=127, 0, ..] => (UTF_16LE, 0),
            [0, 1..=127, ..] => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        });
        let body = &bytes[mark..];
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let room = decoder.max_utf8_buffer_length_without_replacement(body.len());
        let mut text = String::with_capacity(room.unwrap_or(0));
        let (result, _) = decoder.decode_to_string_without_replacement(body, &mut text, true);
        if result == DecoderResult::InputEmpty {
            return Ok(Self::from_string(name, text));
        }
        let good = Self::new(name, &text).text.len();
        let lossy = Self::new(name, &encoding.decode_without_bom_handling(body).0);
        let fault =
            lossy.span().slice(good..good).error(format!("this is not {} text", encoding.name()));
        Err(fault.with_help("it may be in a Windows code page: save the file as UTF-8"))
    }

    /// What messages call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The whole text, as a span.
    pub fn span(&self) -> Span {
        Span::new(self.clone(), 0..self.text.len())
    }

    /// The lines without trailing blanks, and without the blank lines before and after the text.
    pub fn lines(&self) -> impl Iterator<Item = Span> {
        let mut start = 0;
        self.text
            .trim_end()
            .split('\n')
            .map(move |line| {
                let range = start..start + line.trim_end().len();
                start += line.len() + 1;
                Span::new(self.clone(), range)
            })
            .skip_while(|line| line.text().is_empty())
    }
}

/// Whether `path` ends in `.extension`, in any letter case.
pub fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    path.as_ref().extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn files_as_people_save_them_read_alike() {
        let clean = "a ž\nЖ";
        let little: Vec<u8> = clean.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = clean.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            "\u{feff}a ž\r\nЖ".into(),
            "a ž\rЖ".into(),
            "a ž\r\r\nЖ".into(),
            "\n \na ž \t\nЖ\n\n".into(),
            [&[0xff, 0xfe], &little[..]].concat(),
            [&[0xfe, 0xff], &big[..]].concat(),
            little,
            clean.into(),
            big,
        ] {
            let source = Source::decode("x", &bytes).unwrap();
            assert_eq!(Source::from_bytes("x", bytes.clone()).as_ref(), Ok(&source));
            let lines: Vec<String> = source.lines().map(|line| line.text().to_owned()).collect();
            assert_eq!(lines, ["a ž", "Ж"], "{bytes:?}");
        }
    }

    #[test]
    fn a_code_page_is_refused_at_its_line_with_advice() {
        let fault = Source::decode("x", b"one\r\ncaf\xe9\r\n").unwrap_err();
        assert_eq!(fault.position(), Some((2, 4)));
        assert!(fault.to_string().contains("save the file as UTF-8"));
    }

    #[test]
    fn a_file_over_the_limit_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(MAX_CONTENT_BYTES + 1).unwrap();
        assert!(Source::read(file.path()).unwrap_err().message().contains("limit of 16 MiB"));
    }

    proptest! {
        #[test]
        fn any_bytes_give_text_or_a_fault_with_a_position(bytes: Vec<u8>) {
            match Source::decode("x", &bytes) {
                Ok(source) => prop_assert!(!source.text().contains('\r')),
                Err(fault) => prop_assert!(fault.position().is_some() && fault.to_string().contains("x:")),
            }
        }
    }
}
