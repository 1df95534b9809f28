//! Names that players type for their files.

use gridkit::text::{is_unsafe, is_visible};
use gridkit::{Phrase, phrase};
use sanitize_filename::{OptionsForCheck, is_sanitized_with_options};

/// The file name `stem.extension`, if every system takes it and shows it.
///
/// # Errors
/// What is wrong with `stem`.
pub fn file_name(stem: &str, extension: &str) -> Result<String, Phrase> {
    let (name, anywhere) =
        (format!("{stem}.{extension}"), OptionsForCheck { windows: true, truncate: true });
    if !is_visible(stem) {
        Err(phrase!("file-name-empty"))
    } else if stem.starts_with('.')
        || stem.contains(is_unsafe)
        || !is_sanitized_with_options(&name, anywhere)
    {
        Err(phrase!("file-name-forbidden"))
    } else {
        Ok(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_inside_its_folder_on_every_system() {
        assert_eq!(file_name("Útok č. 1", "sav").as_deref(), Ok("Útok č. 1.sav"));
        for stem in ["", "\u{200b}", ".x", "../x", "a\\b", "c:d", "nul", "a\u{202e}b"] {
            assert!(file_name(stem, "sav").is_err(), "{stem}");
        }
    }
}
