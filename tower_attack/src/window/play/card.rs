//! A thing for sale, in a row of such.

use gridkit_shell::egui::{Rect, vec2};
use gridkit_shell::prelude::*;

use super::hud::tile;
use crate::window::describe::GOLD;

pub struct Card {
    pub name: Phrase,
    pub art: String,
    pub price: Option<u32>,
    pub key: Option<Key>,
    pub is_selected: bool,
    /// It cannot be had now.
    pub is_dimmed: bool,
}

impl Card {
    /// The width at which so many fill the rest of a row.
    pub fn width(ui: &egui::Ui, count: usize) -> f32 {
        ((ui.available_width() + 5.0) / count.max(1) as f32 - 5.0).clamp(50.0, 104.0).floor()
    }

    /// If its name does not fit, the picture takes that room. The line under the map has the name.
    pub fn show(self, ui: &mut egui::Ui, width: f32) -> egui::Response {
        let response = tile(ui, vec2(width, 66.0), self.is_selected, Sense::CLICK);
        let (rect, painter) =
            (response.rect.shrink2(vec2(4.0, 3.0)), ui.painter_at(response.rect.shrink(2.0)));
        let dim =
            |colour: Color32| if self.is_dimmed { colour.gamma_multiply(0.45) } else { colour };
        let name = painter.layout_no_wrap(ui.tr(self.name), ui::LABEL, dim(TEXT));
        let (portrait, cap) = if width >= 78.0 && name.size().x <= width - 4.0 {
            painter.galley(rect.center_top() - vec2(name.size().x / 2.0, 0.0), name, TEXT);
            (rect.left_bottom() + vec2(19.0, -20.0), rect.right_top() + vec2(-19.0, 21.0))
        } else {
            (rect.center_top() + vec2(0.0, 20.0), rect.left_bottom() - vec2(0.0, 18.0))
        };
        ui::paint(&painter, &self.art, ui::square(portrait, 40.0), dim(Color32::WHITE));
        if let Some(price) = self.price {
            let font = ui::bold(if width < 64.0 { 13.0 } else { 15.0 });
            painter.text(rect.right_bottom(), Align2::RIGHT_BOTTOM, price, font, dim(GOLD));
        }
        if let Some(key) = self.key {
            let size = vec2(if width < 64.0 { 16.0 } else { 19.0 }, 18.0);
            ui::paint_keycap(
                &painter,
                Rect::from_min_size(cap, size),
                &ui::key_name(painter.ctx(), key),
                MUTED,
            );
        }
        response
    }
}
