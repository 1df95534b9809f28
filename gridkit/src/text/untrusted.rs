//! Text that other people wrote: names, chat and titles.

use std::borrow::Cow;
use std::fmt::Write;

use icu_properties::props::{
    BidiClass, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

/// Symbols that are drawn as blanks: the empty Braille pattern, and the null notehead.
const BLANK_SYMBOLS: [char; 2] = ['\u{2800}', '\u{1d159}'];

/// Whether a character acts on what is around it: it steers a terminal, breaks a line, or
/// overrides the direction of writing.
pub fn is_unsafe(glyph: char) -> bool {
    let is_separator = matches!(
        CodePointMapData::<GeneralCategory>::new().get(glyph),
        GeneralCategory::LineSeparator | GeneralCategory::ParagraphSeparator
    );
    let is_override = matches!(
        CodePointMapData::<BidiClass>::new().get(glyph),
        BidiClass::LeftToRightEmbedding
            | BidiClass::RightToLeftEmbedding
            | BidiClass::LeftToRightOverride
            | BidiClass::RightToLeftOverride
            | BidiClass::PopDirectionalFormat
            | BidiClass::LeftToRightIsolate
            | BidiClass::RightToLeftIsolate
            | BidiClass::FirstStrongIsolate
            | BidiClass::PopDirectionalIsolate
    );
    glyph.is_control() || is_separator || is_override
}

/// Takes no room, though some scripts and emoji need it.
fn is_ignorable(glyph: char) -> bool {
    BLANK_SYMBOLS.contains(&glyph)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(glyph)
}

/// Whether text shows anything: it is more than blanks, accents and invisible characters.
pub fn is_visible(text: &str) -> bool {
    let unseen = GeneralCategoryGroup::Separator
        .union(GeneralCategoryGroup::Mark)
        .union(GeneralCategoryGroup::Control)
        .union(GeneralCategoryGroup::Format);
    let category = CodePointMapData::<GeneralCategory>::new();
    text.chars().any(|glyph| !is_ignorable(glyph) && !unseen.contains(category.get(glyph)))
}

/// Text as one trimmed line with nothing [unsafe](is_unsafe) in it, or `None` if nothing
/// [visible](is_visible) is left.
///
/// ```
/// use gridkit::text::plain_line;
///
/// assert_eq!(plain_line(" \u{202e}Ada\nLee ").as_deref(), Some("Ada Lee"));
/// assert_eq!(plain_line("\u{200b}\u{3164}"), None);
/// ```
pub fn plain_line(text: &str) -> Option<String> {
    let plain = text.chars().filter_map(|glyph| {
        if is_unsafe(glyph) { glyph.is_whitespace().then_some(' ') } else { Some(glyph) }
    });
    Some(plain.collect::<String>().trim().to_owned()).filter(|line| is_visible(line))
}

/// A name as it is compared. Letter case, width, spacing and invisible characters do not tell two
/// names apart.
pub fn name_key(name: &str) -> String {
    let plain: String = name
        .nfkc()
        .filter(|&glyph| !is_ignorable(glyph))
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Lines for a terminal, with each [unsafe](is_unsafe) character but newline and tab written as
/// `\uXXXX`. That is JSON's own escape, so JSON keeps its meaning.
pub fn escape_for_terminal(text: &str) -> Cow<'_, str> {
    let needs_escape = |glyph: char| is_unsafe(glyph) && !matches!(glyph, '\n' | '\t');
    if !text.contains(needs_escape) {
        return text.into();
    }
    let mut escaped = String::new();
    for glyph in text.chars() {
        if needs_escape(glyph) {
            let _ = write!(escaped, "\\u{:04x}", u32::from(glyph));
        } else {
            escaped.push(glyph);
        }
    }
    escaped.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_are_one_name() {
        assert_eq!(name_key("Žofie  K"), name_key("z\u{30c}OFIE\u{a0}\u{200b}k"));
        assert_eq!(["ΟΔΟΣ", "Straße\u{e0020}"].map(name_key), ["οδος", "STRASSE"].map(name_key));
        assert_ne!(name_key("Žofie"), name_key("Zofie"));
    }

    #[test]
    fn any_script_is_kept_whole() {
        for text in ["玩家", "Žofie", "שלום\u{200f}", "می\u{200c}خواهم", "👩\u{200d}🌾", "?"]
        {
            assert_eq!(plain_line(text).as_deref(), Some(text));
            assert_eq!(escape_for_terminal(text), text);
        }
    }

    #[test]
    fn what_shows_nothing_is_no_line() {
        for text in [
            "",
            "\u{a0}\u{3000}",
            "\u{2800}\u{1d159}",
            "\u{115f}\u{ffa0}",
            "\u{301}",
            "\u{1b}\u{2066}",
        ] {
            assert_eq!(plain_line(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_terminal_gets_no_escapes_returns_or_overrides() {
        assert_eq!(
            escape_for_terminal("\u{1b}[2J\r\u{9b}\u{202e}\u{2028}a\n\tb"),
            "\\u001b[2J\\u000d\\u009b\\u202e\\u2028a\n\tb"
        );
    }
}
