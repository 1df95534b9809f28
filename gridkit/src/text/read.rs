//! From bytes to text.

use std::borrow::Cow;
use std::path::Path;

use encoding_rs::UTF_8;

use super::{Fault, Source, Span};

/// The largest content file that is read: 16 MiB.
pub const MAX_CONTENT_BYTES: u64 = 16 << 20;
/// The largest level or table that is parsed: 1 MiB.
pub const MAX_LEVEL_BYTES: u64 = 1 << 20;

impl Source {
    /// Decodes a file's bytes.
    ///
    /// # Errors
    /// At the first byte that is not text in those encodings, as in a Windows code page.
    pub fn decode(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Self, Fault> {
        let bytes = bytes.into();
        let (text, encoding, is_malformed) = UTF_8.decode(&bytes);
        let stray = text.find(|glyph| glyph == '\0' || (is_malformed && glyph == '\u{fffd}'));
        if let Some(at) = stray {
            let place = Self::new(name, &text).span().slice(at..at);
            let fault = place.error(format!("this is not {} text", encoding.name()));
            return Err(fault.with_help("save the file as UTF-8"));
        }
        let text = match text {
            Cow::Owned(text) => text,
            // A stored file may take most of the memory that is allowed, so it is not copied.
            Cow::Borrowed(_) => String::from_utf8(bytes).unwrap_or_default(),
        };
        Ok(Self::from_string(name, text))
    }
}

/// Whether `path` ends in `.extension`, in any letter case.
pub fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    path.as_ref().extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

impl Span {
    /// Refuses more text than a level or a table has, before a parser spends time and memory on it.
    ///
    /// # Errors
    /// If this piece is over [`MAX_LEVEL_BYTES`].
    pub fn check_size(&self) -> Result<(), Fault> {
        if self.text().len() as u64 > MAX_LEVEL_BYTES {
            return Err(Fault::in_file(
                self.source().name(),
                "a level or a table has at most 1 MiB of text",
            ));
        }
        Ok(())
    }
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
            clean.into(),
        ] {
            let source = Source::decode("x", bytes.clone()).unwrap();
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
    fn utf_16_without_a_mark_is_refused_with_advice() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = "(a: 1)".encode_utf16().flat_map(order).collect();
            let fault = Source::decode("x", bytes).unwrap_err();
            assert_eq!(fault.help(), Some("save the file as UTF-8"));
        }
    }

    #[test]
    fn a_place_and_its_shown_line_do_not_depend_on_the_line_ends() {
        let shown = |end: &str| {
            let source = Source::new("x", &["a", "", "bc", "d"].join(end));
            source.lines().nth(2).unwrap().char_at(1).error("bad").to_string()
        };
        assert!(shown("\n").contains("x:3:2"));
        assert_eq!(["\r\n", "\r", "\r\r\n"].map(shown), [(); 3].map(|()| shown("\n")));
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
            match Source::decode("x", bytes) {
                Ok(source) => prop_assert!(!source.text().contains('\0')),
                Err(fault) => prop_assert!(fault.position().is_some() && fault.to_string().contains("x:")),
            }
        }
    }
}
