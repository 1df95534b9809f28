//! Names and chat, refused in the API's words if they are not one plain line.

use card_rts_api::{MAX_MESSAGE, MAX_NAME};
use gridkit::text::{is_unsafe, is_visible};
use gridkit::{Phrase, phrase};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Answer, ApiError};

/// A kind of text that users write.
pub(crate) struct Line {
    code: &'static str,
    limit: usize,
    wrong_length: fn(usize) -> Phrase,
    not_plain: Phrase,
}

pub(crate) const NAME: Line = Line {
    code: "invalid_name",
    limit: MAX_NAME,
    wrong_length: |limit| phrase!("card-server-name-length", limit = limit),
    not_plain: Phrase::key("card-server-name-not-plain"),
};

pub(crate) const ROOM_NAME: Line = Line {
    code: "invalid_name",
    limit: MAX_NAME,
    wrong_length: |limit| phrase!("card-server-room-name-length", limit = limit),
    not_plain: Phrase::key("card-server-room-name-not-plain"),
};

pub(crate) const MESSAGE: Line = Line {
    code: "invalid_message",
    limit: MAX_MESSAGE,
    wrong_length: |limit| phrase!("card-server-message-length", limit = limit),
    not_plain: Phrase::key("card-server-message-not-plain"),
};

impl Line {
    /// `text` trimmed, if it has from 1 to `limit` characters and is one plain line.
    pub fn check(self, text: &str) -> Answer<String> {
        let text = text.trim();
        if !is_visible(text) || text.nfc().count() > self.limit {
            return Err(ApiError::invalid(self.code, (self.wrong_length)(self.limit)));
        }
        if text.contains(is_unsafe) {
            return Err(ApiError::invalid(self.code, self.not_plain));
        }
        Ok(text.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_visible_short_and_plain() {
        let check = |text: &str| Line { limit: 4, ..NAME }.check(text).ok();
        assert_eq!(check(" 玩家<b ").as_deref(), Some("玩家<b"));
        for text in ["", " \u{200b}", "\u{301}", "abcde", "a\nb", "a\0", "\u{202e}ab"] {
            assert_eq!(check(text), None, "{text:?}");
        }
    }
}
