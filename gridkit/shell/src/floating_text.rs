//! Words that rise from the board.

use crate::ui::Translate;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use gridkit::Phrase;
use gridkit_bevy::{BoardView, FadeOut};

use crate::ui::{BoardUi, bold, outlined_text};

/// Words that rise from the board. They are drawn by [`FloatingText::paint_all`].
#[derive(Component, Clone, Debug)]
pub struct FloatingText {
    text: Phrase,
    colour: Color32,
}

impl FloatingText {
    /// Words over a point of the world.
    pub fn at(point: Vec2, text: impl Into<Phrase>, colour: Color32) -> impl Bundle {
        Self::lasting(point, text, colour, 1.2)
    }

    /// As [`FloatingText::at`], rising as far but over so many seconds.
    pub fn lasting(
        point: Vec2,
        text: impl Into<Phrase>,
        colour: Color32,
        seconds: f32,
    ) -> impl Bundle {
        (
            Self { text: text.into(), colour },
            FadeOut::at(point + Vec2::Y * 0.8, Vec2::Y * 1.44 / seconds, seconds),
        )
    }

    /// Draws every text over the board.
    pub fn paint_all(texts: &FloatingTexts, painter: &egui::Painter, view: &BoardView) {
        for (text, fade, transform) in texts {
            let colour = text.colour.gamma_multiply(fade.opacity());
            let place = view.to_ui(transform.translation.truncate());
            outlined_text(painter, place, painter.tr(&text.text), bold(17.0), colour);
        }
    }
}

/// What [`FloatingText::paint_all`] takes.
pub type FloatingTexts<'w, 's> =
    Query<'w, 's, (&'static FloatingText, &'static FadeOut, &'static Transform)>;
