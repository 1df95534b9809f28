//! Short messages that do not stop the game.

use std::collections::VecDeque;
use std::time::Instant;

use bevy::prelude::*;
use gridkit::Phrase;

/// Short messages, shown one after the other for as long as each takes to read.
#[derive(Resource, Default)]
pub struct Toasts {
    pub(crate) waiting: VecDeque<Phrase>,
    pub(crate) since: Option<Instant>,
}

impl Toasts {
    /// Shows a message, unless the same is waiting already.
    pub fn push(&mut self, text: impl Into<Phrase>) {
        let text = text.into();
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}

impl<T: Into<Phrase>> Extend<T> for Toasts {
    fn extend<I: IntoIterator<Item = T>>(&mut self, texts: I) {
        for text in texts {
            self.push(text);
        }
    }
}
