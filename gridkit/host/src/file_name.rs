//! Names that players type for their files.

use gridkit::text::{is_unsafe, is_visible};
use sanitize_filename::{OptionsForCheck, is_sanitized_with_options};

/// The file name `stem.extension`, if every system takes it and shows it.
///
/// # Errors
/// What is wrong with `stem`, in words for the player.
pub fn file_name(stem: &str, extension: &str) -> Result<String, &'static str> {
    let (name, anywhere) =
        (format!("{stem}.{extension}"), OptionsForCheck { windows: true, truncate: true });
    if !is_visible(stem) {
        Err("Type a name")
    } else if stem.starts_with('.')
        || stem.contains(is_unsafe)
        || !is_sanitized_with_options(&name, anywhere)
    {
        Err(
            r#"A name cannot start with a dot, have / \ : * ? " < > |, or be a device's, such as CON"#,
        )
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
