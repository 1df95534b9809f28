//! Names and chat, refused in the API's words if they are not one plain line.

use gridkit::text::{is_unsafe, is_visible};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Answer, ApiError};

/// `text` trimmed, if it has from 1 to `limit` characters and is one plain line.
pub(crate) fn line(text: &str, what: &str, code: &'static str, limit: usize) -> Answer<String> {
    let text = text.trim();
    if !is_visible(text) || text.nfc().count() > limit {
        return Err(ApiError::invalid(code, format!("{what} has from 1 to {limit} characters")));
    }
    if text.contains(is_unsafe) {
        return Err(ApiError::invalid(
            code,
            format!("{what} is one line, without control characters"),
        ));
    }
    Ok(text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_visible_short_and_plain() {
        let check = |text: &str| line(text, "it", "bad", 4).ok();
        assert_eq!(check(" 玩家<b ").as_deref(), Some("玩家<b"));
        for text in ["", " \u{200b}", "\u{301}", "abcde", "a\nb", "a\0", "\u{202e}ab"] {
            assert_eq!(check(text), None, "{text:?}");
        }
    }
}
