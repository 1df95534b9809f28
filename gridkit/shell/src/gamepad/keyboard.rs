//! The keyboard on the screen, which a gamepad types on.

use bevy_egui::egui::{self, Align2, Rect, StrokeKind, vec2};
use gridkit::Dir;

use crate::ui::{self, EDGE, INK, PANEL, RAISED, TEXT};

const COLUMNS: usize = 12;
const ROWS: usize = 4;
/// Together they have all of ASCII, for passwords, and the Czech and Russian alphabets.
const PAGES: [[&str; ROWS]; 3] = [
    ["1234567890.:", "qwertyuiop-_", "asdfghjkl!?'", "zxcvbnm,@/()"],
    ["áčďéěíňóřšťú", "ůýžäöüàèêçñł", "\"#$%&*+;<=>~", "[]{}\\|^`€£§°"],
    ["1234567890.:", "йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю,!?"],
];
const KEY: egui::Vec2 = vec2(42.0, 38.0);

#[derive(Default)]
pub struct Keyboard {
    page: usize,
    row: usize,
    column: usize,
    pub is_shifted: bool,
}

impl Keyboard {
    /// It wraps around at the edges.
    pub fn step(&mut self, dir: Dir) {
        match dir {
            Dir::North => self.row = (self.row + ROWS - 1) % ROWS,
            Dir::South => self.row = (self.row + 1) % ROWS,
            Dir::West => self.column = (self.column + COLUMNS - 1) % COLUMNS,
            Dir::East => self.column = (self.column + 1) % COLUMNS,
        }
    }

    pub fn turn_page(&mut self) {
        self.page = (self.page + 1) % PAGES.len();
    }

    pub fn selected(&self) -> String {
        self.glyph(self.row, self.column)
    }

    fn glyph(&self, row: usize, column: usize) -> String {
        let glyph: String = PAGES[self.page][row].chars().skip(column).take(1).collect();
        if self.is_shifted { glyph.to_uppercase() } else { glyph }
    }

    /// Paints it at the bottom of `room`, or at the top if it would cover the `field`.
    pub fn paint(&self, painter: &egui::Painter, room: Rect, field: Rect) {
        let size = KEY * vec2(COLUMNS as f32, ROWS as f32);
        let place = |edge: Align2| edge.align_size_within_rect(size, room.shrink(16.0));
        let is_in_the_way = place(Align2::CENTER_BOTTOM).expand(12.0).intersects(field);
        let keys = place(if is_in_the_way { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM });
        painter.rect(keys.expand(8.0), 10, PANEL, (1.0, EDGE), StrokeKind::Inside);
        for (row, column) in (0..ROWS * COLUMNS).map(|index| (index / COLUMNS, index % COLUMNS)) {
            let rect = Rect::from_min_size(keys.min + KEY * vec2(column as f32, row as f32), KEY);
            let is_selected = (row, column) == (self.row, self.column);
            let (fill, text) =
                if is_selected { (ui::accent(painter.ctx()), INK) } else { (RAISED, TEXT) };
            painter.rect_filled(rect.shrink(2.0), 6, fill);
            let glyph = self.glyph(row, column);
            painter.text(rect.center(), Align2::CENTER_CENTER, glyph, ui::bold(18.0), text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_has_a_glyph_and_any_password_or_czech_or_russian_name_can_be_typed() {
        assert!(PAGES.as_flattened().iter().all(|row| row.chars().count() == COLUMNS));
        let plain = PAGES.as_flattened().concat();
        let all = plain.to_uppercase() + &plain;
        for glyph in ('!'..='~').chain('А'..='я').chain("ЁёÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ".chars())
        {
            assert!(all.contains(glyph), "{glyph}");
        }
    }
}
