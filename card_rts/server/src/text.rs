//! Names and chat: any script, and nothing that would break a line or turn its neighbours round.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Answer, ApiError};

/// Takes no room, though some scripts and emoji need it.
fn is_invisible(glyph: char) -> bool {
    matches!(glyph, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{2800}' | '\u{e0000}'..='\u{e0fff}' | '\u{115f}' | '\u{1160}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}')
}

/// `text` trimmed, if it has from 1 to `limit` characters and is one plain line.
pub(crate) fn line(text: &str, what: &str, code: &'static str, limit: usize) -> Answer<String> {
    let text = text.trim();
    if key(text).is_empty() || text.nfc().count() > limit {
        return Err(ApiError::invalid(code, format!("{what} has from 1 to {limit} characters")));
    }
    if text.chars().any(|glyph| {
        glyph.is_control() || matches!(glyph, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }) {
        return Err(ApiError::invalid(
            code,
            format!("{what} is one line, without control characters"),
        ));
    }
    Ok(text.to_owned())
}

/// A name as it is compared.
pub(crate) fn key(name: &str) -> String {
    let plain: String = name
        .nfkc()
        .filter(|&glyph| !is_invisible(glyph))
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_are_one_name() {
        assert_eq!(key("Žofie  K"), key("z\u{30c}OFIE\u{a0}\u{200b}k"));
        assert_eq!([key("ΟΔΟΣ"), key("Straße\u{e0020}")], [key("οδος"), key("STRASSE")]);
        assert_ne!(key("Žofie"), key("Zofie"));
    }

    #[test]
    fn a_line_is_visible_short_and_plain() {
        let check = |text: &str| line(text, "it", "bad", 4).ok();
        assert_eq!(check(" 玩家<b ").as_deref(), Some("玩家<b"));
        for text in ["", " \u{200b}", "abcde", "a\nb", "a\0", "\u{202e}ab"] {
            assert_eq!(check(text), None, "{text:?}");
        }
    }
}
